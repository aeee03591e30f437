# consthash_check(TARGET [ALGORITHM A] [NAMES FILE...] [ASSETS DIR...]
#                 [MUST_EXIST GLOB...] [DATABASE FILE])
#
# It covers the target and the libraries and modules that it is compared with.

cmake_policy(VERSION 3.21)

function(consthash_check target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ALGORITHM;DATABASE"
    "NAMES;ASSETS;MUST_EXIST")
  _consthash_unalias(target)
  _consthash_validate_arguments(consthash_check)
  _consthash_validate_target(consthash_check ${target})
  _consthash_tool_obstacle(obstacle)
  if(obstacle)
    message(FATAL_ERROR "consthash_check cannot run, since ${obstacle}")
  endif()

  set(check ${target}-consthash-check)
  while(TARGET ${check})
    string(APPEND check +)
  endwhile()
  get_property(prefix GLOBAL PROPERTY CONSTHASH_PREFIX)
  set(tool "${prefix}/bin/consthash")
  set(objects "${CMAKE_BINARY_DIR}/CMakeFiles/consthash/${check}-$<CONFIG>.txt")
  # Those of consthash_adopt, which may be called later.
  set(options
    "$<GENEX_EVAL:$<TARGET_PROPERTY:consthash-libraries,CONSTHASH_SCAN_OPTIONS>>")
  set(lists "")
  foreach(file IN LISTS arg_NAMES)
    cmake_path(ABSOLUTE_PATH file)
    list(APPEND options --names "${file}")
    list(APPEND lists "${file}")
  endforeach()
  foreach(folder IN LISTS arg_ASSETS)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND options --assets "${folder}")
  endforeach()
  if(DEFINED arg_ALGORITHM)
    list(APPEND options -a ${arg_ALGORITHM})
  endif()
  if(DEFINED arg_NAMES OR DEFINED arg_ASSETS)
    _consthash_add_listing(${target} ${check} ${options})
  endif()
  foreach(glob IN LISTS arg_MUST_EXIST)
    list(APPEND options "--must-exist=${glob}")
  endforeach()
  if(DEFINED arg_DATABASE)
    cmake_path(ABSOLUTE_PATH arg_DATABASE
      BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_path(GET arg_DATABASE PARENT_PATH folder)
    if(NOT folder MATCHES "\\$<")
      file(MAKE_DIRECTORY "${folder}")
    endif()
    list(APPEND options -o "${arg_DATABASE}")
  endif()

  # It runs in every build, since no build tool can watch a folder.
  _consthash_manifest($<CONFIG> manifest)
  add_custom_target(${check} ALL
    COMMAND "${tool}" check "${manifest}" --list ${target} --file "${objects}"
    COMMAND "${tool}" scan -p "${CMAKE_BINARY_DIR}" --only "${objects}" ${options}
    DEPENDS ${lists} COMMENT "Checking the names of ${target}"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_dependencies(${check} ${target} consthash-libraries)

  # It is in the default build if the target is.
  get_target_property(directory ${target} BINARY_DIR)
  _consthash_inherited("${directory}" EXCLUDE_FROM_ALL directory_excluded)
  _consthash_is_excluded(${target} excluded ${directory_excluded})
  set_property(TARGET ${check} PROPERTY EXCLUDE_FROM_ALL "${excluded}")

  set_property(GLOBAL PROPERTY CONSTHASH_HAS_CHECKS ON)
  _consthash_finish_later()
endfunction()
