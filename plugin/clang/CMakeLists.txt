# A static check needs no line here.
file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp)
add_library(consthash-clang OBJECT ${checks}
  Action.cpp DeclContents.cpp Diagnostics.cpp FoldedNumber.cpp LinkCheck.cpp
  MacroSwap.cpp ModuleHook.cpp Plugin.cpp PragmaHandler.cpp Precompiled.cpp
  UnitNames.cpp UsageTable.cpp UsedNames.cpp)
# llvm::Any knows a type by the address of a variable, which we must share with
# the compiler.
set_source_files_properties(ModuleHook.cpp PROPERTIES
  COMPILE_OPTIONS -fvisibility=default)
target_include_directories(consthash-clang PRIVATE .)
target_link_libraries(consthash-clang PRIVATE consthash-names)
add_subdirectory(adopt)

# The plugin takes Clang's and LLVM's symbols from the compiler that loads it.
# Another version lacks some, and the loader would give up with a mangled name
# before the version check could run. So those references are made weak.
set(weakened ${CMAKE_CURRENT_BINARY_DIR}/weakened.o)
add_custom_command(OUTPUT ${weakened}
  COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib -o ${weakened}
    $<TARGET_OBJECTS:consthash-clang> $<TARGET_FILE:consthash-names>
  COMMAND ${CMAKE_OBJCOPY} --wildcard
    --weaken-symbol=_Z*5clang* --weaken-symbol=_Z*4llvm* ${weakened}
  DEPENDS consthash-clang consthash-names $<TARGET_OBJECTS:consthash-clang>
  COMMAND_EXPAND_LISTS VERBATIM)

add_library(consthash-plugin MODULE ${weakened})
set_target_properties(consthash-plugin PROPERTIES
  OUTPUT_NAME consthash LINKER_LANGUAGE CXX)
target_link_libraries(consthash-plugin PRIVATE consthash-llvm)

if(CONSTHASH_INSTALL)
  # Not exported, since a bare-metal project cannot import a module.
  install(TARGETS consthash-plugin DESTINATION lib)
else()
  # Built only for a compiler that can load it.
  set_target_properties(consthash-clang consthash-plugin PROPERTIES
    EXCLUDE_FROM_ALL ON)
endif()
