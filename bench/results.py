"""Reads a folder that bench/measure has filled."""

import json
import statistics
from operator import itemgetter
from pathlib import Path
from typing import Any

Record = dict[str, Any]
Rates = dict[int, float]  # tokens per second, by context or by the number of requests

PHASES = ("prefill", "decode")
MIXES = ("UD-IQ2_XXS", "UD-Q4_K_M", "UD-Q6_K")
PEER_MIX = "UD-Q4_K_M"  # the file that the plot and the README compare on


class NotMeasured(Exception):
    """A file that a table needs is not in the folder."""


class Mismatch(Exception):
    """The results cannot be shown as they are."""


def name_length(length: int) -> str:
    return f"{length // 1024}K" if length % 1024 == 0 else f"{length:,}"


class Results:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def has(self, file: str) -> bool:
        return (self.folder / file).exists()

    def read(self, file: str) -> Any:
        """The file's value, or for JSON Lines the list of them."""
        if not self.has(file):
            raise NotMeasured(file)
        text = (self.folder / file).read_text()
        try:
            if file.endswith(".jsonl"):
                return [json.loads(line) for line in text.splitlines() if line.strip()]
            return json.loads(text)
        except json.JSONDecodeError as error:
            raise Mismatch(f"{self.folder / file} is not JSON: {error}") from None

    def measured(self, names: list[str]) -> list[str]:
        """Those of the names that `qwarc bench` has a file for: at least one."""
        found = [name for name in names if self.has(f"{name}.json")]
        if not found:
            raise NotMeasured(f"{names[0]}.json")
        return found

    def runs(self, name: str) -> dict[int, Record]:
        return {
            run["length"]: run for run in sorted(self.read(f"{name}.json")["runs"], key=itemgetter("length"))
        }

    def rates(self, name: str, phase: str) -> Rates:
        return {length: run[phase]["tokens_per_second"] for length, run in self.runs(name).items()}

    def batch_rates(self, model: str) -> Rates:
        (run,) = self.runs(f"{model}.batches").values()
        return {batch["requests"]: batch["decode"]["tokens_per_second"] for batch in run["batches"]}

    def machine(self, *names: str) -> Record:
        """The device, driver, kernels and kind of weights, in which the files of one table must agree."""
        files = [self.read(f"{name}.json") for name in names]
        for key in ("device", "driver", "kernels", "weights"):
            if len({file[key] for file in files}) > 1:
                found = ", ".join(f"{name} has {file[key]}" for name, file in zip(names, files, strict=True))
                raise Mismatch(f"one table would mix two kinds of {key}: {found}")
        return files[0]

    def peer_tests(self, mix: str, phase: str) -> list[Record]:
        tests = self.read(f"{mix}.llama-{phase}.json")
        ours = self.machine(mix)
        # llama.cpp falls back to the CPU when it finds no GPU.
        if ours["driver"] and not tests[0]["gpu_info"]:
            raise Mismatch(f"on {mix}, qwarc used {ours['device']} and llama.cpp used no GPU")
        return tests

    def peer_rates(self, mix: str, phase: str) -> Rates:
        """Medians, because llama.cpp's first repetition is slower."""
        context = "n_prompt" if phase == "prefill" else "n_depth"
        return {test[context]: statistics.median(test["samples_ts"]) for test in self.peer_tests(mix, phase)}

    def peer_batch_rates(self, mix: str) -> Rates:
        """Of each size, the last run."""
        return {run["pl"]: run["speed_tg"] for run in self.read(f"{mix}.llama-batches.jsonl")}

    def peer_back_end(self, mix: str) -> str:
        names = self.peer_tests(mix, "decode")[0]["backends"].split(",")
        return next((name for name in names if name != "BLAS"), "CPU")

    def http(self) -> tuple[Record, list[Record]]:
        """The machine, and the measures, of bench/http_latency.py."""
        build, ready, *measures = self.read("export.http.jsonl")
        return {"device": ready["device"], "kernels": build["version"].split()[-1]}, measures

    def curves(self) -> dict[str, dict[str, Rates]]:
        """What the plot shows: by phase, the rates of each engine and file."""
        names = self.measured(["export", PEER_MIX])
        self.machine(*names)
        curves = {phase: {f"qwarc, {name}": self.rates(name, phase) for name in names} for phase in PHASES}
        if self.has(f"{PEER_MIX}.llama-decode.json"):
            label = f"llama.cpp ({self.peer_back_end(PEER_MIX)}), {PEER_MIX}"
            for phase in PHASES:
                curves[phase][label] = self.peer_rates(PEER_MIX, phase)
        return curves
