"""Checks a qwarc build against OpenVINO, then times it against a baseline.

Exit status: 0 passed, 1 failed, 2 wrong usage or no verdict.
"""

import argparse
import contextlib
import dataclasses
import hashlib
import os
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from gate import GateError, correctness, report, speed, workload
from gate.journal import Journal
from gate.machine import describe_build, describe_machine
from gate.process import ROOT, Engine, Worker
from gate.qwarc import Build


def token_count(text: str) -> int:
    return int(text[:-1]) * workload.K if text[-1:] in ("k", "K") else int(text)


def absolute(text: str) -> Path:
    """Links stay: in Hugging Face's cache, they have the names by which a GGUF's other files are found."""
    return Path(text).expanduser().absolute()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m gate", description=__doc__)
    add = parser.add_argument
    add("-m", "--model", type=absolute, default=ROOT / "demo/model", metavar="PATH", help="default: the demo")
    add("--out", type=absolute, default=ROOT / "build/gate", metavar="DIR", help="default: build/gate")
    add("--size", choices=workload.SIZES, default="standard")
    add(
        "--candidate",
        default=str(ROOT / "build/qwarc"),
        metavar="'QWARC [FLAGS]'",
        help="default: this build",
    )
    add("--stock-device", default="GPU", metavar="NAME", help="for OpenVINO and llama.cpp (default: GPU)")
    add("--strict", action="store_true", help="check against a stock that rounds only its KV")
    baseline = parser.add_mutually_exclusive_group().add_argument
    baseline("--baseline", metavar="'QWARC [FLAGS]'", help="time against this, not OpenVINO GenAI")
    baseline("--llama", nargs=2, type=absolute, metavar=("LIBRARY_DIR", "GGUF"), help="or against llama.cpp")
    add("--only", choices=("correctness", "speed"))
    add("--lengths", nargs="+", type=token_count, metavar="N", help="such as 2K 32K, in place of the size's")
    add("--classes", nargs="+", choices=workload.CLASSES, help="in place of the size's")
    add("--tokens", type=int, metavar="N", help="output tokens, in place of the size's")
    add("--blocks", type=int, default=speed.FEWEST_BLOCKS, metavar="N", help="ABBA blocks (default: 8)")
    add("--resident", action="store_true", help="keep both engines loaded, where memory allows")
    options = parser.parse_args()
    is_gguf = options.model.is_file() or any(options.model.glob("*.gguf"))
    if (
        is_gguf
        and not (options.model / "openvino_language_model.xml").exists()
        and (options.only != "speed" or not (options.llama or options.baseline))
    ):
        parser.error("OpenVINO cannot run a GGUF: give --only speed, with --llama or --baseline")
    if options.blocks < speed.FEWEST_BLOCKS:
        parser.error(f"the bound needs at least {speed.FEWEST_BLOCKS} blocks")
    if options.tokens is not None and options.tokens < 2 * speed.SETTLING_TOKENS:
        parser.error(f"--tokens is at least {2 * speed.SETTLING_TOKENS}")
    if options.lengths and min(options.lengths) < 128:
        parser.error("a length is at least 128")
    return options


def choose_plan(options: argparse.Namespace) -> workload.Plan:
    plan = workload.SIZES[options.size]
    if options.lengths or options.classes:
        lengths = options.lengths or {cell.length for cell in plan.cells()}
        plan = workload.matrix(lengths, options.classes or workload.CLASSES, plan.output_tokens)
    return dataclasses.replace(
        plan,
        checked=[] if options.only == "speed" else plan.checked,
        timed=[] if options.only == "correctness" else plan.timed,
        output_tokens=options.tokens or plan.output_tokens,
    )


def choose_baseline(
    options: argparse.Namespace, context: int, scratch: str
) -> tuple[dict[str, str], Callable[[], Engine]]:
    if options.baseline:
        build = Build(options.baseline, options.model)
        return describe_build(build), lambda: build.timed_server(context)
    if options.llama:
        libraries, gguf = options.llama
        needs_gpu = options.stock_device != "CPU"
        settings = {
            "libraries": str(libraries),
            "gguf": str(gguf),
            "context": context,
            "needs_gpu": needs_gpu,
        }
        search = os.pathsep.join(filter(None, [str(libraries), os.environ.get("LD_LIBRARY_PATH")]))
        facts = {"engine": "llama.cpp", "model": f"{gguf.name}, {gguf.stat().st_size:,} bytes"}
        return facts, lambda: Worker("llama.cpp", "gate.llama", settings, LD_LIBRARY_PATH=search)
    settings = {"model": str(options.model), "device": options.stock_device, "view": scratch}
    return {"engine": "OpenVINO GenAI"}, lambda: Worker("OpenVINO GenAI", "gate.openvino_pipeline", settings)


def run(options: argparse.Namespace, scratch: str) -> bool:
    plan, candidate = choose_plan(options), Build(options.candidate, options.model)
    minutes = workload.expected_seconds(plan, options.blocks, correctness.TRUTH_UP_TO) / 60
    print(f"expect about {minutes:.0f} minutes with the real model on a B390 (an estimate)", flush=True)
    if options.size == "quick":
        print("expect under 2 minutes with the demo model on two cores", flush=True)
    context = plan.cells()[-1].length + plan.output_tokens
    baseline, open_baseline = choose_baseline(options, context, scratch)
    identity = {"machine": describe_machine(), "candidate": describe_build(candidate), "baseline": baseline}
    prompts = {cell: workload.make_prompt(cell, candidate.tokenize) for cell in plan.cells()}
    precision = "f32 activations" if options.strict else "default"
    identity["settings"] = {
        "output tokens": str(plan.output_tokens),
        "blocks": str(options.blocks),
        "stock's device": options.stock_device,
        "stock's precision, when checked": precision,
        "engines loaded": "both throughout" if options.resident else "one at a time",
        "prompts": hashlib.sha256(repr([p.tokens for p in prompts.values()]).encode()).hexdigest()[:16],
    }
    options.out.mkdir(parents=True, exist_ok=True)
    for name in ("report.json", "report.md", "speed.svg"):  # an earlier run's must not pass for this one's
        (options.out / name).unlink(missing_ok=True)
    journal = Journal(options.out / "journal.json", identity)
    if journal.entries:
        print(f"going on from {len(journal.entries)} saved measurements", flush=True)

    checked = (
        correctness.check(candidate, options.stock_device, precision, plan, prompts, journal)
        if plan.checked
        else []
    )
    timed = []
    if not any(result["failures"] for result in checked):
        openers = {"baseline": open_baseline, "candidate": lambda: candidate.timed_server(context)}
        with contextlib.closing(speed.Bench(openers, options.resident)) as bench:
            timed = speed.measure(bench, plan, prompts, options.blocks, journal)
    outcome = report.assemble(identity, checked, timed)
    report.write(outcome, options.out)
    journal.path.unlink()
    print(*report.summary_lines(outcome), f"report: {options.out / 'report.md'}", sep="\n")
    return bool(outcome["passed"])


def main() -> int:
    options = parse_options()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            return 0 if run(options, scratch) else 1
    except (GateError, OSError) as error:
        print(f"gate: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("gate: stopped; the same command goes on from here", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
