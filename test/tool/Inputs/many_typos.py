"""Every one of many typos gets a name that is as near as the right one."""

import random
import re
import sys
from pathlib import Path

import names
from command import run

listed = names.game_names(5000)
generator, typos = random.Random(1), []
for name in generator.sample(listed, 300):
    at = generator.randrange(len(name))
    typos.append(name[:at] + "#" + name[at + 1:])

Path("many").write_text("\n".join(listed))
Path("many.c").write_text(
    "#include <consthash/consthash.h>\nconsthash_t ids[] = {\n"
    + "".join(f'HASH("{typo}"),\n' for typo in typos) + "};\n")
said = run("scan", "--names", "many", "--must-exist", "*", "--", "clang",
           sys.argv[1], "-c", "many.c", status=1).stderr.decode()
advice = re.findall(r'error: "(.*)" is in no .* did you mean "(.*)"\?', said)
assert [typo for typo, _ in advice] == typos
for typo, suggestion in advice:
    assert suggestion in listed
    assert re.fullmatch(re.escape(typo).replace("\\#", ".?"), suggestion)
