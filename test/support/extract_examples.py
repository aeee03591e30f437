"""Writes each block after `<!-- example: NAME -->` in PAGE to FOLDER/NAME."""

import re
import sys
from pathlib import Path

page, folder = map(Path, sys.argv[1:])
examples = re.findall(r"^<!-- example: (\S+) -->\n+```[^\n]*\n(.*?)^```$",
                      page.read_text(encoding="utf-8"), re.M | re.S)
if not examples:
    sys.exit(f"{page} has no examples")
for name, text in examples:
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
