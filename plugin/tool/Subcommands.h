// The subcommands that have a file of their own.

#ifndef CONSTHASH_TOOL_SUBCOMMANDS_H
#define CONSTHASH_TOOL_SUBCOMMANDS_H

#include "tool/Options.h"

namespace consthash {

extern const Subcommand HashCommand, ScanCommand, DecodeCommand;

} // namespace consthash

#endif
