# Copies PLUGIN into FOLDER, in a form that build tools and caches can follow.
#
# - A compiler leaves plugins out of its dependency file, so each compile also
#   reads an empty header, plugin.h, which is touched when the plugin changes.
# - ccache knows a plugin by its size and time. The copy's time is made from its
#   bytes, so that two checkouts with equal plugins share their results.

file(SHA256 "${PLUGIN}" digest)
set(header "${FOLDER}/plugin.h")
set(copy "${FOLDER}/libconsthash.so")
file(MAKE_DIRECTORY "${FOLDER}")

set(text "/* Stands for the consthash plugin ${digest}. */\n")
set(old_text "")
if(EXISTS "${header}" AND EXISTS "${copy}")
  file(READ "${header}" old_text)
endif()

if(NOT text STREQUAL old_text OR "${PLUGIN}" IS_NEWER_THAN "${header}")
  # Seven hex digits make a date in the 1970s.
  string(SUBSTRING ${digest} 0 7 digits)
  math(EXPR seconds 0x${digits})
  file(COPY_FILE "${PLUGIN}" "${copy}.new")
  execute_process(COMMAND touch -d @${seconds} "${copy}.new"
    COMMAND_ERROR_IS_FATAL ANY)
  # An editor's compiler may have the old one loaded.
  file(RENAME "${copy}.new" "${copy}")
  file(WRITE "${header}" "${text}")
endif()
