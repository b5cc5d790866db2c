"""usage: ./dev bench build_time [FLAG...]

Times the build of the first example, as a ratio to a file that includes only the same standard headers."""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "examples/saxpy.cpp"
COMPILE = [os.environ.get("CXX", "g++"), "-std=c++20", f"-I{ROOT / 'include'}", *sys.argv[1:]]
MODES = {"header-only": ([], 15), "separate compilation": (["-DKILN_SEPARATE_COMPILATION"], 1.5)}  # flags, limit
SECONDS = 15  # of building the example, at least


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
    compiler = subprocess.Popen([*COMPILE, *flags, "-c", source, "-o", folder / f"{source.stem}.o"])
    _, status, usage = os.wait4(compiler.pid, 0)
    if status != 0:
        sys.exit(f"{source} does not compile")
    return usage.ru_utime + usage.ru_stime


def side_by_side(flags, baseline, folder):
    """The mean times of the example and the baseline. They are built at once, as a shared machine's speed drifts."""
    ours, theirs = [], []
    with ThreadPoolExecutor(1) as pool:
        while sum(ours) < SECONDS:
            example = pool.submit(processor_seconds, flags, EXAMPLE, folder)
            theirs.append(processor_seconds(flags, baseline, folder))
            while not example.done():
                theirs.append(processor_seconds(flags, baseline, folder))
            ours.append(example.result())
    return mean(ours), mean(theirs)


with tempfile.TemporaryDirectory() as name:
    scratch = Path(name)
    baseline = scratch / "baseline.cpp"
    print(f"{'processor seconds':22}{'kiln':>8}{'headers':>9}{'ratio':>8}{'limit':>8}")
    for mode, (mode_flags, limit) in MODES.items():
        baseline.write_text("\n".join([*standard_headers(mode_flags), "int main() {}\n"]))
        kiln, headers = side_by_side(mode_flags, baseline, scratch)
        print(f"{mode:22}{kiln:8.2f}{headers:9.2f}{kiln / headers:7.2f}x{limit:7}x", flush=True)
