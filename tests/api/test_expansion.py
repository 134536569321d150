"""No small body grows into a large cost, on the way in or out."""

import contextlib
import re

import pytest

from tests.api.dialects import MESSAGES, RESPONSES, checked
from tests.api.test_meaning import USER, refusal
from tests.api.test_requests import COMPLETIONS
from tests.server.harness import CONTROLS, wait_for

LONGEST = 256 + CONTROLS.index(max(CONTROLS, key=len))


@pytest.mark.parametrize("stream", [False, True])
def test_an_echo_that_would_be_huge_is_refused_before_any_work(serve, stream):
    server = serve("--ctx", 262144)
    body = {"echo": True, "n": 128, "max_tokens": 1, "stream": stream}
    for fields in (
        {"prompt": [LONGEST] * 100000},
        {"prompt": [0] * 200000},  # each is six bytes in JSON
        {"prompt": [[LONGEST] * 10000] * 10},
        {"prompt": "a" * 2000, "logprobs": 20},
    ):
        assert "'echo' would make a reply of more than 128 MiB" in refusal(server, COMPLETIONS, body | fields)
    assert not server.sessions()
    checked(server.post(COMPLETIONS, body | {"prompt": [LONGEST] * 100}))


def test_echoes_that_wait_share_one_budget(serve):
    server = serve("--ctx", 262144, engine={"record": 0})
    server.script(chunk_seconds=0.05, keep=True)
    body = {"prompt": [LONGEST] * 100000, "echo": True, "n": 64, "max_tokens": 1, "stream": True}
    waiting = [server.send("POST", COMPLETIONS, body) for _ in range(2)]
    assert [each.response.status for each in waiting] == [200, 200]
    assert server.post(COMPLETIONS, body).status == 429
    for each in waiting:
        each.close()

    def is_accepted():
        with contextlib.closing(server.send("POST", COMPLETIONS, body)) as again:
            return again.response.status == 200

    wait_for(is_accepted)


def test_a_streamed_echo_within_the_limit_waits_for_its_reader(serve):
    server = serve("--ctx", 262144, engine={"record": 0})
    body = {"prompt": [0] * 200000, "echo": True, "n": 32, "max_tokens": 1, "stream": True}
    call = server.send("POST", COMPLETIONS, body)
    assert call.response.status == 200
    server.wait_for_queue(0, 0)
    assert call.reply().body.count(b'"finish_reason":"length"') == 32


def test_detokenizing_is_bounded(serve, test_data):
    server = serve(tokenizer=test_data / "tokenizer.json.xz")
    spaces = server.post("/tokenize", {"content": " " * 1000}).json["tokens"][0]
    assert "128 MiB" in refusal(server, "/detokenize", {"tokens": [spaces] * 1000000})


def test_a_reply_that_is_held_stops_at_the_limit(serve):
    server = serve("--ctx", 262144, engine={"record": 0})
    server.script("</think>" + "x" * 1000, loop=True, keep=True)
    reply = server.chat(n=128, top_logprobs=20)
    assert (reply.status, reply.error["code"]) == (413, "reply_too_large")


def test_tool_changes_are_counted(server):
    space = {"type": "namespace", "name": "s", "tools": [{"name": f"f{n}"} for n in range(2000)]}
    update = {
        "type": "configuration_update",
        "tools": {"add": [{"reference": {"type": "namespace", "name": "s"}}]},
    }
    assert "limit of 8192" in refusal(
        server, RESPONSES, {"input": [USER, *[update] * 5000], "tools": [space]}
    )
    result = {"type": "tool_result", "content": [{"type": "tool_reference", "tool_name": "f"}] * 10000}
    assert "limit of 8192" in refusal(server, MESSAGES, {"messages": [{"role": "user", "content": [result]}]})


@pytest.mark.parametrize(
    ("items", "limit"),
    [
        ([USER | {"padding": [0] * 800_000}], "2097152 JSON values"),
        ([{"type": "reasoning", "summary": [{"text": "x" * (12 << 20)}]}, USER], "32 MiB of text"),
    ],
)
def test_a_stored_conversation_cannot_hold_much_more_than_the_context_shows(server, items, limit):
    body = {"input": items, "preserve_thinking": False}
    for _ in range(3):
        body["previous_response_id"] = checked(server.post(RESPONSES, body)).json["id"]
    for path in (RESPONSES, f"{RESPONSES}/input_tokens"):
        assert limit in refusal(server, path, body | {"input": "hi"})


def test_log_probabilities_do_not_weigh_on_later_turns(serve):
    server = serve("--ctx", 262144, engine={"record": 0})
    server.script("</think>" + "x" * 25_000)
    reply = checked(server.post(RESPONSES, {"input": "hi", "top_logprobs": 20})).body
    assert reply.count(b'"logprob"') == 21 * 25_000
    name = re.search(rb"resp_\w+", reply)[0].decode()
    later = checked(server.post(RESPONSES, {"input": "hi", "previous_response_id": name}))
    assert later.json["usage"]["input_tokens"] > 25_000
    checked(server.request("DELETE", f"{RESPONSES}/{name}"))
