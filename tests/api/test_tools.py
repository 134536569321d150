"""Tools that an API defines by type, and tools that arrive, change or leave during a conversation."""

import json

import pytest

from tests.api.dialects import (
    MESSAGES,
    RESPONSES,
    THOUGHT,
    call,
    chat_tools,
    checked,
    function,
    prompt_of,
    respond,
    send_message,
)
from tests.api.test_history import tokens_read_again
from tests.api.test_meaning import USER, refusal
from tests.server.harness import CHAT, chat_body

LS = {"type": "function", **function("ls", dir="string")}
LATE = {"type": "function", "description": "Comes late.", **function("late", n="integer")}
SEARCH = {"type": "tool_search", "execution": "client"}


def anthropic_tool(name, **fields):
    return {"name": name, "description": f"About {name}.", "input_schema": {"type": "object"}, **fields}


def assert_nothing_is_read_again(server):
    sessions = server.sessions()
    assert set(map(tokens_read_again, sessions[1:], sessions)) == {1}


@pytest.mark.parametrize(
    ("tool", "written", "expected", "result", "shown"),
    [
        (
            {"type": "shell", "environment": {"type": "local"}},
            call("shell", commands='["ls"]'),
            {"type": "shell_call", "action": {"commands": ["ls"]}},
            {
                "type": "shell_call_output",
                "output": [{"stdout": "a", "stderr": "b", "outcome": {"type": "exit", "exit_code": 2}}],
            },
            "a\n[stderr]\nb\n[exit code 2]",
        ),
        (
            {"type": "local_shell"},
            call("local_shell", command='["ls"]'),
            {"type": "local_shell_call", "action": {"command": ["ls"], "type": "exec", "env": {}}},
            {"type": "local_shell_call_output", "output": "a"},
            "a",
        ),
        (
            {"type": "apply_patch"},
            call("apply_patch", type="create_file", path="a", diff="+b"),
            {"type": "apply_patch_call", "operation": {"type": "create_file", "path": "a", "diff": "+b"}},
            {"type": "apply_patch_call_output", "status": "failed", "output": "No room."},
            "[The call ended with an error.]\nNo room.",
        ),
        (
            SEARCH,
            call("tool_search", query="cats"),
            {"type": "tool_search_call", "execution": "client", "arguments": {"query": "cats"}},
            {"type": "tool_search_output", "execution": "client", "tools": []},
            "[No tools were found.]",
        ),
    ],
    ids=["shell", "local_shell", "apply_patch", "tool_search"],
)
def test_a_builtin_tool_of_responses_is_called_in_its_own_items(
    server, tool, written, expected, result, shown
):
    server.script(THOUGHT + written, keep=True)
    for stream in (False, True):
        output = respond(server, input=[USER], tools=[tool], stream=stream)["output"]
        assert expected.items() <= output[-1].items()
    history = [USER, *output, result | {"call_id": output[-1]["call_id"]}]
    prompt = prompt_of(server, RESPONSES, {"input": history, "tools": [tool]})
    assert f'"name": "{tool["type"]}"' in prompt and f"<tool_response>\n{shown}\n</tool_response>" in prompt
    assert tokens_read_again(server.sessions()[-1], server.sessions()[-2]) == 1
    cut = respond(server, input=[USER], tools=[tool], max_output_tokens=60, reasoning={"effort": "low"})
    assert [item["type"] for item in cut["output"]] == ["reasoning"]


def test_anthropics_builtin_tools_are_offered_with_their_parameters(server):
    names = {
        "bash_20250124": "bash",
        "text_editor_20250728": "str_replace_based_edit_tool",
        "memory_20250818": "memory",
    }
    tools = [{"type": kind, "name": name} for kind, name in names.items()]
    server.script(call("str_replace_based_edit_tool", command="insert", path="7", insert_line=7))
    (block,) = send_message(server, **chat_body(tools=tools))["content"]
    assert block["input"] == {"command": "insert", "path": "7", "insert_line": 7}
    prompt = server.sessions()[-1]["prompt"]
    assert all(f'"name": "{name}"' in prompt for name in names.values()) and '"restart"' in prompt


def test_examples_and_the_results_schema_join_the_description(server):
    tool = anthropic_tool("f", input_examples=[{"a": "yak"}])
    assert "yak" in prompt_of(server, MESSAGES, chat_body(tools=[tool]))
    assert "emu" in prompt_of(
        server, RESPONSES, {"input": "hi", "tools": [LS | {"output_schema": {"title": "emu"}}]}
    )


def test_a_hosted_tool_is_refused_alone_or_forced_and_skipped_beside_others(server):
    search = {"type": "web_search_20250305", "name": "web_search"}
    assert "web_search_20250305" in refusal(server, MESSAGES, chat_body(tools=[search]))
    forced = chat_body(
        tools=[search, anthropic_tool("f")], tool_choice={"type": "tool", "name": "web_search"}
    )
    assert "web_search" in refusal(server, MESSAGES, forced)
    for hosted in (
        {"type": "code_interpreter"},
        {"type": "shell", "environment": {"type": "container_auto"}},
    ):
        assert hosted["type"] in refusal(server, RESPONSES, {"input": "hi", "tools": [hosted]})
        body = {"input": "hi", "tools": [hosted, LS]}
        assert hosted["type"] in refusal(server, RESPONSES, body | {"tool_choice": {"type": hosted["type"]}})
        checked(server.post(RESPONSES, body))
        (line,) = [line for line in server.log.splitlines() if f"'{hosted['type']}'" in line]
        assert json.loads(line)["level"] == "warning"


def test_a_deferred_tool_is_written_where_a_search_finds_it(server):
    tools, messages = [anthropic_tool("search"), anthropic_tool("never", defer_loading=True)], [USER]

    def step(output, result=None):
        server.script(output)
        content = send_message(server, messages=messages, tools=tools)["content"]
        block = {"type": "tool_result", "tool_use_id": content[0].get("id"), "content": result}
        messages.extend([{"role": "assistant", "content": content}, {"role": "user", "content": [block]}])

    found = [{"type": "tool_reference", "tool_name": "late"}]
    step(call("search"), found)
    tools.insert(0, anthropic_tool("late", defer_loading=True))
    step(call("late"), "ok")
    step(call("search"), found)
    step("Done.")
    assert_nothing_is_read_again(server)
    prompt = server.sessions()[-1]["prompt"]
    assert prompt.count("About late.") == 1 and prompt.index("<tool_response>") < prompt.index("About late.")
    assert "[The tool late is available.]" in prompt and "never" not in prompt


def test_deferred_tools_are_offered_at_once_if_the_client_has_no_search(server):
    hosted = {"type": "tool_search_tool_regex_20251119", "name": "tool_search_tool_regex"}
    tools = [hosted, anthropic_tool("f"), anthropic_tool("late", defer_loading=True)]
    assert "About late." in prompt_of(server, MESSAGES, chat_body(tools=tools))
    for search, offered in (([], True), ([{"type": "tool_search"}], True), ([SEARCH], False)):
        body = {"input": "hi", "tools": [LS, LATE | {"defer_loading": True}, *search]}
        assert ("Comes late." in prompt_of(server, RESPONSES, body)) == offered


@pytest.mark.parametrize(
    "arrival",
    [
        {"type": "additional_tools", "role": "developer", "tools": [LATE]},
        {
            "type": "tool_search_output",
            "tools": [{"type": "namespace", "name": "s", "tools": [LATE | {"defer_loading": True}]}],
        },
        {"type": "configuration_update", "tools": {"add": [{"definition": LATE}]}},
    ],
    ids=lambda item: item["type"],
)
def test_a_tool_that_arrives_in_an_item_can_be_called_and_keeps_the_cache(server, arrival):
    tools = [LS, SEARCH]
    first = respond(server, input="hi", tools=tools)
    server.script(THOUGHT + call("late", n=3))
    second = respond(server, input=[arrival], tools=tools, previous_response_id=first["id"])
    assert (second["output"][-1]["name"], second["output"][-1]["arguments"]) == ("late", '{"n":3}')
    respond(server, input=[arrival], tools=tools, previous_response_id=second["id"])
    assert_nothing_is_read_again(server)
    assert server.sessions()[-1]["prompt"].count("Comes late.") == 1


def test_tools_in_the_first_item_are_the_tool_list(server):
    body = {"input": [{"type": "additional_tools", "role": "developer", "tools": [LS]}, USER]}
    assert prompt_of(server, RESPONSES, body) == prompt_of(
        server, RESPONSES, {"input": [USER], "tools": [LS]}
    )


def test_a_withdrawn_tool_cannot_be_called_until_it_is_restored(server):
    def called(*updates):
        server.script(THOUGHT + call("ls", dir="a"))
        items = [{"type": "configuration_update", "tools": update} for update in updates]
        output = respond(server, input=[USER, *items], tools=[LS, LATE], max_output_tokens=2000, seed=1)[
            "output"
        ]
        return any(item.get("name") == "ls" for item in output)

    ls = {"type": "function", "name": "ls"}
    assert called() and not called({"remove": [ls]})
    assert "[The tool ls is no longer available.]" in server.sessions()[-1]["prompt"]
    assert called({"remove": [ls]}, {"add": [{"reference": ls}]})
    assert not called({"replace": [{"reference": {"type": "function", "name": "late"}}]})

    changes = [
        {"type": "tool_removal", "tool": {"type": "tool_reference", "name": "f"}},
        {"type": "tool_addition", "tool": {"type": "tool_definition", "definition": anthropic_tool("g")}},
    ]
    body = {"messages": [USER, {"role": "system", "content": changes}], "tools": [anthropic_tool("f")]}
    late = prompt_of(server, MESSAGES, body).partition("user\nhi")[2]
    assert "[The tool f is no longer available.]" in late and "About g." in late


def test_a_configuration_update_changes_the_effort_and_the_format(server):
    wanted = {"type": "json_schema", "name": "s", "schema": {"const": 7}}
    update = {"type": "configuration_update", "reasoning": {"effort": "none"}, "text": {"format": wanted}}
    (item,) = respond(server, input=[USER, update], reasoning={"effort": "high"})["output"]
    assert item["content"][0]["text"].strip() == "7"


@pytest.mark.parametrize("strict", [False, True])
def test_tool_lists_are_matched_by_meaning(server, strict):
    def turned(value):
        if isinstance(value, dict):
            return {
                key: inner[::-1] if key == "required" else turned(inner)
                for key, inner in reversed(value.items())
            }
        return value

    tools = chat_tools(
        function("f", strict, ["z", "a"], z="string", a={"type": "integer", "minimum": 1}), function("e")
    )
    first = prompt_of(server, CHAT, chat_body(tools=tools))
    assert first.index('"z"') < first.index('"a"')
    assert prompt_of(server, CHAT, chat_body(tools=[turned(tool) for tool in reversed(tools)])) == first
    assert server.sessions()[-1]["cached"] > len(json.dumps(tools))
    tools[0]["function"]["parameters"]["properties"]["a"]["minimum"] = 2
    assert '"minimum": 2' in prompt_of(server, CHAT, chat_body(tools=tools))


def test_a_call_that_comes_back_with_its_defaults_is_the_same_call(server):
    schema = {"type": "object", "properties": {"path": {"type": "string"}, "all": {"default": False}}}
    tools = [{"name": "edit", "input_schema": schema}]
    server.script(call("edit", path="a"))
    (block,) = send_message(server, **chat_body(tools=tools))["content"]
    block["input"] = {"all": False, "path": "a"}
    result = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": block["id"]}]}
    send_message(server, messages=[USER, {"role": "assistant", "content": [block]}, result], tools=tools)
    assert_nothing_is_read_again(server)
