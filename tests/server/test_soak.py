"""Mixed requests from 32 clients, some of them rude. `make soak` runs the long form."""

import collections
import json
import multiprocessing
import os
import random
import socket
import struct
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness import BUILD
from tests.server.harness import CHAT, TINY, Client, chat_body, wait_for

CLIENTS = 32
LONG = "QWARC_TEST_LONG" in os.environ
WEATHER = {"name": "weather", "parameters": {"type": "object", "properties": {"city": {"type": "string"}}}}
CALL = "<tool_call>\n<function=weather>\n<parameter=city>\nOslo\n</parameter>\n</function>\n</tool_call>"
BAD_BODIES = [
    b"",
    b"{",
    b"[]",
    b"\xff\x00",
    b'{"messages": 1}',
    b"[" * 5000,
    b'{"messages": [{"role": "x"}]}',
]


class Visitor:
    """Each visit_* is one request. On the scripted engine a reply must echo its own request."""

    def __init__(self, client, seed, scripted):
        self.client, self.random, self.scripted = client, random.Random(seed), scripted
        self.word = f"word{seed}"
        self.limit = 300 if scripted else 6
        self.stream = self.random.random() < 0.5

    def expect(self, reply, status=200):
        assert reply.status == status, reply.body
        assert status != 200 or b'"error":{' not in reply.body, reply.body
        return reply

    def begin(self, text, **fields):
        return self.client.begin_chat(text, **{"max_tokens": self.limit, "stream": self.stream} | fields)

    def visit_chat(self):
        reply = self.expect(self.begin(self.word).reply())
        assert not self.scripted or reply.content == f"Echo: {self.word}"

    def visit_tools(self):
        tools = [{"type": "function", "function": WEATHER}]
        reply = self.expect(self.begin("CALL the weather", tools=tools).reply())
        assert not self.scripted or b'"finish_reason":"tool_calls"' in reply.body

    def visit_schema(self):
        self.expect(self.begin(self.word, max_tokens=8, response_format={"type": "json_object"}).reply())

    def visit_other_endpoint(self):
        path, body = self.random.choice(
            [
                ("/v1/completions", {"prompt": self.word, "max_tokens": 6, "n": 2}),
                ("/v1/responses", {"input": self.word, "max_output_tokens": 16, "store": False}),
                ("/v1/messages", chat_body(self.word, max_tokens=6)),
            ]
        )
        self.expect(self.client.post(path, body | {"stream": self.stream}))

    def visit_lookup(self):
        self.expect(self.client.get(self.random.choice(["/v1/models", "/metrics", "/readyz", "/"])))

    def visit_bad_body(self):
        self.expect(self.client.post(CHAT, self.random.choice(BAD_BODIES)), 400)

    def visit_too_large(self):
        self.expect(self.client.post(CHAT, b" " * 300_000), 413)

    def visit_wrong_key(self):
        self.expect(self.client.post(CHAT, chat_body(), {"Authorization": "Bearer wrong"}), 401)

    def visit_and_leave(self):
        call = self.begin("SLOW " * self.random.randrange(1, 60), max_tokens=300)
        time.sleep(self.random.random() ** 2 * 0.2)
        if self.random.random() < 0.5:  # a reset, in place of an orderly close
            call.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        call.close()

    def visit_and_leave_mid_upload(self):
        self.client.send("POST", CHAT, b'{"messages": [', {"Content-Length": "999"}).close()

    def visit_slowly(self):
        call = self.begin(self.word, stream=True)
        received = b""
        while piece := call.response.read(400):
            received += piece
            time.sleep(0.01)
        call.close()
        assert received.endswith(b"data: [DONE]\n\n")


VISITS = [name for name in dir(Visitor) if name.startswith("visit")] + ["visit_chat"] * 4


def crowd(server, seeds, scripted):
    def visit(seed):
        visitor = Visitor(server, seed, scripted)
        name = visitor.random.choice(VISITS)
        getattr(visitor, name)()
        return name

    with ThreadPoolExecutor(CLIENTS) as clients:
        try:
            counts = collections.Counter(clients.map(visit, seeds))
        finally:
            clients.shutdown(cancel_futures=True)
    server.wait_for_queue(0, 0)
    metrics = wait_for(lambda: (found := server.metrics())["qwarc_connections"] == 1 and found)
    return counts, metrics


def resting_mib(server):
    """Resident memory with the model unloaded, less the prefix cache, which then waits in host memory.

    While it is loaded, the figure swings by 8 MiB with the latest peak of requests side by side.
    """
    assert server.post("/unload").status == 200
    metrics = server.metrics()
    return (metrics["process_resident_memory_bytes"] - metrics['qwarc_cache_bytes{place="memory"}']) / 2**20


def watch_health(port, stop, results):
    """In a process of its own, so that the clients' interpreter lock is no part of the figure."""
    seconds, lateness, slept_at = [], 0, time.monotonic()
    while not stop.wait(0.02):
        started = time.monotonic()
        lateness = max(lateness, started - slept_at - 0.02)  # the machine's own delay, with no server in it
        assert Client(port).get("/healthz").status == 200
        slept_at = time.monotonic()
        seconds.append(slept_at - started)
    results.put((sorted(seconds), lateness))


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("scripted", [True, False], ids=["scripted", "tiny"])
def test_soak(serve, scripted):
    requests = 10_000 if LONG else 600 if scripted else 60
    flags = ["--max-body", "256K", "--heartbeat", "50ms"]
    if scripted:
        server = serve(*flags, key="soak", engine={"max_sessions": 6, "record": 0})
        server.script("a", when="SLOW", keep=True, loop=True, token_seconds=0.001, chunk_seconds=0.01)
        server.script("</think>", CALL, when="CALL", keep=True)
    else:
        server = serve(
            *flags, "--device", "cpu", "--ctx", "2K", "--cache-bytes", "32M", key="soak", model=TINY
        )
    context = multiprocessing.get_context("fork")
    stop, results = context.Event(), context.Queue()
    watcher = context.Process(target=watch_health, args=(server.port, stop, results), daemon=True)
    watcher.start()
    try:
        _, warm = crowd(server, range(-requests // 3, 0), scripted)
        resident = [resting_mib(server)]
        counts, final = crowd(server, range(requests), scripted)
        resident.append(resting_mib(server))
    finally:
        stop.set()
    health, lateness = results.get(timeout=60)
    watcher.join()

    descriptors = [metrics["process_open_fds"] for metrics in (warm, final)]
    health_ms = {"checks": len(health), "p50": 1e3 * health[len(health) // 2], "worst": 1e3 * health[-1]}
    health_ms |= {"p99": 1e3 * health[len(health) * 99 // 100], "latest_bare_wakeup": 1e3 * lateness}
    print(
        json.dumps({"visits": counts, "resident_mib": resident, "fds": descriptors, "health_ms": health_ms})
    )
    assert not [name for name in final if 'status="5' in name]
    assert final['qwarc_generations_total{outcome="failed"}'] == 0
    assert final['qwarc_generations_total{outcome="abandoned"}'] > 0
    assert descriptors[1] <= descriptors[0] + 1  # the health check's connection comes and goes
    if LONG and BUILD.name == "build":  # sanitizers hold freed memory, and look for leaks themselves
        assert resident[1] < resident[0] + 4
        assert health[-1] < 0.1
