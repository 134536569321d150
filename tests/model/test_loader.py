"""The loader through `qwarc inspect`. `make check-oracle` adds the real exports."""

import json
import os
import re
import shutil
import struct
import sys

import pytest

from tests.harness import ROOT, run
from tests.model.damage import ADVICE, LFS_POINTER, edit, overwrite

GRAPH, WEIGHTS = "openvino_language_model.xml", "openvino_language_model.bin"
FILES = [
    f"openvino_{name}_model.{end}"
    for name in ("language", "text_embeddings", "mtp")
    for end in ("xml", "bin")
]


@pytest.mark.parametrize(
    ("form", "group", "head", "embedding", "rope"),
    [("L", 64, "i8", "bf16", "f16"), ("P2", 64, "i8", "i8", "f32"), ("P3", 128, "u8", "i8", "f32")],
)
def test_each_form_binds_every_byte_once(inspect, tmp_path, form, group, head, embedding, rope):
    run(sys.executable, "tools/synthetic_model.py", tmp_path, "--small", "--layers", 12, "--form", form)
    found = inspect(tmp_path)
    roles = {binding["role"]: binding for binding in found["bindings"]}
    assert (found["variant"], found["mtp"], found["synthetic"]) == (form, True, True)
    assert len(roles) == len(found["bindings"])
    assert roles["layers.11.mlp.experts.up_proj"]["group"] == group
    assert (roles["lm_head"]["type"], roles["embed_tokens"]["type"]) == (head, embedding)
    assert found["rope"]["stored_type"] == rope
    assert (found["rope"]["max_radians_per_position"] > 1e-5) == (rope == "f16")
    for file in FILES[1::2]:
        end = 2  # the script starts each file with a scalar
        for binding in sorted(
            (it for it in roles.values() if it["file"] == file), key=lambda it: it["offset"]
        ):
            assert binding["offset"] == end
            end += binding["bytes"]
        assert end == (tmp_path / file).stat().st_size


def test_summary_for_people(qwarc, model):
    text = qwarc("inspect", "-m", model, "--device", "cpu", "--ctx", "4K").stdout
    for part in (
        "not Qwen",
        "current copy, with an MTP",
        "u4 in groups of 128",
        "4 of 16",
        "a context of 4096",
    ):
        assert part in text


def test_fingerprint_follows_the_weights_and_not_the_place(inspect, model):
    before = inspect(model)["fingerprint"]
    assert before == inspect(ROOT / "build/models/tiny")["fingerprint"]
    overwrite(model / WEIGHTS, 5000, b"other")
    assert inspect(model)["fingerprint"] != before


@pytest.fixture
def hub_cache(model, tmp_path):
    root = tmp_path / "models--OpenVINO--Qwen3.6-35B-A3B-int4-ov"
    snapshot = root / "snapshots" / ("c0ffee" * 6 + "c0ff")
    for folder in (snapshot, root / "blobs", root / "refs"):
        folder.mkdir(parents=True)
    (root / "refs/main").write_text(snapshot.name)
    for number, file in enumerate(list(model.iterdir())):
        file.rename(root / "blobs" / str(number))
        (snapshot / file.name).symlink_to(f"../../blobs/{number}")
    return root, snapshot


def test_hugging_face_cache_loads(qwarc, inspect, hub_cache):
    for folder in hub_cache:
        assert inspect(folder)["mtp"]
        assert json.loads(
            qwarc("run", "-m", folder, "--device", "cpu", "-p", "hi", "-n", 1, "--json").stdout
        )["tokens"]


def test_unfinished_hugging_face_download(refusal, hub_cache):
    _, snapshot = hub_cache
    (snapshot / "generation_config.json").resolve().unlink()
    assert "generation_config.json: No such file" in refusal("inspect", "-m", snapshot)


def test_offsets_past_32_bits(qwarc, model):
    ask = ("run", "-m", model, "--device", "cpu", "-p", "hi", "-n", 8, "--temp", 0, "--ignore-eos", "--json")
    before = json.loads(qwarc(*ask).stdout)["tokens"]
    gap, weights = 2**32 + 1, (model / WEIGHTS).read_bytes()
    os.truncate(model / WEIGHTS, 0)
    overwrite(model / WEIGHTS, gap, weights)  # a sparse file
    graph = (model / GRAPH).read_text()
    (model / GRAPH).write_text(re.sub(r'offset="(\d+)"', lambda it: f'offset="{int(it[1]) + gap}"', graph))
    assert json.loads(qwarc(*ask).stdout)["tokens"] == before


def test_one_constant_may_feed_several_norms(inspect, model):
    text = (model / GRAPH).read_text()
    first, second = (int(it) - 1 for it in re.findall(r'id="(\d+)" name="[^"]*input_layernorm', text))
    edit(model / GRAPH, f'<layer id="{second}" .*\n', "")
    edit(model / GRAPH, f'from-layer="{second}"', f'from-layer="{first}"')
    offsets = [
        it["offset"] for it in inspect(model)["bindings"] if re.match(r"layers.*input_layernorm", it["role"])
    ]
    assert offsets[0] == offsets[1]


def test_config_saved_on_windows_loads(inspect, model):
    config = model / "config.json"
    config.write_bytes(b"\xef\xbb\xbf" + config.read_bytes().replace(b"\n", b"\r\n"))
    assert inspect(model)["sizes"]["layers"] == 2


def test_real_config_is_accepted(refusal, test_data, tmp_path):
    shutil.copy(test_data / "config.json", tmp_path)
    assert f"{GRAPH}: No such file" in refusal("inspect", "-m", tmp_path)


@pytest.mark.parametrize("name", ["config.json", "generation_config.json", *FILES[:4]])
def test_missing_cut_or_unfetched_file(refusal, model, name):
    path = model / name
    os.truncate(path, path.stat().st_size // 2)
    assert re.search(f"{name}.*(cut short|JSON)", refusal("inspect", "-m", model))
    path.write_text("")
    assert re.search(f"{name}.*empty", refusal("inspect", "-m", model))
    path.write_text(LFS_POINTER)
    assert re.search(f"{name}.*Git LFS pointer", refusal("inspect", "-m", model))
    path.unlink()
    assert name == "generation_config.json" or re.search(
        f"{name}.*No such file", refusal("inspect", "-m", model)
    )


@pytest.mark.parametrize(
    "command", [["inspect"], ["lock"], ["run", "-p", "hi"], ["serve", "--port", "0"]], ids=lambda it: it[0]
)
@pytest.mark.parametrize(
    ("name", "cause"),
    [("q4.gguf", ": not a GGUF"), ("model-00001-of-00026.safetensors", " is a safetensors")],
)
def test_other_formats(qwarc, tmp_path, command, name, cause):
    (tmp_path / name).write_bytes(b"weights")
    for given in (tmp_path, tmp_path / name):
        result = qwarc(*command, "-m", given, check=False, timeout=120)
        assert result.returncode == 1
        assert name + cause in result.stderr.splitlines()[-1]


def test_not_a_folder(refusal, model):
    assert "nowhere: No such file" in refusal("inspect", "-m", model / "nowhere")
    assert "give the folder" in refusal("inspect", "-m", model / GRAPH)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("model_type", "llama", "config.json: another architecture: model_type is llama"),
        ("hidden_size", 300, "config.json: hidden_size is 300; the kernels need a multiple of 256"),
        ("hidden_size", "big", "hidden_size is missing or not a whole number"),
        ("num_attention_heads", 4, "num_attention_heads is 4; the kernels need 8"),
        ("linear_num_value_heads", 3, "the kernels need a multiple of 2"),
        ("num_experts", 512, "num_experts is 512"),
        ("num_experts", 24, "num_experts is 24"),
        ("num_experts_per_tok", 9, "the kernels need 1 to 8"),
        ("moe_intermediate_size", 64, "multiple of 128"),
        ("shared_expert_intermediate_size", 256, "the kernels need 128"),
        ("head_dim", 128, "the kernels need 256"),
        ("rope_type", "yarn", "RoPE scaling"),
        ("hidden_size", 2**40, "which is no size"),
        ("num_hidden_layers", 3, "must list all 3 layers"),
        ("vocab_size", 4096, "is 2048 x 256, but config.json calls for 4096 x 256"),
        ("num_experts", 32, "is 16 x 256, but config.json calls for 32 x 256"),
    ],
)
def test_unsupported_config(refusal, model, key, value, cause):
    edit(model / "config.json", f'"{key}": [^,]*', f'"{key}": {json.dumps(value)}')
    assert cause in refusal("inspect", "-m", model)


EXTRA = (
    '<layer id="9999" name="{}" type="Const"><data element_type="f16" '
    'shape="1, 256" offset="0" size="512"/></layer></layers>'
)
GRAPH_FAULTS = {
    "left over": (
        "</layers>",
        EXTRA.format("self.o_proj.bias"),
        "self.o_proj.bias (256 f16 values) is left over",
    ),
    "twice": ("</layers>", EXTRA.format("self.model.lm_head.weight"), "is a second constant for lm_head"),
    "AWQ operation": (
        "</layers>",
        '<layer id="9999" name="x/awq_mul" type="Multiply"/></layers>',
        "an AWQ export",
    ),
    "AWQ note": ("</net>", '<rt_info><nncf><awq value="True"/></nncf></rt_info></net>', "an AWQ export"),
    "fused experts": ("experts.down_proj", "experts.gate_up_proj", "fused gate_up_proj"),
    "no matrix": ("in_proj_z", "in_proj_y", "no constant holds layers.0.linear_attn.in_proj_z"),
    "no vector": ("q_norm", "x_norm", "holds layers.1.self_attn.q_norm"),
    "no scales": ("/scale", "/other", "has no scales"),
    "no zero points": ("/zero_point", "/other", "has no zero points"),
    "few scales": (
        r'("f16" shape=)"1024, 2, 1"( \S+ size=)"4096"',
        r'\1"1024, 1, 1"\2"2048"',
        "not 2048 f16",
    ),
    "3 bits": ('"u4"', '"u3"', "in_proj_qkv._openvino_orig_weight is stored as u3"),
    "group 16": ("1024, 2, 128", "1024, 16, 16", "has groups of 16"),
    "transposed": ("1024, 2, 128", "256, 8, 128", "is 256 x 1024, but"),
    "wrong size": ('size="131072"', 'size="131070"', "has 131070 bytes for 262144 u4 values"),
    "negative offset": ('offset="2"', 'offset="-2"', "bad shape, offset or size"),
    "wrapping offset": ('offset="2"', f'offset="{2**64 - 1}"', "bad shape, offset or size"),
    "wrapping shape": ("1024, 2, 128", f"{2**32}, {2**32}, 128", "bad shape, offset or size"),
    "loose edge": (r'from-layer="\d+"', 'from-layer="9999"', "layer 9999, which is not there"),
    "web page": (r"(?s).*", "<html><body>Sign in</body></html>", "not an OpenVINO IR"),
    "not XML": ("<layers>", "<layers<", "bad XML at line 3"),
}
RECIPE_FAULTS = {
    "AWQ operation",
    "AWQ note",
    "fused experts",
    "few scales",
    "3 bits",
    "group 16",
}


@pytest.mark.parametrize("fault", GRAPH_FAULTS)
def test_unsupported_graph(refusal, model, fault):
    pattern, replacement, cause = GRAPH_FAULTS[fault]
    edit(model / GRAPH, pattern, replacement)
    line = refusal("inspect", "-m", model)
    assert GRAPH in line
    assert cause in line
    assert (ADVICE in line) == (fault in RECIPE_FAULTS)


@pytest.mark.parametrize(
    ("role", "value", "cause"),
    [("layers.0.linear_attn.decay_rate", -1, "is negative"), ("norm", "nan", "is not finite")],
)
def test_impossible_vector(inspect, refusal, model, role, value, cause):
    (offset,) = (it["offset"] for it in inspect(model)["bindings"] if it["role"] == role)
    overwrite(model / WEIGHTS, offset, struct.pack("<f", float(value)))
    assert f"{role} {cause}" in refusal("inspect", "-m", model)
