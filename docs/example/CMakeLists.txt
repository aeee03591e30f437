cmake_minimum_required(VERSION 3.21)
project(dungeon LANGUAGES CXX)

set(CONSTHASH_URL "" CACHE STRING "A git URL to build consthash from")
if(CONSTHASH_URL)
  include(FetchContent)
  FetchContent_Declare(consthash GIT_REPOSITORY ${CONSTHASH_URL} GIT_TAG main)
  FetchContent_MakeAvailable(consthash)
else()
  find_package(consthash REQUIRED)
endif()

consthash_enable(ALL EMBED_NAMES $<CONFIG:Debug>)

add_executable(dungeon main.cpp world.cpp)
target_compile_features(dungeon PRIVATE cxx_std_14)
