add_library(consthash-runtime INTERFACE)
add_library(consthash::runtime ALIAS consthash-runtime)
set_target_properties(consthash-runtime PROPERTIES EXPORT_NAME runtime)
target_include_directories(consthash-runtime INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
  $<INSTALL_INTERFACE:include>)

if(CONSTHASH_INSTALL)
  install(TARGETS consthash-runtime EXPORT consthash)
  install(DIRECTORY consthash DESTINATION include)

  set(single ${CMAKE_CURRENT_BINARY_DIR}/single/consthash.h)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS consthash/*.h)
  add_custom_command(OUTPUT ${single}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${single}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/single.cmake
    DEPENDS single.cmake ${headers} VERBATIM)
  add_custom_target(consthash-single-header ALL DEPENDS ${single})
  install(FILES ${single} DESTINATION share/consthash/single)
endif()
