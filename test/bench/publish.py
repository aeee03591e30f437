"""Puts a benchmark's table into the manual, and draws the page's chart."""

import math
import re
from html import escape

from harness import ROOT

PAGE = ROOT / "docs/performance.md"
CHART = ROOT / "docs/performance.svg"

WIDTH, LINE = 1060, 18
# The axis is logarithmic: where a ratio of 1 is, and how far a doubling goes.
EVEN, DOUBLING = 690, 44


def across(ratio):
    return round(EVEN + DOUBLING * math.log2(min(max(ratio, 0.4), 100)))


def text(x, y, words, style=""):
    return (f'<text x="{x}" y="{y}" {style}>'
            f'{escape(words.replace("`", ""))}</text>')


def bar(y, what, peer, ratio, target, met):
    start, end = sorted((EVEN, across(ratio)))
    yield text(20, y, f"{what}, against {peer}")
    yield (f'<rect x="{start}" y="{y - 10}" width="{max(end - start, 1)}" '
           f'height="12" fill="{"#3b7dd8" if met else "#d8553b"}"/>')
    yield (f'<path d="M{across(target)} {y - 12}v16" stroke="black" '
           'stroke-width="2"/>')
    yield text(max(end, across(target)) + 6, y, f"{ratio:.2f}")


def chart(page):
    """One bar for each row of the page that has a target."""
    shapes = [text(10, 20, "The peer's cost divided by ours, on a log scale. "
                   "A black mark is the target, and red is a miss.")]
    y, heading = 30, None
    for line in page.splitlines():
        row = re.fullmatch(r"\| (.*?) \| (.*?) \|.* \| ([\d.]+) "
                           r"\| ([\d.]+) (\S+) \|", line)
        if line.startswith("### "):
            heading = line[4:]
        elif row:
            if heading:
                y += LINE + 6
                shapes.append(text(10, y, heading, 'font-weight="bold"'))
                heading = None
            y += LINE
            shapes += bar(y, row[1], row[2], float(row[3]), float(row[4]),
                          row[5] == "met")
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" '
        f'height="{y + LINE}" font-family="sans-serif" font-size="11">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<path d="M{EVEN} 36V{y + 6}" stroke="gray"/>', *shapes, "</svg>\n"])


def publish(case, table):
    before, start, rest = PAGE.read_text(encoding="utf-8").partition(
        f"<!-- benchmark: {case} -->")
    _, end, after = rest.partition("<!-- end -->")
    if not end:
        raise SystemExit(f"{PAGE} has no place for {case}")
    page = f"{before}{start}{table}\n\n{end}{after}"
    PAGE.write_text(page, encoding="utf-8")
    CHART.write_text(chart(page), encoding="utf-8")
