"""Every link in the manual leads somewhere, and the README lists each page."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
pages = sorted(root.glob("docs/*.md"))


def prose(page):
    return re.sub("(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
            for title in re.findall("(?m)^#+ (.*)", prose(page))]


problems = [f"README.md does not list {page.name}" for page in pages
            if f"(docs/{page.name})" not in prose(root / "README.md")]
for page in pages + [root / "README.md"]:
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)",
                                   prose(page)):
        target = page.parent / path if path else page
        if not target.exists() or anchor and anchor not in anchors(target):
            problems.append(f"{page.name} links to {path}#{anchor}")
sys.exit("\n".join(problems) or None)
