"""usage: lost_statuses.py TEST...

Finds commands in RUN lines that could fail without failing the test. lit runs
a line without `set -e`, so a loop has only its last turn's status, and a
command before a semicolon has none. Each of those needs `|| exit`.
"""

import re
import sys
from pathlib import Path

QUOTED = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*"|\$\([^()]*\)""")
# Nothing that can fail, or a status that the shell itself looks at.
HARMLESS = re.compile(r"""
    (for|while|until|if|elif|case|local|shift|exit|return)\b.*
    | (\(?echo|\(?printf|rm\ -f)\b.* | (\w+\+?=(\S*|\(.*\))\s*)+
    | done | fi | esac | \} | """, re.X)
BLOCK_START = re.compile(r".*(\{ |\b(do|then|else) |&& (?=for |if ))")


def run_lines(text):
    """Pairs of a line number and a command, with its continuation lines."""
    command, first = "", 0
    for number, line in enumerate(text.splitlines(), 1):
        if found := re.search(r"\bRUN:(.*)", line):
            first = first if command else number
            command += found[1].rstrip()
            if command.endswith("\\"):
                command = command[:-1]
            else:
                yield first, command
                command = ""


def lost_statuses(command):
    statements = [" ".join(part.split())
                  for part in QUOTED.sub("x", command).split(";")]
    for statement, following in zip(statements, statements[1:]):
        # A block's last command gives the block its status.
        if re.match(r"\}|fi\b|else\b", following):
            continue
        bare = BLOCK_START.sub("", statement)
        if not (HARMLESS.fullmatch(bare) or
                re.search(r"\|\| (exit|return)( \d+)?$", bare)):
            yield bare


found = [f"{path}:{number}: error: the status of `{statement}` is lost"
         for path in sys.argv[1:]
         for number, command in run_lines(Path(path).read_text("latin-1"))
         for statement in lost_statuses(command)]
sys.exit("\n".join(found) or 0)
