"""usage: tally.py FILE.xml...

Adds up CTest's JUnit files, and says why tests were skipped."""

import re
import sys
from collections import Counter
from xml.etree import ElementTree

counts, reasons = Counter(), set()
for file in sys.argv[1:]:
    for test in ElementTree.parse(file).iter("testcase"):
        # CTest also calls a test skipped if its program is missing.
        was_skipped = any(skip.get("message", "").startswith("SKIP_") for skip in test.iter("skipped"))
        counts["passed" if test.get("status") == "run" else "skipped" if was_skipped else "failed"] += 1
        reasons.update(re.findall(r"^SKIPPED: .*", test.findtext("system-out", ""), re.M))
for reason in sorted(reasons):
    print(reason)
print(", ".join(f"{counts[kind]} {kind}" for kind in ("passed", "failed", "skipped")))
