"""What crosses over to the new process image after a lost device, on the scripted engine.

Each image reads the scripts afresh, so a fault is tied to a prompt's text.
"""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from tests.harness import run
from tests.server import harness
from tests.server.harness import CHAT, PATIENCE, wait_for

RESPONSES = "/v1/responses"
READY = '"message":"ready"'


@pytest.fixture
def serve(serve):
    def start(*flags, **options):
        server = serve(*flags, **options)
        server.script("a", when="lose it", fault="broken", keep=True)
        return server

    return start


def lose(server):
    """Returns once the old image has stopped taking requests."""
    images = server.log.count("listening on")
    reply = server.chat("lose it")
    assert (reply.status, reply.error["code"], reply.headers["Retry-After"]) == (503, "device_failed", "2")
    wait_for(lambda: server.log.count("listening on") > images)


def set_engine(server, **settings):
    """For the next image."""
    (server.folder / "engine.json").write_text(json.dumps(settings))


def test_requests_in_flight_fail_and_new_ones_wait_for_the_next_image(serve):
    server = serve()
    server.script("a", when="endless", loop=True, token_seconds=0.005, keep=True)
    streamed, whole = server.begin_chat("endless", stream=True), server.begin_chat("endless")
    server.wait_for_queue(2, 0)
    set_engine(server, load_seconds=0.3)
    lose(server)
    assert streamed.reply().error["code"] == whole.reply().error["code"] == "device_failed"
    assert server.get("/healthz").status == 200
    assert server.chat().content == "Echo: hi"
    assert server.metrics()["qwarc_device_recoveries_total"] == 1


@pytest.mark.parametrize("with_folder", [False, True])
def test_stored_responses_and_reply_history_cross_over(serve, tmp_path, with_folder):
    server = serve(*(["--state-dir", tmp_path / "state"] if with_folder else []))
    kept, deleted = (server.post(RESPONSES, {"input": text}).json for text in ("one", "two"))
    server.request("DELETE", f"{RESPONSES}/{deleted['id']}")
    server.script("A thought that the client drops.", "</think>", "An answer.", when="think")
    first = server.chat("think", store=False).content
    generated = server.sessions()[-1]

    set_engine(server, load_fault="memory")  # an image that never serves must pass them on
    lose(server)
    server.wait_for_log("try again .* scripted fault: memory")
    set_engine(server)
    wait_for(lambda: server.log.count(READY) == 2)
    assert server.get(f"{RESPONSES}/{kept['id']}").json == kept
    assert server.get(f"{RESPONSES}/{deleted['id']}").status == 404
    turns = [("user", "think"), ("assistant", first), ("user", "Go on.")]
    assert server.post(CHAT, {"messages": [{"role": r, "content": text} for r, text in turns]}).status == 200
    assert "A thought" in generated["output"] and "A thought" not in first
    assert server.sessions()[-1]["prompt"].startswith(generated["prompt"] + generated["output"])


def test_systemd_sees_one_service_that_never_stops(serve, systemd):
    server = serve(env=systemd.env)
    systemd.read_until("READY=1")
    lose(server)
    lines = systemd.read_until("READY=1")
    assert "STATUS=Restarting: scripted fault: broken" in lines and "STOPPING=1" not in lines
    systemd.read_until("WATCHDOG=1")
    assert server.process.poll() is None


@pytest.mark.parametrize("upgraded", [False, True])
def test_neither_the_binary_nor_the_key_file_is_needed_again(serve, tmp_path, monkeypatch, upgraded):
    binary, keys = Path(shutil.copy(harness.SCRIPTED, tmp_path / "qwarc")), tmp_path / "keys"
    monkeypatch.setattr(harness, "SCRIPTED", binary)
    keys.write_text("first\nsecond\n")
    server = serve("--api-key-file", keys, "--model-name", "two words")
    server.key = "second"
    binary.unlink()
    keys.unlink()
    if upgraded:
        shutil.copy("/bin/false", binary)
    for _ in range(2):
        lose(server)
        assert server.chat().json["model"] == "two words"
    assert Path(f"/proc/{server.process.pid}/comm").read_text() == "qwarc\n"
    server.key = "third"
    assert server.chat().status == 401


def test_the_fifth_loss_exits_and_the_others_leak_nothing(serve):
    server = serve("--host", "127.0.0.1", "--host", "127.0.0.2")
    descriptors = Path(f"/proc/{server.process.pid}/fd")

    def held():
        try:
            return sorted(map(os.readlink, descriptors.iterdir()))
        except FileNotFoundError:  # a connection has just closed
            return None

    before = held()
    for loss in range(1, 5):
        assert server.chat("lose it").status == 503
        wait_for(lambda loss=loss: server.log.count(READY) == loss + 1)
        assert harness.Client(server.port, host="127.0.0.2").chat().content == "Echo: hi"
    wait_for(lambda: held() == before)
    assert server.chat("lose it").status == 503
    assert server.process.wait(PATIENCE) == 1
    assert re.search('"level":"error".*failed 5 times in 15 minutes: scripted fault', server.log)


def test_a_daemon_that_waits_for_memory_answers_health_checks_and_signals(serve):
    server = serve()
    set_engine(server, load_fault="memory")
    lose(server)
    server.wait_for_log("try again .* scripted fault: memory")
    assert (server.get("/healthz").status, server.get("/readyz").status) == (200, 503)
    server.process.terminate()
    assert server.process.wait(PATIENCE) == 1
    assert re.search('"level":"error","message":"scripted fault: memory', server.log)


def test_the_next_image_keeps_the_context_and_the_device(serve):
    server = serve(engine={"context": 8192})
    set_engine(server, context=2048)
    lose(server)
    wait_for(lambda: server.log.count(READY) == 2)
    assert server.log.count('"context":8192') == 2
    set_engine(server, device_name="CPU")
    lose(server)
    server.wait_for_log("try again .* scripted has not come back")
    set_engine(server)
    wait_for(lambda: server.log.count(READY) == 3)
    assert server.chat().content == "Echo: hi"
    assert '"device":"CPU"' not in server.log


def test_a_handover_that_qwarc_did_not_make_is_refused(tmp_path):
    result = run(harness.SCRIPTED, "serve", "-m", tmp_path, env={"QWARC_HANDOVER": "2"}, check=False)
    assert result.returncode == 1 and "only qwarc itself may set it" in result.stderr
