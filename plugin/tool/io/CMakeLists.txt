target_sources(consthash-tool PRIVATE
  AtomicFile.cpp FileStamp.cpp InputFile.cpp Json.cpp Report.cpp ScratchFile.cpp
  TextFile.cpp)
