"""Teacher-forced comparison of full-vocabulary logits with OpenVINO's, and the rules that judge it."""

import contextlib
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gate.journal import Journal
from gate.process import Worker
from gate.qwarc import Build
from gate.workload import SENTINEL, Cell, K, Plan, Prompt

Json = dict[str, Any]

TRUTH_UP_TO = 8 * K
TOP_1 = 0.99
SAME_WORST_KLD = 0.005


def log_softmax(logits: NDArray[np.float32]) -> NDArray[np.float64]:
    shifted = logits.astype(np.float64) - logits.max()
    return shifted - np.log(np.exp(shifted).sum())


class Comparison:
    """One engine's distributions against a reference's, a row at a time."""

    def __init__(self) -> None:
        self.divergences: list[float] = []
        self.agreements: list[bool] = []
        self.losses: list[tuple[float, float]] = []

    def add(self, reference: NDArray[np.float64], other: NDArray[np.float64], token: int) -> None:
        divergence = float(np.exp(reference) @ (reference - other))
        self.divergences.append(max(divergence, 0.0) if np.isfinite(divergence) else 1e9)
        self.agreements.append(bool(reference.argmax() == other.argmax()))
        self.losses.append((-reference[token], -other[token]))

    def summary(self) -> Json:
        reference_perplexity, perplexity = np.nan_to_num(np.exp(np.mean(self.losses, axis=0)), nan=1e9)
        return {
            "mean_kld": float(np.mean(self.divergences)),
            "p99_kld": float(np.percentile(self.divergences, 99)),
            "worst_kld": max(self.divergences),
            "top_1": float(np.mean(self.agreements)),
            "perplexity": float(perplexity),
            "reference_perplexity": float(reference_perplexity),
        }


def failures(result: Json) -> list[str]:
    found = []
    if "ours_against_truth" in result:
        ours, stock = result["ours_against_truth"], result["stock_against_truth"]
        if ours["top_1"] < min(TOP_1, stock["top_1"]):
            found.append(f"top-1 {ours['top_1']:.3f} is below {TOP_1} and below stock's {stock['top_1']:.3f}")
        for name, key in (("mean", "mean_kld"), ("p99", "p99_kld")):
            if ours[key] > stock[key]:
                found.append(f"{name} KLD {ours[key]:.2e} is above stock's {stock[key]:.2e}")
    if result.get("stock_finds_sentinel") and not result["we_find_sentinel"]:
        found.append("stock finds the sentinel and we do not")
    return found


def is_same_as_stock(result: Json) -> bool:
    """The rule of AIMA, another engine for this model, after which report.json names it."""
    same_tokens = result["equal_greedy_tokens"] == result["output_tokens"]
    return same_tokens and result["ours_against_stock"]["worst_kld"] <= SAME_WORST_KLD


def read_rows(path: Path, width: int) -> Iterator[NDArray[np.float32]]:
    with path.open("rb") as rows:
        while row := rows.read(4 * width):
            yield np.frombuffer(row, np.float32)


def model_rows(model: Path) -> tuple[int, list[int]]:
    """How many logits there are, and which are never chosen: end tokens, and rows without a token."""
    width = json.loads((model / "config.json").read_text())["text_config"]["vocab_size"]
    tokenizer = json.loads((model / "tokenizer.json").read_bytes())
    token_count = 1 + max(
        *tokenizer["model"]["vocab"].values(), *(t["id"] for t in tokenizer["added_tokens"])
    )
    ends = json.loads((model / "generation_config.json").read_text())["eos_token_id"]
    return width, [*np.atleast_1d(ends).tolist(), *range(token_count, width)]


def judge(build: Build, cell: Cell, prompt: Prompt, forced: list[int], files: Path, width: int) -> Json:
    """Streams the build's logits past those of stock and of the truth, which lie in `files`."""
    saved = {path.suffix[1:]: read_rows(path, width) for path in files.glob(f"{cell.kind}.*")}
    pairs = [("ours", "stock"), *([("ours", "truth"), ("stock", "truth")] if "truth" in saved else [])]
    comparisons = {pair: Comparison() for pair in pairs}
    for ours, token in zip(build.forced_logits(prompt, forced, width), forced, strict=True):
        rows = {"ours": log_softmax(ours)} | {name: log_softmax(next(rows)) for name, rows in saved.items()}
        for (name, reference), comparison in comparisons.items():
            comparison.add(rows[reference], rows[name], token)
    result: Json = {f"{a}_against_{b}": comparison.summary() for (a, b), comparison in comparisons.items()}

    greedy = build.greedy(prompt, len(forced))
    differences = (index for index, pair in enumerate(zip(greedy, forced, strict=True)) if pair[0] != pair[1])
    result |= {"output_tokens": len(forced), "equal_greedy_tokens": next(differences, len(forced))}
    if cell.kind == "sentinel":
        result["stock_finds_sentinel"] = SENTINEL in build.detokenize(forced)
        result["we_find_sentinel"] = SENTINEL in build.detokenize(greedy)
    return result | {"failures": failures(result), "meets_aima": is_same_as_stock(result)}


def check(
    build: Build, device: str, precision: str, plan: Plan, prompts: dict[Cell, Prompt], journal: Journal
) -> list[Json]:
    """One model is in memory at a time, so the two references' rows wait on disk, a bucket at a time."""
    width, banned = model_rows(build.model)
    pending = [cell for cell in plan.checked if f"check {cell}" not in journal.entries]
    for length in sorted({cell.length for cell in pending}):
        forced: dict[Cell, list[int]] = {cell: [] for cell in pending if cell.length == length}
        names = {}
        with tempfile.TemporaryDirectory(dir=journal.path.parent) as files:
            for role in ("stock", "truth") if length <= TRUTH_UP_TO else ("stock",):
                plain = role == "truth"
                settings = {
                    "model": str(build.model),
                    "device": "CPU" if plain else device,
                    "precision": "f32" if plain else precision,
                }
                with contextlib.closing(Worker("OpenVINO", "gate.openvino_logits", settings)) as worker:
                    names[role] = worker.description
                    for cell in forced:
                        request = {
                            "tokens": prompts[cell].tokens,
                            "count": plan.output_tokens,
                            "banned": banned,
                        }
                        forced[cell] = worker.call(
                            **request, forced=forced[cell], path=f"{files}/{cell.kind}.{role}"
                        )
            for cell, tokens in forced.items():
                result = judge(build, cell, prompts[cell], tokens, Path(files), width)
                journal.record(f"check {cell}", {"length": length, "class": cell.kind, **names, **result})
                print(f"{cell}: {'; '.join(result['failures']) or 'correct'}", flush=True)
    return [journal.entries[f"check {cell}"] for cell in plan.checked]
