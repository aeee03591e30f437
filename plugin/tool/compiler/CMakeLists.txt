target_sources(consthash-tool PRIVATE
  CacheEntry.cpp CodeScan.cpp CompileCommand.cpp CompileDatabase.cpp
  DependencyFile.cpp DriverOptions.cpp FileStamp.cpp FoldedSource.cpp Launch.cpp
  Markers.cpp Preprocess.cpp Process.cpp ScanCache.cpp ScanSources.cpp
  ScratchFile.cpp ValuesHeader.cpp Words.cpp)

# launch starts once for each compile. Relocating Clang's tables and loading the
# C++ library would be three quarters of that start.
include(CheckLinkerFlag)
set(quick_start -no-pie -static-libstdc++ -static-libgcc)
check_linker_flag(CXX "${quick_start}" CONSTHASH_CAN_START_QUICKLY)
if(CONSTHASH_CAN_START_QUICKLY)
  target_link_options(consthash-tool PRIVATE ${quick_start})
endif()
