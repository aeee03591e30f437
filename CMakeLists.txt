cmake_minimum_required(VERSION 3.21)
project(consthash VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Names that cost an integer: compile-time string hashes")

option(CONSTHASH_BUILD_PLUGIN "Build the Clang plugin and the command" ON)
option(CONSTHASH_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Add the tests" ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

add_subdirectory(runtime)
add_subdirectory(plugin)

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING AND TARGET consthash-names)
  enable_testing()
  add_subdirectory(test)
endif()
