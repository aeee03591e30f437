# Each *_test.cpp is one GoogleTest program, under ASan and UBSan.
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM test)
  add_executable(${test} ${source})
  target_link_libraries(${test} PRIVATE consthash::runtime GTest::gtest_main)
  target_compile_features(${test} PRIVATE cxx_std_17)
  # -O1 builds and runs soonest under the sanitizers. Assertions stay on.
  target_compile_options(${test} PRIVATE
    ${sanitizers} -O1 -g1 -UNDEBUG -Wall -Wextra)
  target_link_options(${test} PRIVATE ${sanitizers})
  add_test(NAME ${test} COMMAND ${test})
  set_tests_properties(${test} PROPERTIES LABELS unit)
endforeach()
