"""The gate's verdict as JSON, Markdown and a plot."""

import json
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from gate.correctness import SAME_WORST_KLD
from gate.speed import GAIN_FROM, PHASES
from gate.workload import Cell, length_name

Json = dict[str, Any]

VERSION = 1
COLOURS = {"prefill": "#1f6fb2", "decode": "#c8571b"}


def label(result: Json) -> str:
    return str(Cell(result["length"], result["class"]))


def worst_by_bucket(timed: list[Json]) -> list[Json]:
    buckets = []
    for length in sorted({result["length"] for result in timed}):
        results = [result for result in timed if result["length"] == length]
        bounds = {phase: min(result[phase]["lower_bound"] for result in results) for phase in PHASES}
        passed = not any(result["failures"] for result in results)
        buckets.append({"length": length, "bar": results[0]["bar"], **bounds, "passed": passed})
    return buckets


def assemble(identity: Json, checked: list[Json], timed: list[Json]) -> Json:
    def verdict(results: list[Json]) -> str:
        return "fail" if any(result["failures"] for result in results) else "pass" if results else "not run"

    wrong = verdict(checked) == "fail"
    timed = [] if wrong else timed
    verdicts = {
        "correctness": verdict(checked),
        "speed": "withheld" if wrong else verdict(timed),
        "aima": "not run" if not checked else "pass" if all(r["meets_aima"] for r in checked) else "fail",
    }
    passed = "fail" not in (verdicts["correctness"], verdicts["speed"])
    results = {"correctness": checked, "speed": timed, "buckets": worst_by_bucket(timed)}
    return {"version": VERSION, "passed": passed, "verdicts": verdicts, **identity, **results}


def table(header: str, rows: Iterable[Sequence[object]]) -> str:
    names = header.split("|")
    lines = [names, ["---"] * len(names), *rows]
    return "\n".join(
        "| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines
    )


def summary_lines(report: Json) -> list[str]:
    verdicts = report["verdicts"]
    problems = [
        f"{label(r)}: {why}" for r in report["correctness"] + report["speed"] for why in r["failures"]
    ]
    gains = [f"{label(r)} {phase}" for r in report["speed"] for phase in PHASES if r[phase]["gain"]]
    lines = [
        f"- Correctness: **{verdicts['correctness']}**",
        f"- Speed: **{verdicts['speed']}**",
        f"- Same as stock (every greedy token equal, worst KLD at most {SAME_WORST_KLD}; decides nothing): "
        f"**{verdicts['aima']}**",
    ]
    if report["speed"]:
        lines.append(f"- Gains shown (a bound above {GAIN_FROM}): {', '.join(gains) or 'none'}")
    return lines + [f"- Failed at {problem}" for problem in problems]


def correctness_section(checked: list[Json]) -> list[str]:
    def distances(result: Json) -> Iterable[list[object]]:
        for key in ("ours_against_truth", "stock_against_truth", "ours_against_stock"):
            if found := result.get(key):
                divergences = [f"{found[f'{name}_kld']:.1e}" for name in ("mean", "p99", "worst")]
                perplexity = f"{found['perplexity']:.4f} / {found['reference_perplexity']:.4f}"
                yield [
                    label(result),
                    key.replace("_", " "),
                    *divergences,
                    f"{found['top_1']:.3f}",
                    perplexity,
                ]

    def outcome(result: Json) -> list[object]:
        found = [{True: "found", False: "missed"}.get(result.get(key, ""), "") for key in sentinels]
        equal = f"{result['equal_greedy_tokens']} of {result['output_tokens']}"
        return [label(result), equal, *found, "fail" if result["failures"] else "pass"]

    sentinels = ("we_find_sentinel", "stock_finds_sentinel")
    rows = (row for result in checked for row in distances(result))
    return [
        "## Correctness",
        f"Stock is {checked[0]['stock']}. The truth is the same weights in f32 on the CPU.",
        table("prompt|logits|mean KLD|p99|worst|top-1|perplexity / the reference's", rows),
        table("prompt|greedy tokens equal to stock's|our sentinel|stock's|verdict", map(outcome, checked)),
    ]


def speed_section(report: Json) -> list[str]:
    def rates(result: Json) -> list[object]:
        row: list[object] = [label(result)]
        for phase in PHASES:
            row.append(f"{result['candidate'][phase]:,.1f} / {result['baseline'][phase]:,.1f}")
            row.append(f"{result[phase]['median']:.3f} ({result[phase]['lower_bound']:.3f})")
        sides = result["candidate"], result["baseline"]
        row.append(" / ".join(f"{side['jitter']:.2f}" if side["jitter"] else "unknown" for side in sides))
        for key in ("resident_bytes", "gpu_bytes"):
            row.append(" / ".join(f"{side[key] >> 20:,}" if side[key] else "unknown" for side in sides))
        return row

    def bucket(result: Json) -> list[object]:
        bounds = [f"{result[key]:.3f}" for key in (*PHASES, "bar")]
        return [length_name(result["length"]), *bounds, "pass" if result["passed"] else "fail"]

    timed = report["speed"]
    header = "prompt|prefill tok/s|ratio (bound)|decode tok/s|ratio (bound)|P95/P50|peak RSS MiB|GPU MiB"
    return [
        "## Speed",
        f"Pairs are the candidate ({timed[0]['candidate']['engine']}) / the baseline "
        f"({timed[0]['baseline']['engine']}). Bounds are one-sided, at 95%. "
        f"The load average, the engines included, reached {max(result['load'] for result in timed):.1f}.",
        "![Speed ratios and their lower bounds](speed.svg)",
        table("bucket|worst prefill bound|worst decode bound|needed|verdict", map(bucket, report["buckets"])),
        table(header, map(rates, timed)),
    ]


def markdown(report: Json) -> str:
    parts = [f"# Gate: {'passed' if report['passed'] else 'failed'}", "\n".join(summary_lines(report))]
    if report["correctness"]:
        parts += correctness_section(report["correctness"])
    if report["speed"]:
        parts += speed_section(report)
    groups = ("machine", "candidate", "baseline", "settings")
    facts = ([group, name, value] for group in groups for name, value in report[group].items())
    return "\n\n".join([*parts, "## Measured with", table("of|what|value", facts)]) + "\n"


def plot(timed: list[Json]) -> str:
    """Each block's ratio as a dot and the lower bound as a bar, on a logarithmic scale."""
    values = [ratio for result in timed for phase in PHASES for ratio in result[phase]["ratios"]]
    low, high = math.log(min(*values, 0.95)), math.log(max(*values, 1.15))
    bottom = 50 + 40 * len(timed)

    def x(ratio: float) -> float:
        return round(160 + 520 * (math.log(ratio) - low) / (high - low), 1)

    def line(ratio: float, top: int, end: int, style: str) -> str:
        return f'<path d="M{x(ratio)} {top}V{end}" {style}/>'

    shapes = ['<rect width="100%" height="100%" fill="white"/>']
    shapes.append(
        '<text x="10" y="22">candidate / baseline. Dots: blocks. Bar: lower bound. Dashes: needed.</text>'
    )
    for tick in (math.exp(low + (high - low) * step / 5) for step in range(6)):
        shapes.append(line(tick, 44, bottom, 'stroke="#ddd"'))
        shapes.append(f'<text x="{x(tick)}" y="{bottom + 18}" text-anchor="middle">{tick:.2f}</text>')
    for column, phase in enumerate(PHASES):
        shapes.append(f'<text x="{590 + 55 * column}" y="22" fill="{COLOURS[phase]}">{phase}</text>')
    for row, result in enumerate(timed):
        top = 50 + 40 * row
        shapes.append(f'<text x="10" y="{top + 22}">{label(result)}</text>')
        shapes.append(line(result["bar"], top, top + 36, 'stroke="black" stroke-dasharray="3 2"'))
        for y, phase in zip((top + 10, top + 26), PHASES, strict=True):
            colour = COLOURS[phase]
            shapes += [
                f'<circle cx="{x(r)}" cy="{y}" r="3" fill="{colour}" opacity=".45"/>'
                for r in result[phase]["ratios"]
            ]
            shapes.append(
                line(result[phase]["lower_bound"], y - 7, y + 7, f'stroke="{colour}" stroke-width="3"')
            )
    size = f'width="720" height="{bottom + 30}" font-family="sans-serif" font-size="13"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *shapes, "</svg>\n"])


def write(report: Json, folder: Path) -> None:
    (folder / "report.json").write_text(json.dumps(report, indent=1) + "\n")
    (folder / "report.md").write_text(markdown(report))
    if report["speed"]:
        (folder / "speed.svg").write_text(plot(report["speed"]))
