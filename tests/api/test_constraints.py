"""Tool choice, strict tools and output formats, against a scripted model that would rather disobey."""

import json

import jsonschema
import pytest

from tests.api.dialects import THOUGHT, ask_chat, ask_everywhere, call, chat_tools, function
from tests.server.harness import CHAT, chat_body

PING = function("ping", strict=True, required=["loud"], loud="boolean")
PONG = function("pong", strict=True)
OK = {
    "type": "object",
    "properties": {"ok": {"type": "boolean"}},
    "required": ["ok"],
    "additionalProperties": False,
}


def test_required_forces_a_call_after_thinking(server):
    answer = ask_everywhere(server, THOUGHT + "Hello!", functions=[PING], choice="required", max_tokens=2000)
    assert (answer.reasoning, answer.text, answer.finish) == ("Hm.", "", "tool_calls")
    assert answer.calls and all(type(arguments["loud"]) is bool for _, arguments in answer.calls)


def test_a_named_tool_is_called_once_and_no_other(server):
    answer = ask_everywhere(
        server, THOUGHT + call("ping", loud="true") * 2, functions=[PING, PONG], choice="pong"
    )
    assert answer.calls == [("pong", {})]


def test_the_turn_may_end_after_one_required_call(server):
    answer = ask_everywhere(
        server, THOUGHT + call("pong"), functions=[PONG], choice="required", max_tokens=2000
    )
    assert (answer.calls, answer.finish) == ([("pong", {})], "tool_calls")


def test_the_model_cannot_leave_a_required_call_out_by_ending_in_thinking(server):
    answer = ask_everywhere(server, "Hm.", functions=[PONG], choice="pong", thinking_budget=20)
    assert answer.calls == [("pong", {})]


def test_none_keeps_the_tools_in_the_prompt_but_allows_no_call(server):
    answer = ask_everywhere(server, THOUGHT + call("pong"), functions=[PONG], choice="none")
    assert not answer.calls and "<tool_call>" not in answer.text
    assert '"name": "pong"' in server.sessions()[-1]["prompt"]


def test_allowed_tools_narrow_the_choice(server):
    server.script(THOUGHT + call("ping", loud="true"))
    allowed = {"mode": "auto", "tools": [{"type": "function", "function": {"name": "pong"}}]}
    choice = {"type": "allowed_tools", "allowed_tools": allowed}
    reply = server.chat(tools=chat_tools(PING, PONG), tool_choice=choice, seed=1).json
    assert {each["function"]["name"] for each in reply["choices"][0]["message"]["tool_calls"]} == {"pong"}


def test_a_strict_tool_leaves_strings_free_and_parameters_in_any_order(server):
    write = function("write", strict=True, required=["path", "text"], path="string", text="string")
    text = "".join(f'\tputs("line {n} </parameter>\\n");\n</function>\n' for n in range(15))
    answer = ask_everywhere(
        server, f"{THOUGHT}Writing.\n\n{call('write', text=text, path='a')}", functions=[write]
    )
    assert (answer.text, answer.calls) == ("Writing.", [("write", {"text": text, "path": "a"})])


def test_a_strict_tool_is_enforced_without_tool_choice(server):
    answer = ask_everywhere(server, THOUGHT + call("ping", loud="very"), functions=[PING])
    assert type(answer.calls[0][1]["loud"]) is bool


def test_a_call_that_the_grammar_did_not_check_is_text(server):
    spelled = call("ping", loud="very")
    answer = ask_everywhere(server, THOUGHT, *spelled.encode(), functions=[PING])
    assert (answer.text, answer.calls) == (spelled, [])


def test_a_schema_binds_only_after_thinking(server):
    answer = ask_everywhere(server, THOUGHT + '{"ok": true}', schema=OK)
    assert (answer.reasoning, answer.text) == ("Hm.", '{"ok": true}')


@pytest.mark.parametrize("thinking", [True, False])
def test_a_model_that_only_wants_line_breaks_still_finishes(server, thinking):
    answer = ask_everywhere(server, "\n", loop=True, schema=OK, enable_thinking=thinking, max_tokens=2000)
    assert answer.finish == "stop" and json.loads(answer.text).keys() == {"ok"}


def test_each_choice_gets_the_whole_schema(server):
    server.script(THOUGHT + "no", keep=True)
    response_format = {"type": "json_schema", "json_schema": {"schema": OK}}
    choices = server.chat(n=3, response_format=response_format).json["choices"]
    assert [json.loads(choice["message"]["content"]).keys() for choice in choices] == [{"ok"}] * 3


def test_json_may_hold_markup_and_tools_may_still_be_called(server):
    text = json.dumps({"how": "<function=pong></function>"})
    options = {"functions": [PONG], "response_format": {"type": "json_object"}}
    server.script(THOUGHT + text)
    assert ask_chat(server, True, **options).text == text
    server.script(THOUGHT + call("pong"))
    assert ask_chat(server, True, **options).calls == [("pong", {})]


def test_a_strict_schema_that_cannot_be_enforced_is_refused_by_name(server):
    schema = {"type": "object", "properties": {"code": {"type": "string", "pattern": "("}}}
    response_format = {"type": "json_schema", "json_schema": {"schema": schema, "strict": True}}
    tools = chat_tools({"name": "f", "parameters": schema, "strict": True})
    for reply in (server.chat(response_format=response_format, stream=True), server.chat(tools=tools)):
        assert reply.status == 400
        assert "code" in reply.json["error"]["message"] and "pattern" in reply.json["error"]["message"]


def test_a_parameter_may_be_called_pattern(server):
    grep = function("grep", strict=True, required=["pattern"], pattern="string")
    answer = ask_everywhere(server, THOUGHT + call("grep", pattern="("), functions=[grep])
    assert answer.calls == [("grep", {"pattern": "("})]


STRICT_VALUES = [
    {"type": "string", "minLength": 1, "maxLength": 3},
    {"type": ["string", "null"]},
    {"enum": ["1", "None", "true", 2, False]},
    {"enum": ["5", "True", None]},
    {"anyOf": [{"type": "string"}, {"type": "integer", "minimum": 10}]},
    {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "boolean"}}]},
    {"anyOf": [{"type": "string", "format": "date"}, {"type": "boolean"}]},
    {"type": "number", "exclusiveMinimum": 0, "maximum": 5},
    {"type": "array", "items": {"type": "integer"}, "maxItems": 2},
]


@pytest.mark.parametrize("schema", STRICT_VALUES)
def test_what_the_grammar_allows_is_valid_once_typed(server, schema):
    tool = function("f", strict=True, required=["v"], v=schema)
    finished = 0
    for written in ["", "1", "5", "12.0", "None", "True", "true", '"x"', "[1]", "[true]", "\n", "2024-01-05"]:
        server.script(THOUGHT + call("f", v=written))
        answer = ask_chat(server, False, [tool], choice="f", seed=1, max_tokens=3000)
        for _, arguments in answer.calls:
            assert jsonschema.Draft202012Validator(schema).is_valid(arguments["v"]), (written, arguments)
        finished += len(answer.calls)
    assert finished >= 9  # the scripted model cannot always find its way out of a value that was refused


def test_a_parameter_is_typed_through_any_reference(server):
    tool = function("f", strict=True, required=["v"], v={"$ref": "text#v"})
    kinds = {"number": "integer", "text": "string"}
    tool["parameters"]["$defs"] = {
        name: {"$id": name, "$defs": {"v": {"$anchor": "v", "type": kind}}} for name, kind in kinds.items()
    }
    assert ask_everywhere(server, THOUGHT + call("f", v=7), functions=[tool]).calls == [("f", {"v": "7"})]


@pytest.mark.parametrize("stream", [True, False])
def test_masks_that_overrun_their_budget_fail_that_request_alone(server, stream):
    # Each of the arrays awaits a schema of its own, which is any of them all.
    forms = [{"type": "array", "maxItems": i + 1, "items": {"$ref": "#", "minItems": 0}} for i in range(200)]
    response_format = {"type": "json_schema", "json_schema": {"schema": {"anyOf": forms}, "strict": True}}
    server.script("[" * 40 + "]" * 40, when="nest")
    server.script(THOUGHT + "calm " * 40, when="talk", token_seconds=0.002)
    other = server.send("POST", CHAT, chat_body("talk", stream=True))
    reply = server.post(
        CHAT, chat_body("nest", stream=stream, enable_thinking=False, response_format=response_format)
    )
    assert "too ambiguous" in reply.error["message"] and reply.status == (200 if stream else 400)
    assert other.reply().content == "calm " * 40
    assert ask_everywhere(server, THOUGHT + '{"ok": true}', schema=OK).text == '{"ok": true}'


def test_many_choices_do_not_multiply_the_budget_for_masks(server):
    forms = [{"type": "array", "maxItems": i + 1, "items": {"$ref": "#", "minItems": 0}} for i in range(280)]
    server.script("[[]]", keep=True)
    few, many = (server.chat(n=n, enable_thinking=False, json_schema={"anyOf": forms}) for n in (2, 16))
    assert few.content == "[[]]" and "too ambiguous" in many.error["message"]
