target_sources(consthash-tool PRIVATE
  AdoptedSites.cpp BuildCheck.cpp Disputes.cpp Evidence.cpp IncludePath.cpp
  LinkLine.cpp Manifest.cpp NameSet.cpp ObjectSymbols.cpp Record.cpp)
target_link_libraries(consthash-tool PRIVATE LLVMObject LLVMBitstreamReader)
