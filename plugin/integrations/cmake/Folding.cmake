# Chooses what folds a target's names: the plugin, the launcher or the header.

cmake_policy(VERSION 3.21)

# Sets `languages` to those of a directory that could use the macros, and
# `obstacle_LANGUAGE` to why its compiler cannot load the plugin, or nothing.
function(_consthash_find_plugin_obstacles directory)
  get_property(major GLOBAL PROPERTY CONSTHASH_CLANG_MAJOR)
  set(languages "")
  foreach(language IN ITEMS C CXX OBJC OBJCXX)
    get_directory_property(id DIRECTORY "${directory}"
      DEFINITION CMAKE_${language}_COMPILER_ID)
    get_directory_property(version DIRECTORY "${directory}"
      DEFINITION CMAKE_${language}_COMPILER_VERSION)
    get_directory_property(is_loaded DIRECTORY "${directory}"
      DEFINITION CMAKE_${language}_COMPILER_LOADED)
    if(NOT is_loaded)
      continue()
    endif()

    set(obstacle "")
    if(NOT major)
      set(obstacle "this consthash has the headers only")
    elseif(NOT "${id} ${version}" MATCHES "^Clang ${major}\\.")
      set(obstacle "the plugin is for Clang ${major} and the ${language} \
compiler is ${id} ${version}")
    endif()
    list(APPEND languages ${language})
    set(obstacle_${language} "${obstacle}" PARENT_SCOPE)
  endforeach()
  set(languages "${languages}" PARENT_SCOPE)
endfunction()

# Sets `out` to the choice and its reason, in words. This and the functions
# below read the variables of _consthash_finish.
function(_consthash_choose_folding target out)
  set(with_plugin "")
  set(without "")
  foreach(language IN LISTS languages)
    if(obstacle_${language})
      list(APPEND without ${language})
    else()
      list(APPEND with_plugin ${language})
    endif()
  endforeach()

  if(with_plugin)
    _consthash_add_plugin(${target} ${with_plugin})
  endif()
  set(fallback "the header alone")
  if("LAUNCH" IN_LIST options AND NOT driver_obstacle)
    _consthash_add_launcher(${target} ${without})
    set(fallback "consthash launch")
  endif()

  # With two kinds of compiler, only those that the target uses count.
  if(with_plugin AND without)
    _consthash_refuse_unforeseen_sources(${target} ${without})
    _consthash_languages_of(${target} used ${languages})
    set(unused ${languages})
    list(REMOVE_ITEM unused ${used})
    list(REMOVE_ITEM with_plugin "" ${unused})
    list(REMOVE_ITEM without "" ${unused})
  endif()

  if(without)
    list(GET without 0 language)
    set(obstacle "${obstacle_${language}}")
    if("REQUIRE_PLUGIN" IN_LIST options)
      message(FATAL_ERROR "consthash: ${target} requires the plugin, but "
        "${obstacle}")
    elseif("LAUNCH" IN_LIST options AND driver_obstacle)
      message(FATAL_ERROR "consthash: ${target} asks for LAUNCH, but "
        "${driver_obstacle}")
    elseif(NOT tool_obstacle)
      if(NOT "NO_CHECK" IN_LIST options)
        string(APPEND fallback " and a scan")
      endif()
      string(APPEND fallback ", since ${obstacle}")
    endif()
  endif()

  if(with_plugin AND without)
    set(${out} "the plugin and ${fallback}" PARENT_SCOPE)
  elseif(with_plugin)
    set(${out} "the plugin" PARENT_SCOPE)
  else()
    set(${out} "${fallback}" PARENT_SCOPE)
  endif()
endfunction()

# A linked library may lend the target a source in a language that it does not
# list. The compiler then stops at an option that says what is wrong.
function(_consthash_refuse_unforeseen_sources target)
  if("REQUIRE_PLUGIN" IN_LIST options)
    list(JOIN ARGN "," which)
    target_compile_options(${target} PRIVATE
      "$<$<COMPILE_LANGUAGE:${which}>:--consthash-requires-the-plugin>")
  endif()
endfunction()

# ARGN is the languages.
function(_consthash_add_plugin target)
  get_property(staged GLOBAL PROPERTY CONSTHASH_STAGED_PLUGIN)
  if(NOT staged)
    _consthash_stage_installed_plugin(staged)
  endif()
  list(JOIN ARGN "," which)
  set(plugin "${staged}/libconsthash.so")
  set(words "-fplugin=${plugin}" -imacros "${staged}/plugin.h"
    -fplugin-arg-consthash-mark ${adopt_flags})
  if(MSVC)
    list(TRANSFORM words PREPEND /clang:)
  endif()
  # sccache 0.4 notices a change to the plugin only in this spelling.
  list(APPEND words -Xclang -load -Xclang "${plugin}")
  list(JOIN words "\" \"" words)
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS
    "$<$<COMPILE_LANGUAGE:${which}>:SHELL:\"${words}\">")
  _consthash_wait_for(${target} plugin)
endfunction()

function(_consthash_stage_installed_plugin out)
  set(PLUGIN "${prefix}/lib/libconsthash.so")
  set(FOLDER "${CMAKE_BINARY_DIR}/CMakeFiles/consthash")
  include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/StagePlugin.cmake")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PLUGIN}")
  set_property(GLOBAL PROPERTY CONSTHASH_STAGED_PLUGIN "${FOLDER}")
  set(${out} "${FOLDER}" PARENT_SCOPE)
endfunction()

# ARGN is the languages. The build's own check takes the place of the link check,
# and reuses the names that launch has seen.
function(_consthash_add_launcher target)
  set(flags --no-link-check --record "${CMAKE_BINARY_DIR}")
  foreach(language IN LISTS ARGN)
    get_property(launcher TARGET ${target} PROPERTY ${language}_COMPILER_LAUNCHER)
    set_property(TARGET ${target} PROPERTY ${language}_COMPILER_LAUNCHER
      "${prefix}/bin/consthash" launch ${flags} ${launcher})
    _consthash_wait_for(${target} tool)
  endforeach()
endfunction()
