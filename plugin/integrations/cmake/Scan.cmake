# consthash_check(TARGET [ALGORITHM A] [NAMES FILE...] [ASSETS DIR...]
#                 [MUST_EXIST GLOB...] [DATABASE FILE])
#
# It, and the scan that consthash_enable may add, cover the target and the
# project's libraries that it links.

cmake_policy(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/Targets.cmake)

function(consthash_check target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ALGORITHM;DATABASE"
    "NAMES;ASSETS;MUST_EXIST")
  _consthash_unalias(target)
  _consthash_validate(consthash_check ${target})
  _consthash_tool_obstacle(obstacle)
  if(obstacle)
    message(FATAL_ERROR "consthash_check cannot run, since ${obstacle}")
  endif()

  _consthash_scan_command(${target} command)
  set(lists "")
  foreach(file IN LISTS arg_NAMES)
    cmake_path(ABSOLUTE_PATH file)
    list(APPEND command --names "${file}")
    list(APPEND lists "${file}")
  endforeach()
  foreach(folder IN LISTS arg_ASSETS)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND command --assets "${folder}")
  endforeach()
  foreach(glob IN LISTS arg_MUST_EXIST)
    list(APPEND command "--must-exist=${glob}")
  endforeach()
  if(DEFINED arg_ALGORITHM)
    list(APPEND command -a ${arg_ALGORITHM})
  endif()
  if(DEFINED arg_DATABASE)
    cmake_path(ABSOLUTE_PATH arg_DATABASE
      BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_path(GET arg_DATABASE PARENT_PATH folder)
    if(NOT folder MATCHES "\\$<")
      file(MAKE_DIRECTORY "${folder}")
    endif()
    list(APPEND command -o "${arg_DATABASE}")
  endif()

  # It runs in every build, since no build tool can watch a folder.
  _consthash_add_check_target(${target} COMMAND ${command} DEPENDS ${lists}
    COMMENT "Checking the names of ${target}" VERBATIM)
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]]
    CALL _consthash_list_objects [[${target}]])")
endfunction()

# It follows the target, and is in the default build if that is.
function(_consthash_add_check_target target)
  set(check ${target}-consthash-check)
  while(TARGET ${check})
    string(APPEND check +)
  endwhile()
  get_target_property(directory ${target} SOURCE_DIR)
  get_property(excluded DIRECTORY "${directory}" PROPERTY EXCLUDE_FROM_ALL)
  if(NOT excluded)
    get_property(excluded TARGET ${target} PROPERTY EXCLUDE_FROM_ALL)
  endif()
  add_custom_target(${check} ALL ${ARGN})
  set_property(TARGET ${check} PROPERTY EXCLUDE_FROM_ALL "$<BOOL:${excluded}>")
  add_dependencies(${check} ${target})
  _consthash_wait_for(${check} tool)
endfunction()

# For a caller that has parsed its arguments into arg_*.
function(_consthash_validate caller target)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${caller}: unknown argument ${arg_UNPARSED_ARGUMENTS}")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "${caller}: ${arg_KEYWORDS_MISSING_VALUES} needs a value")
  endif()
  _consthash_has_objects(${target} has_objects)
  if(NOT has_objects)
    message(FATAL_ERROR "${caller}: ${target} is not a program or library that "
      "this project compiles")
  endif()
endfunction()

# Why the command cannot serve this build, or nothing.
function(_consthash_tool_obstacle out)
  get_property(prefix GLOBAL PROPERTY CONSTHASH_PREFIX)
  set(obstacle "")
  if(NOT prefix)
    set(obstacle "this consthash has the headers only")
  elseif(MSVC)
    set(obstacle "the consthash command does not know MSVC's options")
  elseif(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    set(obstacle "the consthash command needs Ninja or Makefiles")
  endif()
  set(${out} "${obstacle}" PARENT_SCOPE)
endfunction()

# Where this build makes the plugin or the tool, the target comes after it.
function(_consthash_wait_for target part)
  if(TARGET consthash-${part}-built)
    add_dependencies(${target} consthash-${part}-built)
  endif()
endfunction()

function(_consthash_object_list target out)
  set(${out} "${CMAKE_BINARY_DIR}/CMakeFiles/consthash/${target}-$<CONFIG>.txt"
    PARENT_SCOPE)
endfunction()

function(_consthash_scan_command target out)
  get_property(prefix GLOBAL PROPERTY CONSTHASH_PREFIX)
  _consthash_object_list(${target} objects)
  set(${out} "${prefix}/bin/consthash" scan -p "${CMAKE_BINARY_DIR}"
    --only "${objects}" PARENT_SCOPE)
endfunction()

# Tells the scan which entries of the compile database are this program's.
function(_consthash_list_objects target)
  get_target_property(listed ${target} CONSTHASH_OBJECTS_LISTED)
  if(listed)
    return()
  endif()
  set_property(TARGET ${target} PROPERTY CONSTHASH_OBJECTS_LISTED ON)

  _consthash_walk(${target})
  set_property(TARGET ${members} PROPERTY EXPORT_COMPILE_COMMANDS ON)
  set(content "")
  foreach(member IN LISTS members)
    string(APPEND content
      "$<${condition_${member}}:$<JOIN:$<TARGET_OBJECTS:${member}>,\n>\n>")
  endforeach()
  _consthash_object_list(${target} objects)
  file(GENERATE OUTPUT "${objects}" CONTENT "${content}" TARGET ${target})
endfunction()

# A step before the link runs just when an object has changed, and after every
# generated header is there. Only the target's own directory can add one, and
# the need is not known yet, so this step is empty until _consthash_add_scan.
function(_consthash_reserve_scan target)
  get_target_property(directory ${target} BINARY_DIR)
  _consthash_is_linked(${target} linked)
  if(linked AND directory STREQUAL CMAKE_CURRENT_BINARY_DIR)
    set_property(TARGET ${target} PROPERTY CONSTHASH_SCAN_RESERVED ON)
    add_custom_command(TARGET ${target} PRE_LINK
      COMMAND "$<GENEX_EVAL:$<TARGET_PROPERTY:${target},CONSTHASH_SCAN>>"
      COMMAND_EXPAND_LISTS VERBATIM)
  endif()
endfunction()

function(_consthash_add_scan target)
  _consthash_scan_command(${target} command)
  _consthash_list_objects(${target})
  get_target_property(reserved ${target} CONSTHASH_SCAN_RESERVED)
  if(reserved)
    set_property(TARGET ${target} PROPERTY CONSTHASH_SCAN ${command})
    # A change to a shared library has to bring the link, and so the scan.
    set_property(TARGET ${target} PROPERTY LINK_DEPENDS_NO_SHARED OFF)
    _consthash_wait_for(${target} tool)
  else()
    _consthash_add_check_target(${target} COMMAND ${command} VERBATIM)
  endif()
endfunction()
