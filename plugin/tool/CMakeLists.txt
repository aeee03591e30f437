add_executable(consthash-tool
  CheckCommand.cpp DecodeCommand.cpp EmbedCommand.cpp HashCommand.cpp
  LaunchCommand.cpp ListOptions.cpp Main.cpp Options.cpp ScanCommand.cpp)
add_executable(consthash::tool ALIAS consthash-tool)
set_target_properties(consthash-tool PROPERTIES
  OUTPUT_NAME consthash EXPORT_NAME tool)

# Loading the shared LLVM takes as long as a small compile. Clang's targets may
# depend on it, so their archives are named as files.
target_link_libraries(consthash-tool PRIVATE consthash-names
  $<TARGET_FILE:clangLex> $<TARGET_FILE:clangBasic> LLVMFrontendOpenMP
  $<TARGET_NAME_IF_EXISTS:LLVMTargetParser> LLVMSupport)
target_link_options(consthash-tool PRIVATE LINKER:--as-needed)

# launch starts once for each compile. Relocating Clang's tables and loading the
# C++ library would be three quarters of that start.
include(CheckLinkerFlag)
set(quick_start -no-pie -static-libstdc++ -static-libgcc)
check_linker_flag(CXX "${quick_start}" CONSTHASH_CAN_START_QUICKLY)
if(CONSTHASH_CAN_START_QUICKLY)
  target_link_options(consthash-tool PRIVATE ${quick_start})
endif()

# From the bottom up: a folder includes only those before it.
add_subdirectory(io)
add_subdirectory(catalog)
add_subdirectory(driver)
add_subdirectory(scan)
add_subdirectory(launch)
add_subdirectory(adopt)
add_subdirectory(check)
add_subdirectory(embed)

if(CONSTHASH_INSTALL)
  install(TARGETS consthash-tool EXPORT consthash RUNTIME DESTINATION bin)
endif()
