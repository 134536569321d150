"""What a request means reaches the model, or is refused by name. Nothing is dropped in silence."""

import base64
import json
import re

import pytest

from tests.api.dialects import MESSAGES, RESPONSES, THOUGHT, chat_tools, checked, function, prompt_of
from tests.api.test_history import tokens_read_again
from tests.api.test_requests import BODIES, COMPLETIONS
from tests.server.harness import CHAT, chat_body

USER = {"role": "user", "content": "hi"}
FLAG = {
    "type": "object",
    "properties": {"ok": {"const": True}},
    "required": ["ok"],
    "additionalProperties": False,
}


def text(words, kind="text"):
    return {"type": kind, "text": words}


def encoded(data):
    return base64.b64encode(data).decode()


def refusal(server, path, body):
    reply = server.post(path, body)
    assert reply.status == 400, (body, reply.body)
    return reply.json["error"]["message"]


def test_attachments_that_hold_text_are_shown_with_their_titles(server):
    url = f"data:text/plain;base64,{encoded('Café 1'.encode())}"
    plain = {"type": "text", "media_type": "text/plain", "data": "Body"}
    for path, part, shown in (
        (CHAT, {"type": "file", "file": {"filename": "a.txt", "file_data": url}}, "[File: a.txt]\nCafé 1"),
        (CHAT, {"type": "file", "file": {"file_data": encoded("x,y".encode("utf-16"))}}, "x,y"),
        (
            CHAT,
            {"type": "file", "file": {"file_data": "data:text/plain,100%25%20caf%C3%A9 %2"}},
            "100% café %2",
        ),
        (CHAT, {"type": "file", "file": {"file_data": "Pz8_\nPz8-YQ"}}, "?????>a"),
        (RESPONSES, {"type": "input_file", "filename": "a.txt", "file_data": url}, "[File: a.txt]\nCafé 1"),
        (
            MESSAGES,
            {"type": "document", "title": "T", "context": "C", "source": plain},
            "[Title: T]\n[Context: C]\nBody",
        ),
        (
            MESSAGES,
            {"type": "document", "source": {"type": "content", "content": [text("1"), text("2")]}},
            "1\n2",
        ),
        (
            MESSAGES,
            {
                "type": "document",
                "source": {"type": "base64", "media_type": "text/csv", "data": encoded(b"x,y")},
            },
            "x,y",
        ),
        (
            MESSAGES,
            {"type": "search_result", "title": "T", "source": "s.html", "content": [text("Hit")]},
            "[Title: T]\n[Source: s.html]\nHit",
        ),
        (
            MESSAGES,
            {"type": "compaction", "content": "We met."},
            "[A summary of the conversation so far:]\nWe met.",
        ),
    ):
        messages = [{"role": "user", "content": [part, text("Well?")]}]
        prompt = prompt_of(server, path, {"input" if path == RESPONSES else "messages": messages})
        assert f"user\n{shown}\nWell?<|im_end|>" in prompt
    assert "replaced" not in server.log
    for data in (b"%PDF-1.7", b"\x89PNG\0", "é".encode("cp1252")):
        part = {"type": "file", "file": {"filename": "b", "file_data": encoded(data)}}
        assert "[File: b]\n[A file was attached here, but" in prompt_of(server, CHAT, chat_body([part]))


def test_a_compaction_block_of_the_assistant_is_shown(server):
    summary = {"role": "assistant", "content": [{"type": "compaction", "content": "We met."}, text("So.")]}
    prompt = prompt_of(server, MESSAGES, {"messages": [summary, USER]})
    assert prompt.index("We met.") < prompt.index("assistant") < prompt.index("So.")


def test_unknown_items_and_blocks_are_shown_with_a_warning(server):
    novel = {"type": "novel", "finding": "42 cats", "result": "QUJD" * 999, "cache_control": {}}
    bodies = [(RESPONSES, {"input": [USER, novel]})]
    for role in ("system", "user", "assistant"):
        messages = [USER, {"role": role, "content": [novel]}, USER]
        bodies += [
            (CHAT, {"messages": messages}),
            (MESSAGES, {"messages": messages}),
            (RESPONSES, {"input": messages}),
        ]
    bodies += [(CHAT, {"messages": [USER, {"role": "assistant", "tool_calls": [novel]}, USER]})]
    for parts in ([novel], [text("12"), novel]):
        bodies += [
            (CHAT, {"messages": [USER, {"role": "tool", "content": parts}]}),
            (MESSAGES, chat_body([{"type": "tool_result", "content": parts}])),
            (RESPONSES, {"input": [USER, {"type": "function_call_output", "output": parts}]}),
        ]
    for path, body in bodies:
        assert '{"type": "novel", "finding": "42 cats", "result": "(encoded data)"}' in prompt_of(
            server, path, body
        )
    assert server.log.count("of unknown type as JSON, first 'novel'") == len(bodies)
    assert "42 cats" not in server.log


def test_unknown_fields_are_ignored_at_every_level(server):
    def body(**extra):
        tools = [{"type": "function", "function": {"name": "f", **extra}, **extra}]
        message = {"role": "user", "content": [text("hi") | extra], **extra}
        return {"messages": [message], "tools": tools, "reasoning": extra, "options": extra, **extra}

    assert prompt_of(server, CHAT, body(novel={"a": 1})) == prompt_of(server, CHAT, body())


def test_a_results_error_and_the_borders_of_its_parts_are_visible(server):
    parts = [text("12"), text("34")]
    for path, body in (
        (MESSAGES, chat_body([{"type": "tool_result", "content": parts, "is_error": True}])),
        (CHAT, {"messages": [USER, {"role": "tool", "content": parts, "is_error": True}]}),
        (RESPONSES, {"input": [USER, {"type": "function_call_output", "output": parts, "status": "failed"}]}),
    ):
        assert "<tool_response>\n[The call ended with an error.]\n12\n34\n<" in prompt_of(server, path, body)
    fine = chat_body([{"type": "tool_result", "content": "12", "is_error": False}])
    assert "<tool_response>\n12\n<" in prompt_of(server, MESSAGES, fine)


def test_a_result_under_another_apis_name_is_shown(server):
    for path, body in (
        (CHAT, {"messages": [USER, {"role": "tool", "output": "12"}]}),
        (MESSAGES, chat_body([{"type": "tool_result", "output": "12"}])),
        (RESPONSES, {"input": [USER, {"type": "function_call_output", "content": "12"}]}),
    ):
        assert "<tool_response>\n12\n<" in prompt_of(server, path, body)


def test_each_result_is_tied_to_its_own_call(server):
    def results_in(*order):
        calls = [{"id": name, "function": {"name": name, "arguments": "{}"}} for name in "abc"]
        later = [
            USER if name == " " else {"role": "tool", "tool_call_id": name, "content": f"of {name}"}
            for name in order
        ]
        prompt = prompt_of(
            server, CHAT, {"messages": [USER, {"role": "assistant", "tool_calls": calls}, *later]}
        )
        return [part.partition("\n</tool_response>")[0] for part in prompt.split("<tool_response>\n")[1:]]

    missing, label = "[This call has no result yet.]", "[Result of the earlier call of {} {{}}]\n"
    assert results_in("c", "b") == [missing, "of b", "of c"]
    assert results_in("x", "b") == [missing, "of b", missing, "of x"]
    assert results_in("x", "y") == ["of x", "of y"]  # a client whose ids mean nothing
    assert results_in("a", " ", "c") == ["of a", label.format("c") + "of c"]
    assert results_in("b", "b") == [missing, "of b", missing, label.format("b") + "of b"]


def test_the_other_fields_of_a_chat_message_are_shown(server):
    messages = [
        {"role": "user", "name": "Ann", "content": "hi", "images": ["QUJD"]},
        {"role": "assistant", "content": [{"type": "thinking", "thinking": "Why."}], "refusal": "No."},
        {"role": "assistant", "function_call": {"name": "old", "arguments": '{"a":1}'}},
        {"role": "assistant", "content": "It is", "prefix": True},
    ]
    prompt = prompt_of(server, CHAT, {"messages": messages})
    for shown in ("Ann: hi\n[An image", "Why.\n</think>\n\nNo.", "<function=old>\n<parameter=a>\n1"):
        assert shown in prompt
    assert prompt.endswith("</think>\n\nIt is")


def test_a_system_message_for_one_turn_is_cleared_after_it(server):
    once = {"role": "system", "content": "Whisper.", "clear_at": "next_user_message"}
    assert "Whisper." in prompt_of(server, MESSAGES, {"messages": [USER, once]})
    later = [USER, once, {"role": "assistant", "content": "psst"}, USER]
    assert "Whisper." not in prompt_of(server, MESSAGES, {"messages": later})


def test_earlier_thinking_is_dropped_on_request(server):
    def kept(**fields):
        turns = [
            [USER, {"role": "assistant", "content": [{"type": "thinking", "thinking": f"<{n}>"}]}]
            for n in (1, 2)
        ]
        prompt = prompt_of(server, MESSAGES, {"messages": [*turns[0], *turns[1], USER], **fields})
        return [n for n in (1, 2) if f"<{n}>" in prompt]

    def keep(value):
        return {"edits": [{"type": "clear_thinking_20251015", "keep": value}]}

    assert kept() == kept(context_management=keep("all")) == [1, 2]
    assert kept(context_management=keep({"type": "thinking_turns", "value": 1})) == [2]
    assert kept(reasoning={"context": "current_turn"}) == []


def test_every_spelling_of_a_format_is_enforced_on_every_route(server):
    spellings = [
        {"response_format": {"type": "json_schema", "json_schema": {"name": "s", "schema": FLAG}}},
        {"text": {"format": {"type": "json_schema", "name": "s", "schema": FLAG}}},
        {"output_config": {"format": {"type": "json_schema", "schema": FLAG}}},
        {"text": {"type": "json_schema", "name": "s", "schema": FLAG}},
        {"guided_json": FLAG},
        {"guided_json": json.dumps(FLAG)},
        {"structured_outputs": {"json": FLAG}},
        {"json_schema": FLAG},
        {"json_schema": {"name": "s", "schema": FLAG}},
        {"format": FLAG},
    ]
    server.script("No JSON today.", keep=True)
    for path, body in BODIES.items():
        for fields in spellings:
            checked(server.post(path, body | fields | {"think": False}))
            # A mask allows either end token, and the scripted model picks one by the request's seed.
            written = re.fullmatch(r"(?s)(.*)<\|(im_end|endoftext)\|>", server.sessions()[-1]["output"])
            assert written and json.loads(written[1]) == {"ok": True}, fields


def test_other_servers_names_for_settings_are_honoured(server):
    server.script("x" * 50, keep=True)
    for fields in ({"n_predict": 3}, {"max_new_tokens": 3}, {"options": {"num_predict": 3}}):
        checked(server.chat(**fields))
        assert server.sessions()[-1]["output"] == "xxx"
    checked(server.chat(repeat_penalty=1.25, options={"temperature": 0.5}, cache_prompt=False, think=False))
    session = server.sessions()[-1]
    assert (session["repetition_penalty"], session["temperature"], session["cached"]) == (1.25, 0.5, 0)
    assert session["prompt"].endswith("</think>\n\n")


@pytest.mark.parametrize(
    ("path", "cases"),
    [
        (
            CHAT,
            {
                "response_format.json_schema.schema": {
                    "response_format": {"type": "json_schema", "json_schema": {"strict": True}}
                },
                "response_format.type": {"response_format": {"json_schema": {"schema": FLAG}}},
                "structured_outputs.regex": {"structured_outputs": {"regex": "a+"}},
                "guided_json": {"guided_json": "{"},
                "grammar": {"grammar": 'root ::= "a"'},
                "guided_choice": {"guided_choice": ["a"]},
                "functions": {"functions": [{"name": "f"}]},
                "min_tokens": {"min_tokens": 5},
                "typical_p": {"typical_p": 0.5},
                "options.mirostat": {"options": {"mirostat": 2}},
                "nvext.guided_json": {"nvext": {"guided_json": FLAG}},
                "modalities": {"modalities": ["text", "audio"]},
                "web_search_options": {"web_search_options": {}},
                "system": {"system": "Be brief."},
                "add_generation_prompt": {"add_generation_prompt": False},
                "messages[0].content": {"messages": [{"role": "user"}]},
                "messages[0].content[0].text": chat_body([{"type": "text"}]),
                "messages[0].content[0].type": chat_body([{"type": "tool_result", "content": "a"}]),
                "messages[1].content[0].type": {
                    "messages": [USER, {"role": "assistant", "content": [{"type": "tool_use"}]}]
                },
            },
        ),
        (
            RESPONSES,
            {
                "text.format.schema": {"text": {"format": {"type": "json_schema", "strict": True}}},
                "prompt": {"prompt": {"id": "p"}},
                "n": {"n": 2},
                "context_management[0].type": {"context_management": [{"type": "compaction"}]},
                "input": {"input": [USER, {"type": "compaction_trigger"}]},
                "input[0].content": {"input": [{"role": "user", "text": "hi"}]},
                "input[0].content[0].text": {
                    "input": [{"role": "user", "content": [{"type": "input_text"}]}]
                },
                "input[0].tool_calls": {"input": [{"role": "assistant", "tool_calls": [{}]}]},
            },
        ),
        (
            MESSAGES,
            {
                "thread.type": {"thread": {"type": "continue"}},
                "resumption.type": {"resumption": {"type": "enabled"}},
                "tools[0].allowed_callers": {"tools": [{"name": "f", "allowed_callers": ["code_execution"]}]},
                "compaction": {"compaction": {"type": "summarize"}},
                "mcp_servers": {"mcp_servers": [{"name": "a"}]},
                "context_management.edits[0].type": {
                    "context_management": {"edits": [{"type": "compact_20260112"}]}
                },
                "messages[0].content": {"messages": [{"role": "user"}]},
                "messages[0].tool_calls": {"messages": [{"role": "assistant", "tool_calls": [{}]}]},
            },
        ),
        (COMPLETIONS, {"best_of": {"best_of": 3}, "tools": {"tools": chat_tools(function("f"))}}),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(server, path, cases):
    for name, fields in cases.items():
        assert refusal(server, path, BODIES[path] | fields).startswith(f"'{name}' ")


def test_a_field_that_is_turned_off_is_not_refused(server):
    off = {"grammar": "", "functions": [], "min_tokens": 0, "typical_p": 1.0, "top_n_sigma": -1, "best_of": 1}
    off |= {"use_beam_search": False, "modalities": ["text"], "response_format": {}, "function_call": "none"}
    for path, body in BODIES.items():
        assert prompt_of(server, path, body | off) == prompt_of(server, path, body)


def test_a_schema_is_shown_at_the_end_and_the_cache_holds(server):
    schema = {"type": "object", "properties": {"nick": {"const": "Al", "description": "What friends say"}}}
    wanted = {
        "type": "json_schema",
        "json_schema": {"name": "Person", "description": "One human.", "schema": schema},
    }
    messages = [
        {"role": "system", "content": "You extract. " * 50},
        {"role": "user", "content": "Extract Al"},
    ]
    plain = prompt_of(server, CHAT, {"messages": messages})
    server.script(THOUGHT + '{"nick":"Al"}', keep=True)
    for _ in range(3):
        answer = checked(server.post(CHAT, {"messages": messages, "response_format": wanted})).content
        messages += [{"role": "assistant", "content": answer}, {"role": "user", "content": "Again"}]
    sessions = server.sessions()[1:]
    before, _, note = sessions[0]["prompt"].partition("Extract Al<|im_end|>\n")
    assert plain.startswith(before) and sessions[0]["cached"] >= len("You extract. " * 49)
    assert all(words in note for words in ("Person", "One human.", json.dumps(schema)))
    assert list(map(tokens_read_again, sessions[1:], sessions)) == [1, 1]
    assert "What friends say" in sessions[-1]["prompt"].rpartition("Again")[2]


def test_verbosity_is_passed_on(server):
    assert "Keep your answer brief." in prompt_of(
        server, RESPONSES, {"input": "hi", "text": {"verbosity": "low"}}
    )
    assert prompt_of(server, CHAT, chat_body(verbosity="medium")) == prompt_of(server, CHAT, chat_body())
