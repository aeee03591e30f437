add_library(consthash-runtime INTERFACE)
add_library(consthash::runtime ALIAS consthash-runtime)
set_target_properties(consthash-runtime PROPERTIES EXPORT_NAME runtime)
target_include_directories(consthash-runtime INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
  $<INSTALL_INTERFACE:include>)

if(CONSTHASH_INSTALL)
  install(TARGETS consthash-runtime EXPORT consthash)
  install(DIRECTORY consthash DESTINATION include)
endif()
