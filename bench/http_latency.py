"""Measures through HTTP what a user waits for: first tokens, decoding, and many clients at once.

    python3 bench/http_latency.py build/qwarc MODEL_DIR [flags of serve]

It starts its own server on loopback, with --speculate off unless the flags say otherwise.
"""

import argparse
import http.client
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

WORDS = re.findall(r"\w+", "the of and to in is that for it as with on be by at this from or an are not but")
FOLLOW_UP_TOKENS = 200


@dataclass
class Stream:
    arrivals: list[float] = field(default_factory=list)  # seconds from the request to each piece of output
    message: dict[str, str] = field(default_factory=lambda: {"content": "", "reasoning_content": ""})
    timings: dict[str, float] = field(default_factory=dict)
    usage: dict[str, Any] = field(default_factory=dict)


def post(port: int, path: str, body: dict[str, Any]) -> tuple[http.client.HTTPResponse, float]:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    data = json.dumps(body).encode()
    started = time.perf_counter()
    connection.request("POST", path, data, {"Content-Type": "application/json", "Connection": "close"})
    response = connection.getresponse()
    if response.status != 200:
        sys.exit(f"{path}: {response.status} {response.read().decode()}")
    return response, started


def stream(port: int, path: str, **body: Any) -> Stream:
    fixed = {"stream": True, "stream_options": {"include_usage": True}, "ignore_eos": True, "seed": 1}
    response, started = post(port, path, body | fixed)
    result = Stream()
    for line in response:
        now = time.perf_counter() - started
        if not line.startswith(b"data: {"):
            continue
        event = json.loads(line[6:])
        if "error" in event:
            sys.exit(f"{path}: {event['error']}")
        result.timings = event.get("timings") or result.timings
        result.usage = event.get("usage") or result.usage
        for choice in event["choices"]:
            delta = choice.get("delta") or {"content": choice.get("text")}
            pieces = {name: delta.get(name) or "" for name in result.message}
            if any(pieces.values()) or (choice.get("finish_reason") and not result.arrivals):
                result.arrivals.append(now)
            result.message = {name: result.message[name] + piece for name, piece in pieces.items()}
    return result


def text_of(port: int, tokens: int, seed: int) -> str:
    """Text of that many tokens, which shares no prefix with that of another seed."""
    text = f"{seed} " + " ".join(random.Random(seed).choices(WORDS, k=tokens))
    ids = json.load(post(port, "/tokenize", {"content": text})[0])["tokens"]
    return str(json.load(post(port, "/detokenize", {"tokens": ids[:tokens]})[0])["content"])


def follow_up(port: int, context: int, seed: int) -> dict[str, float]:
    messages = [{"role": "user", "content": text_of(port, context, seed)}]
    cold = stream(port, "/v1/chat/completions", messages=messages, max_tokens=8)
    turns = [cold]
    for turn in range(3):
        messages.append({"role": "assistant", **turns[-1].message})
        messages.append({"role": "user", "content": text_of(port, FOLLOW_UP_TOKENS, seed + turn + 1)})
        turns.append(stream(port, "/v1/chat/completions", messages=messages, max_tokens=8))
    warm = [turn.arrivals[0] for turn in turns[1:]]
    return {
        "prompt_tokens": cold.usage["prompt_tokens"],
        "cold_ms": 1000 * cold.arrivals[0],
        "cold_engine_ms": cold.timings["prompt_ms"],
        "follow_up_ms": 1000 * statistics.median(warm),
        "follow_up_worst_ms": 1000 * max(warm),
        "follow_up_engine_ms": statistics.median(turn.timings["prompt_ms"] for turn in turns[1:]),
        "follow_up_tokens_read": max(turn.timings["prompt_n"] for turn in turns[1:]),
        "times_sooner": cold.arrivals[0] / statistics.median(warm),
    }


def decode(port: int, context: int, tokens: int, **sampling: float) -> dict[str, float]:
    reply = stream(port, "/v1/completions", prompt=text_of(port, context, 1), max_tokens=tokens, **sampling)
    # A token that ends inside a character has no event of its own, which can only lengthen the tail.
    gaps = statistics.quantiles([later - earlier for earlier, later in pairwise(reply.arrivals)], n=100)
    return {
        "tokens": reply.usage["completion_tokens"],
        "events": len(reply.arrivals),
        "tokens_per_second": (reply.usage["completion_tokens"] - 1)
        / (reply.arrivals[-1] - reply.arrivals[0]),
        "engine_tokens_per_second": 1000 * reply.timings["predicted_n"] / reply.timings["predicted_ms"],
        "p50_ms": 1000 * gaps[49],
        "p95_ms": 1000 * gaps[94],
        "p95_over_p50": gaps[94] / gaps[49],
    }


def decode_unstreamed(port: int, context: int, tokens: int) -> dict[str, float]:
    body = {"prompt": text_of(port, context, 1), "max_tokens": tokens, "ignore_eos": True, "seed": 1}
    timings = json.load(post(port, "/v1/completions", body)[0])["timings"]
    return {"engine_tokens_per_second": timings["predicted_per_second"]}


def side_request(port: int) -> dict[str, float]:
    """A short request that arrives just as a long reply has begun its turn."""
    long, _ = post(
        port, "/v1/completions", {"prompt": "a", "ignore_eos": True, "stream": True, "max_tokens": 100_000}
    )
    with long:
        next(
            line
            for line in long
            if line.startswith(b"data: {") and json.loads(line[6:])["choices"][0]["text"]
        )
        side = stream(port, "/v1/completions", prompt=text_of(port, FOLLOW_UP_TOKENS, 2), max_tokens=8)
    return {"first_token_ms": 1000 * side.arrivals[0]}


def together(port: int, clients: int, length: int, tokens: int, vocabulary: int) -> dict[str, float]:
    """Clients that all start at once. Their prompts are random ids, which spread over the experts."""

    def ask(client: int) -> Stream:
        ids = random.Random(client).choices(range(vocabulary), k=length)
        return stream(port, "/v1/completions", prompt=ids, max_tokens=tokens, prefix_cache=False)

    started = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        replies = list(pool.map(ask, range(clients)))
    seconds = time.perf_counter() - started
    gaps = [later - earlier for reply in replies for earlier, later in pairwise(reply.arrivals)]
    return {
        "clients": clients,
        "prompt_tokens": length,
        "tokens": tokens,
        "tokens_per_second": sum(reply.usage["completion_tokens"] for reply in replies) / seconds,
        "last_first_token_ms": 1000 * max(reply.arrivals[0] for reply in replies),
        "longest_gap_ms": 1000 * max(gaps),
    }


@contextmanager
def serving(command: list[str]) -> Iterator[int]:
    with tempfile.NamedTemporaryFile() as log_file:
        server = subprocess.Popen(command, stderr=log_file)
        try:
            while not (ready := re.search(r'.*"message":"ready".*', log := Path(log_file.name).read_text())):
                if server.poll() is not None:
                    sys.exit(Path(log_file.name).read_text())
                time.sleep(0.05)
            print(ready[0], flush=True)
            yield int(re.findall(r"listening on http://\S+:(\d+)", log)[0])
        finally:
            server.kill()
            server.wait()
            sys.stderr.writelines(
                re.findall(r'.*"level":"(?:warning|error)".*\n', Path(log_file.name).read_text())
            )


def report(name: str, figures: dict[str, float]) -> None:
    print(
        json.dumps({"measure": name} | {key: round(value, 2) for key, value in figures.items()}), flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary")
    parser.add_argument("model")
    parser.add_argument("--short", type=int, default=2048, help="tokens of the short context")
    parser.add_argument("--long", type=int, default=32768, help="tokens of the long context")
    parser.add_argument("--tokens", type=int, default=512, help="tokens to decode")
    parser.add_argument("--clients", type=int, nargs="+", default=[1, 4, 8, 16], help="requests at once")
    parser.add_argument("--client-prompt", type=int, default=1024, help="tokens of each one's prompt")
    parser.add_argument("--vocabulary", type=int, default=200_000, help="those tokens' ids are below this")
    options, flags = parser.parse_known_args()
    version = subprocess.check_output([options.binary, "--version"], text=True)
    print(json.dumps({"version": version.strip()}), flush=True)
    context = str(options.long + 4 * FOLLOW_UP_TOKENS + options.tokens + 512)
    command = [options.binary, "serve", "-m", options.model, "--port", "0", "--log-format", "json"]
    with serving([*command, "--ctx", context, "--speculate", "off", *flags]) as port:
        stream(port, "/v1/completions", prompt=text_of(port, options.short, 0), max_tokens=8)  # warms up
        report("decode", decode(port, options.short, options.tokens))
        report("decode, greedy", decode(port, options.short, options.tokens, temperature=0))
        report("decode, not streamed", decode_unstreamed(port, options.short, options.tokens))
        report("first token, short", follow_up(port, options.short, 100))
        report("first token, long", follow_up(port, options.long, 200))
        report("first token, beside a long reply", side_request(port))
        for clients in options.clients:
            figures = together(port, clients, options.client_prompt, options.tokens, options.vocabulary)
            report("together", figures)


if __name__ == "__main__":
    main()
