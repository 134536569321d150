"""What drafting gains on the demo model's own replies, if steps took as long as the real model's on a B390.

    make build/bench/b390_pace && python3 -m bench.draft_gain build/bench/b390_pace

The acceptance is the demo model's and the times are arithmetic, so the speeds only rank ways of drafting.
"""

import argparse
import contextlib
import json
import tempfile
from pathlib import Path
from typing import Any

from demo.evaluate import make_case
from gate.qwarc import Build, Server
from gate.report import table

WAYS = ("off", "mtp", "auto")
TASKS: dict[str, dict[str, Any]] = {
    "about": {},
    "add, thinking": {},
    "copy": {},
    "weather": {},
    "weather, forced call": {"tool_choice": "required", "chat_template_kwargs": {"enable_thinking": False}},
}


def ask(server: Server, task: str, number: int) -> tuple[int, str]:
    """The reply's length in tokens and its text, with the server's default sampling."""
    conversation, exchange = make_case(task, number)
    messages = [{"role": "user", "content": exchange.question}]
    body = {"messages": messages, "seed": number, "max_tokens": 400, "tools": conversation.tools or None}
    with server.request("/v1/chat/completions", body | TASKS[task]) as response:
        reply = json.load(response)
    message = reply["choices"][0]["message"]
    calls = [call["function"] for call in message.pop("tool_calls", None) or []]  # without their random ids
    return reply["usage"]["completion_tokens"], json.dumps([message, calls])


def measure(server: Server, log: Path, task: str, cases: int) -> tuple[str, list[str]]:
    log.write_text("")
    replies = [ask(server, task, number) for number in range(cases)]
    seconds = [float(line.split()[2]) for line in log.read_text().splitlines()]
    tokens = sum(length for length, _ in replies)
    return f"{tokens / sum(seconds):.0f} ({tokens / len(seconds):.1f})", [text for _, text in replies]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", help="b390_pace, and any flags for it")
    parser.add_argument("--model", type=Path, default=Path(__file__).parents[1] / "demo" / "model")
    parser.add_argument("--cases", type=int, default=6, help="of each task")
    parser.add_argument("--ways", nargs="+", default=WAYS, help="values of --speculate, with further flags")
    options = parser.parse_args()
    build = Build(options.program, options.model)
    found = {}
    with tempfile.NamedTemporaryFile() as log:
        build.environment["STEP_LOG"] = log.name
        for way in options.ways:
            with contextlib.closing(Server(build, ["--speculate", *way.split()])) as server:
                found[way] = {task: measure(server, Path(log.name), task, options.cases) for task in TASKS}
    print("Projected tok/s (tokens a step)")
    print(
        table(
            "|".join(["task", *found]), ([task, *(way[task][0] for way in found.values())] for task in TASKS)
        )
    )
    if any(way[task][1] != found[options.ways[0]][task][1] for way in found.values() for task in TASKS):
        raise SystemExit("the replies differ by the way of drafting")


if __name__ == "__main__":
    main()
