# consthash_enable(ALL|TARGET [REQUIRE_PLUGIN] [LAUNCH] [NO_CHECK]
#                  [EMBED_NAMES CONDITION])
#
# Targets, sources and launchers may be added after the call, so it only notes
# what is wanted, and the work is done when the top directory ends. That work
# looks at each target once, and never at what it links.
#
# The global properties CONSTHASH_PREFIX and CONSTHASH_CLANG_MAJOR describe the
# plugin and the command, if we have them.

cmake_policy(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/Targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Folding.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/BuildCheck.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Check.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Adopt.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Embed.cmake)

function(consthash_enable target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "REQUIRE_PLUGIN;LAUNCH;NO_CHECK"
    EMBED_NAMES "")
  _consthash_validate_arguments(consthash_enable)
  set(owner DIRECTORY)
  if(NOT target STREQUAL "ALL")
    _consthash_unalias(target)
    _consthash_validate_target(consthash_enable ${target})
    _consthash_add_headers(${target})
    set(owner TARGET ${target})
  endif()
  set_property(${owner} APPEND PROPERTY CONSTHASH_OPTIONS ENABLED ${ARGN})
  if(arg_EMBED_NAMES)
    set_property(${owner} APPEND PROPERTY CONSTHASH_EMBED
      "$<BOOL:${arg_EMBED_NAMES}>")
  endif()
  _consthash_finish_later()
endfunction()

function(_consthash_add_headers target)
  # As properties, since target_link_libraries has two forms that do not mix.
  set(headers $<BUILD_INTERFACE:consthash::runtime>)
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${headers})
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES
    ${headers})
endfunction()

function(_consthash_finish_later)
  get_property(is_deferred GLOBAL PROPERTY CONSTHASH_IS_DEFERRED)
  if(NOT is_deferred)
    set_property(GLOBAL PROPERTY CONSTHASH_IS_DEFERRED ON)
    # Twice, to come after the project's own deferred calls.
    cmake_language(DEFER DIRECTORY "${CMAKE_BINARY_DIR}" CALL
      cmake_language DEFER CALL _consthash_finish)
  endif()
endfunction()

# CMake hands a function its caller's variables, and those that this calls read:
#   for the build     prefix, tool_obstacle, driver_obstacle and adopt_*
#   for a directory   directory, directory_*, languages and obstacle_*
#   for a target      type, excluded, options and embed_manifest
function(_consthash_finish)
  get_property(prefix GLOBAL PROPERTY CONSTHASH_PREFIX)
  _consthash_tool_obstacle(tool_obstacle)
  # LAUNCH and EMBED_NAMES add options to a command, in GCC's spelling.
  set(driver_obstacle "${tool_obstacle}")
  if(MSVC AND NOT tool_obstacle)
    set(driver_obstacle "clang-cl takes MSVC's options")
  endif()
  _consthash_resolve_adoptions()
  _consthash_directories(directories)

  foreach(directory IN LISTS directories)
    get_property(targets DIRECTORY "${directory}" PROPERTY BUILDSYSTEM_TARGETS)
    _consthash_inherited("${directory}" CONSTHASH_IS_OURS is_ours)
    if(is_ours OR targets STREQUAL "")
      continue()
    endif()
    _consthash_inherited("${directory}" CONSTHASH_OPTIONS directory_options)
    _consthash_inherited("${directory}" CONSTHASH_EMBED directory_embed)
    _consthash_inherited("${directory}" EXCLUDE_FROM_ALL directory_excluded)
    _consthash_find_plugin_obstacles("${directory}")

    foreach(target IN LISTS targets)
      get_target_property(type ${target} TYPE)
      _consthash_is_excluded(${target} excluded ${directory_excluded})
      if(type STREQUAL "UTILITY")
        _consthash_follow_custom_target(${target})
      elseif(NOT type STREQUAL "INTERFACE_LIBRARY")
        _consthash_finish_target(${target})
      endif()
    endforeach()
  endforeach()

  _consthash_announce()
  if(NOT tool_obstacle)
    _consthash_add_build_check()
  endif()
endfunction()

function(_consthash_finish_target target)
  get_property(own_options TARGET ${target} PROPERTY CONSTHASH_OPTIONS)
  set(options ${own_options} ${directory_options})
  if(options)
    if(NOT own_options)
      _consthash_add_headers(${target})
    endif()
    _consthash_choose_folding(${target} folding)
    _consthash_note_choice(${target} "${folding}")
  endif()
  get_property(own_embed TARGET ${target} PROPERTY CONSTHASH_EMBED)
  set(embed_manifest "")
  if((own_embed OR directory_embed) AND driver_obstacle)
    set_property(GLOBAL PROPERTY CONSTHASH_CANNOT_EMBED ON)
  elseif(own_embed OR directory_embed)
    _consthash_embed_names(${target} embed_manifest
      ${own_embed} ${directory_embed})
  endif()
  if(NOT tool_obstacle)
    _consthash_add_to_build_check(${target})
  endif()
endfunction()

# Targets that take one path share a message, as there may be hundreds.
function(_consthash_note_choice target choice)
  if("NO_CHECK" IN_LIST options)
    string(APPEND choice "; as asked, no check across files")
  elseif(tool_obstacle AND choice STREQUAL "the plugin")
    string(APPEND choice ", and only its own link compares names across files, "
      "since ${tool_obstacle}. NO_CHECK accepts that.")
  elseif(tool_obstacle)
    string(APPEND choice ", and no check for collisions across files can run, "
      "since ${tool_obstacle}. NO_CHECK accepts that.")
  endif()
  string(MD5 key "${choice}")
  set_property(GLOBAL APPEND PROPERTY CONSTHASH_CHOICES ${key})
  set_property(GLOBAL PROPERTY CONSTHASH_CHOICE_${key} "${choice}")
  set_property(GLOBAL APPEND PROPERTY CONSTHASH_CHOSEN_${key} ${target})
endfunction()

function(_consthash_announce)
  get_property(keys GLOBAL PROPERTY CONSTHASH_CHOICES)
  get_property(has_checks GLOBAL PROPERTY CONSTHASH_HAS_CHECKS)
  if(adopt_flags AND NOT keys AND NOT has_checks)
    message(FATAL_ERROR "consthash_adopt holds for enabled targets, and there "
      "are none; call consthash_enable(ALL)")
  endif()
  list(REMOVE_DUPLICATES keys)
  foreach(key IN LISTS keys)
    get_property(choice GLOBAL PROPERTY CONSTHASH_CHOICE_${key})
    get_property(targets GLOBAL PROPERTY CONSTHASH_CHOSEN_${key})
    list(LENGTH targets count)
    if(count GREATER 10)
      set(targets "each of ${count} targets")
    endif()
    set(level STATUS)
    if(choice MATCHES "NO_CHECK accepts")
      set(level WARNING)
    endif()
    foreach(target IN LISTS targets)
      message(${level} "consthash: ${target} uses ${choice}")
    endforeach()
  endforeach()
  get_property(cannot_embed GLOBAL PROPERTY CONSTHASH_CANNOT_EMBED)
  if(cannot_embed)
    message(WARNING "consthash: EMBED_NAMES has no effect, since ${driver_obstacle}")
  endif()
endfunction()

# Why the command cannot serve this build, or nothing.
function(_consthash_tool_obstacle out)
  get_property(prefix GLOBAL PROPERTY CONSTHASH_PREFIX)
  set(compilers "${CMAKE_C_COMPILER_ID}${CMAKE_CXX_COMPILER_ID}")
  set(obstacle "")
  if(NOT prefix)
    set(obstacle "this consthash has the headers only")
  elseif(MSVC AND NOT compilers MATCHES "^(Clang)+$")
    set(obstacle "the consthash command cannot run MSVC")
  elseif(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    set(obstacle "the consthash command needs Ninja or Makefiles")
  endif()
  set(${out} "${obstacle}" PARENT_SCOPE)
endfunction()

# ARGN as a line for the shell.
function(_consthash_quote out)
  list(TRANSFORM ARGN REPLACE "'" "'\\\\''" OUTPUT_VARIABLE words)
  list(JOIN words "' '" line)
  set(${out} "'${line}'" PARENT_SCOPE)
endfunction()

# A scan for adopted functions loads the plugin, whatever the compiler is.
function(_consthash_wait_for_check target)
  _consthash_wait_for(${target} tool)
  if(adopt_flags)
    _consthash_wait_for(${target} plugin)
  endif()
endfunction()

# Where this build makes the plugin or the tool, the target comes after it.
function(_consthash_wait_for target part)
  if(TARGET consthash-${part}-built)
    add_dependencies(${target} consthash-${part}-built)
  endif()
endfunction()
