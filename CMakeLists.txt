cmake_minimum_required(VERSION 3.21)
project(consthash VERSION 0.2.0 LANGUAGES NONE
  DESCRIPTION "Names that cost an integer: compile-time string hashes")

option(CONSTHASH_BUILD_PLUGIN "Build the Clang plugin and the command" ON)
option(CONSTHASH_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Add the tests" ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
endif()

if(CONSTHASH_BUILD_PLUGIN)
  include(plugin/FindMatchingClang.cmake)
  if(CONSTHASH_CLANG_PROBLEM AND PROJECT_IS_TOP_LEVEL)
    message(FATAL_ERROR "consthash: ${CONSTHASH_CLANG_PROBLEM}. "
      "-DCONSTHASH_BUILD_PLUGIN=OFF gives the headers alone.")
  elseif(CONSTHASH_CLANG_PROBLEM)
    message(STATUS "consthash: headers only, since ${CONSTHASH_CLANG_PROBLEM}")
    set(CONSTHASH_BUILD_PLUGIN OFF)
  endif()
endif()

add_subdirectory(runtime)
add_subdirectory(plugin)

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING AND CONSTHASH_BUILD_PLUGIN)
  enable_testing()
  add_subdirectory(test)
endif()
