"""What the model writes, and what clients must get for it."""

import json

import pytest

from tests.api.dialects import THOUGHT, Answer, ask_everywhere, call, function

LS = function("ls", dir="string")
READ = function("read", required=["path"], path="string", limit="integer")
WRITE = function("write", text="string", path="string")


def called(*calls, text="", reasoning="Hm."):
    return Answer(reasoning, text, list(calls), "tool_calls")


def test_a_call_that_ends_the_turn_inside_thinking_is_a_call(server):
    answer = ask_everywhere(server, "I need the list.\n", call("ls", dir="src"), "\n", functions=[LS])
    assert answer == called(("ls", {"dir": "src"}), reasoning="I need the list.")


@pytest.mark.parametrize(
    ("thinking", "ending", "text"),
    [
        (f"I could do\n{call('ls', dir='x')}\nbut no.", "</think>Done.", "Done."),
        (f"I could do\n{call('ls', dir='x')}", "\n</think>\n\nDone.", "Done."),
        (f"I could do\n{call('undeclared')}", "<|im_end|>Done.", "Done."),
        ("I could do <tool_call>\n<function=ls>\n<parameter=dir>\nx", "</think>Done.", "Done."),
    ],
)
def test_markup_that_is_only_thought_about_stays_reasoning(server, thinking, ending, text):
    assert ask_everywhere(server, thinking + ending, functions=[LS]) == Answer(thinking, text)


def test_prose_may_lead_up_to_parallel_calls(server):
    output = f"{THOUGHT}Checking.\n\n{call('ls', dir='.')}\n{call('ls')}"
    assert ask_everywhere(server, output, functions=[LS]) == called(
        ("ls", {"dir": "."}), ("ls", {}), text="Checking."
    )


def test_the_turn_ends_after_one_call_if_parallel_calls_are_off(server):
    output = f"{THOUGHT}{call('ls', dir='a')}\n{call('ls', dir='b')}"
    assert ask_everywhere(server, output, functions=[LS], parallel_tool_calls=False) == called(
        ("ls", {"dir": "a"})
    )


def test_parameters_come_in_any_order(server):
    answer = ask_everywhere(server, THOUGHT + call("read", limit=5, path="a"), functions=[READ])
    assert answer == called(("read", {"limit": 5, "path": "a"}))


@pytest.mark.parametrize(
    "value",
    [
        "\t\treturn 0;\n",
        "\n\n a \r\n\n",
        "",
        'puts("</parameter>");',
        "a</parameter>",
        "a\n</parameter>\nb",
        "a\n</function>\nb",
        "a\n<parameter=other>\nb",
        "<tool_call></tool_call> and </think>",
        "test 1 -lt 2 && echo '<a>&amp;'",
        'quote " slash \\n nul \0 é 🦀',
    ],
)
def test_a_string_value_arrives_byte_for_byte(server, value):
    answer = ask_everywhere(server, THOUGHT + call("write", text=value, path="p"), functions=[WRITE])
    assert answer == called(("write", {"text": value, "path": "p"}))


WHOLE = call("read", limit=5, path="a")


@pytest.mark.parametrize(
    "slip",
    [
        WHOLE.replace("a\n</parameter>", "a"),
        WHOLE.replace("5\n</parameter>", "5"),
        WHOLE.replace("</parameter>", "</parameter>\n</parameter>"),
        WHOLE.replace("</function>", "</function>\n</function>"),
        WHOLE.replace("\n</parameter>", "</parameter>"),
        WHOLE.replace("</function>\n", ""),
        WHOLE.removesuffix("\n</tool_call>"),
        WHOLE.removesuffix("\n</function>\n</tool_call>"),
        WHOLE.removeprefix("<tool_call>\n"),
        WHOLE.replace("\n", ""),
    ],
)
def test_an_unambiguous_slip_in_the_markup_is_forgiven(server, slip):
    assert ask_everywhere(server, THOUGHT + slip, functions=[READ]) == called(
        ("read", {"limit": 5, "path": "a"})
    )


@pytest.mark.parametrize(
    "text",
    ['<tool_call>\n{"name": "ls"}\n</tool_call>', "<tool_call>\n<function=ls>\nwhat?", "a < b <tool_call>"],
)
def test_other_broken_markup_is_text(server, text):
    assert ask_everywhere(server, THOUGHT + text, functions=[LS]) == Answer("Hm.", text)


def test_a_made_up_tool_is_passed_on_for_the_client_to_refuse(server):
    assert ask_everywhere(server, THOUGHT + call("cat", n=1), functions=[LS]) == called(("cat", {"n": 1}))


def test_without_tools_nothing_is_a_call(server):
    text = f"Write <tool_call> first.\n{call('ls')}"
    assert ask_everywhere(server, THOUGHT + text) == Answer("Hm.", text)


def test_a_call_cut_by_the_limit_is_never_closed(server):
    output = THOUGHT + call("write", text="word " * 500)
    assert ask_everywhere(server, output, functions=[WRITE], max_tokens=60) == Answer("Hm.", finish="length")


def test_a_call_that_the_model_abandons_is_never_closed(server):
    output = THOUGHT + "<tool_call>\n<function=write>\n<parameter=text>\nhalf"
    assert ask_everywhere(server, output, functions=[WRITE]) == Answer("Hm.", finish="length")


@pytest.mark.parametrize(
    ("schema", "value"),
    [("string", "x" * 1500), ({"type": ["string", "null"]}, "x" * 1500), ("array", [{"old": "x" * 1500}])],
)
def test_a_long_value_is_streamed_as_it_is_made(server, schema, value):
    written = value if isinstance(value, str) else json.dumps(value)
    answer = ask_everywhere(server, THOUGHT + call("f", v=written), functions=[function("f", v=schema)])
    assert answer.calls == [("f", {"v": value})]
    assert answer.pieces > 1200


NULLABLE_INTEGER = {"type": ["integer", "null"]}
TYPED_VALUES = [
    ({"anyOf": [{"type": "object"}, {"type": "null"}]}, '{"n":1}', {"n": 1}),
    ({"oneOf": [{"$ref": "#/$defs/a~1list"}, {"const": 3}]}, "[1]", [1]),
    ({"allOf": [{"$ref": "#/$defs/text"}]}, "12", "12"),
    ({"$ref": "#/$defs/loop"}, "12", 12),
    ({"enum": ["1", "2"]}, "1", "1"),
    ({"enum": [1, 2]}, "1", 1),
    (NULLABLE_INTEGER, "None", None),
    ({"type": "integer", "nullable": True}, "null", None),
    ("integer", "None", "None"),
    ("boolean", "True", True),
    ("string", "True", "True"),
    ("array", '[{"ok":false,"x":null}]', [{"ok": False, "x": None}]),
    ("array", "[{'ok': False, 'x': 'it\\'s \"None\"'},]", [{"ok": False, "x": 'it\'s "None"'}]),
    ("array", '["a\nb", "\\d"]', ["a\nb", "\\d"]),
    ("array", "[1, oops", "[1, oops"),
    ("string", "null", "null"),
    ("string", "007", "007"),
    ("string", '{"a":1}', '{"a":1}'),
    ({"type": ["string", "integer"]}, "2024-01-05", "2024-01-05"),
    ({"type": ["string", "boolean"]}, "true story", "true story"),
    ({"type": ["string", "null"]}, "12", "12"),
    ("integer", "1000.0", 1000),
    ("integer", '"1000"', 1000),
    ("integer", " 9007199254740993 ", 9007199254740993),
    ("number", "1.0", 1),
    ("number", "1.50", 1.5),
    ({}, "007", "007"),
    ({}, "[7]", [7]),
]


@pytest.mark.parametrize(("schema", "written", "value"), TYPED_VALUES)
def test_the_schema_decides_a_values_type(server, schema, written, value):
    tool = function("f", v=schema)
    definitions = {"a/list": {"type": "array"}, "text": {"type": "string"}, "loop": {"$ref": "#/$defs/loop"}}
    tool["parameters"]["$defs"] = definitions
    answer = ask_everywhere(server, THOUGHT + call("f", v=written), functions=[tool])
    assert repr(answer.calls) == repr([("f", {"v": value})])


def test_a_character_split_over_tokens_arrives_whole(server):
    assert ask_everywhere(server, THOUGHT, 0xF0, 0x9F, 0xA6, 0x80).text == "🦀"


def test_a_bad_byte_in_thinking_costs_nothing(server):
    answer = ask_everywhere(server, 0xE2, 0x82, "x</think>", call("ls"), functions=[LS])
    assert answer == called(("ls", {}), reasoning="\ufffdx")


def test_stop_strings_match_only_in_the_answer(server):
    assert ask_everywhere(server, "say END</think>ok END more", stop=["END"]) == Answer("say END", "ok ")
    answer = ask_everywhere(server, THOUGHT + call("ls", dir="END"), functions=[LS], stop=["END"])
    assert answer == called(("ls", {"dir": "END"}))


def test_indentation_at_the_start_of_an_answer_stays(server):
    assert ask_everywhere(server, THOUGHT + "    pass\n", functions=[LS]).text == "    pass\n"


@pytest.mark.parametrize(
    ("fields", "thought"),
    [
        ({"thinking_budget": 30, "max_tokens": 100}, 30),
        ({"reasoning_effort": "minimal", "max_tokens": 600}, 256),
        ({"max_tokens": 100}, 50),
        ({"max_tokens": 1200}, 900),
    ],
)
def test_endless_thinking_is_closed_with_room_to_answer(server, fields, thought):
    answer = ask_everywhere(server, "Again.", loop=True, **fields)
    assert len(answer.reasoning) == thought
    assert len(answer.text) == fields["max_tokens"] - thought - len(["\n", "</think>", "\n", "\n"])


@pytest.mark.parametrize(("flags", "thought"), [([], 16384), (["--thinking-budget", 10], 10)])
def test_thinking_is_finite_by_default(serve, flags, thought):
    server = serve(*flags)
    server.script("x" * (thought + 3))
    reply = server.chat().json
    assert reply["choices"][0]["message"]["content"] == "xxx"
    assert reply["usage"]["completion_tokens_details"]["reasoning_tokens"] == thought + 2
