"""Starting, draining, systemd's notifications, device failures, and unloading."""

import re
import signal
import time
from pathlib import Path

import pytest

from tests.server.harness import PATIENCE, wait_for

ENDLESS = {"loop": True, "token_seconds": 0.005}
WEIGHTS = 'qwarc_device_memory_bytes{use="weights"}'


def test_while_loading_health_passes_and_requests_wait(serve):
    server = serve(engine={"load_seconds": 600}, ready=False)
    assert server.get("/healthz").status == 200
    assert (server.get("/readyz").status, server.metrics()["qwarc_ready"]) == (503, 0)
    server.stop()
    assert serve(engine={"load_seconds": 0.3}, ready=False).chat().content == "Echo: hi"


def test_failed_load_exits_with_its_cause(serve):
    server = serve(engine={"load_fault": "memory"}, ready=False)
    assert server.process.wait(PATIENCE) == 1
    assert re.search('"level":"error".*scripted fault: memory', server.log)


def test_drain_lets_requests_finish(serve):
    server = serve("--drain-timeout", "10m", engine={"max_sessions": 1})
    server.script("a", **ENDLESS)
    running = server.begin_chat(stream=True)
    server.wait_for_queue(1, 0)
    queued = server.begin_chat("queued")
    server.wait_for_queue(1, 1)
    server.process.terminate()
    wait_for(lambda: server.get("/readyz").status == 503)
    late = server.chat()
    assert (late.status, late.headers["Connection"], server.get("/healthz").status) == (503, "close", 200)
    running.close()
    assert queued.reply().content == "Echo: queued"
    assert server.process.wait(PATIENCE) == 0


@pytest.mark.parametrize(("deadline", "signals"), [("0.2", 1), ("10m", 2)])
def test_drain_ends_streams_with_an_error_event(serve, deadline, signals):
    server = serve("--drain-timeout", deadline)
    server.script("a", keep=True, **ENDLESS)
    streamed, whole = server.begin_chat(stream=True), server.begin_chat()
    server.wait_for_queue(2, 0)
    for _ in range(signals):
        server.process.send_signal(signal.SIGINT)
        server.wait_for_log("draining")
    assert streamed.reply().error["code"] == "shutting_down"
    assert whole.reply().status == 503
    assert server.process.wait(PATIENCE) == 0
    assert len(server.sessions()) == 2


def test_drain_delay_takes_requests_while_unready(serve):
    server = serve("--drain-delay", "10m")
    server.process.terminate()
    wait_for(lambda: server.get("/readyz").status == 503)
    assert server.chat().content == "Echo: hi"


def test_systemd_hears_of_each_phase(serve, systemd):
    server = serve(engine={"load_seconds": 0.3}, env=systemd.env, ready=False)
    loading = systemd.read_until("READY=1")
    assert any(line.startswith("EXTEND_TIMEOUT_USEC=") for line in loading)
    assert server.get("/readyz").status == 200
    systemd.read_until("WATCHDOG=1")
    server.process.terminate()
    systemd.read_until("STOPPING=1")
    assert server.process.wait(PATIENCE) == 0


def test_hung_device_fails_all_requests_and_exits(serve):
    server = serve("--stall-timeout", "1.5", engine={"max_sessions": 1})
    server.script("a", **ENDLESS)
    server.script("abcdef", fault="hang", fault_at=3)
    calls = []
    for waiting, stream in enumerate((False, True, False)):
        calls.append(server.begin_chat(stream=stream))
        server.wait_for_queue(1, waiting)
    calls[0].close()
    for error in (calls[1].reply().error, calls[2].reply().error):
        assert error["code"] == "device_failed" and "no progress" in error["message"]
    assert server.process.wait(PATIENCE) == 1
    assert re.search('"level":"error".*no progress', server.log)


def test_hang_while_loading_exits(serve):
    server = serve("--stall-timeout", "0.05", engine={"load_fault": "hang"}, ready=False)
    assert server.process.wait(PATIENCE) == 1
    assert "no progress" in server.log


def test_one_failed_request_leaves_the_server_up(serve):
    server = serve()
    server.script(fault="error")
    assert server.chat().status == 500
    assert server.chat().content == "Echo: hi"


def test_idle_unload_and_what_does_not_wake_it(serve):
    server = serve("--idle-unload", "100ms", "--heartbeat", "20ms", engine={"load_seconds": 0.3})
    wait_for(lambda: server.metrics()[WEIGHTS] == 0)
    for path in ("/healthz", "/readyz", "/v1/models", "/"):
        assert server.get(path).status == 200
    assert server.metrics()["qwarc_model_loads_total"] == 1
    reply = server.chat(stream=True)
    assert reply.content == "Echo: hi"
    assert not any(reply.events[1]["choices"][0]["delta"].values()), "no heartbeat came during the load"
    assert server.metrics()["qwarc_model_loads_total"] == 2


def test_unload_call(serve):
    server = serve()
    server.script("a", **ENDLESS)
    long = server.begin_chat()
    server.wait_for_queue(1, 0)
    assert server.post("/unload").status == 409
    long.close()
    for _ in range(2):
        assert server.post("/unload").json == {"status": "unloaded"}
        assert server.metrics()[WEIGHTS] == 0
    assert server.chat().content == "Echo: hi"
    assert server.metrics()[WEIGHTS] > 0


def test_reload_without_memory_fails_only_the_request(serve):
    server = serve(engine={"reload_fault": "memory"})
    server.post("/unload")
    assert (server.chat().status, server.get("/healthz").status) == (503, 200)


def test_idle_daemon_hardly_wakes(serve):
    server = serve()
    server.chat()

    def activity():
        tasks = Path(f"/proc/{server.process.pid}/task")
        statuses = "".join(status.read_text() for status in tasks.glob("*/status"))
        ticks = (tasks.parent / "stat").read_text().split()[13:15]
        return sum(map(int, re.findall(r"\nvoluntary_ctxt_switches:\s+(\d+)", statuses))), sum(
            map(int, ticks)
        )

    time.sleep(0.3)
    (wakes, ticks), started = activity(), time.monotonic()
    time.sleep(1)
    later_wakes, later_ticks = activity()
    assert later_wakes - wakes <= 4 + 2 * (time.monotonic() - started)
    assert later_ticks - ticks <= 2
