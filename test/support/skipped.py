"""Says how many tests were skipped and why, from lit's reports in a folder."""

import argparse
import os
import sys
from pathlib import Path
from xml.etree import ElementTree


def skipped_tests(folder):
    for report in sorted(folder.glob("*.xml")):
        for case in ElementTree.parse(report).iter("testcase"):
            for skip in case.iter("skipped"):
                suite = case.get("classname").split(".", 1)[1]
                yield f"{suite}/{case.get('name')}", skip.get("message")


parser = argparse.ArgumentParser(description=__doc__, epilog="""If
    EXPECTED_SKIPS is set, a skip fails unless it is one of the tests that it
    lists, with spaces between them.""")
parser.add_argument("folder", type=Path)
skips = dict(skipped_tests(parser.parse_args().folder))

print(f"Tests skipped: {len(skips)}")
for test, why in skips.items():
    print(f"  {test}: {why}")
if "EXPECTED_SKIPS" in os.environ:
    unexpected = skips.keys() - os.environ["EXPECTED_SKIPS"].split()
    if unexpected:
        sys.exit(f"error: unexpected skips: {', '.join(sorted(unexpected))}")
