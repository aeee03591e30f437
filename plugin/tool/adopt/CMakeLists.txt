target_sources(consthash-tool PRIVATE)
