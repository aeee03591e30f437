target_sources(consthash-clang PRIVATE)
