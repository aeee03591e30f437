find_package(Python3 COMPONENTS Interpreter)
find_program(CONSTHASH_LIT NAMES lit lit.py NO_DEFAULT_PATH
  PATHS ${CONSTHASH_LLVM_PREFIX}/bin ${CONSTHASH_LLVM_PREFIX}/build/utils/lit)
find_package(GTest)
if(NOT Python3_FOUND OR NOT CONSTHASH_LIT OR NOT GTest_FOUND)
  message(WARNING "consthash: no tests, since Python, lit or GoogleTest is "
    "missing. test/run installs them, and -DBUILD_TESTING=OFF hides this.")
  return()
endif()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

# These would do the same with any version of Clang.
set(any_clang cmake debugger fuzz manual package sifteo)

# Each folder, but for these, is a lit suite.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM suites bench data support unit __pycache__)
foreach(suite IN LISTS suites)
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${suite})
    add_test(NAME ${suite} COMMAND ${Python3_EXECUTABLE} ${CONSTHASH_LIT}
      --succinct --verbose --no-progress-bar
      --xunit-xml-output ${CMAKE_CURRENT_BINARY_DIR}/${suite}.xml
      ${CMAKE_CURRENT_BINARY_DIR}/${suite})
    set_property(TEST ${suite} PROPERTY RUN_SERIAL ON)
    if(NOT suite IN_LIST any_clang)
      set_property(TEST ${suite} PROPERTY LABELS each-clang)
    endif()
  endif()
endforeach()

add_subdirectory(unit)
add_subdirectory(bench)
