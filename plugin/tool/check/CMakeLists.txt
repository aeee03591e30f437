target_sources(consthash-tool PRIVATE
  AdoptedSites.cpp BuildCheck.cpp Conflicts.cpp EmbeddedTable.cpp Evidence.cpp
  IncludePath.cpp LinkLine.cpp Manifest.cpp NameSet.cpp ObjectSymbols.cpp
  ObjectUses.cpp Record.cpp)
target_link_libraries(consthash-tool PRIVATE LLVMObject)
