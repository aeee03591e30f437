if(CONSTHASH_BUILD_PLUGIN)
  message(STATUS "consthash: building for Clang ${LLVM_PACKAGE_VERSION}")
  set(CONSTHASH_CLANG_MAJOR ${LLVM_VERSION_MAJOR} CACHE INTERNAL "")
  set(CONSTHASH_LLVM_PREFIX ${LLVM_INSTALL_PREFIX} CACHE INTERNAL "")

  # These run inside the compiler and beside it. An enclosing project's flags
  # are meant for its own program: a sanitizer, say, or no optimisation.
  if(NOT PROJECT_IS_TOP_LEVEL)
    string(TOUPPER "${CMAKE_BUILD_TYPE};${CMAKE_CONFIGURATION_TYPES}" configs)
    foreach(config IN LISTS configs)
      set(CMAKE_CXX_FLAGS_${config} "")
      set(CMAKE_${config}_POSTFIX "")
      set(CMAKE_LIBRARY_OUTPUT_DIRECTORY_${config} ${PROJECT_BINARY_DIR}/lib)
      set(CMAKE_RUNTIME_OUTPUT_DIRECTORY_${config} ${PROJECT_BINARY_DIR}/bin)
      set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_${config} OFF)
    endforeach()
    set(CMAKE_CXX_FLAGS "-O2 -DNDEBUG")
    set(CMAKE_EXE_LINKER_FLAGS "")
    set(CMAKE_MODULE_LINKER_FLAGS "")
    set(CMAKE_CXX_CLANG_TIDY "")
    set_directory_properties(PROPERTIES
      COMPILE_DEFINITIONS "" COMPILE_OPTIONS "" LINK_OPTIONS "")
  endif()

  set(CMAKE_CXX_STANDARD 17)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  # The generator expression keeps a folder for the configuration out.
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib>)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)

  # How to compile against LLVM. It links nothing.
  add_library(consthash-llvm INTERFACE)
  target_include_directories(consthash-llvm SYSTEM INTERFACE
    ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
  target_include_directories(consthash-llvm INTERFACE .)
  target_compile_definitions(consthash-llvm INTERFACE
    CONSTHASH_VERSION="${PROJECT_VERSION}")
  target_compile_options(consthash-llvm INTERFACE
    -fno-rtti -fno-exceptions -ffunction-sections -fdata-sections
    -Wall -Wextra -Wno-unused-parameter)
  target_link_options(consthash-llvm INTERFACE LINKER:--gc-sections)

  add_subdirectory(names)
  add_subdirectory(clang)
  add_subdirectory(tool)
endif()

add_subdirectory(integrations)
