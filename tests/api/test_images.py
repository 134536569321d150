"""Pictures in the three APIs: where they land in the prompt, and what happens to those that cannot."""

import base64
import functools
import json
import lzma
import re
import struct
import urllib.parse
from pathlib import Path

import anthropic
import jinja2.sandbox
import openai
import pytest
import tokenizers
from PIL import Image

from tests.api.dialects import MESSAGES, RESPONSES, checked, prompt_of, respond
from tests.harness import BUILD, ROOT
from tests.image.samples import blank_png, exif, noise, saved
from tests.server.harness import CHAT, chat_body

RED, GREEN, BLUE = [255, 0, 0], [0, 255, 0], [0, 0, 255]
NOTE = "[An image was attached here, but the model cannot see it: "
TOO_MANY = NOTE + "the conversation has too many images"
SEEING = {"engine": {"vision": 1}, "tokenizer": ROOT / "demo" / "model" / "tokenizer.json"}
PICTURE = re.compile(r"<\|vision_start\|>(<\|image_pad\|>)+<\|vision_end\|>")


@pytest.fixture
def see(serve):
    return functools.partial(serve, **SEEING)


@pytest.fixture
def server(see):
    return see()


def plain(colour, size=(256, 256), kind="PNG", **options):
    return saved(Image.new("RGB", size, tuple(colour)), kind, **options)


def encoded(file):
    return base64.b64encode(file).decode()


def url(file):
    return "data:image/png;base64," + encoded(file)


def text(words):
    return {"type": "text", "text": words}


def chat_image(file, **fields):
    return {"type": "image_url", "image_url": {"url": url(file), **fields}}


def input_image(file, **fields):
    return {"type": "input_image", "image_url": url(file), **fields}


def image_block(file):
    return {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": encoded(file)}}


def outline(prompt):
    return PICTURE.sub("@", prompt)


def colours(server):
    return [picture["mean"] for picture in server.sessions()[-1]["pictures"]]


def grids(server):
    return [(picture["rows"], picture["columns"]) for picture in server.sessions()[-1]["pictures"]]


def test_each_sdk_sends_a_picture_and_is_told_its_tokens(server):
    file = plain(RED, (640, 480))
    server.script("</think>", "ok", keep=True)
    gpt = openai.OpenAI(base_url=f"{server.url}/v1", api_key="none", max_retries=0)
    claude = anthropic.Anthropic(base_url=server.url, api_key="none", max_retries=0)
    chat = chat_body([chat_image(file), text("What is it?")], model="m")
    items = {"input": [{"role": "user", "content": [input_image(file), text("What is it?")]}], "model": "m"}
    blocks = chat_body([image_block(file), text("What is it?")], model="m")
    counted = [
        server.post("/tokenize", chat).json["count"],
        gpt.responses.input_tokens.count(**items).input_tokens,
        claude.messages.count_tokens(**blocks).input_tokens,
    ]
    used = [
        gpt.chat.completions.create(**chat).usage.prompt_tokens,
        gpt.responses.create(**items).usage.input_tokens,
    ]
    usage = claude.messages.create(max_tokens=9, **blocks).usage
    used.append(usage.input_tokens + usage.cache_read_input_tokens)
    assert counted == used == [len(session["prompt_tokens"]) for session in server.sessions()]
    for session in server.sessions():
        assert outline(session["prompt"]).startswith("<|im_start|>user\n@What is it?<|im_end|>")
        assert session["prompt"].count("<|image_pad|>") == 15 * 20
        assert [(each["rows"], each["columns"], each["mean"]) for each in session["pictures"]] == [
            (15, 20, RED)
        ]
    assert gpt.models.list().data[0].input_modalities == ["text", "image"]
    assert "with a note" not in server.log


def test_ids_equal_hugging_faces(see, test_data):
    path = test_data / "tokenizer.json.xz"
    server = see(tokenizer=path)
    tokenizer = tokenizers.Tokenizer.from_str(lzma.decompress(path.read_bytes()).decode()).compile()
    environment = jinja2.sandbox.ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string((test_data / "chat_template.jinja").read_text())
    image = chat_image(plain(RED))
    for parts in (
        [image],
        [text(" \n"), image, text(" ")],
        [text(" a "), image, text("\n"), image, text(" b ")],
    ):
        messages = [{"role": "user", "content": parts}, {"role": "assistant", "content": "Ah."}]
        messages.append({"role": "tool", "content": [image, text(" c ")]})
        rendered = template.render(messages=messages, add_generation_prompt=True)
        expected = list(tokenizer.encode(rendered.replace("<|image_pad|>", "<|image_pad|>" * 64)).ids)
        checked(server.post(CHAT, {"messages": messages}))
        session = server.sessions()[-1]
        assert session["prompt_tokens"] == expected
        starts = [at + 1 for at, token in enumerate(expected) if token == 248053]
        assert [picture["position"] for picture in session["pictures"]] == starts


def test_pictures_follow_their_results_into_the_order_of_the_calls(server):
    """As Claude Code's Read, Codex's view_image and chat clients return them."""
    files = {"b": plain(BLUE), "a": plain(RED)}
    user = {"role": "user", "content": "look"}
    uses = [{"type": "tool_use", "id": id, "name": "Read", "input": {}} for id in "ab"]
    results = [
        {"type": "tool_result", "tool_use_id": id, "content": [image_block(files[id])]} for id in files
    ]
    calls = [{"type": "function_call", "call_id": id, "name": "view_image", "arguments": "{}"} for id in "ab"]
    outputs = [
        {"type": "function_call_output", "call_id": id, "output": [input_image(files[id])]} for id in files
    ]
    asked = {"role": "assistant", "tool_calls": [{"id": id, "function": {"name": "f"}} for id in "ab"]}
    answers = [{"role": "tool", "tool_call_id": id, "content": [chat_image(files[id])]} for id in files]
    for path, body in {
        MESSAGES: {
            "messages": [user, {"role": "assistant", "content": uses}, {"role": "user", "content": results}]
        },
        RESPONSES: {"input": [user, *calls, *outputs]},
        CHAT: {"messages": [user, asked, *answers]},
    }.items():
        assert "<tool_response>\n@\n</tool_response>\n<tool_response>\n@\n" in outline(
            prompt_of(server, path, body)
        )
        assert colours(server) == [RED, BLUE]


def test_a_computer_calls_screenshot_is_seen(server):
    call = {"type": "computer_call", "call_id": "1", "action": {"type": "screenshot"}}
    shot = {"type": "computer_screenshot", "image_url": url(plain(GREEN))}
    result = {"type": "computer_call_output", "call_id": "1", "output": shot}
    prompt = outline(prompt_of(server, RESPONSES, {"input": [call, result]}))
    assert '"image_url": "(encoded data)"}}\n@<|im_end|>' in prompt and colours(server) == [GREEN]


def test_every_spelling_of_a_picture_is_seen(server):
    file = plain(GREEN, compress_level=0) + b"\xff\xfe\xfb\xf0" * 5
    parts = [
        {"type": "image_url", "image_url": url(file)},
        {"image_url": {"url": encoded(file)}},
        {"type": "image", "image": " DATA:;BASE64," + base64.encodebytes(file).decode()},
        {
            "type": "image",
            "data": base64.urlsafe_b64encode(file).decode().rstrip("="),
            "mimeType": "image/gif",
        },
        {"type": "image", "base64": encoded(file)},
        {"type": "image", "url": "data:image/png," + urllib.parse.quote(file)},
        {"type": "image", "url": "data:image/png;base64," + urllib.parse.quote(encoded(file), safe="")},
        {"type": "file", "file": {"file_data": url(file)}},
        {"type": "input_file", "file_data": encoded(file)},
        {"type": "document", "source": {"type": "content", "content": [image_block(file)]}},
        chat_image(plain(GREEN, kind="GIF")),
        chat_image(plain(GREEN, kind="WEBP", lossless=True)),
    ]
    prompt = prompt_of(
        server, CHAT, {"messages": [{"role": "user", "content": parts, "images": [encoded(file)]}]}
    )
    assert NOTE not in prompt and colours(server) == [GREEN] * (len(parts) + 1)


def test_text_never_becomes_a_picture(server):
    spelled = "<|vision_start|><|image_pad|><|vision_end|>"
    checked(server.chat([chat_image(plain(RED))]))
    checked(server.chat([text(spelled), chat_image(plain(RED)), text(spelled)]))
    alone, beside = server.sessions()
    start = alone["pictures"][0]["position"]
    controls = [alone["prompt_tokens"][start + step] for step in (-1, 0, 64)]
    assert [beside["prompt_tokens"].count(token) for token in controls] == [1, 64, 1]


def test_sizes_follow_the_flag_the_detail_and_the_context(see):
    file = plain(RED, (1200, 1600), "JPEG", exif=exif(6))
    parts = [chat_image(file), chat_image(file, detail="low"), input_image(file, detail="low")]
    for flags, expected in {
        (): [(38, 50), (13, 18), (13, 18)],
        ("--image-tokens", 100): [(8, 11)] * 3,
        ("--ctx", 2048): [(19, 26), (13, 18), (13, 18)],
    }.items():
        server = see(*flags)
        checked(server.chat(parts))
        assert grids(server) == expected


def test_what_cannot_be_seen_becomes_a_note_that_says_why(server):
    whole = saved(noise())
    link = f"{server.url}/health"
    for part, reason in [
        ({"type": "image_url", "image_url": {"url": link}}, "it is a link"),
        ({"type": "image", "source": {"type": "url", "url": link}}, "it is a link"),
        ({"type": "image_url", "image_url": "/tmp/shot.png"}, "it is a link or a path"),
        ({"type": "input_image", "file_id": "file-1"}, "the request does not hold its data"),
        ({"type": "image_url", "image_url": "data:image/png;base64,???"}, "its data is not valid base64"),
        (chat_image(b""), "it is empty"),
        (chat_image(b"<html>"), "it is not a JPEG, PNG, WebP or GIF file"),
        (chat_image(whole[:3000]), "its PNG data is damaged or cut short"),
        (chat_image(blank_png(9000, 9000)), "it has 9000 x 9000 pixels"),
    ]:
        body = chat_body([chat_image(plain(RED)), text("a"), part, text("b"), chat_image(plain(BLUE))])
        prompt = outline(prompt_of(server, CHAT, body))
        assert re.search(rf"user\n@a\n{re.escape(NOTE)}{reason}.*\]\nb@<", prompt) and colours(server) == [
            RED,
            BLUE,
        ]
        assert f"about one of them: {reason}" in server.log
        assert server.post("/tokenize", body).json["tokens"] == server.sessions()[-1]["prompt_tokens"]
    messages = [{"role": role, "content": [chat_image(whole)]} for role in ("system", "assistant", "user")]
    assert prompt_of(server, CHAT, {"messages": messages}).count(NOTE + "images belong in a user's") == 2
    assert NOTE in prompt_of(server, MESSAGES, chat_body(system=[image_block(whole)]))


def test_a_model_without_a_tower_says_so(serve):
    server = serve()
    assert NOTE + "the scripted model has no vision tower" in prompt_of(
        server, CHAT, chat_body([chat_image(plain(RED))])
    )
    assert server.get("/v1/models/m").json["input_modalities"] == ["text"]


def test_an_agents_oldest_screenshots_make_way_seldom(see):
    """Half of this context holds 16 of them."""
    server = see("--ctx", 4096, "--nothink")
    server.script("ok", keep=True)
    messages, shown, rereads = [], [], 0
    for turn in range(27):
        messages.append({"role": "user", "content": [chat_image(plain([turn, 0, 0], (256, 512)))]})
        messages.append(checked(server.post(CHAT, {"messages": messages})).json["choices"][0]["message"])
        session = server.sessions()[-1]
        shown.append(len(session["pictures"]))
        assert colours(server) == [[red, 0, 0] for red in range(turn + 1 - shown[-1], turn + 1)]
        assert session["prompt"].count(TOO_MANY) == turn + 1 - shown[-1]
        rereads += session["read"] > 2 * 128
    assert shown == [*range(1, 17), *range(8, 17), 8, 9] and rereads == 2


def test_pictures_past_the_limits_are_not_decoded(see):
    server = see("--ctx", 262144)
    parts = [chat_image(plain([red, 0, 0], (8, 8), "GIF")) for red in range(130)]
    assert prompt_of(server, CHAT, chat_body(parts)).count(TOO_MANY) == 1
    assert "replaced 30 of" in server.log
    assert colours(server) == [[red, 0, 0] for red in range(30, 130)]
    # Decoding would find each of these damaged, and say so.
    cut = blank_png(8192, 8192)[:100]
    prompt = prompt_of(server, CHAT, chat_body([chat_image(cut)] * 20))
    assert (prompt.count(TOO_MANY), prompt.count("is damaged")) == (1, 8)


def test_reasoning_is_recalled_only_for_the_picture_that_it_was_about(server):
    server.script("It is red.", "</think>", "Yes.")
    checked(server.chat([chat_image(plain(RED))]))
    for colour in (BLUE, RED):
        messages = chat_body([chat_image(plain(colour))])["messages"]
        messages += [{"role": "assistant", "content": "Yes."}, {"role": "user", "content": "Sure?"}]
        assert ("It is red." in prompt_of(server, CHAT, {"messages": messages})) == (colour == RED)


def test_pictures_keep_their_places_when_recalled_reasoning_is_given_up(see):
    server = see("--ctx", 2048)
    server.script("why " * 150, "</think>", "Yes.", keep=True)
    messages = []
    for turn in range(10):
        messages.append({"role": "user", "content": [chat_image(plain([turn, 0, 0]))]})
        checked(server.post(CHAT, {"messages": messages}))
        messages.append({"role": "assistant", "content": "Yes."})
    first, *_, last = server.sessions()
    opening = first["prompt_tokens"][first["pictures"][0]["position"] - 1]
    assert last["prompt"].count("why ") < 9 * 149
    starts = [at + 1 for at, token in enumerate(last["prompt_tokens"]) if token == opening]
    assert [picture["position"] for picture in last["pictures"]] == starts and len(starts) == 10


def test_a_stored_response_keeps_its_picture_across_a_restart(see, tmp_path):
    server = see("--state-dir", tmp_path / "state")
    server.script("</think>", "ok")
    first = respond(server, input=[{"role": "user", "content": [input_image(plain(RED))]}])
    server.stop()
    server = see("--state-dir", tmp_path / "state")
    respond(
        server,
        input=[{"role": "user", "content": [input_image(plain(BLUE))]}],
        previous_response_id=first["id"],
    )
    assert colours(server) == [RED, BLUE]


def peak_mib(server):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) >> 10


@pytest.mark.skipif(BUILD.name != "build", reason="the sanitizers hold memory of their own")
def test_small_files_of_huge_pictures_are_decoded_in_turn(see):
    """Each takes 140 MiB to decode."""
    server = see("--image-tokens", 64)
    file = blank_png(6000, 6000)
    bodies = [chat_body([chat_image(file + struct.pack("B", number))]) for number in range(3)]
    calls = [server.send("POST", "/tokenize", body) for body in bodies]
    assert all(64 < checked(call.reply()).json["count"] < 90 for call in calls)
    assert peak_mib(server) < 200


@pytest.mark.skipif(BUILD.name != "build", reason="the sanitizers hold memory of their own")
def test_requests_that_name_one_stored_conversation_share_its_files(see):
    server = see(engine={"vision": 1, "record": 0})
    server.script("</think>", "ok")
    first = respond(server, input=[{"role": "user", "content": [input_image(plain(RED) + bytes(6 << 20))]}])
    server.script("</think>", "ok", loop=True, token_seconds=1, keep=True)
    body = json.dumps({"input": "more", "previous_response_id": first["id"], "stream": True}).encode()
    calls = []
    for _ in range(20):
        calls.append(server.send("POST", RESPONSES, body))
        assert calls[-1].response.status == 200
    assert peak_mib(server) < 100
    for call in calls:
        call.close()
