"""Turns `qwarc bench --json` into the tables and the plot of docs/performance.md."""

import argparse
import json
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

Record = dict[str, Any]
SMALLEST_SHARE = 0.01


def name_length(length: int) -> str:
    return f"{length // 1024}K" if length % 1024 == 0 else f"{length:,}"


def print_summary(runs: list[Record]) -> None:
    print("| context | prefill tok/s | in kernels | decode tok/s | P95/P50 | 200 more tokens | 3 drafts |")
    print("|---|---|---|---|---|---|---|")
    for run in runs:
        prefill = run["prefill"]
        verify = f"{run['verify']['ms']:.2f} ms" if "verify" in run else ""
        print(
            f"| {name_length(run['length'])} | {prefill['tokens_per_second']:,.0f} "
            f"| {prefill['kernel_ms']:,.0f} of {prefill['ms']:,.0f} ms "
            f"| {run['decode']['tokens_per_second']:.0f} | {run['decode_p95_over_p50']:.2f} "
            f"| {run['follow_up']['ms']:.1f} ms | {verify} |"
        )


def print_kernels(title: str, work: Record, bandwidth: float, int8_rate: float, is_fast: bool) -> None:
    """A kernel's roofline is the longer of moving its bytes and doing its multiply-adds."""
    print(
        f"\n{title}: {work['ms']:.2f} ms, and {work['kernel_ms']:.2f} ms in {work['launches']:.0f} kernels\n"
    )
    print("| kernel | share | launches | us each | GB/s | TMAC/s | of its roofline |")
    print("|---|---|---|---|---|---|---|")
    for kernel in work["kernels"]:
        seconds, share = kernel["kernel_ms"] / 1e3, kernel["kernel_ms"] / work["kernel_ms"]
        if share < SMALLEST_SHARE:
            continue
        gigabytes, teramacs = kernel["bytes"] / seconds / 1e9, kernel["multiply_adds"] / seconds / 1e12
        is_mixer = kernel["name"].startswith(("attend", "delta"))
        rate = int8_rate if kernel["two_planes"] or (is_fast and not is_mixer) else int8_rate / 2
        print(
            f"| `{kernel['name']}`{', two planes' if kernel['two_planes'] else ''} | {share:.1%} "
            f"| {kernel['launches']:.0f} | {seconds / kernel['launches'] * 1e6:,.1f} | {gigabytes:,.0f} "
            f"| {f'{teramacs:.0f}' if teramacs else ''} | {max(gigabytes / bandwidth, teramacs / rate):.0%} |"
        )


def plot(result: Record, runs: list[Record], path: Path) -> None:
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    figure.suptitle(f"{result['device']}, {result['weights']} weights, {result['mode']} mode, batch 1")
    for place, phase in enumerate(("prefill", "decode"), 1):
        axes = figure.add_subplot(1, 2, place, title=phase, xlabel="context", ylabel="tokens per second")
        bars = axes.bar(
            [name_length(run["length"]) for run in runs], [run[phase]["tokens_per_second"] for run in runs]
        )
        axes.bar_label(bars, fmt="{:,.0f}")
        axes.margins(y=0.12)
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="the output of qwarc bench --json")
    parser.add_argument("plot", type=Path, help="the picture to write")
    parser.add_argument("--bandwidth", type=float, default=3238, help="GB/s (default: an H100's)")
    parser.add_argument("--int8", type=float, default=643, help="TMAC/s; f16 is half (default: an H100's)")
    options = parser.parse_args()
    result = json.loads(options.results.read_text())
    runs = sorted(result["runs"], key=lambda run: run["length"])
    print_summary(runs)
    for run in runs:
        for phase in ("prefill", "decode"):
            print_kernels(
                f"{phase} at {name_length(run['length'])}",
                run[phase],
                options.bandwidth,
                options.int8,
                result["mode"] == "fast",
            )
    plot(result, [run for run in runs if run["length"] % 1024 == 0], options.plot)


if __name__ == "__main__":
    main()
