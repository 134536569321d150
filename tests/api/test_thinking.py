"""Whether a request thinks and for how long, how each mode samples, and what old reasoning may cost."""

import pytest

from tests.api.dialects import (
    RESPONSES,
    THOUGHT,
    ask_everywhere,
    chat_tools,
    checked,
    function,
    prompt_of,
    send_message,
)
from tests.server.harness import CHAT, chat_body


def thinks(server, path, body):
    return prompt_of(server, path, body).endswith("<think>\n")


def test_a_short_reply_thinks_only_if_asked(server):
    for path, body in (
        (CHAT, chat_body(max_tokens=40)),
        (CHAT, chat_body(max_completion_tokens=1023, stream=True)),
        (RESPONSES, {"input": "hi", "max_output_tokens": 40}),
    ):
        assert not thinks(server, path, body)
        for asked in {"enable_thinking": True}, {"reasoning": {"effort": "low"}}, {"thinking_budget": 9}:
            assert thinks(server, path, body | asked)
    assert thinks(server, CHAT, chat_body(max_tokens=1024))


def test_no_think_counts_at_the_end_of_the_last_question_or_of_the_system_text(server):
    for text in "A title. /no_think", "A title./no_think\n", "标题/no_think":
        assert not thinks(server, CHAT, chat_body([{"type": "text", "text": text}]))
        assert not thinks(server, RESPONSES, {"input": text})
        assert not thinks(server, RESPONSES, {"instructions": text, "input": "hi"})
        assert thinks(server, RESPONSES, {"instructions": text, "input": "hi /think"})
        assert thinks(server, CHAT, chat_body(text, enable_thinking=True))
    for text in "What does /no_think do?", "Open docs/no_think":
        assert thinks(server, CHAT, chat_body(text))
    earlier = [{"role": "user", "content": "/no_think"}, {"role": "assistant", "content": "Yes."}]
    assert thinks(server, CHAT, {"messages": [*earlier, {"role": "user", "content": "hi"}]})


def test_the_owners_budget_caps_every_effort(serve):
    server = serve("--thinking-budget", 100)
    for effort in (
        {"reasoning_effort": "high"},
        {"reasoning": {"effort": "max"}},
        {"output_config": {"effort": "high"}},
        {"chat_template_kwargs": {"reasoning_effort": "minimal"}},
    ):
        assert ask_everywhere(server, "x" * 300, **effort).reasoning == "x" * 100


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, (1, 0.95, 1.5)),
        ({"model": "any-nothink"}, (0.7, 0.8, 1.5)),
        ({"max_tokens": 40}, (0.7, 0.8, 1.5)),
        ({"enable_thinking": False, "top_p": 0.5}, (0.7, 0.5, 1.5)),
        ({"tools": chat_tools(function("ls"))}, (1, 0.95, 0)),
        ({"temperature": 0}, (0, 0.95, 0)),
    ],
)
def test_each_mode_has_its_own_sampling(server, fields, expected):
    checked(server.chat(**fields))
    session = server.sessions()[-1]
    assert (session["temperature"], session["top_p"], session["presence_penalty"]) == pytest.approx(expected)


def test_headers_come_before_the_prompt_is_read_and_the_role_only_with_a_token(serve):
    server = serve("--heartbeat", 60)
    for fields, first in ({}, "reasoning_content"), ({"enable_thinking": False}, "content"):
        delta = server.chat(stream=True, **fields).events[0]["choices"][0]["delta"]
        assert delta["role"] == "assistant" and delta[first]
    server.script(chunk_seconds=3600)
    waiting = server.begin_chat("new", stream=True)
    assert waiting.response.status == 200
    waiting.close()
    server.kill()


def follow_chat(server):
    messages = []
    while True:
        messages.append({"role": "user", "content": "Go on."})
        text = server.post(CHAT, {"messages": messages}).content
        messages.append({"role": "assistant", "content": text})
        yield text


def follow_responses(server):
    response = {"id": None}
    while True:
        body = {"input": "Go on.", "previous_response_id": response["id"]}
        response = checked(server.post(RESPONSES, body)).json
        yield response["output"][-1]["content"][0]["text"]


def follow_messages(server):
    messages = []
    while True:
        messages.append({"role": "user", "content": "Go on."})
        thinking = {"type": "adaptive", "display": "omitted"}
        content = send_message(server, messages=messages, thinking=thinking)["content"]
        messages.append({"role": "assistant", "content": content})
        yield content[-1]["text"]


@pytest.mark.parametrize("follow", [follow_chat, follow_responses, follow_messages])
def test_reasoning_that_was_put_back_gives_way_oldest_first(serve, follow):
    server = serve("--ctx", 8192)
    replies = follow(server)
    for turn in range(12):
        server.script(f"Thought {turn}: " + "x" * 1500 + THOUGHT + f"Answer {turn}.")
        assert next(replies) == f"Answer {turn}."
        prompt = server.sessions()[-1]["prompt"]
        kept = [f"Thought {earlier}:" in prompt for earlier in range(turn)]
        assert kept == sorted(kept) and kept[-1:] != [False]
        assert all(f"Answer {earlier}." in prompt for earlier in range(turn))
    assert not kept[0]
