# What a project that builds us along the way gets. consthashConfig.cmake.in
# does the same for an install.
include(cmake/Enable.cmake)
set_property(DIRECTORY ${PROJECT_BINARY_DIR} PROPERTY CONSTHASH_IS_OURS ON)
if(CONSTHASH_BUILD_PLUGIN)
  set_property(GLOBAL PROPERTY CONSTHASH_PREFIX ${PROJECT_BINARY_DIR})
  set_property(GLOBAL PROPERTY CONSTHASH_CLANG_MAJOR ${LLVM_VERSION_MAJOR})
  # Ninja starts a compile before a library or program that its target depends
  # on is linked, but it does wait for a custom target.
  add_custom_target(consthash-tool-built)
  add_dependencies(consthash-tool-built consthash-tool)
  set(staged ${CMAKE_CURRENT_BINARY_DIR}/staged)
  set_property(GLOBAL PROPERTY CONSTHASH_STAGED_PLUGIN ${staged})
  add_custom_command(OUTPUT ${staged}/plugin.h
    BYPRODUCTS ${staged}/libconsthash.so
    COMMAND ${CMAKE_COMMAND} -DPLUGIN=$<TARGET_FILE:consthash-plugin>
      -DFOLDER=${staged} -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/StagePlugin.cmake
    DEPENDS consthash-plugin VERBATIM)
  add_custom_target(consthash-plugin-built DEPENDS ${staged}/plugin.h)
endif()

if(NOT CONSTHASH_INSTALL)
  return()
endif()

include(CMakePackageConfigHelpers)
configure_file(cmake/consthashConfig.cmake.in consthashConfig.cmake @ONLY)
# The programs run on the host, so a 32-bit target may use them too.
write_basic_package_version_file(consthashConfigVersion.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(EXPORT consthash NAMESPACE consthash:: FILE consthashTargets.cmake
  DESTINATION lib/cmake/consthash)
install(FILES
  cmake/Adopt.cmake cmake/BuildCheck.cmake cmake/Check.cmake cmake/Embed.cmake
  cmake/Enable.cmake cmake/Folding.cmake cmake/StagePlugin.cmake
  cmake/Targets.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/consthashConfig.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/consthashConfigVersion.cmake
  DESTINATION lib/cmake/consthash)

if(CONSTHASH_BUILD_PLUGIN)
  set(pkg_config_programs [[
plugin=${prefix}/lib/libconsthash.so
tool=${prefix}/bin/consthash]])
endif()
configure_file(consthash.pc.in consthash.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/consthash.pc DESTINATION lib/pkgconfig)

install(FILES ${PROJECT_SOURCE_DIR}/test/data/vectors.json
  DESTINATION share/consthash)
install(PROGRAMS make-ladder DESTINATION share/consthash)
install(FILES python/consthash.py python/consthash_debugger.py
  python/consthash_gdb.py python/consthash_lldb.py sifteo/consthash.mk
  DESTINATION share/consthash)

if(PROJECT_IS_TOP_LEVEL AND CONSTHASH_BUILD_PLUGIN)
  # The package puts the plugin in /usr/lib, which is on the loader's path.
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The consthash project")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-${LLVM_VERSION_MAJOR}, python3")
  include(CPack)
endif()
