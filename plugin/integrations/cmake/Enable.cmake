# consthash_enable(TARGET [REQUIRE_PLUGIN] [LAUNCH] [NO_CHECK])
#
# Sources, libraries and launchers may be added after the call, so the choices
# are made when the top directory ends. The global properties CONSTHASH_PREFIX
# and CONSTHASH_CLANG_MAJOR describe the plugin and the command, if we have them.

cmake_policy(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/Scan.cmake)

function(consthash_enable target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "REQUIRE_PLUGIN;LAUNCH;NO_CHECK" "" "")
  _consthash_unalias(target)
  _consthash_validate(consthash_enable ${target})

  # As properties, since target_link_libraries has two forms that do not mix.
  foreach(property IN ITEMS LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
    set_property(TARGET ${target} APPEND PROPERTY ${property}
      $<BUILD_INTERFACE:consthash::runtime>)
  endforeach()

  foreach(option IN ITEMS REQUIRE_PLUGIN LAUNCH NO_CHECK)
    if(arg_${option})
      set_property(TARGET ${target} PROPERTY CONSTHASH_${option} ON)
    endif()
  endforeach()

  get_property(enabled GLOBAL PROPERTY CONSTHASH_ENABLED_TARGETS)
  if(target IN_LIST enabled)
    return()
  elseif(NOT enabled)
    cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL _consthash_finish)
  endif()
  set_property(GLOBAL APPEND PROPERTY CONSTHASH_ENABLED_TARGETS ${target})
  _consthash_reserve_scan(${target})
endfunction()

function(_consthash_finish)
  get_property(enabled GLOBAL PROPERTY CONSTHASH_ENABLED_TARGETS)
  # Whether a program needs a scan depends on how its libraries are compiled.
  foreach(target IN LISTS enabled)
    _consthash_choose_folding(${target})
  endforeach()

  # A static or object library is checked with a program that links it.
  set(linked_in "")
  foreach(target IN LISTS enabled)
    _consthash_is_linked(${target} linked)
    if(linked)
      _consthash_walk(${target})
      list(APPEND linked_in ${members})
    endif()
  endforeach()
  foreach(target IN LISTS enabled)
    _consthash_is_linked(${target} linked)
    if(linked OR NOT target IN_LIST linked_in)
      _consthash_choose_check(${target})
    else()
      get_target_property(folding ${target} CONSTHASH_FOLDING)
      message(STATUS "consthash: ${target} uses ${folding}, and is checked "
        "with the programs that link it")
    endif()
  endforeach()
endfunction()

# Why the compiler of a language cannot load the plugin, or nothing.
function(_consthash_plugin_obstacle target language out)
  get_property(major GLOBAL PROPERTY CONSTHASH_CLANG_MAJOR)
  _consthash_variable_of(${target} CMAKE_${language}_COMPILER_ID id)
  _consthash_variable_of(${target} CMAKE_${language}_COMPILER_VERSION version)
  set(${out} "" PARENT_SCOPE)
  if(NOT major)
    set(${out} "this consthash has the headers only" PARENT_SCOPE)
  elseif(MSVC OR NOT "${id} ${version}" MATCHES "^Clang ${major}\\.")
    set(${out} "the plugin is for Clang ${major} and the ${language} compiler \
is ${id} ${version}" PARENT_SCOPE)
  endif()
endfunction()

function(_consthash_add_plugin target language)
  get_property(prefix GLOBAL PROPERTY CONSTHASH_PREFIX)
  set(plugin "${prefix}/lib/libconsthash.so")
  get_property(stamp GLOBAL PROPERTY CONSTHASH_PLUGIN_STAMP)
  if(NOT stamp)
    set(stamp "${plugin}")
  endif()
  # -MD leaves the plugin out, and a change to it must recompile its users.
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:${language}>:-fplugin=${plugin}>"
    "$<$<COMPILE_LANGUAGE:${language}>:SHELL:-Xclang \"-fdepfile-entry=${stamp}\">")
  _consthash_wait_for(${target} plugin)
endfunction()

function(_consthash_add_launcher target language)
  get_property(prefix GLOBAL PROPERTY CONSTHASH_PREFIX)
  get_property(launcher TARGET ${target} PROPERTY ${language}_COMPILER_LAUNCHER)
  set_property(TARGET ${target} PROPERTY ${language}_COMPILER_LAUNCHER
    "${prefix}/bin/consthash" launch ${launcher})
  _consthash_wait_for(${target} tool)
endfunction()

# Sets the target's CONSTHASH_FOLDING to what folds its names, in words, and
# its CONSTHASH_OBSTACLE to why that is not the plugin throughout.
function(_consthash_choose_folding target)
  get_target_property(require_plugin ${target} CONSTHASH_REQUIRE_PLUGIN)
  get_target_property(launch ${target} CONSTHASH_LAUNCH)
  _consthash_tool_obstacle(tool_obstacle)
  _consthash_languages_of(${target})

  set(ways "")
  foreach(language IN LISTS enabled)
    _consthash_plugin_obstacle(${target} ${language} obstacle)
    if(NOT obstacle)
      _consthash_add_plugin(${target} ${language})
      set(way "the plugin")
    elseif(launch AND NOT tool_obstacle)
      _consthash_add_launcher(${target} ${language})
      set(way "consthash launch")
    else()
      set(way "the header alone")
    endif()
    if(NOT language IN_LIST used)
      continue()
    endif()

    list(APPEND ways "${way}")
    if(obstacle AND require_plugin)
      message(FATAL_ERROR "consthash: ${target} requires the plugin, but "
        "${obstacle}")
    elseif(obstacle AND launch AND tool_obstacle)
      message(FATAL_ERROR "consthash: ${target} asks for LAUNCH, but "
        "${tool_obstacle}")
    elseif(obstacle)
      set_property(TARGET ${target} PROPERTY CONSTHASH_OBSTACLE "${obstacle}")
    endif()
  endforeach()

  list(REMOVE_DUPLICATES ways)
  list(JOIN ways " and " ways)
  set_property(TARGET ${target} PROPERTY CONSTHASH_FOLDING "${ways}")
endfunction()

# Why the link of a target would not see every name in it, or nothing.
function(_consthash_link_check_gap target members out)
  get_property(gap TARGET ${target} PROPERTY CONSTHASH_OBSTACLE)
  if(NOT gap AND NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(gap "the link check needs an ELF target")
  endif()
  _consthash_is_linked(${target} linked)
  if(NOT gap AND NOT linked)
    set(gap "no program that links it is enabled")
  endif()
  set(defeating -save-temps no-link-check -flegacy-pass-manager
    --allow-multiple-definition muldefs)
  list(JOIN defeating "|" defeating)

  foreach(member IN LISTS members)
    if(gap)
      break()
    endif()
    _consthash_is_linked(${member} linked)
    get_target_property(folding ${member} CONSTHASH_FOLDING)
    _consthash_flags_of(${member} flags)
    if(linked AND NOT member STREQUAL target)
      set(gap "the link check stops at the shared library ${member}")
    elseif(NOT folding STREQUAL "the plugin")
      set(gap "the library ${member} is not compiled with the plugin")
    elseif(flags MATCHES "${defeating}")
      set(gap "${member} has no link check under ${CMAKE_MATCH_0}")
    elseif(flags MATCHES "[=./]mold|;MOLD" AND flags MATCHES "-flto")
      set(gap "mold may miss duplicate symbols under LTO")
    endif()
  endforeach()
  set(${out} "${gap}" PARENT_SCOPE)
endfunction()

function(_consthash_choose_check target)
  get_target_property(folding ${target} CONSTHASH_FOLDING)
  get_target_property(no_check ${target} CONSTHASH_NO_CHECK)
  _consthash_walk(${target})
  # Also for the user who scans to learn the names behind a link error.
  set_property(TARGET ${members} PROPERTY EXPORT_COMPILE_COMMANDS ON)
  _consthash_link_check_gap(${target} "${members}" gap)
  _consthash_tool_obstacle(tool_obstacle)

  set(uses "consthash: ${target} uses ${folding}")
  if(NOT gap)
    message(STATUS "${uses}, and its link finds collisions across files")
  elseif(no_check)
    message(STATUS "${uses} and, as asked, no scan, though ${gap}")
  elseif(tool_obstacle)
    message(WARNING "${uses}, and no check for collisions across files can "
      "run, since ${tool_obstacle}. NO_CHECK accepts that.")
  else()
    message(STATUS "${uses} and a scan, since ${gap}")
    _consthash_add_scan(${target})
  endif()
endfunction()
