target_sources(consthash-tool PRIVATE
  Adoption.cpp ClangReader.cpp CompilerProfile.cpp Hasher.cpp Imitation.cpp
  ListedNames.cpp)
target_compile_definitions(consthash-tool PRIVATE
  CONSTHASH_LLVM_PREFIX="${LLVM_INSTALL_PREFIX}")
