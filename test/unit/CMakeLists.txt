# Each *_test.cpp is one GoogleTest program, under ASan and UBSan.
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM test)
  add_executable(${test} ${source})
  target_link_libraries(${test} PRIVATE consthash::runtime GTest::gtest_main)
  # -O1 builds and runs soonest under the sanitizers. Assertions stay on.
  target_compile_options(${test} PRIVATE
    ${sanitizers} -O1 -g1 -UNDEBUG -Wall -Wextra)
  target_link_options(${test} PRIVATE ${sanitizers})
  add_test(NAME ${test} COMMAND ${test})
  set_tests_properties(${test} PROPERTIES LABELS unit)
endforeach()
