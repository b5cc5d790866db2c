"""Draws the result of compare.py as an SVG bar chart."""

import math
import statistics
from html import escape

WIDTH, LEFT, RIGHT, TOP, ROW = 780, 170, 60, 84, 22
KILN, SLOWER, INK, GRID = "#d9480f", "#868e96", "#212529", "#dee2e6"


def text(x, y, words, anchor="start", style=""):
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}" {style}>{escape(words)}</text>'


def diamond(x, y):
    return f'<path d="M{x:.1f} {y - 5}l5 5l-5 5l-5 -5z" fill="{INK}" stroke="white"/>'


def speedups(times, workloads, peers):
    """Returns (name, kiln, OpenMP) rows, each relative to the faster peer: the best first, then the geometric mean."""
    rows = []
    for name in workloads:
        peer = min(times[engine][name] for engine in peers)
        rows.append((name, peer / times["kiln"][name], peer / times["OpenMP"][name]))
    rows.sort(key=lambda row: -row[1])
    return [*rows, ("geometric mean", *(statistics.geometric_mean(row[i] for row in rows) for i in (1, 2)))]


def draw(times, workloads, peers, machine):
    """Bars start at 1x on a logarithmic axis, so that twice as fast and half as fast are equally long."""
    rows = speedups(times, workloads, peers)
    ratios = [ratio for row in rows for ratio in row[1:]]
    low, high = math.floor(math.log2(min(*ratios, 0.5))), math.ceil(math.log2(max(*ratios, 2)))
    bottom = TOP + ROW * len(rows)

    def place(ratio):
        return LEFT + (math.log2(ratio) - low) / (high - low) * (WIDTH - LEFT - RIGHT - 16)

    parts = [
        '<rect width="100%" height="100%" fill="white"/>',
        text(16, 26, "Speed relative to the faster of Intel's OpenCL runtime and PoCL", style='font-size="16"'),
        text(16, 46, machine),
        f'<rect x="{LEFT}" y="59" width="22" height="12" fill="{KILN}"/>',
        text(LEFT + 28, 69, "kiln, from unchanged CUDA"),
        diamond(LEFT + 230, 65),
        text(LEFT + 242, 69, "rewritten for OpenMP, with fast math"),
    ]
    for power in range(low, high + 1):
        x = place(2**power)
        parts.append(f'<path d="M{x:.1f} {TOP}V{bottom}" stroke="{GRID if power else INK}"/>')
        parts.append(text(x, bottom + 16, f"{2**power:g}x", "middle"))
    for number, (name, kiln, openmp) in enumerate(rows):
        y = TOP + ROW * number + ROW // 2
        style = 'font-weight="bold"' if number == len(workloads) else ""
        start, end = sorted((place(1), place(kiln)))
        colour = KILN if kiln >= 1 else SLOWER
        parts.append(f'<rect x="{start:.1f}" y="{y - 7}" width="{end - start:.1f}" height="14" fill="{colour}"/>')
        parts.append(diamond(place(openmp), y))
        parts.append(text(LEFT - 12, y + 4, name, "end", style))
        parts.append(text(WIDTH - 16, y + 4, f"{kiln:.2f}x", "end", style))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 30}" '
            f'font-family="sans-serif" font-size="12" fill="{INK}">\n' + "\n".join(parts) + "\n</svg>\n")
