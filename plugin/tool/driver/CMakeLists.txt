target_sources(consthash-tool PRIVATE
  ClangOptions.cpp CompileCommand.cpp CompileDatabase.cpp DriverOptions.cpp
  MarkerReader.cpp Markers.cpp MsvcOptions.cpp Passes.cpp Preprocess.cpp
  Process.cpp Words.cpp)
