# consthash_enable(TARGET [REQUIRE_PLUGIN] [LAUNCH] [NO_CHECK])
#
# Sources, libraries and launchers may be added after the call, so the choices
# are made when the top directory ends. The global properties CONSTHASH_PREFIX
# and CONSTHASH_CLANG_MAJOR describe the plugin and the command, if we have them.

cmake_policy(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/Scan.cmake)

function(consthash_enable target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "REQUIRE_PLUGIN;LAUNCH;NO_CHECK" "" "")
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
  foreach(target IN LISTS enabled)
    _consthash_choose_check(${target})
  endforeach()
endfunction()

# The value of a variable in the directory of a target.
function(_consthash_variable_of target variable out)
  get_target_property(directory ${target} SOURCE_DIR)
  get_directory_property(value DIRECTORY ${directory} DEFINITION ${variable})
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

function(_consthash_languages_of target out)
  get_target_property(sources ${target} SOURCES)
  set(enabled "")
  set(used "")
  foreach(language IN ITEMS C CXX OBJC OBJCXX)
    _consthash_variable_of(${target} CMAKE_${language}_SOURCE_FILE_EXTENSIONS
      extensions)
    if(extensions)
      list(APPEND enabled ${language})
      string(REPLACE ";" "|" extensions "${extensions}")
      string(REPLACE "+" "\\+" extensions "${extensions}")
      if(sources MATCHES "\\.(${extensions})($|[;>])")
        list(APPEND used ${language})
      endif()
    endif()
  endforeach()
  if(NOT used)
    set(used ${enabled})
  endif()
  set(${out} ${used} PARENT_SCOPE)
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
  # -MD leaves the plugin out, and a change to it must recompile its users.
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:${language}>:-fplugin=${plugin}>"
    "$<$<COMPILE_LANGUAGE:${language}>:SHELL:-Xclang \"-fdepfile-entry=${plugin}\">")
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
  _consthash_languages_of(${target} languages)

  set(ways "")
  foreach(language IN LISTS languages)
    _consthash_plugin_obstacle(${target} ${language} obstacle)
    if(NOT obstacle)
      _consthash_add_plugin(${target} ${language})
      list(APPEND ways "the plugin")
      continue()
    endif()

    set_property(TARGET ${target} PROPERTY CONSTHASH_OBSTACLE "${obstacle}")
    if(require_plugin)
      message(FATAL_ERROR "consthash: ${target} requires the plugin, but "
        "${obstacle}")
    elseif(launch AND tool_obstacle)
      message(FATAL_ERROR "consthash: ${target} asks for LAUNCH, but "
        "${tool_obstacle}")
    elseif(launch)
      _consthash_add_launcher(${target} ${language})
      list(APPEND ways "consthash launch")
    else()
      list(APPEND ways "the header alone")
    endif()
  endforeach()

  list(REMOVE_DUPLICATES ways)
  list(JOIN ways " and " ways)
  set_property(TARGET ${target} PROPERTY CONSTHASH_FOLDING "${ways}")
endfunction()

# Every flag that the target is given, near enough to search for one.
function(_consthash_flags_of target out)
  string(TOUPPER "${CMAKE_BUILD_TYPE};${CMAKE_CONFIGURATION_TYPES}" configs)
  set(flags "")
  foreach(suffix IN LISTS configs ITEMS "")
    string(REGEX REPLACE "^(.+)$" "_\\1" suffix "${suffix}")
    foreach(kind IN ITEMS C CXX EXE_LINKER SHARED_LINKER)
      _consthash_variable_of(${target} CMAKE_${kind}_FLAGS${suffix} value)
      string(APPEND flags " ${value}")
    endforeach()
    get_target_property(lto ${target} INTERPROCEDURAL_OPTIMIZATION${suffix})
    if(lto)
      string(APPEND flags " -flto")
    endif()
  endforeach()
  foreach(property IN ITEMS COMPILE_FLAGS COMPILE_OPTIONS LINK_FLAGS
      LINK_LIBRARIES LINK_OPTIONS LINKER_TYPE)
    get_property(value TARGET ${target} PROPERTY ${property})
    string(APPEND flags " ${value}")
  endforeach()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Why the link of a target would not see every name in it, or nothing.
function(_consthash_link_check_gap target members out)
  get_property(gap TARGET ${target} PROPERTY CONSTHASH_OBSTACLE)
  if(NOT gap AND NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(gap "the link check needs an ELF target")
  endif()

  foreach(member IN LISTS members)
    get_target_property(type ${member} TYPE)
    get_target_property(folding ${member} CONSTHASH_FOLDING)
    _consthash_flags_of(${member} flags)
    if(gap)
      break()
    elseif(NOT member STREQUAL target AND
        NOT type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
      set(gap "the link check stops at the shared library ${member}")
    elseif(NOT folding STREQUAL "the plugin")
      set(gap "the library ${member} is not compiled with the plugin")
    elseif(flags MATCHES "-save-temps|no-link-check|-flegacy-pass-manager")
      set(gap "${member} has no link check under ${CMAKE_MATCH_0}")
    elseif(flags MATCHES "[=./]mold| MOLD" AND flags MATCHES "-flto")
      set(gap "mold may miss duplicate symbols under LTO")
    endif()
  endforeach()
  set(${out} "${gap}" PARENT_SCOPE)
endfunction()

function(_consthash_choose_check target)
  get_target_property(folding ${target} CONSTHASH_FOLDING)
  get_target_property(no_check ${target} CONSTHASH_NO_CHECK)
  _consthash_members_of(${target} members)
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
    _consthash_fill_scan(${target})
  endif()
endfunction()
