"""Asks one question in each of the three chat APIs, and reads each reply into one form.

Every reply and event is validated against the official SDK's own types, and every stream against the order
that clients rely on.
"""

import json
from dataclasses import dataclass, field

import anthropic.types
import openai.types.chat
import openai.types.responses
from pydantic import TypeAdapter

from tests.server.harness import CHAT, chat_body

RESPONSES, MESSAGES = "/v1/responses", "/v1/messages"
RESPONSE_EVENT = TypeAdapter(openai.types.responses.ResponseStreamEvent)
MESSAGE_EVENT = TypeAdapter(anthropic.types.RawMessageStreamEvent)
BUILTIN_CALLS = ("shell_call", "local_shell_call", "apply_patch_call", "tool_search_call")
THOUGHT = "Hm.\n</think>\n\n"


def call(name, /, **parameters):
    """A call as the model writes it."""
    body = "".join(f"<parameter={key}>\n{value}\n</parameter>\n" for key, value in parameters.items())
    return f"<tool_call>\n<function={name}>\n{body}</function>\n</tool_call>"


def function(name, /, strict=None, required=(), **properties):
    """A property is a type's name or a schema."""
    schemas = {key: {"type": p} if isinstance(p, str) else p for key, p in properties.items()}
    parameters = {"type": "object", "properties": schemas, "required": list(required)}
    if strict:
        parameters["additionalProperties"] = False
    return {"name": name, "parameters": parameters} | ({"strict": True} if strict else {})


def chat_tools(*functions):
    return [{"type": "function", "function": each} for each in functions]


@dataclass
class Answer:
    reasoning: str = ""
    text: str = ""
    calls: list = field(default_factory=list)  # (name, arguments), of those that a client would run
    finish: str = "stop"
    pieces: int = field(default=0, compare=False)  # of streamed arguments

    def add_call(self, name, arguments):
        # A chat client cannot tell a cut call from a whole one but by its JSON.
        try:
            self.calls.append((name, json.loads(arguments)))
        except json.JSONDecodeError:
            assert self.finish == "length", arguments


def checked(reply):
    assert reply.status == 200, reply.body
    return reply


def named_events(reply):
    """Each frame's `event:` line must agree with its type."""
    names = [line[7:].decode() for line in reply.body.split(b"\n") if line.startswith(b"event: ")]
    assert names == [event["type"] for event in reply.events]
    return reply.events


def merge_chunks(events, index=0):
    assert events[-1] == "[DONE]"
    for event in events[:-1]:
        openai.types.chat.ChatCompletionChunk.model_validate(event)
    choices = [choice for event in events[:-1] for choice in event["choices"] if choice["index"] == index]
    assert choices[0]["delta"]["role"] == "assistant"
    assert [bool(choice["finish_reason"]) for choice in choices] == [False] * (len(choices) - 1) + [True]
    message, calls = {"role": "assistant"}, []
    for delta in (choice["delta"] for choice in choices):
        for key in ("content", "reasoning_content"):
            message[key] = message.get(key, "") + delta.get(key, "")
        for piece in delta.get("tool_calls", []):
            if piece["index"] == len(calls):
                assert piece["id"] and piece["function"]["name"]
                calls.append({key: piece[key] for key in ("id", "type", "function")})
            else:
                assert piece.keys() == {"index", "function"} and piece["function"].keys() == {"arguments"}
                calls[piece["index"]]["function"]["arguments"] += piece["function"]["arguments"]
    return {"message": message | {"tool_calls": calls}, "finish_reason": choices[-1]["finish_reason"]}


def ask_chat(server, stream, functions=(), choice=None, schema=None, **fields):
    if schema:
        fields["response_format"] = {"type": "json_schema", "json_schema": {"schema": schema, "strict": True}}
    if choice not in (None, "auto", "none", "required"):
        choice = {"type": "function", "function": {"name": choice}}
    body = chat_body(stream=stream, tools=chat_tools(*functions), tool_choice=choice, **fields)
    reply = checked(server.post(CHAT, body))
    if not stream:
        openai.types.chat.ChatCompletion.model_validate(reply.json)
    first = merge_chunks(reply.events) if stream else reply.json["choices"][0]
    message = first["message"]
    answer = Answer(
        message.get("reasoning_content", ""), message["content"] or "", [], first["finish_reason"]
    )
    for each in message.get("tool_calls", []):
        answer.add_call(each["function"]["name"], each["function"]["arguments"])
    answer.pieces = reply.body.count(b'"arguments"')
    return answer


def item_text(item):
    parts = item.get("content") or item.get("summary") or []
    return item.get("arguments") or item.get("input") or "".join(part["text"] for part in parts)


def merge_response_events(events):
    for event in events:
        RESPONSE_EVENT.validate_python(event)
    assert [event["sequence_number"] for event in events] == list(range(len(events)))
    assert [event["type"] for event in events[:2]] == ["response.created", "response.in_progress"]
    response = events[-1]["response"]
    assert events[-1]["type"] == f"response.{response['status']}"
    for index, item in enumerate(response["output"]):
        own = [event for event in events if event.get("output_index") == index]
        assert {event.get("item_id") or event["item"]["id"] for event in own} == {item["id"]}
        if item["type"] in BUILTIN_CALLS:
            assert [event["type"].removeprefix("response.output_item.") for event in own] == ["added", "done"]
            assert own[-1]["item"] == item
            continue
        assert item_text(own[0]["item"]) == ""
        assert "".join(event.get("delta", "") for event in own) == item_text(item)
        part, text = {
            "reasoning": (["reasoning_summary_part"], "reasoning_summary_text"),
            "message": (["content_part"], "output_text"),
            "function_call": ([], "function_call_arguments"),
            "custom_tool_call": ([], "custom_tool_call_input"),
        }[item["type"]]
        expected = [f"{name}.added" for name in ["output_item", *part]] + [f"{text}.delta"]
        if item["status"] == "completed":
            expected += [f"{name}.done" for name in [text, *part, "output_item"]]
            assert own[-1]["item"] == item
        assert list(dict.fromkeys(event["type"].removeprefix("response.") for event in own)) == expected
    return response


def respond(server, **body):
    reply = checked(server.post(RESPONSES, body))
    response = merge_response_events(named_events(reply)) if body.get("stream") else reply.json
    openai.types.responses.Response.model_validate(response)
    return response


def ask_responses(server, stream, functions=(), choice=None, schema=None, max_tokens=None, **fields):
    if schema:
        fields["text"] = {"format": {"type": "json_schema", "name": "s", "schema": schema, "strict": True}}
    if choice not in (None, "auto", "none", "required"):
        choice = {"type": "function", "name": choice}
    tools = [{"type": "function", **each} for each in functions]
    response = respond(
        server,
        input="hi",
        stream=stream,
        tools=tools,
        tool_choice=choice,
        max_output_tokens=max_tokens,
        **fields,
    )
    answer = Answer()
    for item in response["output"]:
        if item["type"] == "reasoning":
            answer.reasoning += item_text(item)
        elif item["type"] == "message":
            answer.text += item_text(item)
        elif item["status"] == "completed":
            answer.add_call(item["name"], item["arguments"])
    answer.finish = "length" if response["incomplete_details"] else "tool_calls" if answer.calls else "stop"
    return answer


def merge_message_events(events):
    events = [event for event in events if event["type"] != "ping"]
    for event in events:
        MESSAGE_EVENT.validate_python(event)
    assert [events[i]["type"] for i in (0, -2, -1)] == ["message_start", "message_delta", "message_stop"]
    message = events[0]["message"] | events[-2]["delta"] | {"usage": events[-2]["usage"]}
    block = None
    for event in events[1:-2]:
        assert event["index"] == len(message["content"])
        if event["type"] == "content_block_start":
            assert block is None
            block = event["content_block"]
        elif event["type"] == "content_block_delta":
            (key,) = event["delta"].keys() - {"type"}
            block[key] = block.get(key, "") + event["delta"][key]
        else:
            if block["type"] == "tool_use":
                block["input"] = json.loads(block.pop("partial_json"))
            message["content"].append(block)
            block = None
    assert block is None or message["stop_reason"] == "max_tokens"
    return message


def send_message(server, **body):
    reply = checked(server.post(MESSAGES, body))
    message = merge_message_events(named_events(reply)) if body.get("stream") else reply.json
    anthropic.types.Message.model_validate(message)
    return message


def ask_messages(server, stream, functions=(), choice=None, schema=None, stop=None, **fields):
    if schema:
        fields["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
    if choice:
        modes = {"auto": "auto", "none": "none", "required": "any"}
        fields["tool_choice"] = (
            {"type": modes[choice]} if choice in modes else {"type": "tool", "name": choice}
        )
    tools = [
        {"name": f["name"], "input_schema": f["parameters"], "strict": f.get("strict")} for f in functions
    ]
    body = chat_body(stream=stream, tools=tools, stop_sequences=stop, thinking={"type": "adaptive"}, **fields)
    message = send_message(server, **body)
    blocks = message["content"]
    return Answer(
        "".join(block.get("thinking", "") for block in blocks),
        "".join(block.get("text", "") for block in blocks),
        [(block["name"], block["input"]) for block in blocks if block["type"] == "tool_use"],
        {"tool_use": "tool_calls", "max_tokens": "length"}.get(message["stop_reason"], "stop"),
    )


def ask_everywhere(server, *output, loop=False, **request):
    """The answer to a scripted output, which must be the same in every API, streamed or not.

    The scripted model has a token for each byte, so the stream is split at every byte.
    """
    if "max_tokens" in request:  # a short reply thinks only when asked
        request = {"enable_thinking": True} | request
    answers = []
    for ask in (ask_chat, ask_responses, ask_messages):
        for stream in (True, False):
            server.script(*output, loop=loop)
            answers.append(ask(server, stream, seed=1, **request))
    # repr tells 1 from 1.0 and from True.
    assert all(answer == answers[0] and repr(answer.calls) == repr(answers[0].calls) for answer in answers), (
        answers
    )
    return answers[0]


def prompt_of(server, path, body):
    """The text that the model was given."""
    checked(server.post(path, body))
    return server.sessions()[-1]["prompt"]
