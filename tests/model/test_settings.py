"""config.json and generation_config.json, as people edit them."""

import json

import pytest

from tests.model.damage import edit


@pytest.fixture
def reply(qwarc, model):
    def run(settings, *flags):
        (model / "generation_config.json").write_text(json.dumps(settings))
        ask = ("--device", "cpu", "--raw", "-p", "hi", "-n", 12, "--seed", 1, "--json")
        return json.loads(qwarc("run", "-m", model, *ask, *flags).stdout)["tokens"]

    return run


@pytest.mark.parametrize(
    ("settings", "flags"),
    [
        ({"do_sample": False}, ["--temp", 0]),
        ({"temperature": 9}, ["--temp", 9]),
        ({"temperature": 9, "top_k": 3.0}, ["--temp", 9, "--top-k", 3]),
        ({"temperature": 9, "top_k": -1}, ["--temp", 9, "--top-k", 0]),
        (
            {"repetition_penalty": 0.01, "presence_penalty": -2},
            ["--repetition-penalty=0.01", "--presence-penalty=-2"],
        ),
    ],
)
def test_a_setting_does_what_its_flag_does(reply, settings, flags):
    assert reply(settings) == reply({}, *flags) != reply({})


def test_end_tokens_come_from_config_json_unless_the_other_file_has_some(reply, model):
    tokens = reply({})
    assert len(reply({"eos_token_id": [5, tokens[2]]})) <= 3 < len(tokens)
    edit(model / "config.json", r'"eos_token_id": \d+', f'"eos_token_id": {tokens[2]}')
    assert len(reply({})) <= 3
    assert reply({"eos_token_id": 5}) == tokens


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"do_sample": "true"}', "do_sample must be true or false, without quotes"),
        ('{"do_sample": 1}', "do_sample must be true or false"),
        ('{"temperature": "0.7"}', "temperature must be a number from 0 to 100, without quotes"),
        ('{"temperature": 1e999}', "temperature must be"),
        ('{"top_p": 95}', "top_p must be a number from 0 to 1"),
        ('{"top_k": 0.5}', "top_k must be a whole number"),
        ('{"top_k": -2}', "top_k must be"),
        ('{"repetition_penalty": 0}', "repetition_penalty must be"),
        ('{"eos_token_id": "<|im_end|>"}', "eos_token_id must be a token id"),
        ('{"eos_token_id": [5, 248046]}', "from 0 to 2047"),
        ('{"eos_token_id": [1, 2, 3, 4, 5, 6, 7, 8, 9]}', "more than 8"),
        ('{"top_p": 0.9, "top_p": 95}', "top_p must be"),
        ('{"top-k": 5}', '"top-k" must be spelled "top_k"'),
        ('{"Temperature ": 0.5}', 'must be spelled "temperature"'),
        ('{"repeat_penalty": 1.1}', 'must be spelled "repetition_penalty"'),
        ('{\n  "top_k": 5,\n}\n', "line 2: no comma may follow the last item"),
        ('{"eos_token_id": [5, ]}', "line 1: no comma may follow the last item"),
        ("[]", "one JSON object"),
        ('{\n  "do_sample": True\n}', "line 2, column 16, near 'True'"),
        ('{\n  "temperature": 0,7\n}', "line 2"),
        ('{"top_k": 5} {"top_k": 6}', "line 1, column 14"),
        ('{"top_k": 5, "top_', "the text ends at line 1"),
        ('{"top_k\\u0000x": 5}', "near '\\u0000x"),
        ('{"top_k\\uZZZZ": 5}', "near '\\uZZZZ"),
        ('{"top_k": 5}\0', "NUL"),
    ],
)
def test_a_setting_that_cannot_be_read_is_refused_by_name(refusal, model, text, cause):
    (model / "generation_config.json").write_text(text)
    line = refusal("inspect", "-m", model)
    assert "generation_config.json" in line and cause in line


def test_a_setting_that_qwarc_lacks_gets_a_warning(qwarc, model):
    settings = {"typical_p": 0.9, "num_beams": 1, "bad_words_ids": None, "transformers_version": "5.2.0"}
    (model / "generation_config.json").write_text(json.dumps(settings), encoding="utf-16")
    (warning,) = qwarc("inspect", "-m", model).stderr.splitlines()
    assert "does not apply typical_p" in warning


@pytest.mark.parametrize("place", ['"model_type"', '"hidden_size"'])
@pytest.mark.parametrize("key", ["type", "rope_type"])
def test_yarn_under_its_older_keys_is_refused(refusal, model, place, key):
    edit(model / "config.json", place, f'"rope_scaling": {{"{key}": "yarn", "factor": 4.0}}, {place}')
    assert "RoPE scaling" in refusal("inspect", "-m", model)
