"""`make check-laptop`: UD-IQ2_XXS at full size through the test driver, on a machine that shows 13.5 GiB less
whatever the server holds. As on a B390, device memory is then system memory."""

import json
import re
import threading
from pathlib import Path

from tests.harness import ROOT
from tests.machine import Machine
from tests.server.harness import Server

MODEL = ROOT / "build" / "models" / "laptop"
AVAILABLE = 13.5  # GiB


def gibibytes_of(server, field):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 2**20


def complete(server):
    ask = {"prompt": list(range(1000, 1020)), "max_tokens": 4, "temperature": 0, "ignore_eos": True}
    call = server.send("POST", "/v1/completions", ask)
    call.socket.settimeout(3600)
    return call.reply().json


def test_it_serves_32k_with_a_prefix_cache_and_no_flags(qwarc, level_zero, tmp_path):
    laptop, stop = Machine(tmp_path / "machine"), threading.Event()

    def show_memory(held):
        laptop.show_memory(lists_the_pool=True, programs=27 - AVAILABLE + held)

    def follow(server):
        while not stop.wait(1):
            show_memory(gibibytes_of(server, "VmRSS"))

    show_memory(0)
    plan = json.loads(qwarc("inspect", "-m", MODEL, "--json", env=laptop.env).stdout)["memory"]
    # Naming a knob, here with its default, skips the first start's tuning, which is too slow on a CPU.
    env = level_zero.env | laptop.env | {"QWARC_TUNING": "lanes=16"}
    with Server(tmp_path, model=MODEL, env=env, ready=False) as server:
        server.wait_for_log('"message":"ready"', seconds=3600)
        follower = threading.Thread(target=follow, args=(server,))
        follower.start()
        try:
            served = server.get("/v1/models").json["data"][0]
            first, second = complete(server), complete(server)
            peak, held = gibibytes_of(server, "VmHWM"), gibibytes_of(server, "VmRSS")
        finally:
            stop.set()
            follower.join()
    cached = second["usage"]["prompt_tokens_details"]["cached_tokens"]
    print(f"\ncontext {served['context_length']}; {held:.2f} GiB held, {peak:.2f} at the peak")
    assert "Level Zero" in server.log and served["context_length"] >= 32768
    assert first["usage"]["completion_tokens"] == 4 and first["choices"] == second["choices"]
    assert cached == 19
    assert peak < AVAILABLE and held + plan["context_bytes"] / 2**30 < AVAILABLE
