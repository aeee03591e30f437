target_sources(consthash-tool PRIVATE
  CompileCommand.cpp CompileDatabase.cpp DriverOptions.cpp Markers.cpp
  Preprocess.cpp Process.cpp Words.cpp)
