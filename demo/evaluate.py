"""The demo model's accuracy on held-out cases over HTTP, and how many drafts each source gets accepted."""

import argparse
import contextlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from demo.prose import Writer
from demo.tasks import Conversation, Exchange
from gate.qwarc import Build, Server
from gate.report import table

ROWS = ("about", "add, thinking", "add, no thinking", "copy", "recall", "weather", "calculator")
SOURCES = ("mtp", "ngram")
RECALL_CHARACTERS = (6_000, 11_000)


@dataclass
class Outcome:
    right: bool = True
    prompt_tokens: int = 0
    output_tokens: int = 0
    drafted: int = 0
    accepted: int = 0
    texts: list[str | None] = field(default_factory=list)


def make_case(row: str, number: int) -> tuple[Conversation, Exchange]:
    task, writer = row.split(",")[0], Writer(f"{row} {number}", held_out=True)
    both = task in ("weather", "calculator") and writer.chance(0.5)
    conversation = Conversation(writer, both or task == "weather", both or task == "calculator")
    if task == "recall":
        document = conversation.document(writer.randint(*RECALL_CHARACTERS), facts=1)
        return conversation, conversation.recall(document)
    return conversation, getattr(conversation, task)()


def arguments_as_text(call: dict[str, Any]) -> tuple[str, dict[str, str]]:
    try:
        arguments = json.loads(call["function"]["arguments"])
    except json.JSONDecodeError:  # the call ran past max_tokens
        arguments = {}
    return call["function"]["name"], {key: str(value) for key, value in arguments.items()}


def attempt(server: Server, row: str, number: int) -> Outcome:
    """Right means exactly the taught calls and answer. The seed aside, all is at the server's defaults."""
    conversation, exchange = make_case(row, number)
    messages: list[dict[str, Any]] = [{"role": "system", "content": conversation.system}]
    messages = [*messages[: bool(conversation.system)], {"role": "user", "content": exchange.question}]
    # With a lower limit, the server would turn thinking off.
    body = {"messages": messages, "seed": number, "max_tokens": 1024, "tools": conversation.tools or None}
    if row.endswith("no thinking"):
        body["chat_template_kwargs"] = {"enable_thinking": False}
    outcome = Outcome()

    def ask() -> dict[str, Any]:
        with server.request("/v1/chat/completions", body) as response:
            reply = json.load(response)
        if "error" in reply:
            raise SystemExit(f"{row} {number}: {reply['error']['message']}")
        outcome.prompt_tokens = reply["usage"]["prompt_tokens"]
        outcome.output_tokens += reply["usage"]["completion_tokens"]
        outcome.drafted += reply["timings"].get("draft_n", 0)
        outcome.accepted += reply["timings"].get("draft_n_accepted", 0)
        messages.append(reply["choices"][0]["message"])
        outcome.texts += [messages[-1].get("reasoning_content"), messages[-1]["content"]]
        return messages[-1]

    if exchange.calls:
        calls = ask().get("tool_calls") or []
        if [arguments_as_text(call) for call in calls] != [(c.name, c.arguments) for c in exchange.calls]:
            outcome.right = False
            return outcome
        for call, taught in zip(calls, exchange.calls, strict=True):
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": taught.result})
    outcome.right = (ask()["content"] or "").strip() == exchange.answer
    return outcome


def run_all(build: Build, flags: list[str], cases: int) -> dict[str, list[Outcome]]:
    with contextlib.closing(Server(build, flags)) as server:
        print(server.description, *flags, flush=True)
        counts = {row: max(1, cases // 4) if row == "recall" else cases for row in ROWS}  # recall is slow
        return {row: [attempt(server, row, number) for number in range(counts[row])] for row in ROWS}


def accuracy_row(row: str, outcomes: list[Outcome]) -> list[str]:
    lengths = [outcome.prompt_tokens for outcome in outcomes]
    return [row, f"{sum(o.right for o in outcomes)} of {len(outcomes)}", f"{min(lengths)} to {max(lengths)}"]


def acceptance(outcomes: list[Outcome]) -> list[str]:
    drafted, accepted = sum(o.drafted for o in outcomes), sum(o.accepted for o in outcomes)
    tokens = sum(outcome.output_tokens for outcome in outcomes)
    return [f"{drafted:,}", f"{accepted / max(drafted, 1):.0%}", f"{tokens / (tokens - accepted):.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("qwarc", help="the binary, and any flags for it")
    parser.add_argument("--model", type=Path, default=Path(__file__).parent / "model")
    parser.add_argument("--cases", type=int, default=100, help="of each task, for accuracy")
    parser.add_argument("--draft-cases", type=int, default=20, help="the first of those, for acceptance")
    options = parser.parse_args()
    build = Build(options.qwarc, options.model)
    plain = run_all(build, [], options.cases)
    print(table("task|right|prompt tokens", (accuracy_row(row, plain[row]) for row in ROWS)), flush=True)
    if options.draft_cases:
        drafted = [run_all(build, ["--speculate", source], options.draft_cases) for source in SOURCES]
        rows = ([row, *(cell for run in drafted for cell in acceptance(run[row]))] for row in ROWS)
        print(
            table("task" + "".join(f"|`{source}` drafted|accepted|tokens a pass" for source in SOURCES), rows)
        )
        pairs = [pair for run in drafted for row in ROWS for pair in zip(run[row], plain[row], strict=False)]
        print(f"replies that differ by source: {sum(a.texts != b.texts for a, b in pairs)} of {len(pairs)}")


if __name__ == "__main__":
    main()
