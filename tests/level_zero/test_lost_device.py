"""The real binary, on the demo model, while the test driver's device is lost for good at random moments.

`make check-losses` loses it 50 times. tests/server/test_handover.py has the details of a restart.
"""

import collections
import contextlib
import os
import random
import struct
import threading
from concurrent.futures import ThreadPoolExecutor

import anthropic
import openai
import pytest

from tests.harness import ROOT
from tests.machine import Machine
from tests.server.harness import CHAT, PATIENCE, chat_body, wait_for

LOSSES = 50 if "QWARC_TEST_LONG" in os.environ else 2
DEMO = ROOT / "demo" / "model"
ON_DRIVER = ["--device", "level-zero", "--ctx", "1K", "--nothink"]
READY = '"message":"ready"'


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path / "machine")


# Each conversation keeps its SDK's default of two retries. ask() gives the answer and the cached tokens.
class ChatCompletions:
    def __init__(self, server):
        self.sdk, self.messages = openai.OpenAI(base_url=f"{server.url}/v1", api_key="none"), []

    def ask(self, question):
        self.messages.append({"role": "user", "content": question})
        reply = self.sdk.chat.completions.create(model="demo", messages=self.messages, temperature=0)
        self.messages.append({"role": "assistant", "content": reply.choices[0].message.content})
        return reply.choices[0].message.content, reply.usage.prompt_tokens_details.cached_tokens


class Responses:
    def __init__(self, server):
        self.sdk, self.previous = openai.OpenAI(base_url=f"{server.url}/v1", api_key="none"), None

    def ask(self, question):
        reply = self.sdk.responses.create(
            model="demo", input=question, previous_response_id=self.previous, temperature=0
        )
        self.previous = reply.id
        return reply.output_text, reply.usage.input_tokens_details.cached_tokens


class Messages:
    def __init__(self, server):
        self.sdk, self.messages = anthropic.Anthropic(base_url=server.url, api_key="none"), []

    def ask(self, question):
        self.messages.append({"role": "user", "content": question})
        reply = self.sdk.messages.create(
            model="demo", messages=self.messages, max_tokens=100, extra_body={"temperature": 0}
        )
        self.messages.append({"role": "assistant", "content": reply.content})
        return reply.content[-1].text, reply.usage.cache_read_input_tokens


KINDS = [ChatCompletions, Responses, Messages]


def ask_together(conversations, questions):
    with ThreadPoolExecutor() as threads:
        return list(threads.map(lambda each, question: each.ask(question), conversations, questions))


def saved_length(server, state, question):
    """Waits until the state folder has a snapshot of this question, and returns its length in tokens."""
    tokens = server.post("/tokenize", chat_body(question)).json["tokens"]
    wanted = struct.pack(f"<{len(tokens)}i", *tokens)

    def is_saved():
        with contextlib.suppress(FileNotFoundError):
            return any(wanted in path.read_bytes() for path in state.rglob("*.prefix"))

    wait_for(is_saved)
    return len(tokens)


@contextlib.contextmanager
def knocking(server):
    """Connects all the while, and counts what came of it."""
    outcomes, done = collections.Counter(), threading.Event()

    def knock():
        while not done.wait(0.005):
            try:
                server.connect().close()
                outcomes["connected"] += 1
            except OSError as error:
                outcomes[type(error).__name__] += 1

    thread = threading.Thread(target=knock)
    thread.start()
    try:
        yield outcomes
    finally:
        done.set()
        thread.join()


@pytest.mark.timeout(3600)
def test_clients_outlast_random_losses(serve, level_zero, machine, tmp_path):
    state, chance = tmp_path / "state", random.Random(13)
    server = serve(*ON_DRIVER, "--state-dir", state, model=DEMO, env=level_zero.env | machine.env)
    judge = serve(*ON_DRIVER, "--device", "cpu", model=DEMO)
    sums = iter(chance.sample([f"What is {a} + {b}?" for a in range(10, 99) for b in range(10, 99)], 1000))
    reach = 20  # in submissions and waits; it grows until losses fall after the turn, and so spans one
    with knocking(server) as knocks:
        for loss in range(1, LOSSES + 1):
            turns = [[next(sums) for _ in KINDS] for _ in range(2)]
            conversations, undisturbed = ([kind(each) for kind in KINDS] for each in (server, judge))
            ask_together(conversations, turns[0])
            saved = [saved_length(server, state, question) for question in turns[0]]

            moments = chance.randrange(reach)
            level_zero.lose_after(moments, quietly=chance.random() < 0.5)
            answers, cached = zip(*ask_together(conversations, turns[1]), strict=True)
            expected = [ask_together(undisturbed, turn) for turn in turns][1]
            assert list(answers) == [answer for answer, _ in expected]
            assert all(hit >= length for hit, length in zip(cached, saved, strict=True)), (cached, saved)

            reach = moments + 1 if level_zero.bring_loss_forward() else reach + 20
            machine.sleep(900)  # the probe meets a loss that is still to come, and losses never add up
            wait_for(lambda loss=loss: server.log.count(READY) > loss)
    retried = server.log.count('"error":"device_failed"')
    idle = sum('"error":"device_failed"' not in image for image in server.log.split(READY)[1:-1])
    print(f"\n{LOSSES} losses ({idle} between requests), {retried} retries, connections: {dict(knocks)}")
    assert server.metrics()["qwarc_device_recoveries_total"] == LOSSES
    assert retried and set(knocks) == {"connected"}


def test_a_loss_in_sleep_is_found_before_the_next_request(serve, level_zero, machine):
    server = serve(*ON_DRIVER, model=DEMO, env=level_zero.env | machine.env)
    level_zero.lose_after(0)
    machine.sleep(60)
    wait_for(lambda: server.log.count(READY) == 2)
    assert "42" in server.chat("What is 17 + 25?", temperature=0).content
    assert "device_failed" not in server.log
    assert "restarting: Level Zero test driver (CPU) was lost" in server.log


def test_store_false_leaves_nothing_on_disk_across_a_restart(serve, level_zero, tmp_path):
    state = tmp_path / "state"
    server = serve(*ON_DRIVER, "--state-dir", state, model=DEMO, env=level_zero.env)

    def saved_files():
        return [path for path in state.glob("*/*") if path.is_file()]

    messages = chat_body("The secret key is 48213. What is 17 + 25?")["messages"]
    first = server.post(CHAT, {"messages": messages, "store": False}).content
    level_zero.lose_after(3)
    assert server.post("/v1/responses", {"input": "The secret key is 48213.", "store": False}).status == 503
    wait_for(lambda: server.log.count(READY) == 2)
    messages += [{"role": "assistant", "content": first}, {"role": "user", "content": "What is 12 + 61?"}]
    assert server.post(CHAT, {"messages": messages, "store": False}).status == 200
    assert server.post("/unload").status == 200  # which saves all that may be saved
    assert not saved_files()

    server.chat("What is 55 + 29?")
    server.stop()
    assert {path.parent.name for path in saved_files()} == {"prefixes", "history"}
    assert len(list(state.glob("history/*"))) == 1


def test_auto_waits_for_level_zero_to_come_back(serve, level_zero, tmp_path):
    driver = tmp_path / "driver.so"
    driver.symlink_to(level_zero.env["ZE_ENABLE_ALT_DRIVERS"])
    env = level_zero.env | {"ZE_ENABLE_ALT_DRIVERS": str(driver)}
    server = serve(*ON_DRIVER, "--device", "auto", model=DEMO, env=env)
    driver.rename(tmp_path / "away")
    level_zero.lose_after(0)
    assert server.chat().status == 503
    server.wait_for_log("try again .* Level Zero")
    (tmp_path / "away").rename(driver)
    wait_for(lambda: server.log.count(READY) == 2)
    assert "passing over" not in server.log and server.log.count("loaded on") == 2


def test_the_fifth_loss_exits(serve, level_zero):
    server = serve(*ON_DRIVER, model=DEMO, env=level_zero.env)
    for loss in range(1, 6):
        wait_for(lambda loss=loss: server.log.count(READY) == loss)
        level_zero.lose_after(3)
        assert server.chat().status == 503
    assert server.process.wait(PATIENCE) == 1
    assert "failed 5 times in 15 minutes: Level Zero test driver (CPU) was lost" in server.log
