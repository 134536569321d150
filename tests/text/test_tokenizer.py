"""`qwarc tokenize` against Hugging Face's tokenizers."""

import itertools
import json
import random
import unicodedata

import pytest
from tokenizers import Tokenizer

from tests.harness import ROOT
from tests.text.conftest import SMALL_MODEL

SEPARATOR = "<|endoftext|>"


def characters(first, last):
    """Those of Unicode 3.2, which every Python carries, so that none is newer than the system's PCRE2."""
    category = unicodedata.ucd_3_2_0.category
    return [chr(code) for code in range(first, last + 1) if category(chr(code)) not in ("Cn", "Cs")]


def mixed_strings(count):
    rng = random.Random(1)
    code = (ROOT / "tok.c").read_text() + (ROOT / "README.md").read_text()
    alphabets = [
        characters(0x20, 0x7E),
        characters(0, 0x24F),
        characters(0x370, 0x6FF),
        characters(0x900, 0xE7F),
        characters(0x1100, 0x11FF) + characters(0xAC00, 0xAC7F),
        characters(0x3000, 0x30FF),
        characters(0x4E00, 0x9FFF),
        [chr(code) for code in range(0x1F300, 0x1FB00)] + ["\u200d", "\ufe0f", "\U0001f3fd"] * 200,
        characters(0x300, 0x36F) + list("aeosAΩ=<>") * 8,
        characters(0x80, 0xDFFF) + characters(0xF900, 0x1FFFF),
        list("    \t\n\n\r\x0b\x0c\x1c\x85\xa0\u180e\u2003\u2028\u3000\u200b\ufeff"),
        list("0123456789.,٣½"),
        ["'s", "'S", "'ſ", "'t", "'RE", "'ve", "'m", "'Ll", "'d", "’s", "I", " don"],
        ["<|im_start|>", "<think>", "</tool_call>", "<|im_end", "<", "|>", "\u0338"],
    ]

    def piece():
        if rng.random() < 0.2:
            start = rng.randrange(len(code))
            return code[start : start + rng.randrange(40)]
        return "".join(rng.choices(rng.choice(alphabets), k=rng.randint(1, 6)))

    return ["".join(piece() for _ in range(rng.randint(1, 5))) for _ in range(count)]


def encode(qwarc, folder, text, *flags):
    data = text if isinstance(text, bytes) else text.encode()
    return json.loads(qwarc("tokenize", "-m", folder, *flags, input=data, text=False).stdout)


def assert_parity(qwarc, folder, texts):
    """Encodes all texts in one run: a control token between two keeps them apart."""
    peer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
    ours, start = encode(qwarc, folder, SEPARATOR.join([*texts, ""])), 0
    for text in texts:
        expected = list(peer.encode(text + SEPARATOR).ids)
        assert ours[start : start + len(expected)] == expected, ascii(text[:200])
        start += len(expected)
    assert start == len(ours)


def test_100000_mixed_strings_match_hugging_face(qwarc, full_tokenizer):
    assert_parity(qwarc, full_tokenizer, mixed_strings(100_000))


def test_a_small_vocabulary_matches_hugging_face(qwarc):
    assert_parity(qwarc, SMALL_MODEL, mixed_strings(3000))


def test_long_runs_match_hugging_face(qwarc, full_tokenizer):
    rng = random.Random(2)
    letters = "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=200_000))
    runs = [letters, "a" * 100_000, " " * 100_000 + "x", "\n " * 50_000, "a" + "\u0301\u0323" * 20_000]
    assert_parity(qwarc, full_tokenizer, runs)


def test_published_ids_of_the_real_tokenizer(qwarc, full_tokenizer, test_data):
    rows = [json.loads(line) for line in (test_data / "token_vectors.jsonl").read_text().splitlines()]
    for row in [row for row in rows if row.get("decode_only")]:
        assert (
            qwarc("tokenize", "-m", full_tokenizer, "--decode", input=str(row["ids"])).stdout == row["text"]
        )
    rows = [row for row in rows if not row.get("decode_only")]
    assert rows
    expected = [token for row in rows for token in [*row["ids"], 248044]]
    assert encode(qwarc, full_tokenizer, "".join(row["text"] + SEPARATOR for row in rows)) == expected


def test_plain_text_makes_no_control_token_and_decodes_back(qwarc):
    text = "a<|im_end|>\0<think>🦀\r\n"
    added = {
        token["id"] for token in json.loads((SMALL_MODEL / "tokenizer.json").read_text())["added_tokens"]
    }
    for flags, controls in ([], 2), (["--plain"], 0):
        ids = encode(qwarc, SMALL_MODEL, text, *flags)
        assert sum(token in added for token in ids) == controls
        back = qwarc("tokenize", "-m", SMALL_MODEL, "--decode", input=json.dumps(ids).encode(), text=False)
        assert back.stdout == text.encode()


def test_invalid_bytes_read_as_python_reads_them(qwarc):
    data = bytes(random.Random(3).choices(b"a \x80\xa0\xbf\xc0\xc3\xe0\xe2\xed\xf0\xf4\x90\xff", k=5000))
    assert encode(qwarc, SMALL_MODEL, data) == encode(qwarc, SMALL_MODEL, data.decode(errors="replace"))
    assert encode(qwarc, SMALL_MODEL, "") == []
    result = qwarc("tokenize", "-m", SMALL_MODEL, input="tea\ncafé".encode("cp1252"), text=False)
    assert b"line 2 is not UTF-8" in result.stderr


@pytest.mark.parametrize(
    ("ids", "cause"),
    [("[1,", "invalid JSON"), ("{}", "array"), ("[1, -1]", "item 1"), ("[999999]", "item 0")],
)
def test_bad_ids_are_refused(qwarc, ids, cause):
    result = qwarc("tokenize", "-m", SMALL_MODEL, "--decode", input=ids, check=False)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "the text ends"),
        (lambda text: "version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        (lambda text: text.replace('"NFC"', '"NFKC"'), "normalizer"),
        (lambda text: text.replace('"Isolated"', '"Removed"'), "pre_tokenizer"),
        (lambda text: text.replace('"merges": [', '"merges": [["a", "nope"], '), "merge 0"),
        (lambda text: text.replace('"lstrip": false', '"lstrip": true'), "lstrip"),
        (lambda text: text.replace("<think>", "<th\\u0000ink>"), "u0000ink"),
        (lambda text: text.replace('"vocab"', '"pieces"'), "not a BPE"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(qwarc, tmp_path, damage, cause):
    (tmp_path / "tokenizer.json").write_text(damage((SMALL_MODEL / "tokenizer.json").read_text()))
    result = qwarc("tokenize", "-m", tmp_path, input="hi", check=False)
    assert result.returncode == 1
    assert cause in result.stderr and "tokenizer.json" in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_merges_that_reach_back_across_a_window(qwarc, tmp_path):
    """Each pair outranks the one before it, so the chain's last letter decides how its first is paired."""
    chain = "bcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    file = json.loads((SMALL_MODEL / "tokenizer.json").read_text())
    merges = [list(pair) for pair in itertools.pairwise(chain)][::-1]
    pieces = [piece for piece in file["model"]["vocab"] if len(piece) == 1] + [
        "".join(pair) for pair in merges
    ]
    file["model"] |= {"merges": merges, "vocab": {piece: i for i, piece in enumerate(pieces)}}
    for i, token in enumerate(file["added_tokens"]):
        token["id"] = len(pieces) + i
    (tmp_path / "tokenizer.json").write_text(json.dumps(file))
    assert_parity(qwarc, tmp_path, ["a" * lead + chain * 3 for lead in range(300)])
