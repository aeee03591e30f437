# The EMBED_NAMES option of consthash_enable. The table itself is made at link
# time, by plugin/tool/check/EmbeddedTable.cpp.

cmake_policy(VERSION 3.21)

# A target that writes the names of a consthash_check's lists and assets to a
# database. It is built only if the checked target embeds names. ARGN is the
# options of `consthash scan`. It reads `tool` and `lists` of consthash_check.
function(_consthash_add_listing target check)
  set(database "${CMAKE_BINARY_DIR}/CMakeFiles/consthash/${check}-$<CONFIG>.json")
  add_custom_target(${check}-lists COMMAND "${tool}" scan ${ARGN} -o "${database}"
    DEPENDS ${lists} BYPRODUCTS "${database}" COMMAND_EXPAND_LISTS VERBATIM)
  _consthash_wait_for(${check}-lists tool)
  set_property(TARGET ${target} APPEND PROPERTY CONSTHASH_LISTINGS ${check}-lists)
  set_property(TARGET ${target} APPEND PROPERTY CONSTHASH_LISTED "${database}")
endfunction()

# Sets `out` to the target's lines of the manifest. ARGN is its conditions.
function(_consthash_embed_names target out)
  list(JOIN ARGN "," conditions)
  set(embeds "$<OR:${conditions}>")
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_DEFINITIONS
    "$<${embeds}:CONSTHASH_EMBEDDED_NAMES>")

  set(lines "embeds ${embeds}\n")
  get_property(databases TARGET ${target} PROPERTY CONSTHASH_LISTED)
  get_property(listings TARGET ${target} PROPERTY CONSTHASH_LISTINGS)
  foreach(database listing IN ZIP_LISTS databases listings)
    string(APPEND lines "listed ${database}\n")
    add_dependencies(${target} ${listing})
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS
      "$<${embeds}:${database}>")
  endforeach()
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()
