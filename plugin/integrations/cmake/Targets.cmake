# What consthash needs to know about a project's directories and targets.
#
# A directory goes by its build folder here, since add_subdirectory may give one
# source folder several.

cmake_policy(VERSION 3.21)

function(_consthash_unalias variable)
  if(TARGET "${${variable}}")
    get_target_property(real ${${variable}} ALIASED_TARGET)
    if(real)
      set(${variable} ${real} PARENT_SCOPE)
    endif()
  endif()
endfunction()

# For a caller that has parsed its arguments into arg_*.
function(_consthash_validate_arguments caller)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${caller}: unknown argument ${arg_UNPARSED_ARGUMENTS}")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "${caller}: ${arg_KEYWORDS_MISSING_VALUES} needs a value")
  endif()
endfunction()

function(_consthash_validate_target caller target)
  if(TARGET ${target})
    get_target_property(type ${target} TYPE)
    get_target_property(imported ${target} IMPORTED)
    if(NOT imported AND NOT type MATCHES "INTERFACE|UTILITY")
      return()
    endif()
  endif()
  message(FATAL_ERROR "${caller}: ${target} is not a program or library that "
    "this project compiles")
endfunction()

# SUBDIRECTORIES lists source folders, and so leads only to the first directory
# of each. The others are noted here, as CMake enters them.
function(_consthash_note_directory variable access value)
  if(access STREQUAL "MODIFIED_ACCESS" AND value STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    set_property(GLOBAL APPEND PROPERTY CONSTHASH_DIRECTORIES
      "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR _consthash_note_directory)

# Every directory of the build.
function(_consthash_directories out)
  get_property(noted GLOBAL PROPERTY CONSTHASH_DIRECTORIES)
  set(pending "${CMAKE_BINARY_DIR}" ${noted})
  set(found "")
  set(expected 1)
  while(pending)
    set(children "")
    foreach(directory IN LISTS pending)
      get_property(folder DIRECTORY "${directory}" PROPERTY BINARY_DIR)
      string(MD5 key "${folder}")
      if(NOT seen_${key})
        set(seen_${key} ON)
        list(APPEND found "${folder}")
        get_property(below DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
        list(APPEND children ${below})
      endif()
    endforeach()
    list(LENGTH children count)
    math(EXPR expected "${expected} + ${count}")
    set(pending "${children}")
  endwhile()

  list(LENGTH found count)
  if(count LESS expected)
    message(FATAL_ERROR "consthash: add_subdirectory was called twice on one "
      "source folder before consthash was loaded, which hides the second one's "
      "targets. Load consthash first.")
  endif()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# The values of a property in a directory and in all those above it.
function(_consthash_inherited directory property out)
  set(all "")
  while(directory)
    get_property(value DIRECTORY "${directory}" PROPERTY ${property})
    list(APPEND all ${value})
    get_property(directory DIRECTORY "${directory}" PROPERTY PARENT_DIRECTORY)
  endwhile()
  set(${out} "${all}" PARENT_SCOPE)
endfunction()

# 1 if the default build leaves a target out, 0 if not, or a generator
# expression for that. ARGN is the EXCLUDE_FROM_ALL of the directories above it.
function(_consthash_is_excluded target out)
  get_property(excluded TARGET ${target} PROPERTY EXCLUDE_FROM_ALL)
  if(excluded MATCHES "\\$<")
    set(${out} "$<BOOL:${excluded}>" PARENT_SCOPE)
    return()
  elseif("${excluded}" STREQUAL "")
    set(excluded ${ARGN})
  endif()
  set(${out} 0 PARENT_SCOPE)
  foreach(value IN LISTS excluded)
    if(value)
      set(${out} 1 PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Those of the languages in ARGN in which a target lists a source, or else all.
function(_consthash_languages_of target out)
  get_target_property(directory ${target} BINARY_DIR)
  get_target_property(folder ${target} SOURCE_DIR)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  string(GENEX_STRIP "${sources}" plain_sources)
  set(declared "")
  foreach(source IN LISTS plain_sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
    get_source_file_property(language "${source}" TARGET_DIRECTORY ${target}
      LANGUAGE)
    list(APPEND declared ${language})
  endforeach()

  set(used "")
  foreach(language IN LISTS ARGN)
    get_directory_property(extensions DIRECTORY "${directory}"
      DEFINITION CMAKE_${language}_SOURCE_FILE_EXTENSIONS)
    string(REPLACE ";" "|" extensions "${extensions}")
    string(REPLACE "+" "\\+" extensions "${extensions}")
    if(language IN_LIST declared OR sources MATCHES "\\.(${extensions})[>,]")
      list(APPEND used ${language})
    endif()
  endforeach()
  if(NOT used)
    set(used ${ARGN})
  endif()
  set(${out} ${used} PARENT_SCOPE)
endfunction()
