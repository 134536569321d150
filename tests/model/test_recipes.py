"""Exports made in other ways: what loads, and what costs only the drafts."""

import json
import os
import re

import pytest

from tests.harness import ROOT
from tests.model.damage import LFS_POINTER, edit, overwrite, store_as

GRAPH, MTP_GRAPH, MTP_WEIGHTS = (
    "openvino_language_model.xml",
    "openvino_mtp_model.xml",
    "openvino_mtp_model.bin",
)
ASK = ("--device", "cpu", "-p", "hi", "-n", 4, "--temp", 0, "--ignore-eos", "--json")


@pytest.mark.parametrize("graph", [GRAPH, MTP_GRAPH])
def test_rope_frequencies_in_8_bits_load(qwarc, model, graph):
    user = re.search(r'id="(\d+)" name="[^"]*rotary_emb', (model / graph).read_text())
    edit(model / graph, f'"Constant_{int(user[1]) - 1}"', '"__module.rotary_emb/aten::to/Convert"')
    store_as(model / graph, "rotary_emb/aten::to", "u8", [1, 1, 32, 1])
    result = qwarc("inspect", "-m", model, "--json")
    found = json.loads(result.stdout)
    assert found["mtp"] and not result.stderr
    assert sorted(it["type"] for it in found["bindings"] if "inv_freq" in it["role"]) == ["f32", "u8"]


OTHER_RECIPES = {
    "--ratio 0.8": (GRAPH, "layers.1.self_attn.k_proj", "u8", [256, 256]),
    "8-bit experts": (GRAPH, "layers.0.mlp.experts.down_proj", "u8", [16, 256, 128]),
    "--all-layers, head": (GRAPH, "lm_head", "u4", [2048, 2, 128]),
    "--all-layers, embedding": ("openvino_text_embeddings_model.xml", "self", "u4", [2048, 2, 128]),
}


@pytest.mark.parametrize("recipe", OTHER_RECIPES)
def test_any_matrix_may_have_4_or_8_bits(qwarc, model, recipe):
    graph, *how = OTHER_RECIPES[recipe]
    name = store_as(model / graph, *how)
    bindings = json.loads(qwarc("inspect", "-m", model, "--json").stdout)["bindings"]
    assert (graph.replace(".xml", ".bin"), name, how[1]) in [
        (it["file"], it["constant"], it["type"]) for it in bindings
    ]


def spoil_a_scale(model):
    offset = re.search(r'fc[^"]*/scale".*offset="(\d+)"', (model / MTP_GRAPH).read_text())[1]
    overwrite(model / MTP_WEIGHTS, int(offset), b"\x00\x7e")


MTP_FAULTS = {
    "No such file": lambda model: (model / MTP_GRAPH).unlink(),
    "bin: No such file": lambda model: (model / MTP_WEIGHTS).unlink(),
    "cut short": lambda model: os.truncate(model / MTP_WEIGHTS, 1000),
    "Git LFS pointer": lambda model: (model / MTP_WEIGHTS).write_text(LFS_POINTER),
    "bad XML": lambda model: edit(model / MTP_GRAPH, "<layers>", "<layers<"),
    "no constant holds": lambda model: edit(model / MTP_GRAPH, "o_proj", "x_proj"),
    "stored as u3": lambda model: edit(model / MTP_GRAPH, '"u4"', '"u3"'),
    "not finite": spoil_a_scale,
}


@pytest.fixture(scope="module")
def sound_reply(qwarc):
    return json.loads(qwarc("run", "-m", ROOT / "build/models/tiny", *ASK).stdout)["tokens"]


@pytest.mark.parametrize("cause", MTP_FAULTS)
def test_an_unusable_mtp_file_costs_a_warning_and_not_the_model(qwarc, model, sound_reply, cause):
    MTP_FAULTS[cause](model)
    result = qwarc("inspect", "-m", model, "--json")
    found = json.loads(result.stdout)
    assert not found["mtp"] and not [it for it in found["bindings"] if "mtp" in it["file"]]
    (warning,) = result.stderr.splitlines()
    assert "warning" in warning and "openvino_mtp_model" in warning and cause in warning
    for mode in ("auto", "mtp"):
        result = qwarc("run", "-m", model, *ASK, "--speculate", mode)
        assert json.loads(result.stdout)["tokens"] == sound_reply
        assert cause in result.stderr


@pytest.mark.parametrize("name", ["chat_template.jinja", "chat_template.json", "tokenizer_config.json"])
def test_another_chat_template_gets_a_warning(qwarc, model, name):
    template = "{{ messages[0].content }}"
    (model / name).write_text(template if name.endswith("jinja") else json.dumps({"chat_template": template}))
    (warning,) = qwarc("inspect", "-m", model).stderr.splitlines()
    assert f"{name} holds a chat template that qwarc does not know" in warning


@pytest.mark.parametrize("name", ["chat_template.jinja", "chat_template.openvino-public.jinja"])
def test_the_published_chat_templates_get_none(qwarc, model, test_data, name):
    template = (test_data / name).read_text()
    (model / "tokenizer_config.json").write_text(json.dumps({"chat_template": template}))
    assert not qwarc("inspect", "-m", model).stderr
    (model / "chat_template.jinja").write_text(template + "\n", encoding="utf-8-sig", newline="\r\n")
    assert not qwarc("inspect", "-m", model).stderr
    (model / "chat_template.jinja").write_text(template.replace("<think>", "<reason>", 1))
    assert "does not know" in qwarc("inspect", "-m", model).stderr
