"""The real engine across kill -9, SIGTERM and unloading. `make soak` kills it 100 times."""

import collections
import contextlib
import http.client
import itertools
import os
import random
import signal
import threading
import time

import pytest

from tests.server.harness import TINY

KILLS = 100 if "QWARC_TEST_LONG" in os.environ else 4
FLAGS = ["--device", "cpu", "--ctx", "2K"]


def conversation(seed):
    """Three prompts, each the start of the next. The first is the same for every seed."""
    tokens = list(range(40, 240)) + random.Random(seed).choices(range(40, 250), k=260)
    return [tokens[:length] for length in (200, 330, 460)]


def ask(server, prompt, tokens=4):
    """The answer, with log-probabilities that any damage to the state would move, and the cached tokens."""
    body = {"prompt": prompt, "max_tokens": tokens, "temperature": 0, "logprobs": 2, "ignore_eos": True}
    reply = server.post("/v1/completions", body)
    assert reply.status == 200, reply.body
    return reply.json["choices"], reply.json["usage"]["prompt_tokens_details"]["cached_tokens"]


@pytest.mark.timeout(3600)
def test_every_restart_after_kill_gives_the_right_answer(serve, tmp_path):
    flags = [*FLAGS, "--state-dir", tmp_path / "state"]
    judge = serve(*FLAGS, "--cache-bytes", "0", model=TINY)
    moments, hits, kills = random.Random(9), 0, collections.Counter()

    def converse(server, prompts):
        with contextlib.suppress(OSError, http.client.HTTPException):
            for prompt in prompts:
                ask(server, prompt, tokens=1)  # no reply is read, so the state that is saved fits the next
            server.process.terminate()

    for seed in (0.25, 0.5):  # the second run is timed, since it finds the first prompt saved as all later do
        trial = serve(*flags, model=TINY, ready=False)
        started = time.monotonic()
        converse(trial, conversation(seed))
        lifetime = time.monotonic() - started
        assert trial.process.wait() == 0
        saving_time = time.monotonic() - started - lifetime

    for attempt in itertools.count():
        prompts = conversation(attempt)
        victim = serve(*flags, model=TINY, ready=False)
        client = threading.Thread(target=converse, args=(victim, prompts))
        client.start()
        if attempt % 3 == 2:  # saving is brief, so a third of the kills aim at it
            client.join()
            time.sleep(moments.random() ** 3 * saving_time)
        else:
            time.sleep(moments.random() * lifetime)
        victim.kill()
        client.join()
        if victim.process.returncode == 0:
            continue
        assert victim.process.returncode == -signal.SIGKILL, victim.log
        replies = victim.log.count('"status":200')
        kills["saving" if "draining" in victim.log else f"after {replies} replies"] += 1

        survivor = serve(*flags, model=TINY)
        answer, cached = ask(survivor, prompts[-1])
        assert answer == ask(judge, prompts[-1])[0], f"attempt {attempt}"
        assert cached >= len(prompts[0]) - 64, "what was saved before the kill is gone"
        assert '"level":"error"' not in survivor.log
        hits += cached > len(prompts[0])
        survivor.kill()
        if kills.total() == KILLS:
            break
    print(f"kills: {dict(kills)}; {hits} restarts used state that the killed process had saved")
    assert KILLS < 100 or (hits and kills["saving"])


@pytest.mark.parametrize("how", ["restart", "unload"])
def test_next_turn_is_a_cache_hit_after(serve, tmp_path, how):
    flags = [*FLAGS, "--state-dir", tmp_path / "state"]
    first, second, _ = conversation(0)
    server = serve(*flags, model=TINY)
    ask(server, first)
    if how == "restart":
        server.stop()
        server = serve(*flags, model=TINY)
    else:
        assert server.post("/unload").status == 200
        assert sum(value for name, value in server.metrics().items() if "device_memory" in name) == 0
    assert ask(server, second)[1] >= len(first) - 64


def test_neighbours_and_cancellations_change_no_answer(serve):
    def sample(seed, **fields):
        body = {"prompt": conversation(0)[0][:40], "seed": seed, "ignore_eos": True, "logprobs": 1}
        return server.send("POST", "/v1/completions", body | {"max_tokens": 8000} | fields)

    def pieces(call, count):
        choices = (event["choices"][0] for event in call.events())
        with contextlib.closing(call):
            return list(itertools.islice((choice for choice in choices if choice.get("logprobs")), count))

    server = serve("--device", "cpu", "--ctx", "8K", model=TINY)
    long, leaver = sample(1, stream=True), sample(2)
    server.wait_for_queue(2, 0)
    leaver.close()
    side = sample(3, max_tokens=8).reply().json["choices"]
    server.wait_for_queue(1, 0)
    count = int(server.metrics()["qwarc_output_tokens_total"])  # more than `long` had while it had company
    disturbed = pieces(long, count)

    server = serve("--device", "cpu", "--ctx", "8K", "--cache-bytes", "0", model=TINY)
    assert len(disturbed) == count
    assert pieces(sample(1, stream=True), count) == disturbed
    assert sample(3, max_tokens=8).reply().json["choices"] == side
