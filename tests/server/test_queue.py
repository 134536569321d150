"""The queue, requests side by side, heartbeats, time-outs, and clients that leave or stop reading."""

import signal
import time
from itertools import islice

import pytest

from tests.server.harness import CHAT, TINY, chat_body, wait_for

COMPLETIONS = "/v1/completions"
ENDLESS = {"loop": True, "token_seconds": 0.005}


def is_heartbeat(event):
    return not any(event["choices"][0]["delta"].values()) and not event["choices"][0]["finish_reason"]


def test_full_queue_answers_429(serve):
    server = serve("--max-requests", "2", engine={"max_sessions": 1})
    server.script("a", **ENDLESS)
    long = server.begin_chat(stream=True)
    server.wait_for_queue(1, 0)
    waiting = server.begin_chat("second")
    server.wait_for_queue(1, 1)
    refused = server.chat()
    assert (refused.status, refused.headers["Retry-After"]) == (429, "2")
    assert server.get("/v1/models").status == 200
    long.close()
    assert waiting.reply().content == "Echo: second"
    assert server.chat().status == 200


def test_one_place_is_enough_for_one_client(serve):
    server = serve("--max-requests", "1")
    assert {server.chat(stream=bool(i % 2)).status for i in range(40)} == {200}


def test_short_request_passes_a_long_reply(serve):
    server = serve()
    server.script("0123456789", **ENDLESS)
    long = server.begin_chat(stream=True)
    server.wait_for_queue(1, 0)
    assert server.chat("title").content == "Echo: title"
    text = "".join(e["choices"][0]["delta"].get("reasoning_content", "") for e in islice(long.events(), 200))
    assert len(text) > 150 and ("0123456789" * 30).startswith(text)


# On the real engine, since a step of the scripted one serves only one session.
def test_every_stream_of_a_step_gets_its_tokens_without_a_heartbeat(serve):
    server = serve("--device", "cpu", "--ctx", "64K", "--heartbeat", "60", model=TINY)
    body = {"prompt": [5, 6, 7], "max_tokens": 60000, "ignore_eos": True, "stream": True}
    calls = [server.send("POST", COMPLETIONS, body) for _ in range(4)]
    server.wait_for_queue(4, 0)
    before = int(server.metrics()["qwarc_steps_total"])  # so some of each one's tokens come after these
    for call in calls:
        call.socket.settimeout(30)
        assert len(list(islice(call.events(), before + 40))) == before + 40
    for call in calls:
        call.close()


def test_short_request_passes_a_long_prefill(serve):
    server = serve()
    server.script(chunk_seconds=0.05)
    long = server.begin_chat("x" * 125_000)
    server.wait_for_queue(1, 0)
    assert server.chat("title").content == "Echo: title"
    assert server.metrics()['qwarc_queue_requests{state="running"}'] == 1
    long.close()


def test_choices_decode_together_and_come_in_order(serve):
    server = serve("--device", "cpu", model=TINY)
    body = {"prompt": [5, 6, 7], "n": 20, "max_tokens": 12, "seed": 1, "ignore_eos": True, "logprobs": 1}
    choices = server.post(COMPLETIONS, body).json["choices"]
    metrics = server.metrics()
    assert metrics["qwarc_step_sequences_total"] > 5 * metrics["qwarc_steps_total"]
    assert [choice["index"] for choice in choices] == list(range(20))
    for index in (0, 7, 19):
        (alone,) = server.post(COMPLETIONS, body | {"n": 1, "seed": 1 + index}).json["choices"]
        assert alone | {"index": index} == choices[index]

    events = list(server.send("POST", COMPLETIONS, body | {"stream": True}).events())
    pieces = [event["choices"][0] for event in events if isinstance(event, dict)]
    order = [piece["index"] for piece in pieces]
    assert order != sorted(order)
    for choice in choices:
        own = [piece for piece in pieces if piece["index"] == choice["index"]]
        assert "".join(piece["text"] for piece in own) == choice["text"]
        for column, values in choice["logprobs"].items():
            assert [value for piece in own for value in piece["logprobs"][column]] == values


def test_an_echoed_prompt_is_scored_once_for_all_its_choices(serve):
    server = serve("--device", "cpu", model=TINY)
    body = {"prompt": list(range(300, 400)), "n": 3, "max_tokens": 1, "echo": True, "logprobs": 20}
    reply = server.post(COMPLETIONS, body).json
    first, *others = [choice["logprobs"]["top_logprobs"][:100] for choice in reply["choices"]]
    assert len(first) == 100 and len(first[99]) >= 20 and others == [first, first]
    assert reply["timings"]["prompt_n"] == 100 + 2


def test_a_client_may_leave_while_slow_masks_are_computed(serve):
    server = serve()
    forms = [{"type": "array", "maxItems": i + 1, "items": {"$ref": "#", "minItems": 0}} for i in range(200)]
    slow = {"type": "json_schema", "json_schema": {"schema": {"anyOf": forms}}}
    server.script("[" * 40, keep=True, when="nest")
    leaver = server.begin_chat("nest", stream=True, n=2, enable_thinking=False, response_format=slow)
    wait_for(lambda: server.metrics()["qwarc_output_tokens_total"] >= 2)
    leaver.close()
    assert server.chat("next").content == "Echo: next"
    server.wait_for_queue(0, 0)
    server.stop()


def test_requests_without_room_wait_in_order(serve):
    server = serve(engine={"max_sessions": 1})
    server.script("a", **ENDLESS)
    calls = []
    for i in range(5):
        calls.append(server.begin_chat(f"number {i}"))
        server.wait_for_queue(1, i)
    calls[0].close()
    assert [call.reply().status for call in calls[1:]] == [200] * 4
    assert [session["output"].split("number ")[1][0] for session in server.sessions()[1:4]] == list("123")


def test_request_that_the_device_has_no_memory_for_fails(serve):
    server = serve()
    server.script(fault="memory")
    reply = server.chat()
    assert reply.status == 503 and "scripted fault: memory" in reply.error["message"]


def test_heartbeats_follow_the_clock_in_a_stalled_prefill_and_in_the_queue(serve):
    server = serve("--heartbeat", "20ms")
    server.script(chunk_seconds=400)
    calls = []
    for waiting in (0, 1):
        calls.append(call := server.begin_chat(stream=True))
        assert call.response.headers.get_content_type() == "text/event-stream"
        first, *beats = islice(call.events(), 4)
        assert first["choices"][0]["delta"]["role"] == "assistant"
        assert len(beats) == 3 and all(map(is_heartbeat, beats))
        server.wait_for_queue(1, waiting)
    server.kill()


@pytest.mark.parametrize("stream", [True, False])
@pytest.mark.parametrize("script", [{"chunk_seconds": 0.2}, ENDLESS], ids=["prefill", "decode"])
def test_client_that_leaves_frees_the_device(serve, stream, script):
    server = serve(engine={"max_sessions": 1})
    server.script("a", **script)
    running = server.begin_chat("x" * 120_000, stream=stream)
    server.wait_for_queue(1, 0)
    if script is ENDLESS:
        wait_for(lambda: server.metrics()["qwarc_output_tokens_total"])
    queued = server.begin_chat("never read", stream=stream)
    server.wait_for_queue(1, 1)
    queued.close()
    server.wait_for_queue(1, 0)
    running.close()
    assert server.chat("next").content == "Echo: next"
    server.stop()
    left, following = server.sessions()
    assert "next" in following["prompt"]
    assert left["read"] < 100_000 if script is not ENDLESS else len(left["output"]) < 10_000
    assert server.log.count("request abandoned") == 2


def test_client_that_stops_reading_holds_up_nobody(serve):
    server = serve("--ctx", "1000000", engine={"max_sessions": 1, "record": 0})
    server.script("</think>", "abc", loop=True)
    deaf = server.send("POST", CHAT, chat_body(stream=True, logprobs=True, top_logprobs=20))
    wait_for(lambda: server.metrics()["qwarc_output_tokens_total"])
    assert server.chat("next").content == "Echo: next"
    assert deaf.reply().error["code"] == "client_too_slow"


def test_queue_timeout(serve):
    server = serve("--queue-timeout", "1", engine={"max_sessions": 1})
    server.script("a", **ENDLESS)
    long = server.begin_chat()
    server.wait_for_queue(1, 0)
    streamed = server.begin_chat(stream=True)
    assert server.chat().error["code"] == "queue_timeout"
    assert streamed.reply().error["code"] == "queue_timeout"
    server.wait_for_queue(1, 0)
    long.close()


def test_request_timeout(serve):
    server = serve("--request-timeout", "0.3")
    server.script("a", keep=True, **ENDLESS)
    streamed = server.begin_chat(stream=True)
    assert server.chat().status == 408
    assert streamed.reply().error["code"] == "request_timeout"


def test_time_frozen_counts_toward_no_timeout(serve):
    server = serve("--request-timeout", "2.5", "--stall-timeout", "2.5")
    server.script("</think>", "a" * 40, token_seconds=0.01)
    call = server.begin_chat(stream=True)
    assert call.response.status == 200
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(3)
    server.process.send_signal(signal.SIGCONT)
    assert call.reply().content == "a" * 40
