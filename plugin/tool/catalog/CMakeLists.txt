target_sources(consthash-tool PRIVATE
  AssetFolder.cpp Catalog.cpp Database.cpp EarlierNames.cpp LogDecoder.cpp
  Lookalike.cpp MustExist.cpp NameList.cpp NameSources.cpp Suggester.cpp)
