// The subcommands, each of which has a file of its own.

#ifndef CONSTHASH_TOOL_SUBCOMMANDS_H
#define CONSTHASH_TOOL_SUBCOMMANDS_H

#include "tool/Options.h"

namespace consthash {

extern const Subcommand HashCommand, ScanCommand, DecodeCommand, LaunchCommand,
    CheckCommand, EmbedCommand;

} // namespace consthash

#endif
