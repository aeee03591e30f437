# Also a project of its own, which cases/map.py builds with each compiler.
cmake_minimum_required(VERSION 3.21)
project(consthash-bench LANGUAGES CXX)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(../../runtime runtime)
endif()

find_package(benchmark QUIET)
find_package(absl QUIET)
find_path(CONSTHASH_BOOST boost/unordered/unordered_flat_map.hpp
  HINTS ${CONSTHASH_PEERS}/include)
if(NOT benchmark_FOUND OR NOT absl_FOUND OR NOT CONSTHASH_BOOST)
  message(STATUS "consthash: no map benchmark, since Google Benchmark, Abseil "
    "or Boost 1.81 or later is missing")
  return()
endif()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
add_executable(map-benchmark EXCLUDE_FROM_ALL map/main.cpp map/workload.cpp)
target_include_directories(map-benchmark SYSTEM PRIVATE ${CONSTHASH_BOOST})
target_link_libraries(map-benchmark PRIVATE
  consthash::runtime benchmark::benchmark absl::flat_hash_map)
