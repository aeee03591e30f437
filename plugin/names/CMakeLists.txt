add_library(consthash-names STATIC
  AdoptionReport.cpp Algorithm.cpp FunctionName.cpp LinkSymbol.cpp
  LiteralReader.cpp Name.cpp NameTable.cpp)
target_link_libraries(consthash-names PUBLIC consthash-llvm consthash::runtime)
