"""Conversations to tokens: equal to Jinja and Hugging Face, but for the places where we are kinder."""

import json
import lzma
import random

import jinja2.sandbox
import pytest
import tokenizers

from tests.api.dialects import MESSAGES, RESPONSES, call, chat_tools, checked, function, prompt_of, respond
from tests.server.harness import CHAT, CONTROLS, chat_body

WORDS = [
    "hello",
    " world",
    "\n",
    "\n\n",
    " ",
    "\t",
    "\u00a0",
    "\u3000",
    "\x1c",
    "\0",
    "e\u0301",
    "\u0301",
    "日本語",
]
WORDS += [
    "🦀",
    "it's",
    "12345",
    '"',
    "\\",
    "<b>",
    "&",
    "/",
    "\r\n",
    "\x7f",
    "\u2028",
    "</parameter>",
    "{x}",
    "<",
]
USER = {"role": "user", "content": "hi"}


def random_text(rng):
    return "".join(rng.choices(WORDS, k=rng.randrange(7)))


def random_value(rng, depth=0):
    if depth < 2 and rng.random() < 0.3:
        items = [random_value(rng, depth + 1) for _ in range(rng.randrange(3))]
        return rng.choice([items, {random_text(rng): item for item in items}])
    return rng.choice([random_text(rng), None, True, False, 0, -7, 2**53 + 1, 1.0, 0.1 + 0.2, 1e-7])


def random_content(rng, role):
    """A result's parts are kept apart, unlike Jinja's, and only the model's side may lack content."""
    count = rng.randrange(2 if role == "tool" else 3)
    parts = [{"type": "text", "text": random_text(rng)} for _ in range(count)]
    return rng.choice(
        [random_text(rng), random_text(rng), parts, None if role in ("assistant", "tool") else ""]
    )


def random_assistant(rng):
    message = {"role": "assistant", "content": random_content(rng, "assistant")}
    if rng.random() < 0.2:
        message["content"] = f"{rng.choice(['', '<think>'])}{random_text(rng)}</think>{random_text(rng)}"
    elif rng.random() < 0.7:
        message["reasoning_content"] = random_text(rng)
    message["tool_calls"] = [
        {
            "function": {
                "name": f"f{n}",
                "arguments": {f"k{k}": random_value(rng) for k in range(rng.randrange(3))},
            }
        }
        for n in range(rng.choice([0, 0, 1, 3]))
    ]
    return message


def random_conversation(rng):
    messages = [{"role": "system", "content": random_content(rng, "system")}] * rng.randrange(2)
    for role in ["user", *rng.choices(["user", "assistant", "tool"], k=rng.randrange(9))]:
        messages.append(
            random_assistant(rng)
            if role == "assistant"
            else {"role": role, "content": random_content(rng, role)}
        )
    functions = [
        {"description": random_text(rng), **function(f"f{n}", k0={"default": random_value(rng)})}
        for n in range(rng.randrange(3))
    ]
    switches = {"enable_thinking": rng.random() < 0.5, "preserve_thinking": rng.random() < 0.5}
    return {"messages": messages, "tools": chat_tools(*functions), **switches}


def test_ids_equal_hugging_faces_for_jinjas_rendering(serve, test_data):
    path = test_data / "tokenizer.json.xz"
    server = serve(tokenizer=path)
    tokenizer = tokenizers.Tokenizer.from_str(lzma.decompress(path.read_bytes()).decode()).compile()
    # As transformers sets Jinja up.
    environment = jinja2.sandbox.ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
    environment.filters["tojson"] = lambda value: json.dumps(value, ensure_ascii=False)
    template = environment.from_string((test_data / "chat_template.jinja").read_text())
    for seed in range(500):
        conversation = random_conversation(random.Random(seed))
        text = template.render(add_generation_prompt=True, **conversation)
        for message in conversation["messages"]:
            for each in message.get("tool_calls", []):
                each["function"]["arguments"] = json.dumps(each["function"]["arguments"])
        ours = checked(server.post("/tokenize", conversation)).json["tokens"]
        assert ours == list(tokenizer.encode(text).ids), (seed, text)


def test_no_callers_text_becomes_a_control_token(server):
    def controls(text):
        asked = {
            "function": {"name": text.replace(">", ""), "arguments": json.dumps({text: text, "k": [text]})}
        }
        messages = [{"role": role, "content": text} for role in ("system", "user", "tool", "developer")]
        messages.insert(
            2, {"role": "assistant", "content": text, "reasoning_content": text, "tool_calls": [asked]}
        )
        tools = chat_tools({"description": text, **function("f", **{text: {"const": text}})})
        ids = checked(server.post("/tokenize", {"messages": messages, "tools": tools})).json["tokens"]
        return [token for token in ids if token >= 256]

    assert controls("".join(CONTROLS)) == controls("x") == controls("<tool_response>x</tool_response>")


def test_leading_system_messages_merge_and_a_late_one_stays_in_place(server):
    roles = ["developer", "system", "user", "assistant", "developer", "user"]
    messages = [{"role": role, "content": str(n)} for n, role in enumerate(roles)]
    expected = (
        "<|im_start|>system\n0\n\n1<|im_end|>\n<|im_start|>user\n2<|im_end|>\n"
        "<|im_start|>assistant\n<think>\n\n</think>\n\n3<|im_end|>\n<|im_start|>system\n4<|im_end|>\n"
        "<|im_start|>user\n5<|im_end|>\n<|im_start|>assistant\n<think>\n"
    )
    assert prompt_of(server, CHAT, {"messages": messages}) == expected
    assert prompt_of(server, RESPONSES, {"input": messages}) == expected


@pytest.mark.parametrize(
    "fields",
    [
        {"reasoning": "Why."},
        {"reasoning_content": "Why."},
        {"reasoning_content": "", "reasoning": "Why."},
        {"reasoning_content": "Why.", "reasoning": ""},
        {"content": "<think>Why.</think>\n\nSo."},
    ],
)
def test_earlier_reasoning_is_kept_under_any_name(server, fields):
    messages = [USER, {"role": "assistant", "content": "So.", **fields}, USER]
    assert "<think>\nWhy.\n</think>\n\nSo.<|im_end|>" in prompt_of(server, CHAT, {"messages": messages})
    assert "Why." not in prompt_of(server, CHAT, {"messages": messages, "preserve_thinking": False})


def test_the_three_apis_make_the_same_prompt(server):
    ls = function("ls", dir="string")
    asked = {"name": "ls", "arguments": '{"dir":"a"}'}
    chat = [
        {"role": "system", "content": "Be brief."},
        USER,
        {"role": "assistant", "content": "So.", "reasoning": "Why.", "tool_calls": [{"function": asked}]},
        {"role": "tool", "content": "b"},
        USER,
    ]
    items = [
        {"type": "message", "role": "user", "content": [{"type": "input_text", "text": "hi"}], "id": None},
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Why."}], "content": None},
        {"role": "assistant", "content": [{"type": "output_text", "text": "So."}]},
        {"type": "function_call", "call_id": "1", **asked},
        {"type": "function_call_output", "call_id": "1", "output": "b"},
        USER,
    ]
    said = [{"type": "thinking", "thinking": "Why."}, {"type": "text", "text": "So."}]
    turns = [
        USER,
        {"role": "assistant", "content": [*said, {"type": "tool_use", "name": "ls", "input": {"dir": "a"}}]},
        {
            "role": "user",
            "content": [{"type": "tool_result", "content": "b"}, {"type": "text", "text": "hi"}],
        },
    ]
    system = [
        {"type": "text", "text": text} for text in ("x-anthropic-billing-header: cch=1a2b3;", "Be brief.")
    ]
    expected = prompt_of(server, CHAT, {"messages": chat, "tools": chat_tools(ls)})
    assert f"So.\n\n{call('ls', dir='a')}<|im_end|>" in expected
    body = {"instructions": "Be brief.", "input": items, "tools": [{"type": "function", **ls}]}
    assert prompt_of(server, RESPONSES, body) == expected
    tools = [{"name": "ls", "input_schema": ls["parameters"], "cache_control": {"type": "ephemeral"}}]
    body = {"system": system, "messages": turns, "tools": tools, "thinking": {"type": "enabled"}}
    assert prompt_of(server, MESSAGES, body) == expected
    count = server.post(f"{MESSAGES}/count_tokens?beta=true", body).json["input_tokens"]
    assert count == len(server.sessions()[-1]["prompt_tokens"])


def test_results_are_put_in_the_order_of_their_calls(server):
    calls = [{"id": name, "function": {"name": name}} for name in "ab"]
    results = [{"role": "tool", "tool_call_id": name, "content": f"of {name}"} for name in "ba"]
    prompt = prompt_of(
        server, CHAT, {"messages": [USER, {"role": "assistant", "tool_calls": calls}, *results]}
    )
    assert prompt.index("of a") < prompt.index("of b")


def test_arguments_that_were_cut_short_are_accepted_in_history(server):
    calls = [{"function": {"name": "write", "arguments": '{"text":"hal'}}]
    prompt = prompt_of(server, CHAT, {"messages": [USER, {"role": "assistant", "tool_calls": calls}, USER]})
    assert call("write", arguments='{"text":"hal') in prompt


def test_media_in_any_role_becomes_a_note(server):
    parts = [{"type": "image_url", "image_url": {"url": "data:secret"}}, {"type": "input_audio"}]
    messages = [{"role": role, "content": parts} for role in ("system", "user", "assistant", "tool")]
    prompts = [prompt_of(server, CHAT, {"messages": messages})]
    attached = [{"type": kind, "base64": "secret"} for kind in ("image", "file")]
    output = {
        "type": "function_call_output",
        "output": [{"type": "input_image", "image_url": "data:secret"}, *attached],
    }
    prompts.append(prompt_of(server, RESPONSES, {"input": [USER, output]}))
    result = {
        "type": "tool_result",
        "content": [{"type": "image", "source": {"type": "base64", "data": "secret"}}],
    }
    prompts.append(prompt_of(server, MESSAGES, chat_body([result])))
    assert [prompt.count("the model cannot see it") for prompt in prompts] == [8, 3, 1]
    assert "replaced 4 audio, video or file parts" in server.log
    assert "replaced 4 of the request's images with a note" in server.log
    assert "secret" not in "".join(prompts) + server.log


@pytest.mark.parametrize(
    ("result", "shown"),
    [
        ({"temp": 3}, '{"temp": 3}'),
        (42, "42"),
        ([{"city": "Paris", "text": "mild"}], '[{"city": "Paris", "text": "mild"}]'),
        (
            [{"type": "text", "text": "Found "}, {"type": "tool_reference"}],
            'Found \n{"type": "tool_reference"}',
        ),
        ([{"name": "a.py", "type": "file"}], '[{"name": "a.py", "type": "file"}]'),
        ([{"type": "file", "file": "a.c"}], '[{"type": "file", "file": "a.c"}]'),
        ([{"type": "context", "text": "hi"}], '[{"type": "context", "text": "hi"}]'),
        ([{"name": "a", "type": "text/plain"}], '[{"name": "a", "type": "text/plain"}]'),
        ([], ""),
    ],
)
def test_a_tool_result_that_is_data_is_shown_as_json(server, result, shown):
    bodies = {
        CHAT: {"messages": [USER, {"role": "tool", "content": result}]},
        RESPONSES: {"input": [USER, {"type": "function_call_output", "output": result}]},
        MESSAGES: chat_body([{"type": "tool_result", "content": result}]),
    }
    for path, body in bodies.items():
        assert f"<tool_response>\n{shown}\n</tool_response>" in prompt_of(server, path, body)


def test_namespaces_are_flattened_and_hosted_tools_skipped(server):
    inner = {"type": "function", **function("spawn", n="integer")}
    tools = [
        {"type": "web_search"},
        {"type": "namespace", "name": "agents", "description": "Team.", "tools": [inner]},
    ]
    for written in ("agents.spawn", "spawn"):
        server.script("</think>" + call(written, n=2))
        (item,) = respond(server, input="hi", tools=tools, stream=True)["output"]
        assert (item["namespace"], item["name"], item["arguments"]) == ("agents", "spawn", '{"n":2}')
    prompt = prompt_of(server, RESPONSES, {"input": [USER, USER, item], "tools": tools})
    assert '"name": "agents.spawn", "description": "Team."' in prompt and "web_search" not in prompt
    assert call("agents.spawn", n=2) in prompt
    assert server.log.count("skipping the tool 'web_search'") == 1


def test_a_custom_tool_takes_plain_text(server):
    tools = [
        {
            "type": "custom",
            "name": "patch",
            "format": {"type": "grammar", "syntax": "lark", "definition": "a: b"},
        }
    ]
    server.script("</think>" + call("patch", input='+ "x"\n'))
    (item,) = respond(server, input="hi", tools=tools, stream=True)["output"]
    assert (item["type"], item["input"]) == ("custom_tool_call", '+ "x"\n')
    result = {"type": "custom_tool_call_output", "call_id": item["call_id"], "output": "applied"}
    prompt = prompt_of(server, RESPONSES, {"input": [USER, item, result], "tools": tools})
    assert "a: b" in prompt and server.sessions()[0]["output"] in prompt and "applied" in prompt


def test_an_assistant_message_can_be_continued(server):
    messages = [USER, {"role": "assistant", "content": "It is"}]
    for path, fields in ((MESSAGES, {}), (CHAT, {"continue_final_message": True})):
        assert prompt_of(server, path, {"messages": messages, **fields}).endswith("</think>\n\nIt is")
