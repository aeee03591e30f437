# Finds the development files of the Clang that will load the plugin. Sets
# Clang_FOUND, or else CONSTHASH_CLANG_PROBLEM.

if(CMAKE_CROSSCOMPILING AND NOT PROJECT_IS_TOP_LEVEL)
  set(CONSTHASH_CLANG_PROBLEM "a cross build cannot make programs for the \
host (install consthash there and use find_package)")
  return()
elseif(APPLE OR WIN32)
  set(CONSTHASH_CLANG_PROBLEM "the plugin is built only on ELF systems")
  return()
endif()

if(NOT Clang_DIR)
  # A project that builds us along the way loads the plugin into its own Clang.
  if(NOT PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    set(clang ${CMAKE_CXX_COMPILER})
  elseif(NOT PROJECT_IS_TOP_LEVEL AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
    set(clang ${CMAKE_C_COMPILER})
  else()
    set(clang clang)
  endif()
  # Asked, not read from its path, since that may be a link to ccache.
  execute_process(COMMAND ${clang} -print-resource-dir
    OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(NOT resources)
    set(CONSTHASH_CLANG_PROBLEM "there is no clang on PATH")
    return()
  endif()
  cmake_path(SET Clang_DIR NORMALIZE "${resources}/../../cmake/clang")
endif()

# Debian ships ClangConfig.cmake with the compiler, and it stops the whole
# configuration when the development packages are missing.
cmake_path(SET prefix NORMALIZE "${Clang_DIR}/../../..")
foreach(file IN ITEMS
    "${Clang_DIR}/ClangConfig.cmake"
    "${prefix}include/clang/Basic/Version.h"
    "${prefix}include/llvm/Config/llvm-config.h")
  if(NOT EXISTS "${file}")
    set(CONSTHASH_CLANG_PROBLEM "Clang's development files are missing \
(no ${file}; Debian has them in libclang-dev and llvm-dev)")
    return()
  endif()
endforeach()

enable_language(C CXX)
set(LLVM_DIR "${Clang_DIR}/../llvm")
find_package(Clang REQUIRED CONFIG)

get_target_property(libraries LLVMSupport INTERFACE_LINK_LIBRARIES)
foreach(library IN LISTS libraries)
  if(library MATCHES "^[A-Za-z0-9]+::" AND NOT TARGET ${library})
    set(CONSTHASH_CLANG_PROBLEM "LLVM needs ${library}, which is missing \
(Debian has zlib1g-dev and libzstd-dev)")
  endif()
endforeach()
