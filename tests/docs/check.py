"""usage: check.py links | kernels COMPILE_KERNEL | host COMPILER [FLAG...]

Checks the README, CONTRIBUTING and docs/."""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
SKIPPED = 77

BLOCK = re.compile(r"^(?P<marks>(?: *<!--.*-->\n+)*) *```(?P<language>\S*)\n(?P<code>(?:.*\n)*?) *```$", re.M)
INCLUDE = re.compile(r"^ *#include <.*$", re.M)
HEADERS = ["kiln/kiln.hpp", "doctest/doctest.h", "kiln/doctest.hpp", "array", "cassert", "cmath", "cstdio", "fstream",
           "iostream", "numeric", "thread", "vector"]


@dataclass
class Sample:
    line: int
    code: str
    marks: dict  # of the comments before it: {"given": "int n;", "file scope": ""}


def samples(page, language):
    text = page.read_text()
    for block in BLOCK.finditer(text):
        marks = dict(re.findall(r"<!-- ([a-z ]+?)(?:: (.*))? -->", block["marks"]))
        if block["language"] == language and "not compiled" not in marks:
            yield Sample(text.count("\n", 0, block.start("code")) + 1, block["code"], marks)


def page_as_code(page, namespace):
    declarations, statements = [], []
    for sample in samples(page, "cpp"):
        code = f'{sample.marks.get("given", "")}\n#line {sample.line} "{page}"\n{INCLUDE.sub("", sample.code)}'
        if "file scope" in sample.marks:
            declarations.append(code)
        elif "int main(" in code or "TEST_CASE(" in code:
            declarations.append(f"namespace line_{sample.line} {{\n{code}}}\n")
        else:
            statements.append("{" + code.replace("\n#line", "{\n#line", 1))
    body = "".join(statements) + "}}" * len(statements)
    return f"namespace {namespace} {{\n{''.join(declarations)}auto statements() {{\n{body}}}\n}}\n"


def check_host(*compiler):
    includes = [f"#include <{name}>" for name in HEADERS]
    includes += [line for page in PAGES for sample in samples(page, "cpp") for line in INCLUDE.findall(sample.code)]
    text = "\n".join([*includes, *(page_as_code(page, f"page_{number}") for number, page in enumerate(PAGES))])
    flags = ["-std=c++20", "-fsyntax-only", "-w", "-DKILN_SEPARATE_COMPILATION", f"-I{ROOT / 'include'}"]
    return subprocess.run([*compiler, *flags, "-x", "c++", "-"], input=text, text=True).returncode


def check_kernels(program):
    statuses = set()
    for page in PAGES:
        for sample in samples(page, "cuda"):
            source = sample.marks.get("given", "") + "\n" * (sample.line - 1) + sample.code
            command = [program, sample.marks.get("target", "cpu:native"), page.name]
            statuses.add(subprocess.run(command, input=source, text=True).returncode)
    return 1 if statuses - {0, SKIPPED} else SKIPPED if SKIPPED in statuses else 0


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def check_links():
    broken = []
    for page in PAGES:
        prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            file = page.parent / path if path else page
            if not file.exists() or (anchor and file.suffix == ".md" and anchor not in anchors(file)):
                broken.append(f"{page.relative_to(ROOT)}: there is no {path}{anchor and '#' + anchor}")
    readme = (ROOT / "README.md").read_text()
    broken += [f"README.md does not link to docs/{page.name}" for page in PAGES
               if page.parent.name == "docs" and f"(docs/{page.name}" not in readme]
    print(*broken, sep="\n")
    return int(bool(broken))


if __name__ == "__main__":
    sys.exit({"links": check_links, "kernels": check_kernels, "host": check_host}[sys.argv[1]](*sys.argv[2:]))
