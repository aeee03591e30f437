target_sources(consthash-clang PRIVATE
  AdoptedFunctions.cpp Adopter.cpp CallText.cpp Evaluator.cpp
  PrecompiledSites.cpp Replacement.cpp RunTimeBranches.cpp SiteSearch.cpp
  Sites.cpp ValueMember.cpp)
