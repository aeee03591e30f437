# consthash_adopt(FUNCTION... [HASHER TARGET_OR_COMMAND])
#
# Each call is kept in global properties until the top directory
# ends, since its hasher may be a target that does not exist yet.

cmake_policy(VERSION 3.21)

function(consthash_adopt)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" HASHER)
  set(functions "${arg_UNPARSED_ARGUMENTS}")
  unset(arg_UNPARSED_ARGUMENTS)
  _consthash_validate_arguments(consthash_adopt)
  if(functions STREQUAL "")
    message(FATAL_ERROR "consthash_adopt: a function's name is missing")
  endif()
  foreach(name IN LISTS functions)
    if(name MATCHES "[][ \t\n\"'$<>(),\\]")
      message(FATAL_ERROR "consthash_adopt: ${name} is not a function's name, "
        "such as engine::hash, engine::Key::Key or _hs")
    endif()
  endforeach()

  # Calls with one hasher count as one, so that a source is read once for them.
  string(MD5 call "${arg_HASHER}")
  set_property(GLOBAL APPEND PROPERTY CONSTHASH_ADOPTIONS ${call})
  set_property(GLOBAL APPEND PROPERTY CONSTHASH_ADOPTED_${call} ${functions})
  set_property(GLOBAL PROPERTY CONSTHASH_HASHER_${call} "${arg_HASHER}")
  set_property(GLOBAL PROPERTY CONSTHASH_HASHER_FOLDER_${call}
    "${CMAKE_CURRENT_SOURCE_DIR}")
  _consthash_finish_later()
endfunction()

# Sets `hasher` to the command as `scan --hasher` takes it, `hasher_files` to the
# files that it names, and `hasher_targets` to those of them that the build makes.
function(_consthash_resolve_hasher call)
  get_property(words GLOBAL PROPERTY CONSTHASH_HASHER_${call})
  get_property(folder GLOBAL PROPERTY CONSTHASH_HASHER_FOLDER_${call})
  list(LENGTH words count)
  if(count EQUAL 1 AND NOT EXISTS "${words}" AND NOT EXISTS "${folder}/${words}"
      AND NOT words MATCHES "\\$<")
    separate_arguments(words UNIX_COMMAND "${words}")
  endif()

  set(resolved "")
  set(files "")
  set(targets "")
  foreach(word IN LISTS words)
    cmake_path(ABSOLUTE_PATH word BASE_DIRECTORY "${folder}" OUTPUT_VARIABLE file)
    if(word MATCHES "^\\$<TARGET_FILE:([^>]+)>$")
      set(word ${CMAKE_MATCH_1})
    endif()
    if(TARGET "${word}" AND resolved STREQUAL "")
      _consthash_unalias(word)
      get_target_property(imported ${word} IMPORTED)
      if(NOT imported)
        list(APPEND targets ${word})
      endif()
      set(word "$<TARGET_FILE:${word}>")
      list(APPEND files "${word}")
    elseif(EXISTS "${file}" AND NOT IS_DIRECTORY "${file}")
      set(word "${file}")
      list(APPEND files "${word}")
    endif()
    list(APPEND resolved "${word}")
  endforeach()

  set(hasher "")
  if(NOT resolved STREQUAL "")
    _consthash_quote(hasher ${resolved})
  endif()
  set(hasher "${hasher}" PARENT_SCOPE)
  set(hasher_files "${files}" PARENT_SCOPE)
  set(hasher_targets "${targets}" PARENT_SCOPE)
endfunction()

# Sets these, each of which is empty if nothing is adopted:
#   adopt_flags     the plugin's options
#   adopt_manifest  the manifest's lines
#   adopt_options   the options of `consthash scan`
#   adopt_depends   the files and targets that a hasher needs
#   adopt_relinks   the files whose change calls for the check of each link again
function(_consthash_resolve_adoptions)
  set(flags "")
  set(manifest "")
  set(options "")
  set(depends "")
  set(relinks "")
  get_property(calls GLOBAL PROPERTY CONSTHASH_ADOPTIONS)
  list(REMOVE_DUPLICATES calls)
  foreach(call IN LISTS calls)
    _consthash_resolve_hasher(${call})
    string(APPEND manifest "adoption ${hasher}\n")
    get_property(functions GLOBAL PROPERTY CONSTHASH_ADOPTED_${call})
    list(REMOVE_DUPLICATES functions)
    foreach(name IN LISTS functions)
      list(APPEND flags -fplugin-arg-consthash-adopt=${name})
      string(APPEND manifest "function ${name}\n")
      list(APPEND options "--adopt=${name}")
    endforeach()

    if(NOT hasher STREQUAL "")
      list(APPEND flags -fplugin-arg-consthash-has-hasher)
      list(APPEND options "--hasher=${hasher}")
      list(APPEND depends ${hasher_files})
    endif()
    foreach(file IN LISTS hasher_files)
      string(APPEND manifest "reads ${file}\n")
    endforeach()
    if(hasher_targets)
      string(APPEND manifest "awaits ${hasher_targets}\n")
      list(JOIN functions ", " names)
      message(STATUS "consthash: no link waits for ${hasher_targets}, so the "
        "target consthash-check checks the names of ${names}")
    else()
      list(APPEND relinks ${hasher_files})
    endif()
  endforeach()
  if(calls)
    set(file "${CMAKE_BINARY_DIR}/CMakeFiles/consthash/adopted.txt")
    string(MD5 digest "${manifest}")
    file(CONFIGURE OUTPUT "${file}" CONTENT ${digest})
    list(APPEND relinks "${file}")
  endif()

  get_property(has_checks GLOBAL PROPERTY CONSTHASH_HAS_CHECKS)
  list(LENGTH calls count)
  if(has_checks AND count GREATER 1)
    message(FATAL_ERROR "consthash_check needs every call of consthash_adopt to "
      "have the same HASHER, or none, since a scan takes one")
  endif()
  foreach(result IN ITEMS flags manifest options depends relinks)
    set(adopt_${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()
