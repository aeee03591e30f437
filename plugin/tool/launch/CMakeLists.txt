target_sources(consthash-tool PRIVATE
  DependencyFile.cpp FoldedSource.cpp Launch.cpp LinkCheck.cpp ValuesHeader.cpp)
