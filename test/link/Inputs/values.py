"""Prints the fnv32 value of each line of standard input."""

import sys

from names import value

for line in sys.stdin.buffer.read().splitlines():
    print(f"{value('fnv32', line):#010x}")
