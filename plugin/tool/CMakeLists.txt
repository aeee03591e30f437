add_executable(consthash-tool
  AssetFolder.cpp AtomicFile.cpp Catalog.cpp Database.cpp DecodeCommand.cpp
  HashCommand.cpp InputFile.cpp Json.cpp LogDecoder.cpp Main.cpp
  MustExist.cpp NameList.cpp NameSources.cpp Options.cpp Report.cpp
  ScanCommand.cpp Suggester.cpp TextFile.cpp)
add_executable(consthash::tool ALIAS consthash-tool)
set_target_properties(consthash-tool PROPERTIES
  OUTPUT_NAME consthash EXPORT_NAME tool)

# Loading the shared LLVM takes as long as a small compile. Clang's targets may
# depend on it, so their archives are named as files.
target_link_libraries(consthash-tool PRIVATE consthash-names
  $<TARGET_FILE:clangLex> $<TARGET_FILE:clangBasic> LLVMFrontendOpenMP
  $<TARGET_NAME_IF_EXISTS:LLVMTargetParser> LLVMSupport)
target_link_options(consthash-tool PRIVATE LINKER:--as-needed)

add_subdirectory(compiler)

if(CONSTHASH_INSTALL)
  install(TARGETS consthash-tool EXPORT consthash RUNTIME DESTINATION bin)
endif()
