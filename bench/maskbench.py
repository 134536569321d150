"""Runs MaskBench's schemas as strict ones: `maskbench.py DRIVER MODEL_FOLDER DATA_FOLDER`.

DATA_FOLDER is maskbench/data of github.com/guidance-ai/jsonschemabench. A schema passes if it compiles, each
of its valid instances is admitted, and none of its invalid ones. Prints a line for each that does not.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any


def judge(driver: subprocess.Popen[str], case: dict[str, Any]) -> tuple[str, str]:
    """The outcome, and its details."""
    tests = case.get("tests", [])
    documents = [json.dumps(test["data"], ensure_ascii=False) for test in tests]
    job = {"answer": "schema", "strict": True, "schema": case["schema"], "documents": documents}
    assert driver.stdin and driver.stdout
    print(json.dumps(job), file=driver.stdin, flush=True)
    reply = json.loads(driver.stdout.readline())
    if "error" in reply:
        return "refused", reply["error"]
    if "overrun" in reply:
        return "overruns the budget for masks", reply["overrun"]
    for valid, outcome in (False, "admits an invalid instance"), (True, "rejects a valid instance"):
        wrong = [i for i, test in enumerate(tests) if test["valid"] == valid != reply["allowed"][i]]
        if wrong:
            return outcome, f"tests {wrong}"
    return "passes", ""


def main(program: str, model: str, data: str) -> int:
    outcomes: Counter[str] = Counter()
    with subprocess.Popen(
        [program, model], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as driver:
        for path in sorted(Path(data).glob("*.json")):
            outcome, details = judge(driver, json.loads(path.read_bytes()))
            outcomes[outcome] += 1
            if details:
                print(path.name, outcome, details, sep="\t", flush=True)
    for outcome, count in outcomes.most_common():
        print(f"{outcome}: {count} of {outcomes.total()} ({count / outcomes.total():.1%})")
    return 1 if outcomes["admits an invalid instance"] or not outcomes else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
