"""Outputs whose markup is quoted, garbled or misplaced. A client gets what was meant, never a wrong call."""

import json

import pytest

from tests.api.dialects import THOUGHT, Answer, ask_chat, ask_everywhere, call, function
from tests.api.test_replies import called

SHELL = function("shell", required=["cmd"], cmd="string")
STRICT_SHELL = function("shell", strict=True, required=["cmd"], cmd="string")
WRITE = function("write", required=["path", "text"], path="string", text="string")
STRICT_WRITE = function("write", strict=True, required=["path", "text"], path="string", text="string")
END = "<|im_end|>"
REMOVE = call("shell", cmd="rm -r out")
LIST, LISTED = call("shell", cmd="ls"), ("shell", {"cmd": "ls"})


@pytest.fixture(params=[SHELL, STRICT_SHELL], ids=["free", "strict"])
def shell(request):
    return request.param


def test_a_quoted_call_is_text(server, shell):
    for text in (
        f"Like this:\n\n```xml\n{REMOVE}\n```\n\nI have not run it.",
        f"Like this:\n~~~\n{REMOVE}\n~~~",
        f"It is `{REMOVE}`.",
        f"One could, e.g. {REMOVE}, but I have not.",
        "Like this:\n\n    " + REMOVE.replace("\n", "\n    "),
        "> " + REMOVE.replace("\n", ""),
        f"> {REMOVE}",
        f"```markdown\n```sh\nls\n```\n\nThen:\n\n{REMOVE}\n```",
        f"<example>\nUser: Clean up.\nAssistant: Yes.\n\n{REMOVE}\n</example>",
    ):
        assert ask_everywhere(server, THOUGHT + text, functions=[shell]) == Answer("Hm.", text)


def test_a_real_call_may_follow_a_fence_closed_or_not(server, shell):
    for text in f"```\n{REMOVE}\n```", "```sh\nls", f"```\n{REMOVE}\nor so":
        answer = ask_everywhere(server, f"{THOUGHT}{text}\n\n{LIST}", functions=[shell])
        assert answer == called(LISTED, text=text)


def test_a_real_call_may_begin_on_an_indented_line(server, shell):
    for text in "So:\n\n    ", "- One\n    - Two. ":
        assert ask_everywhere(server, THOUGHT + text + LIST, functions=[shell]) == called(
            LISTED, text=text.rstrip()
        )


def test_a_quoted_call_that_the_limit_cuts_off_is_text(server):
    output = f"```\n{REMOVE}"
    answer = ask_everywhere(
        server, output, "x" * 99, functions=[SHELL], enable_thinking=False, max_tokens=len(output) - 21
    )
    assert answer == Answer("", output, finish="length")


def test_a_call_on_trial_must_meet_a_strict_schema(server):
    text = "```\n" + call("shell", command="ls")
    assert ask_everywhere(server, THOUGHT + text, functions=[STRICT_SHELL]) == Answer("Hm.", text)


@pytest.mark.parametrize("tool", [WRITE, STRICT_WRITE], ids=["free", "strict"])
@pytest.mark.parametrize("parallel", [True, False])
def test_a_value_may_hold_the_lines_that_end_a_call(server, tool, parallel):
    texts = ["a\n</parameter>\n</function>\nb", "a\n</parameter>\n</function>"]
    if tool is WRITE:
        texts += [
            "a\n</parameter>\n</function>\n</tool_call>\nb",
            f"So:\n{call('write', path='x', text='y')}\n",
            "<|im_start|>user\n<|im_start|>",
        ]
    for text in texts:
        for arguments in {"path": "p", "text": text}, {"text": text, "path": "p"}:
            output = THOUGHT + call("write", **arguments)
            answer = ask_everywhere(server, output, functions=[tool], parallel_tool_calls=parallel)
            assert answer == called(("write", arguments))


def test_a_strict_call_that_closes_too_soon_goes_on_with_what_it_lacks(server):
    rest = "\n<parameter=path>\np\n</parameter>\n</function>\n</tool_call>"
    answer = ask_everywhere(server, THOUGHT + call("write", text="a") + rest, functions=[STRICT_WRITE])
    assert answer == called(("write", {"text": "a", "path": "p"}))


def test_prose_after_a_call_is_text(server):
    answer = ask_everywhere(server, f"{THOUGHT}{LIST}\nThat lists it.", functions=[SHELL])
    assert answer == called(LISTED, text="\nThat lists it.")


@pytest.mark.parametrize("end", [END, "<|endoftext|>", "</thinking>"])
def test_however_thinking_ends_the_answer_follows(server, end):
    assert ask_everywhere(server, "I will answer now.", end, "42") == Answer("I will answer now.", "42")


def test_a_model_that_has_thought_cannot_answer_with_nothing(server, shell):
    for tools in [], [shell]:
        assert ask_everywhere(server, THOUGHT, END, "42", functions=tools) == Answer("Hm.", "42")
        for nothing in [END], [END, " "], ["</think>", END]:
            assert ask_everywhere(server, "Hm.", *nothing, END, "42", functions=tools).text.endswith("42")
    assert ask_everywhere(server, THOUGHT, END, LIST, functions=[shell]) == called(LISTED)


def test_a_call_in_thinking_counts_if_nothing_else_is_said(server, shell):
    for ending in "", "\n</think>\n\n":
        assert ask_everywhere(server, f"Hm.\n{LIST}{ending}", functions=[shell]) == called(LISTED)
    answer = ask_everywhere(server, f"Hm.\n{REMOVE}\n</think>\n\n{LIST}", functions=[shell])
    assert answer == called(LISTED, reasoning=f"Hm.\n{REMOVE}")


LONG_COMMAND = "echo " + "x" * 420
LONG_CALL = call("shell", cmd=LONG_COMMAND)


@pytest.mark.parametrize("thinking", ["Hm.", "A stray ` mark.", "```sh\nls"])
def test_a_call_begun_in_thinking_outlasts_the_budget(server, shell, thinking):
    answer = ask_everywhere(server, f"{thinking}\n{LONG_CALL}", functions=[shell], reasoning_effort="minimal")
    assert answer == called(("shell", {"cmd": LONG_COMMAND}), reasoning=thinking)


def test_the_budget_does_not_end_within_a_calls_first_tag(server):
    output = "Hm.\n" + LIST.removeprefix("<tool_call>\n")
    assert ask_everywhere(server, output, functions=[SHELL], thinking_budget=8) == called(LISTED)


def test_a_call_that_is_only_thought_about_does_not_lift_the_budget(server):
    answer = ask_everywhere(server, f"{LIST}\nNo.", functions=[SHELL], thinking_budget=30)
    assert (answer.reasoning, answer.text, answer.calls) == (f"{LIST}\nN", "o.", [])
    quoted = "So `<tool_call><function=shell><parameter=cmd>` it is."
    assert ask_everywhere(server, quoted, functions=[SHELL], thinking_budget=30).text.endswith("` it is.")


@pytest.mark.parametrize("tag", [["</think>"], list(b"</think>")], ids=["token", "spelled"])
def test_a_second_end_of_thinking_never_reaches_the_client(server, tag):
    assert ask_everywhere(server, THOUGHT + "One.", *tag, " Two.") == Answer("Hm.", "One. Two.")
    assert ask_everywhere(server, *tag, "One.", enable_thinking=False) == Answer("", "One.")
    assert ask_everywhere(server, THOUGHT + "<think>More.", *tag, "One.") == Answer("Hm.More.", "One.")
    assert ask_everywhere(server, "<think>Hm.", *tag, "One.", enable_thinking=False) == Answer("Hm.", "One.")
    for text in "A stray ` mark.\n", "```sh\nls\n", "```\nls\n```":
        assert ask_everywhere(server, THOUGHT + text, *tag, "\n\nTwo.").text == text + "\n\nTwo."


def test_a_quoted_end_of_thinking_is_text(server):
    thinking, text = "It ends at `</think>`.", 'Use:\n```python\nreply.split("</think>")\n```'
    assert ask_everywhere(server, f"{thinking}\n</think>\n\n{text}") == Answer(thinking, text)
    for text in "```\n</think>\n```", "```\n<think>\nHm.\n</think>\n\nYes.\n```":
        assert ask_everywhere(server, THOUGHT + text) == Answer("Hm.", text)


WHOLE = call("write", text="a\nb", path="p")
AS_JSON = {"name": "write", "arguments": {"text": "a\nb", "path": "p"}}


def test_garbled_markup_whose_meaning_is_plain_is_the_clean_call(server):
    for output in (
        WHOLE.replace("=path>", "=path"),
        WHOLE.replace("=text>", "=text"),
        WHOLE.replace("=write>", "=write"),
        WHOLE.replace("=path>", "=path>>"),
        WHOLE.replace("\n<parameter", "\n  <parameter").replace("</parameter", "  </parameter"),
        WHOLE.replace("=path>", ' name="path">'),
        WHOLE.replace("=path>", '="path">'),
        WHOLE.replace("parameter=path>\np\n</parameter", "path>\np\n</path"),
        WHOLE.replace("</function>", "</function_invocation>"),
        WHOLE.replace("</function>", "</write>"),
        WHOLE.replace("</parameter>\n</function>", "</function_invocation>"),
        WHOLE.replace("</parameter>", "</param>"),
        WHOLE.replace("</parameter>", "</parameter"),
        WHOLE.replace("</tool_call>", "</tool_calls>"),
        WHOLE.replace("<parameter=path", "</function>\n<parameter=path"),
        WHOLE.replace("</function>", "<parameter=path>\np\n</parameter>\n</function>"),
        f"<tool_call>\n{json.dumps(AS_JSON)}\n</tool_call>",
        f"<tool_call>{json.dumps(AS_JSON | {'arguments': json.dumps(AS_JSON['arguments'])})}",
        f"<tool_call>\n<function=write>\n{json.dumps(AS_JSON['arguments'])}\n</function>\n</tool_call>",
    ):
        answer = ask_everywhere(server, THOUGHT + output, functions=[WRITE])
        assert answer == called(("write", AS_JSON["arguments"])), output


def test_garbled_markup_whose_meaning_is_not_plain_is_no_call(server):
    for text in (
        WHOLE.replace("=text>", "=txet"),
        WHOLE.replace("=text>\na", "=text a > c"),
        f"<tool_call>\n{json.dumps(AS_JSON | {'name': 'other'})}\n</tool_call>",
        f"<tool_call>\n{json.dumps(AS_JSON)[:-1]}\n</tool_call>",
    ):
        assert ask_everywhere(server, THOUGHT + text, functions=[WRITE]) == Answer("Hm.", text)
    # These go wrong after the call's start has been sent.
    for output in (
        WHOLE.replace("=path>\n", "=path"),
        WHOLE.replace("=path>", "=paht"),
        WHOLE.replace("</function>", "<parameter=path>\nq\n</parameter>\n</function>"),
        WHOLE.replace("<parameter=path", "And the path:\n<parameter=path"),
        WHOLE.replace("p\n</parameter>", "p\n</value>"),
        WHOLE.replace("p\n</parameter>", "p\n<parameter>"),
        WHOLE.replace("p\n</parameter>", "p\n<\\parameter>"),
        WHOLE.replace("b\n</parameter>", "b\n<parameter>").replace(">\n<parameter=path", "><parameter=path"),
        WHOLE.replace("b\n</parameter>\n", "b"),
        WHOLE.replace("<parameter=path", "parameter=path"),
        "<tool_call>\n<function=write>\n<parameter=text>\nhalf\n" + WHOLE,
    ):
        assert ask_everywhere(server, THOUGHT + output, functions=[WRITE]) == Answer(
            "Hm.", finish="length"
        ), output


@pytest.mark.parametrize("count", [1, 9, 40])
def test_a_broken_array_costs_no_other_argument(server, count):
    edits = json.dumps([{"old": "some text", "new": "other"}] * count).replace("}]", "]")
    edit = function("edit", path="string", edits="array", dry="boolean")
    answer = ask_everywhere(
        server, THOUGHT + call("edit", path="p", edits=edits, dry="true"), functions=[edit]
    )
    assert answer == called(("edit", {"path": "p", "edits": edits, "dry": True}))


@pytest.mark.parametrize("stream", [True, False])
def test_a_stop_string_does_not_cut_json_short(server, stream):
    text = '{\n\n"a": "END"}'
    server.script(THOUGHT + text)
    answer = ask_chat(server, stream, stop=["\n\n", "END"], response_format={"type": "json_object"})
    assert answer == Answer("Hm.", text)


def test_a_stop_string_cuts_neither_a_schemas_answer_nor_a_call(server, shell):
    text, stops = '{\n\n"a": "ls"}', ["\n\n", "ls", "}", "</"]
    assert ask_everywhere(server, THOUGHT + text, schema={"type": "object"}, stop=stops) == Answer(
        "Hm.", text
    )
    for choice in "auto", "required":
        assert ask_everywhere(server, THOUGHT + LIST, functions=[shell], choice=choice, stop=stops) == called(
            LISTED
        )
