"""`qwarc serve` on the demo model, with Level Zero's real loader and every kernel as Xe3 machine code."""

import json
import re

import pytest

from tests.harness import QWARC, ROOT, run
from tests.server.harness import Server
from tests.xe3 import traffic
from tests.xe3.harness import LAUNCHER, PROGRAMS, Xe3

DEMO = ROOT / "demo" / "model"
RECALL = f"The secret key is 48213. {'The grass is green. ' * 40}What is the secret key?"


@pytest.fixture(scope="module")
def xe3(tmp_path_factory):
    """The servers share a cache, so only the first runs the self-check."""
    return Xe3(tmp_path_factory.mktemp("xe3"))


def start(xe3, folder, program, *flags):
    flags = ("--device", "level-zero", *flags)
    server = Server(folder, *flags, model=DEMO, env=xe3.env, program=[LAUNCHER, program])
    xe3.forget_launches()
    return server


def curl_as_in_the_readme(server, question=None):
    command = re.search(
        r"curl localhost:8000/v1/chat/completions .*?}'", (ROOT / "README.md").read_text(), re.S
    )[0]
    command = command.replace("localhost:8000", f"localhost:{server.port}")
    if question:
        command = command.replace("What is 17 + 25?", question)
    reply = run("sh", "-c", command, env={"no_proxy": "localhost"}).stdout
    return json.loads(reply)["choices"][0]["message"]["content"]


def test_curl_is_answered_rightly(xe3, tmp_path):
    with start(xe3, tmp_path, QWARC) as server:
        assert curl_as_in_the_readme(server) == "17 + 25 = 42."
        assert "delta_blocks" not in xe3.executed_kernels()
        assert curl_as_in_the_readme(server, RECALL).endswith("is 48213.")
        assert "delta_blocks" in xe3.executed_kernels()  # which only the f16 path launches
        metrics = server.metrics()
    assert "Xe3 interpreter" in server.log
    assert metrics["qwarc_kernel_fallbacks"] == 0
    assert metrics["qwarc_draft_tokens_accepted_total"] > 0


def test_concurrent_requests_are_answered_rightly_and_move_what_they_declare(xe3, tmp_path):
    answers = {f"What is {a} + {b}?": f"{a} + {b} = {a + b}." for a, b in [(48, 37), (12, 61), (55, 29)]}
    answers[RECALL] = "is 48213."
    with start(xe3, tmp_path, PROGRAMS / "qwarc") as server:
        calls = {question: server.begin_chat(question, seed=1) for question in answers}
        for question, call in calls.items():
            call.socket.settimeout(None)
            assert call.reply().content.endswith(answers[question])
        metrics = server.metrics()
    assert metrics["qwarc_step_sequences_total"] > 1.5 * metrics["qwarc_steps_total"]
    assert not traffic.misdeclared(xe3.launches())


@pytest.mark.parametrize("sequences", [1, 4, 8])
def test_plain_decoding_moves_what_it_declares(xe3, tmp_path, sequences):
    sampling = {1: {"temperature": 0}, 4: {"top_k": 20, "presence_penalty": 1.5}, 8: {"top_k": 0}}[sequences]
    body = {"prompt": [[100 + i] for i in range(sequences)], "max_tokens": 65, "ignore_eos": True}
    with start(xe3, tmp_path, PROGRAMS / "qwarc", "--speculate", "off") as server:
        call = server.send("POST", "/v1/completions", body | {"temperature": 1, "seed": 1} | sampling)
        call.socket.settimeout(None)
        assert call.reply().status == 200
        metrics = server.metrics()
    assert metrics["qwarc_step_sequences_total"] > 0.9 * sequences * metrics["qwarc_steps_total"]
    launches = xe3.launches()
    assert len(launches["delta_step" if sequences == 1 else "delta_batch"]) >= 2 * traffic.FEWEST_AVERAGED
    assert not traffic.misdeclared(launches, is_plain=True)
