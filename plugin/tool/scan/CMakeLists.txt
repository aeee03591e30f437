target_sources(consthash-tool PRIVATE
  CacheEntry.cpp CodeScan.cpp ScanCache.cpp ScanSources.cpp)
