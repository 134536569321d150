"""Measures what one costly request takes from the server, and from another client's stream.

    QWARC_TEST_DATA=FOLDER make bench-expansion [INPUTS='echo turns']

It runs the scripted model with the real tokenizer, so the figures are the server's own. Each input gets a new
server with 3 GB of data memory, at its usual size and at ten times that. Words pick inputs by name.
"""

import json
import os
import re
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.api.dialects import MESSAGES, RESPONSES
from tests.server.harness import CHAT, SCRIPTED, Server, chat_body

Request = tuple[str, dict[str, Any]]
Input = Callable[[Server, int], Request]  # may first store what its request refers to

COMPLETIONS = "/v1/completions"
CPU_SECONDS, MEMORY_BYTES, TOKEN_SECONDS = 2, 3 << 30, 0.01
USER, REPLY = {"role": "user", "content": "hi"}, {"role": "assistant", "content": "ok"}


def first_token(server: Server, text: str) -> int:
    return int(server.post("/tokenize", {"content": text}).json["tokens"][0])


def echo(choices: int, **fields: Any) -> Input:
    def make(server: Server, size: int) -> Request:
        prompt = [first_token(server, " " * 1000)] * size
        return COMPLETIONS, {"prompt": prompt, "echo": True, "n": choices, "max_tokens": 1, **fields}

    return make


def chain(server: Server, *inputs: Any, **fields: Any) -> Request:
    """The request that goes on after these turns, or after as many as the server takes."""
    previous: dict[str, str] = {}
    for each in inputs:
        reply = server.post(RESPONSES, previous | fields | {"input": each, "think": False})
        if reply.status != 200:
            break
        previous = {"previous_response_id": reply.json["id"]}
    return RESPONSES, previous | {"input": "hi"}


def image(size: int) -> list[dict[str, Any]]:
    part = {"type": "input_image", "image_url": "data:image/png;base64," + "A" * size}
    return [{"role": "user", "content": [part]}]


def hidden_reasoning(server: Server, turns: int) -> Request:
    """Each turn leaves its reasoning out of the prompt, and the last request asks for it all."""
    thought = {"type": "reasoning", "summary": [{"text": "so, then " * 400_000}]}
    return chain(server, *[[thought, USER]] * turns, preserve_thinking=False)


def references(server: Server, count: int) -> Request:
    item = server.post(RESPONSES, {"input": [USER]}).json["output"][-1]
    return f"{RESPONSES}/input_tokens", {"input": [{"id": item["id"]}, USER] * count}


def recursive_schema(_: Server, forms: int) -> Request:
    schema = {"anyOf": [{"type": "array", "maxItems": i + 1, "items": {"$ref": "#"}} for i in range(forms)]}
    return CHAT, chat_body("nest", guided_json=schema, think=False, seed=1, max_tokens=32)


def calls_and_tools(_: Server, count: int) -> Request:
    tools = [{"name": f"tool_number_{i}", "input_schema": {}} for i in range(count // 10)]
    calls = [{"type": "tool_use", "id": f"c{i}", "name": "last", "input": {}} for i in range(count)]
    results = [{"type": "tool_result", "tool_use_id": f"c{i}"} for i in reversed(range(count))]
    turns = [USER, {"role": "assistant", "content": calls}, {"role": "user", "content": results}]
    return MESSAGES, {"tools": tools, "messages": turns}


# The scripted model hashes the prompt anew at each message, so inputs of many messages are only counted.
INPUTS: dict[str, tuple[int, Input]] = {
    "recursive anyOf": (300, recursive_schema),
    "echo, n 128": (100_000, echo(128)),
    "echo just under the limit": (800, echo(128)),
    "echo, streamed": (800, echo(128, stream=True)),
    "echo, logprobs 20": (10_000, echo(1, logprobs=20)),
    "echo, logprobs 20, n 16": (700, echo(16, logprobs=20)),
    "turns after a 4 MB image": (68, lambda server, turns: chain(server, image(4_000_000), *["hi"] * turns)),
    "turns of text": (100, lambda server, turns: chain(server, *["one more turn"] * turns)),
    "turns of 4 MB images": (3, lambda server, turns: chain(server, *[image(4_000_000)] * turns)),
    "turns of padded items": (
        1,
        lambda server, turns: chain(server, *[[USER | {"pad": [0] * 1_000_000}]] * turns),
    ),
    "turns of hidden reasoning": (1, hidden_reasoning),
    "item references": (1000, references),
    "calls and tools": (2000, calls_and_tools),
    "messages": (10_000, lambda _, count: (f"{MESSAGES}/count_tokens", {"messages": [USER, REPLY] * count})),
    "one long message": (3_000_000, lambda _, size: (CHAT, chat_body("so, then " * (size // 9)))),
    "one long word": (3_000_000, lambda _, size: (CHAT, chat_body("ab" * (size // 2)))),
    "stop strings": (
        100,
        lambda _, size: (
            CHAT,
            chat_body("long", n=16, stop=["a" * size + f"b{i}" for i in range(64)], think=False),
        ),
    ),
    "detokenize": (
        40_000,
        lambda server, size: ("/detokenize", {"tokens": [first_token(server, " " * 1000)] * size}),
    ),
}


def cpu_seconds(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(server: Server, field: str) -> float:
    return (
        int(re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[0])
        / 1024
    )


@contextmanager
def neighbour(server: Server) -> Iterator[list[float]]:
    """Gives the gaps between the events of a stream that runs meanwhile."""
    call = server.begin_chat("the neighbour", stream=True, think=False)
    events, gaps, done = call.events(), [0.0], threading.Event()
    next(events)

    def read() -> None:
        last = time.monotonic()
        while not done.is_set() and next(events):
            gaps.append(time.monotonic() - last)
            last += gaps[-1]

    reader = threading.Thread(target=read)
    reader.start()
    try:
        yield gaps
    finally:
        done.set()
        reader.join()
        call.close()


def measure(name: str, size: int, make: Input) -> float:
    # The scripted model makes a logit for every token, and that would be most of a scored prompt's time.
    tokenizer = None if "logprobs" in name else Path(os.environ["QWARC_TEST_DATA"]) / "tokenizer.json.xz"
    program = ["prlimit", f"--data={MEMORY_BYTES}", SCRIPTED]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(
            Path(folder), "--ctx", 262144, tokenizer=tokenizer, engine={"record": 0}, program=program
        ) as server,
    ):
        server.script("x ", when="the neighbour", loop=True, token_seconds=TOKEN_SECONDS)
        server.script("[" * 8 + "]" * 8, when="nest")
        server.script("a" * 5000, when="long", keep=True)
        server.script("ok", keep=True)
        path, body = make(server, size)
        data = json.dumps(body).encode()
        Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")  # resets the peak
        with neighbour(server) as gaps:
            cpu, memory = cpu_seconds(server), resident_megabytes(server, "VmRSS")
            reply = server.post(path, data)
            cpu, memory = cpu_seconds(server) - cpu, resident_megabytes(server, "VmHWM") - memory
        print(
            f"{name:28}{size:10}{len(data) / 1e3:10.1f}{reply.status:7}{len(reply.body) / 1e6:9.1f}{cpu:7.2f}"
            f"{memory:9.0f}{1000 * max(gaps):8.0f}",
            flush=True,
        )
        assert reply.status < 500 and (reply.status != 200 or b'"error":{' not in reply.body[-1000:])
    return cpu


def main() -> None:
    if "QWARC_TEST_DATA" not in os.environ:
        sys.exit("QWARC_TEST_DATA must name a folder with the model's tokenizer.json.xz")
    print(f"{'input':28}{'size':>10}{'body kB':>10} status reply MB  CPU s  peak MB  gap ms")
    slowest = max(
        measure(name, scale * size, make)
        for name, (size, make) in INPUTS.items()
        for scale in (1, 10)
        if any(word in name for word in sys.argv[1:] or [""])
    )
    sys.exit(f"an input took more than {CPU_SECONDS} s of CPU" if slowest > CPU_SECONDS else 0)


if __name__ == "__main__":
    main()
