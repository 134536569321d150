"""Replies against Open Responses' schema and Anthropic's SDK, and the routes that clients try."""

import re

import anthropic
import openai
import pytest
from openresponses_types import types as spec
from pydantic import TypeAdapter

from tests.api.dialects import MESSAGES, RESPONSES, THOUGHT, call, checked, function, send_message
from tests.api.test_history import tokens_read_again
from tests.server.harness import chat_body

USER = {"role": "user", "content": "hi"}
TOOL = {"type": "function", **function("ls", dir="string")}
EVENTS = [kind for name, kind in vars(spec).items() if name.endswith("StreamingEvent")]


def test_responses_and_their_events_follow_open_responses_schema(server):
    by_type = {value: kind for kind in EVENTS for value in kind.model_fields["type"].annotation}
    image = {"type": "input_image", "image_url": "data:image/png;base64,QUJD"}
    said = {"type": "message", "role": "assistant", "phase": "commentary", "content": "So."}
    settings = {"reasoning": {"effort": "minimal"}, "text": {"verbosity": "low"}, "top_logprobs": 2}
    settings |= {
        "prompt_cache_key": "k",
        "safety_identifier": "s",
        "max_tool_calls": 3,
        "service_tier": "flex",
    }
    for output, body in (
        ("ok", {"input": "hi"}),
        (
            "ok",
            {
                "input": [
                    {"role": "system", "content": "Be brief."},
                    USER,
                    said,
                    {"role": "user", "content": [image]},
                ]
            },
        ),
        ("ok", {"input": "hi", **settings}),
        ("{}", {"input": "hi", "text": {"format": {"type": "json_object"}}}),
        ("x" * 99, {"input": "hi", "max_output_tokens": 20, "reasoning": {"effort": "low"}}),
        (call("ls", dir="a"), {"input": "hi", "tools": [TOOL, {"type": "function", "name": "bare"}]}),
        (
            call("ls"),
            {
                "input": "hi",
                "tools": [TOOL],
                "tool_choice": {"type": "allowed_tools", "tools": [{"type": "function", "name": "ls"}]},
            },
        ),
    ):
        for _ in range(2):
            server.script(THOUGHT + output)
        reply = checked(server.post(RESPONSES, body))
        response = spec.ResponseResource.model_validate_json(reply.body, strict=True)
        assert (response.completed_at is None) == (response.status != "completed")
        assert response.prompt_cache_key == body.get("prompt_cache_key")
        assert server.get(f"{RESPONSES}/{response.id}").json == reply.json
        for event in server.post(RESPONSES, body | {"stream": True}).events:
            TypeAdapter(by_type[event["type"]]).validate_python(event)
    server.script(fault="error", fault_at=3)
    spec.ResponseFailedStreamingEvent.model_validate(
        server.post(RESPONSES, {"input": "hi", "stream": True}).events[-1]
    )


@pytest.mark.parametrize("stream", [False, True])
def test_anthropics_limits_end_a_reply_as_its_sdk_says(serve, stream):
    server = serve("--ctx", 512)
    body = chat_body("x" * 400, stream=stream, thinking={"type": "adaptive"})
    warmed = send_message(server, **body, max_tokens=0)
    assert (warmed["content"], warmed["stop_reason"], warmed["usage"]["output_tokens"]) == (
        [],
        "max_tokens",
        0,
    )
    server.script(THOUGHT + "x" * 999, keep=True)
    full = send_message(server, **body, max_tokens=4096)
    assert full["stop_reason"] == "model_context_window_exceeded"
    assert full["usage"]["cache_read_input_tokens"] > 400
    assert send_message(server, **body, max_tokens=20)["stop_reason"] == "max_tokens"
    with pytest.raises(anthropic.BadRequestError) as refused:
        anthropic.Anthropic(base_url=server.url, api_key="none").messages.create(
            model="any", max_tokens=9, **chat_body("x" * 600, stream=stream)
        )
    assert re.match(r"prompt is too long: 6\d\d tokens > 512 maximum", refused.value.body["error"]["message"])
    assert refused.value.request_id == refused.value.response.headers["X-Request-Id"]


@pytest.mark.parametrize("stream", [False, True])
def test_omitted_thinking_is_not_sent_and_is_put_back(server, stream):
    server.script(THOUGHT + "ok", keep=True)
    fields = {"stream": stream, "thinking": {"type": "adaptive", "display": "omitted"}}
    content = send_message(server, **chat_body(**fields))["content"]
    assert (content[0]["thinking"], content[1]["text"]) == ("", "ok") and content[0]["signature"]
    send_message(server, messages=[USER, {"role": "assistant", "content": content}, USER], **fields)
    assert tokens_read_again(*reversed(server.sessions())) == 1


def test_input_tokens_are_counted_as_a_response_would_read_them(server):
    client = openai.OpenAI(base_url=f"{server.url}/v1", api_key="none")
    first = client.responses.create(model="any", input="hi")
    wanted = {"format": {"type": "json_schema", "name": "s", "schema": {"const": 1}}}
    body = {
        "model": "any",
        "input": "more",
        "tools": [TOOL],
        "previous_response_id": first.id,
        "text": wanted,
    }
    counted = client.responses.input_tokens.count(**body)
    assert counted.object == "response.input_tokens" and len(server.sessions()) == 1
    assert counted.input_tokens == client.responses.create(**body).usage.input_tokens
    counted = server.post(f"{MESSAGES}/count_tokens", chat_body("s", guided_json={}))
    usage = send_message(server, **chat_body("s", guided_json={}, max_tokens=1))["usage"]
    assert counted.json["input_tokens"] == usage["input_tokens"] + usage["cache_read_input_tokens"]


def test_health_needs_no_key_and_a_wrong_path_says_what_to_do(serve):
    server = serve(key="a-key-that-is-long-enough")
    for path in ("/health", "/v1/health"):
        assert server.get(path, {"Authorization": None}).json == {"status": "ok"}
    for path, advice in {
        "/v1/responses/compact": "summary",
        "/v1/responses/resp_1/cancel": "Close its connection",
        "/v1/v1/messages": "remove /v1",
        "/v1/chat/completions/chat/completions": "base URL is too long",
        "/chat/completions": "Add /v1",
        "/v1/embeddings": "another server",
        "/api/chat": "Ollama",
        "/elsewhere": "/v1/chat/completions",
    }.items():
        reply = server.post(path, {})
        assert reply.status == 404 and advice in reply.json["error"]["message"], path
    assert (
        server.post("/v1/v1/messages", {}, {"anthropic-version": "1"}).json["error"]["type"]
        == "not_found_error"
    )
