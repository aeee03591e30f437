# Has `consthash check` run around each link, and as the last step of the build.
#
# Nothing here predicts what a target links or how it is compiled. The manifest
# lists each target's objects, and the command reads those and the link lines.
# plugin/tool/check/Manifest.h describes the format.

cmake_policy(VERSION 3.21)

function(_consthash_manifest config out)
  set(${out} "${CMAKE_BINARY_DIR}/CMakeFiles/consthash/manifest-${config}.txt"
    PARENT_SCOPE)
endfunction()

# This and the functions below read the variables of _consthash_finish.
function(_consthash_add_to_build_check target)
  set(kind library)
  if(type STREQUAL "EXECUTABLE")
    set(kind program)
  endif()
  set(mode checked)
  if(NOT options)
    set(mode plain)
  elseif("NO_CHECK" IN_LIST options)
    set(mode unchecked)
  endif()
  set(file "$<TARGET_FILE:${target}>")
  set(objects "$<TARGET_OBJECTS:${target}>")
  set(products ${target})
  if(type STREQUAL "OBJECT_LIBRARY")
    set(file "")
    list(APPEND products "${objects}")
  endif()
  # Where its link runs.
  set(folder "${directory}")
  if(CMAKE_GENERATOR MATCHES "Ninja")
    set(folder "${CMAKE_BINARY_DIR}")
  endif()
  get_property(group TARGET ${target} PROPERTY CONSTHASH_GROUP)

  set_property(GLOBAL APPEND_STRING PROPERTY CONSTHASH_MANIFEST "
target ${target}
type ${type}
mode ${mode}
group ${group}
excluded ${excluded}
folder ${folder}
file ${file}
objects ${objects}
${embed_manifest}")
  set_property(TARGET ${target} PROPERTY EXPORT_COMPILE_COMMANDS ON)
  if(type STREQUAL "SHARED_LIBRARY")
    set_property(GLOBAL APPEND_STRING PROPERTY CONSTHASH_MANIFEST
      "linker-file $<TARGET_LINKER_FILE:${target}>\n")
  endif()
  if(type MATCHES "EXECUTABLE|SHARED|MODULE")
    set_property(GLOBAL APPEND_STRING PROPERTY CONSTHASH_MANIFEST
      "language $<TARGET_PROPERTY:${target},LINKER_LANGUAGE>\n")
    _consthash_wrap_link(${target})
  endif()

  if(NOT excluded STREQUAL "0" AND (options OR kind STREQUAL "library"))
    set_property(GLOBAL PROPERTY CONSTHASH_HAS_EXCLUDED_TARGET ON)
  endif()
  if(excluded STREQUAL "0")
    set_property(GLOBAL APPEND PROPERTY CONSTHASH_DEFAULT_TARGETS ${target})
  elseif(NOT excluded STREQUAL "1")
    # A dependency on a target would hold in every configuration.
    if(CMAKE_GENERATOR MATCHES "Multi-Config")
      set(products "${objects}")
    endif()
    list(TRANSFORM products REPLACE ".+" "$<$<NOT:${excluded}>:\\0>")
    set_property(GLOBAL APPEND PROPERTY CONSTHASH_MAYBE_DEFAULT ${products})
  endif()
  if(NOT excluded STREQUAL "1")
    set_property(GLOBAL APPEND PROPERTY CONSTHASH_DEFAULT_${kind} ${products})
  endif()
endfunction()

# A custom target of the default build may bring in an excluded library.
function(_consthash_follow_custom_target target)
  get_property(awaited TARGET ${target} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  if(excluded STREQUAL "0" AND NOT "consthash-check" IN_LIST awaited)
    set_property(GLOBAL APPEND PROPERTY CONSTHASH_DEFAULT_custom ${target})
  endif()
endfunction()

# RULE_LAUNCH_LINK serves every language and every toolchain's link rule, which
# LINKER_LAUNCHER does not. A target that is not checked gets it too, since its
# linker may find a collision between two libraries, and would give no names.
function(_consthash_wrap_link target)
  get_property(wrapper GLOBAL PROPERTY CONSTHASH_LINK_WRAPPER)
  if(NOT wrapper)
    _consthash_make_link_wrapper(wrapper)
  endif()
  get_property(launcher TARGET ${target} PROPERTY RULE_LAUNCH_LINK)
  if(launcher)
    # It may start by setting a variable.
    set(launcher " env ${launcher}")
  endif()
  set_property(TARGET ${target} PROPERTY RULE_LAUNCH_LINK
    "${wrapper} --link ${target} --file <TARGET> --${launcher}")
  if(mode STREQUAL "checked" OR embed_manifest)
    # A change to a shared library has to bring the link, and so the check.
    set_property(TARGET ${target} PROPERTY LINK_DEPENDS_NO_SHARED OFF)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${adopt_relinks})
  endif()
  _consthash_wait_for_check(${target})
endfunction()

# It names the manifest of each configuration, since a rule can hold a generator
# expression only from CMake 3.27 on.
function(_consthash_make_link_wrapper out)
  _consthash_manifest("${CMAKE_BUILD_TYPE}" manifests)
  if(CMAKE_GENERATOR MATCHES "Multi-Config")
    set(manifests "")
    foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES)
      _consthash_manifest(${config} manifest)
      list(APPEND manifests "${manifest}")
    endforeach()
  endif()

  _consthash_quote(wrapper "${prefix}/bin/consthash" check ${manifests})
  if(CMAKE_GENERATOR MATCHES "Ninja")
    string(REPLACE "$" "$$" wrapper "${wrapper}")
  endif()
  set_property(GLOBAL PROPERTY CONSTHASH_LINK_WRAPPER "${wrapper}")
  set(${out} "${wrapper}" PARENT_SCOPE)
endfunction()

function(_consthash_add_build_check)
  set(settings "build ${CMAKE_BINARY_DIR}
headers $<JOIN:$<TARGET_PROPERTY:consthash::runtime,INTERFACE_INCLUDE_DIRECTORIES>,>
${adopt_manifest}")
  foreach(folder IN LISTS CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES
      CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
    string(APPEND settings "system ${folder}\n")
  endforeach()
  get_property(targets GLOBAL PROPERTY CONSTHASH_MANIFEST)
  _consthash_manifest($<CONFIG> manifest)
  file(GENERATE OUTPUT "${manifest}" CONTENT "${settings}${targets}")

  get_property(libraries GLOBAL PROPERTY CONSTHASH_DEFAULT_library)
  get_property(programs GLOBAL PROPERTY CONSTHASH_DEFAULT_program)
  get_property(custom GLOBAL PROPERTY CONSTHASH_DEFAULT_custom)
  get_property(has_checks GLOBAL PROPERTY CONSTHASH_HAS_CHECKS)
  if(has_checks)
    # What each consthash_check waits for, and the options that it learns late.
    add_custom_target(consthash-libraries DEPENDS ${libraries} ${adopt_depends})
    set_property(TARGET consthash-libraries PROPERTY CONSTHASH_SCAN_OPTIONS
      ${adopt_options})
    _consthash_wait_for_check(consthash-libraries)
  endif()

  set(awaited ${libraries} ${programs})
  if(CMAKE_GENERATOR STREQUAL "Ninja" AND CMAKE_VERSION VERSION_LESS 3.27)
    # These versions take cubic time over a command that depends on layers of
    # targets. So it comes after them through the file by which Ninja knows one
    # that does, and it is their objects that bring it on again.
    get_property(targets GLOBAL PROPERTY CONSTHASH_DEFAULT_TARGETS)
    get_property(awaited GLOBAL PROPERTY CONSTHASH_MAYBE_DEFAULT)
    list(TRANSFORM targets REPLACE ".+" "$<TARGET_OBJECTS:\\0>"
      OUTPUT_VARIABLE objects)
    list(APPEND awaited ${objects})
    add_custom_target(consthash-default)
    list(APPEND targets ${custom})
    set(custom "")
    if(targets)
      add_dependencies(consthash-default ${targets})
    endif()
    list(APPEND awaited "${CMAKE_BINARY_DIR}/consthash-default")
  endif()

  # The step follows the default build's files. It cannot follow those of an
  # excluded target without having them built, so then it runs every time.
  get_property(always GLOBAL PROPERTY CONSTHASH_HAS_EXCLUDED_TARGET)
  set(done "${CMAKE_BINARY_DIR}/CMakeFiles/consthash/checked-$<CONFIG>")
  set(note_done COMMAND "${CMAKE_COMMAND}" -E touch "${done}")
  if(always)
    set(done "${done}-never")
    set(note_done "")
  endif()
  add_custom_command(OUTPUT "${done}"
    COMMAND "${prefix}/bin/consthash" check "${manifest}" ${note_done}
    DEPENDS "${manifest}" ${awaited} ${adopt_depends}
    COMMENT "Checking for hash collisions" VERBATIM)
  add_custom_target(consthash-check ALL DEPENDS "${done}")
  if(custom)
    add_dependencies(consthash-check ${custom})
  endif()
  _consthash_wait_for_check(consthash-check)
endfunction()
