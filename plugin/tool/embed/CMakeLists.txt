target_sources(consthash-tool PRIVATE NamesSource.cpp)
