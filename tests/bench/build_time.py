"""usage: ./dev bench build_time [FLAG...]

Times the build of the first example, as a ratio to a file that includes only the same standard headers."""

import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "examples/saxpy.cpp"
COMPILE = [os.environ.get("CXX", "g++"), "-std=c++20", f"-I{ROOT / 'include'}", *sys.argv[1:]]
MODES = {"header-only": ([], 15), "separate compilation": (["-DKILN_SEPARATE_COMPILATION"], 1.5)}  # flags, limit
ROUNDS = 2


def standard_headers(flags):
    """The #include lines by which kiln's own files, in this mode, reach outside kiln."""
    text = subprocess.run([*COMPILE, *flags, "-E", "-dI", EXAMPLE], capture_output=True, text=True, check=True).stdout
    text = re.sub(r'(?s)\bR"(\w*)\(.*?\)\1"', "", text)  # device source has includes too
    lines, in_kiln = {}, False
    for line in text.splitlines():
        if marker := re.match(r'# \d+ "(.*)"', line):
            in_kiln = marker[1].startswith(str(ROOT))
        elif in_kiln and re.match(r"#include <(?!kiln/)", line):
            lines[line] = None
    return list(lines)


def processor_seconds(flags, source, folder):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([*COMPILE, *flags, "-c", source, "-o", folder / "out.o"], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


with tempfile.TemporaryDirectory() as name:
    scratch = Path(name)
    baseline = scratch / "baseline.cpp"
    print(f"{'processor seconds':22}{'kiln':>8}{'headers':>9}{'ratio':>8}{'limit':>8}")
    for mode, (mode_flags, limit) in MODES.items():
        baseline.write_text("\n".join([*standard_headers(mode_flags), "int main() {}\n"]))
        rounds = [[processor_seconds(mode_flags, file, scratch) for file in (EXAMPLE, baseline)] for _ in range(ROUNDS)]
        kiln, headers = map(min, zip(*rounds))
        print(f"{mode:22}{kiln:8.2f}{headers:9.2f}{kiln / headers:7.2f}x{limit:7}x", flush=True)
