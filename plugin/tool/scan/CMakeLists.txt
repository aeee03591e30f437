target_sources(consthash-tool PRIVATE
  CacheEntry.cpp CodeScan.cpp Doubts.cpp NameReader.cpp PrecompiledHeader.cpp
  ReadSources.cpp ScanCache.cpp SourceList.cpp UnseenPairs.cpp)
