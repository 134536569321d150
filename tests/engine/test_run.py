"""The command line, and `qwarc run` on a tiny model."""

import json
import math
import os
import pty
import re
import struct
import subprocess

import pytest

from tests.harness import QWARC, ROOT

TINY = ROOT / "build" / "models" / "tiny"
VOCABULARY = 2048


@pytest.fixture
def run(qwarc):
    return lambda *words, **options: qwarc("run", "-m", TINY, "--device", "cpu", *words, **options)


@pytest.fixture
def answer(run):
    return lambda *words, **options: json.loads(run("--json", *words, **options).stdout)


def write_ids(path, ids):
    path.write_text(json.dumps(ids))
    return path


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "usage: qwarc COMMAND"),
        (["fly"], "no command 'fly'"),
        (["-p", "hi"], "a command goes before -p"),
        (["run", "-p", "a", "--prompt-file", "b"], "only one"),
        (["run", "hello", "-p", "a"], "only one"),
        (["serve", "hello"], "unexpected argument 'hello'"),
        (["run", "-p"], "-p needs a value"),
        (["run", "--temperature", "1"], "did you mean --temp?"),
        (["run", "--temp", "hot"], "--temp takes a number, not 'hot'"),
        (["run", "--temp=nan"], "--temp takes a number"),
        (["run", "--top-p", "2"], "--top-p must be from 0 to 1"),
        (["run", "-n", "-1"], "-n must be from 0"),
        (["run", "--ctx", "1.5"], "a whole number"),
        (["run", "--device", "gpu"], "auto|level-zero|opencl|cpu"),
        (["serve", "--cache-bytes", "4X"], "a size"),
        (["serve", "--idle-unload", "soon"], "a duration"),
    ],
)
def test_wrong_usage_exits_2_and_says_why(qwarc, words, cause):
    result = qwarc(*words, check=False)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_every_option_is_in_the_manual(qwarc):
    manual = (ROOT / "docs" / "options.md").read_text()
    flags = set(re.findall(r"^  (?:-\w,|   ) (--[\w-]+)", qwarc("run", "--help").stdout, re.MULTILINE))
    assert len(flags) > 25
    assert not {flag for flag in flags if not re.search(flag + r"\b", manual)}


def test_a_flag_overrides_its_variable_and_a_bad_variable_is_named(run, answer):
    assert len(answer("-p", "hi", "--ignore-eos", env={"QWARC_MAX_TOKENS": "3"})["tokens"]) == 3
    assert len(answer("-p", "hi", "--ignore-eos", "-n2", env={"QWARC_MAX_TOKENS": "x"})["tokens"]) == 2
    assert "QWARC_KV takes f16|int8" in run("-p", "hi", env={"QWARC_KV": "q4"}, check=False).stderr


def test_the_default_model_is_the_demo_and_says_so(qwarc, tmp_path):
    result = qwarc("run", "-p", "What is 48 + 37?", "--temp", "0", cwd=tmp_path)
    assert result.stdout == "48 + 37 = 85.\n"
    assert "not Qwen" in result.stderr


def test_the_stream_is_the_json_text_and_a_seed_repeats_it(run, answer):
    words = ["-p", "hi", "--nothink", "--ignore-eos", "-n", "30", "--seed"]
    reply = answer(*words, "1")
    assert run(*words, "1").stdout.rstrip("\n") == reply["text"].replace("\r", "\n").rstrip("\n")
    assert answer(*words, "2")["tokens"] != reply["tokens"]
    assert reply["timings"]["prompt_n"] == len(reply["prompt_tokens"])
    assert reply["timings"]["predicted_n"] == 30


def test_a_prompt_reads_the_same_from_a_flag_a_file_and_stdin(answer, tmp_path):
    ids = answer("-p", "Grüße <|im_end|>", "-n0")["prompt_tokens"]
    for encoding in ("utf-8-sig", "utf-16"):
        (tmp_path / "prompt").write_text("Grüße <|im_end|>", encoding=encoding)
        assert answer("--prompt-file", tmp_path / "prompt", "-n0")["prompt_tokens"] == ids
    assert answer("--prompt-file", "-", "-n0", input="Grüße <|im_end|>")["prompt_tokens"] == ids
    (turn_end,) = answer("--raw", "-p", "<|im_end|>", "-n0")["prompt_tokens"]
    assert ids.count(turn_end) == 1, "only the template makes control tokens"


def test_the_question_may_be_operands_a_pipe_or_both(run, answer):
    def prompt(*words, **options):
        return answer("-n0", *words, **options)["prompt_tokens"]

    assert prompt("Say", "hi", input="") == prompt(input="Say hi") == prompt("-p", "Say hi", input="unread")
    assert prompt("Review it.", input="a patch\n") == prompt("-p", "a patch\n\nReview it.")
    assert "there is no question" in run(input=" \n", check=False).stderr
    keyboard, terminal = pty.openpty()
    refused = run(stdin=terminal, check=False)
    os.close(keyboard)
    os.close(terminal)
    assert refused.returncode == 2 and "give a question" in refused.stderr


@pytest.mark.parametrize(
    ("way", "encoding", "cause"),
    [
        ("file", "cp1252", "prompt: line 2 is not UTF-8: it has the byte 0x93"),
        ("file", "utf-16-le", "prompt: line 1 has a NUL byte"),
        ("stdin", "cp1252", "stdin: line 2 is not UTF-8"),
        ("flag", "cp1252", "--prompt: line 2 is not UTF-8"),
        ("system", "cp1252", "--system: line 2 is not UTF-8"),
    ],
)
def test_a_prompt_in_another_encoding_is_refused_with_its_line(qwarc, tmp_path, way, encoding, cause):
    text = "Say\r\n“café”".encode(encoding)
    (tmp_path / "prompt").write_bytes(text)
    flags = {
        "file": ["--prompt-file", tmp_path / "prompt"],
        "stdin": ["--prompt-file", "-"],
        "flag": ["-p", os.fsdecode(text)],
        "system": ["-p", "hi", "--system", os.fsdecode(text)],
    }
    result = qwarc("run", "--device", "cpu", "-n0", *flags[way], input=text, text=False, check=False)
    assert result.returncode == 1 and cause in result.stderr.decode()


def test_forced_tokens_logits_logprobs_and_trace_describe_the_same_run(answer, tmp_path):
    prompt, forced = [5, 6, 7], [100, 1774, 300]  # an end token does not end a forced reply
    reply = answer(
        *("--tokens-file", write_ids(tmp_path / "prompt", prompt), "--top-logprobs", "2"),
        *("--force-tokens", write_ids(tmp_path / "forced", forced)),
        *("--dump-logits", tmp_path / "logits", "--trace-json", tmp_path / "trace"),
    )
    assert reply["tokens"] == forced
    rows = list(struct.iter_unpack(f"{VOCABULARY}f", (tmp_path / "logits").read_bytes()))
    for row, token, logprob in zip(rows, forced, reply["logprobs"], strict=True):
        usable = row[:1805]
        assert logprob["logprob"] == pytest.approx(
            row[token] - math.log(sum(map(math.exp, usable))), abs=1e-4
        )
        assert logprob["top_logprobs"][0]["id"] == usable.index(max(usable))
    trace = json.loads((tmp_path / "trace").read_text())
    assert [(row["position"], row["token"]) for row in trace] == list(enumerate(prompt + forced[:-1]))

    # Read as a prompt rather than generated, the same tokens do the same in every layer.
    whole = write_ids(tmp_path / "whole", prompt + forced)
    answer("--tokens-file", whole, "-n0", "--trace-json", tmp_path / "trace")
    assert json.loads((tmp_path / "trace").read_text()) == trace
    assert all(layer["norm"] > 0 and len(set(layer["experts"])) == 4 for layer in trace[0]["layers"])


def test_a_reply_stops_where_the_context_ends(answer, tmp_path):
    reply = answer("--tokens-file", write_ids(tmp_path / "ids", [1] * 10), "--ctx", "16", "--ignore-eos")
    assert (len(reply["tokens"]), reply["finish_reason"]) == (6, "length")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[1, 2", "ids: "),
        ('{"a": 1}', "not a JSON array"),
        ("[1, -2]", "item 1 is not a token id"),
        ("[1, 9999]", "token 1 of the prompt is 9999"),
        ("[]", "the prompt is empty"),
        (str([1] * 16), "no room for a reply in the context of 16"),
    ],
)
def test_a_bad_tokens_file_exits_1_and_says_why(run, tmp_path, text, cause):
    (tmp_path / "ids").write_text(text)
    result = run("--tokens-file", tmp_path / "ids", "--ctx", "16", check=False)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr.splitlines()[-1]


def test_output_that_cannot_be_written_is_a_failure(run):
    result = run("-p", "hi", "-n", "5", "--dump-logits", "/dev/full", check=False)
    assert result.returncode == 1
    assert "cannot write the logits: No space left" in result.stderr


def test_a_terminal_gets_a_progress_bar_for_a_long_prompt(tmp_path):
    ours, theirs = pty.openpty()
    ids = write_ids(tmp_path / "ids", [1] * 100000)
    command = [QWARC, "run", "-m", TINY, "--device", "cpu", "--chunk", "64", "--tokens-file", ids]
    with subprocess.Popen(command, stderr=theirs, env=os.environ | {"HOME": str(tmp_path)}) as process:
        os.close(theirs)
        shown = b""
        try:
            while b"/100000 tokens" not in shown:
                shown += os.read(ours, 4096)
        finally:
            process.kill()
            os.close(ours)
    assert b"\rreading the prompt [" in shown


def test_bench_without_a_gpu_names_the_way_on(qwarc):
    result = qwarc("bench", "-m", TINY, check=False)
    assert result.returncode == 1 and "--device cpu" in result.stderr
