"""Fill-in-the-middle, with the requests that editors send, and the routes of lm-eval's remote tokenizer."""

import openai
import pytest

from tests.api.dialects import checked
from tests.harness import ROOT
from tests.server.harness import Server

DEMO = ROOT / "demo" / "model"
GAP = {"input_prefix": "def f():\n", "prompt": "    x = ", "input_suffix": "\nf()\n"}
GAP_PROMPT = "<|fim_prefix|>def f():\n    x = <|fim_suffix|>\nf()\n<|fim_middle|>"


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    """A scripted model with the demo's vocabulary, which has Qwen's control tokens."""
    with Server(tmp_path_factory.mktemp("infill"), tokenizer=DEMO / "tokenizer.json") as server:
        yield server


def infill(server, *output, how=None, **fields):
    server.script(*output, **how or {})
    return checked(server.post("/infill", GAP | fields)).json


@pytest.mark.parametrize("end", ["<|fim_pad|>", "<|file_sep|>", "<|endoftext|>"])
def test_a_suffix_goes_between_the_models_own_tokens(editor, end):
    editor.script(f"<b>1</b>\n\n{end}another file")
    client = openai.OpenAI(base_url=f"{editor.url}/v1", api_key="none")
    [choice] = client.completions.create(model="m", prompt="def f():\n    x = ", suffix="\nf()\n").choices
    assert (choice.text, choice.finish_reason) == ("<b>1</b>\n\n", "stop")
    assert editor.sessions()[-1]["prompt"] == GAP_PROMPT


def test_a_file_that_spells_a_control_token_stays_text(editor):
    def tokens(text, **fields):
        return editor.post("/tokenize", {"content": text} | fields).json["tokens"]

    text = "if a:\n\n\n    b('<|fim_middle|>')\n\n    "
    infill(editor, "1", input_prefix=text, prompt="", input_suffix=text)
    plain = tokens(text, parse_special=False)
    prefix, suffix, middle = tokens("<|fim_prefix|><|fim_suffix|><|fim_middle|>")
    assert editor.sessions()[-1]["prompt_tokens"] == [prefix, *plain, suffix, *plain, middle]


def test_llama_vim(editor):
    extra = [{"text": "import os\n", "time": [1, 2], "filename": "a.py"}]
    warming = {"input_prefix": "", "input_suffix": "", "prompt": "", "n_predict": 0, "temperature": 0.0}
    warming |= {"samplers": [], "t_max_prompt_ms": 1, "t_max_predict_ms": 1, "response_fields": [""]}
    assert checked(editor.post("/infill", warming | {"input_extra": extra, "id_slot": 0})).json == {}

    fields = ["content", "timings/prompt_n", "timings/prompt_per_token_ms", "truncated", "tokens_cached"]
    request = {"n_predict": 128, "stop": [], "n_indent": 4, "top_k": 40, "top_p": 0.9, "cache_prompt": True}
    request |= {
        "samplers": ["top_k", "top_p", "infill"],
        "t_max_predict_ms": 60000,
        "response_fields": fields,
    }
    reply = infill(editor, "1\n    y = 2\n      z\n  g()\n", input_extra=extra, **request)
    assert set(reply) == set(fields) - {"timings/prompt_per_token_ms"}
    assert reply["content"] == "1\n    y = 2\n      z\n  "
    files = "<|repo_name|>project\n<|file_sep|>a.py\nimport os\n<|file_sep|>current\n"
    assert editor.sessions()[-1]["prompt"] == files + GAP_PROMPT


def test_llama_vscode_asks_for_three_choices(editor):
    editor.script("1")
    editor.script("2;3")
    replies = infill(editor, "4", n_cmpl=3, stop=[";"])
    assert [reply["index"] for reply in replies] == [0, 1, 2]
    endings = sorted((reply["content"], reply["stop_type"], reply["stopping_word"]) for reply in replies)
    assert endings == [("1", "eos", ""), ("2", "word", ";"), ("4", "eos", "")]
    assert replies[0]["generation_settings"]["n_ctx"] > replies[0]["tokens_cached"] > 0


def test_a_reply_that_is_late_ends_with_its_line(editor):
    reply = infill(editor, "a long line\nthe next", how={"token_seconds": 0.01}, t_max_predict_ms=1)
    assert (reply["content"], reply["stop_type"]) == ("a long line", "limit")


def test_a_stream(editor):
    editor.script("1 + 2")
    *pieces, last = editor.post("/infill", GAP | {"stream": True}).events
    assert "".join(piece["content"] for piece in pieces) == "1 + 2"
    assert last["stop"] and not any(piece["stop"] for piece in pieces)


def test_a_keystroke_reads_only_its_line_and_the_suffix(serve):
    server = serve("--device", "cpu", model=DEMO)
    request = {"input_extra": [{"text": "other = 1\n" * 20}], "input_suffix": "\nend\n", "n_predict": 1}

    def reused(above, line):
        reply = checked(server.post("/infill", request | {"input_prefix": above, "prompt": line})).json
        return reply["timings"]["cache_n"], reply["timings"]["prompt_n"]

    _, everything = reused("above = 2\n" * 10, "x")
    with_file, read = reused("above = 2\n" * 10, "y")
    assert read < 12 and with_file + read == everything
    assert 60 < reused("elsewhere = 3\n", "z")[0] < with_file


def test_refusals_name_the_field(editor, server):
    for where, path, body, field in (
        (editor, "/v1/completions", {"prompt": [1, 2], "suffix": "b"}, "suffix"),
        (editor, "/v1/completions", {"prompt": "a", "suffix": 1}, "suffix"),
        (editor, "/v1/completions", {"prompt": "a", "suffix": "b", "echo": True}, "echo"),
        (editor, "/infill", {"input_prefix": "a"}, "input_suffix"),
        (editor, "/infill", GAP | {"input_extra": [{}]}, "input_extra[0].text"),
        (editor, "/infill", GAP | {"n_cmpl": 17}, "n_cmpl"),
        (server, "/infill", GAP, "input_suffix"),
        (server, "/v1/completions", {"prompt": "a", "suffix": "b"}, "suffix"),
    ):
        reply = where.post(path, body)
        assert (reply.status, reply.error["param"]) == (400, field)


def test_the_calls_of_lm_evals_remote_tokenizer(editor):
    def encode(text):
        return editor.post("/tokenize", {"prompt": text, "add_special_tokens": False}).json["tokens"]

    info = editor.get("/tokenizer_info").json
    assert (info["eos_token"], info["bos_token"]) == ("<|im_end|>", None)
    assert len(encode(info["eos_token"])) == 1
    assert editor.post("/detokenize", {"tokens": encode("a tést")}).json["prompt"] == "a tést"
