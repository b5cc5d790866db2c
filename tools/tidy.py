"""usage: tidy.py CLANG_TIDY BUILD_TREE JOBS

Runs clang-tidy on each source file of a build tree, and prints each finding once, however many files include it."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def main(program, tree, jobs):
    # A file that several targets compile is checked once. What the build generates does not exist in this tree.
    commands = {entry["file"]: entry for entry in json.loads((Path(tree) / "compile_commands.json").read_text())}
    commands = {file: entry for file, entry in commands.items() if Path(file).exists()}
    database = Path(tree) / "distinct"
    database.mkdir(exist_ok=True)
    (database / "compile_commands.json").write_text(json.dumps(list(commands.values())))

    def check(file):
        command = [program, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "-p", database, file]
        return subprocess.run(command, capture_output=True, text=True, errors="replace")

    seen, failed = set(), False
    with ThreadPoolExecutor(int(jobs)) as pool:
        for done in pool.map(check, commands):
            failed |= done.returncode != 0
            if done.returncode and not done.stdout:
                print(done.stderr, end="", flush=True)
            for finding in re.split(r"(?m)^(?=\S.*: (?:error|warning): )", done.stdout):
                headline = finding.partition("\n")[0]
                if headline not in seen:
                    seen.add(headline)
                    print(finding, end="", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
