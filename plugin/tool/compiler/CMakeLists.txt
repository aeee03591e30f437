target_sources(consthash-tool PRIVATE
  CacheEntry.cpp CodeScan.cpp CompileCommand.cpp CompileDatabase.cpp
  DependencyFile.cpp DriverOptions.cpp FileStamp.cpp FoldedSource.cpp Launch.cpp
  Markers.cpp Preprocess.cpp Process.cpp ScanCache.cpp ScanSources.cpp
  ScratchFile.cpp ValuesHeader.cpp Words.cpp)
