"""GGUF files as people have them, and as they arrive damaged. `make check-oracle` checks their arithmetic."""

import dataclasses
import json
import math
import os
import shutil
import struct
import sys

import gguf
import numpy as np
import pytest
from gguf import GGUFValueType as Kind

from tests.harness import ROOT
from tests.machine import Machine
from tests.model.damage import LFS_POINTER, overwrite
from tests.model.gguf_files import MTP_BLOCK, TINY, TOWER, Contents, as_ollama_writes_it, change_record, read
from tests.oracle.driver import run_backend

sys.path.insert(0, str(ROOT / "tools"))
import gguf_blocks
import synthetic_gguf

F32 = gguf.GGMLQuantizationType.F32


def compute(model):
    """Logits and drafts, over a short prompt and some steps."""
    result = run_backend(model, np.arange(300, 315), prefill=6, chunk=6)
    return result.logits.tobytes(), result.drafts.tolist()


@pytest.fixture(scope="module")
def sound():
    results = compute(TINY)
    assert np.max(results[1]) > 0
    return results


@pytest.fixture
def file(tmp_path):
    return shutil.copy(TINY, tmp_path / "model.gguf")


def files_of(found):
    return {binding["file"] for binding in found["bindings"]}


def test_a_file_or_its_folder_gives_the_sizes_the_head_and_the_tower(inspect, qwarc):
    found, like = inspect(TINY), inspect(ROOT / "build/models/tiny")
    assert found["sizes"] == like["sizes"] | {"expert_size": 256}
    assert (found["variant"], found["mtp"], found["synthetic"]) == ("GGUF", True, True)
    assert files_of(found) == {TINY.name, TOWER.name}
    assert inspect(TINY.parent)["fingerprint"] == found["fingerprint"]
    text = qwarc("inspect", "-m", TINY.name, cwd=TINY.parent).stdout
    assert "iq2_xxs" in text.lower() and TOWER.name in text


def test_the_tokenizer_is_the_one_that_it_was_made_from(qwarc):
    text = "Hello, cafe\u0301 <|im_end|><think> [PAD2047] \t你好"
    ids = {qwarc("tokenize", "-m", model, input=text).stdout for model in (TINY, ROOT / "build/models/tiny")}
    assert len(ids) == 1


def test_parts_give_the_same_results_whichever_is_named(tmp_path, sound):
    parts = read().write_parts(tmp_path, 3)
    assert compute(parts[0]) == compute(parts[2]) == compute(tmp_path) == sound


def test_a_head_beside_the_model_drafts_like_one_inside(tmp_path, sound, inspect):
    contents = read()
    head = Contents(dict(contents.keys), contents.drop_mtp())
    model = contents.write(tmp_path / "model.gguf")
    assert not inspect(model)["mtp"]
    head.write(tmp_path / "mtp-model-Q8_0.gguf")
    assert compute(model) == sound


def test_fused_matrices_give_the_same_results(tmp_path, sound):
    contents = read()
    for block in ("blk.0.", "blk.1.", MTP_BLOCK):
        fusions = {"ffn_gate_up_exps": ("ffn_gate_exps", "ffn_up_exps")}
        fusions |= {} if block == "blk.0." else {"attn_qkv": ("attn_q", "attn_k", "attn_v")}
        for fused, names in fusions.items():
            arrays, kinds = zip(
                *(contents.tensors.pop(f"{block}{name}.weight") for name in names), strict=True
            )
            contents.tensors[f"{block}{fused}.weight"] = (np.concatenate(arrays, axis=-2), kinds[0])
    assert compute(contents.write(tmp_path / "model.gguf")) == sound


def test_ollamas_dialect_gives_the_same_results(tmp_path, sound, qwarc):
    blob = as_ollama_writes_it(read()).write(tmp_path / "sha256-0123")
    assert compute(blob) == sound
    ids = {qwarc("tokenize", "-m", model, input="a [PAD2047]").stdout for model in (blob, TINY)}
    assert len(ids) == 1


def test_a_hugging_face_cache_keeps_its_names(tmp_path, inspect):
    snapshot = tmp_path / "snapshots/abc"
    snapshot.mkdir(parents=True)
    (tmp_path / "refs").mkdir()
    (tmp_path / "refs/main").write_text("abc")
    (snapshot / "Qwen-UD-IQ2_XXS.gguf").symlink_to(TINY)
    (snapshot / "mmproj-F16.gguf").symlink_to(TOWER)
    (snapshot / "imatrix_unsloth.gguf").write_text("no model")
    assert files_of(inspect(tmp_path)) == {"Qwen-UD-IQ2_XXS.gguf", "mmproj-F16.gguf"}


def test_of_several_towers_the_models_own_is_taken(tmp_path, inspect, qwarc):
    contents, tower = read(), read(TOWER)
    contents.set("general.name", "Qwen3.6", Kind.STRING)
    model = contents.write(tmp_path / "model.gguf")
    tower.set("clip.vision.projection_dim", 512)
    tower.write(tmp_path / "mmproj-a-wider-model.gguf")
    assert not qwarc("inspect", "-m", model).stderr and files_of(inspect(model)) == {"model.gguf"}
    tower = read(TOWER)
    for name in ("Qwen3.5", "Qwen3.6"):
        tower.set("general.name", name, Kind.STRING)
        tower.write(tmp_path / f"mmproj-{name}.gguf")
    assert files_of(inspect(model)) == {"model.gguf", "mmproj-Qwen3.6.gguf"}


@pytest.mark.parametrize("model", [TINY, ROOT / "build/models/seeing"], ids=["gguf", "export"])
def test_mmproj_names_the_tower(tmp_path, inspect, refusal, model):
    tower = shutil.copy(TOWER, tmp_path / "eyes")
    towers = {
        each["file"] for each in inspect(model, "--mmproj", tower)["bindings"] if "visual" in each["role"]
    }
    assert towers == {"eyes"}
    assert "not this model's tower" in refusal("inspect", "-m", model, "--mmproj", TINY)


def test_sampling_defaults_come_from_the_file(tmp_path, qwarc):
    contents = read()
    contents.set("general.sampling.top_k", 1, Kind.INT32)
    model = contents.write(tmp_path / "model.gguf")

    def reply(model, *flags):
        ask = ("--device", "cpu", "--raw", "-p", "hi", "-n", 8, "--ignore-eos", "--json", "--seed", 1)
        return json.loads(qwarc("run", "-m", model, *ask, "--speculate", "off", *flags).stdout)["tokens"]

    assert reply(model) == reply(TINY, "--top-k", 1) != reply(TINY)


def with_tensor(name, data, kind=F32):
    return lambda contents: contents.tensors.update({name: (data, kind)})


def with_key(name, value, *kinds):
    return lambda contents: contents.set(name, value, *kinds)


REFUSED = {
    "another architecture: general.architecture is qwen3moe": with_key("general.architecture", "qwen3moe"),
    "architecture is a?b": with_key("general.architecture", "a\nb"),
    "qwen35moe.expert_count is missing": lambda contents: contents.keys.pop("qwen35moe.expert_count"),
    "qwen35moe.block_count is missing, or is no size": with_key("qwen35moe.block_count", -1, Kind.INT32),
    "key_length is 128; the kernels need 256": with_key("qwen35moe.attention.key_length", 128),
    "ffn_gate_inp.weight is 16 x 256, but the file's keys call for 32 x 256": with_key(
        "qwen35moe.expert_count", 32
    ),
    "rope.scaling.type is yarn": with_key("qwen35moe.rope.scaling.type", "yarn", Kind.STRING),
    "freq_base must be": with_key("qwen35moe.rope.freq_base", math.nan),
    "general.sampling.top_p must be": with_key("general.sampling.top_p", 2.0, Kind.FLOAT32),
    "eos_token_id must be": with_key("tokenizer.ggml.eos_token_id", 2048),
    "tokenizer.ggml.pre is llama3": with_key("tokenizer.ggml.pre", "llama3"),
    "token_type must have a number for each": with_key("tokenizer.ggml.token_type", [1]),
    "merge 0 does not join": with_key("tokenizer.ggml.merges", ["no such"]),
    "no tensor blk.1.attn_k.weight": lambda contents: contents.take("blk.1.attn_k."),
    "an MTP head alone": lambda contents: (contents.take("blk.0."), contents.take("blk.1.")),
    "blk.0.ffn_up_exps.scale is left over": with_tensor("blk.0.ffn_up_exps.scale", np.ones(16, "f4")),
    "blk.0.ssm_a is positive": with_tensor("blk.0.ssm_a", np.ones(4, "f4")),
    "output_norm.weight is not finite": with_tensor("output_norm.weight", np.full(256, np.inf, "f4")),
    "blk.1.attn_k.weight is stored as IQ1_M": with_tensor(
        "blk.1.attn_k.weight", np.zeros((256, 56), np.uint8), gguf.GGMLQuantizationType.IQ1_M
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_run_gets_one_line(tmp_path, refusal, cause):
    contents = read()
    REFUSED[cause](contents)
    line = refusal("inspect", "-m", contents.write(tmp_path / "model.gguf"))
    assert cause in line and "model.gguf" in line


DAMAGE = {
    "the file is empty": lambda file: os.truncate(file, 0),
    "its header goes on beyond its 10 bytes": lambda file: os.truncate(file, 10),
    "its header goes on beyond its 20000 bytes": lambda file: os.truncate(file, 20000),
    "cut short: it has": lambda file: os.truncate(file, file.stat().st_size - 1),
    "Git LFS pointer": lambda file: file.write_text(LFS_POINTER),
    "not a GGUF file": lambda file: file.write_text("<!DOCTYPE html>"),
    "GGUF version 1;": lambda file: overwrite(file, 4, b"\1"),
    "big-endian": lambda file: overwrite(file, 4, b"\0\0\0\3"),
    "it counts 1099511627776 tensors": lambda file: overwrite(file, 8, struct.pack("<Q", 1 << 40)),
    "its header goes on beyond": lambda file: overwrite(file, 24, b"\xff" * 8),  # a name's length
    "does not start where output.weight ends": lambda file: change_record(file, "output.weight", "type", 10),
    "does not start where": lambda file: change_record(file, "blk.0.ssm_a", "offset", 0),
    "ssm_a has an offset of": lambda file: change_record(file, "blk.0.ssm_a", "offset", 2**64 - 32),
    "rows of 4 values, but Q4_K": lambda file: change_record(file, "blk.0.ssm_conv1d.weight", "type", 12),
    "output.weight is stored as an unknown type": lambda file: change_record(
        file, "output.weight", "type", 144
    ),
    "attn_k.weight twice": lambda file: file.write_bytes(file.read_bytes().replace(b"1.attn_v", b"1.attn_k")),
    "a vision tower, which goes with --mmproj": lambda file: shutil.copy(TOWER, file),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_cut_or_lying_file_gets_one_line(file, refusal, cause):
    DAMAGE[cause](file)
    line = refusal("inspect", "-m", file)
    assert cause in line and "model.gguf" in line


def test_parts_that_do_not_belong_together_are_refused(tmp_path, refusal):
    first, second, third = read().write_parts(tmp_path, 3)
    assert "is part 1 of 3, which its name does not say" in refusal(
        "inspect", "-m", shutil.copy(first, tmp_path / "a")
    )
    shutil.copy(second, third)
    assert f"{third} is part 2 of 3" in refusal("inspect", "-m", first)
    second.unlink()
    assert f"{second}: No such file" in refusal("inspect", "-m", first)
    first.unlink()
    assert f"{first}: No such file" in refusal("inspect", "-m", tmp_path)


def test_a_folder_of_several_models_lists_them(file, refusal):
    shutil.copy(file, file.with_name("other.GGUF"))
    assert "so name one of them: model.gguf, other.GGUF" in refusal("inspect", "-m", file.parent)


def test_an_unusable_head_or_tower_costs_a_warning_and_not_the_model(tmp_path, qwarc, sound):
    contents = read()
    contents.take(MTP_BLOCK + "attn_k.")
    model = contents.write(tmp_path / "model.gguf")
    os.truncate(shutil.copy(TOWER, tmp_path), 50_000)
    result = qwarc("inspect", "-m", model, "--json")
    head, tower = result.stderr.splitlines()
    assert "no tensor blk.2.attn_k.weight" in head and f"{TOWER.name}: cut short" in tower
    assert not [
        each for each in json.loads(result.stdout)["bindings"] if each["role"].startswith(("mtp", "visual"))
    ]
    assert compute(model)[0] == sound[0]


def test_a_head_with_a_scale_that_is_not_finite_is_left_out(file, qwarc, inspect):
    (fc,) = (each for each in inspect(file)["bindings"] if each["role"] == "mtp.fc")
    overwrite(file, fc["offset"] + fc["bytes"] - 176, b"\x00\x7e")  # its last block's
    assert "a scale of blk.2.nextn.eh_proj.weight is not finite" in qwarc("inspect", "-m", file).stderr
    assert not inspect(file)["mtp"]


def test_each_file_of_a_folder_has_its_own_lock(file, qwarc, refusal):
    other, tower = shutil.copy(file, file.with_name('an "other".gguf')), shutil.copy(TOWER, file.parent)
    assert "has no lock" in refusal("inspect", "-m", file, "--require-lock")
    for model in (file, other):
        assert json.loads(qwarc("lock", "-m", model, "--json").stdout)["lock_file"] == f"{model}.qwarc.lock"
    overwrite(file, 3_000_000, b"changed")
    assert f"{file} has changed" in refusal("inspect", "-m", file, "--require-lock")
    qwarc("inspect", "-m", other, "--require-lock")
    os.unlink(tower)
    assert f"{tower} has gone" in refusal("lock", "-m", other)


def test_a_folders_lock_also_serves_its_one_file(file, qwarc, refusal):
    qwarc("lock", "-m", file.parent)
    qwarc("inspect", "-m", file, "--require-lock")
    tower = shutil.copy(TOWER, file.parent)
    assert "does not cover the vision tower" in qwarc("inspect", "-m", file, "--require-lock").stderr
    head = shutil.move(shutil.copy(file, tower), file.with_name("mtp-model.gguf"))
    assert f"{head} has been added" in refusal("inspect", "-m", file, "--require-lock")


@pytest.mark.parametrize("name", gguf_blocks.TYPES)
def test_synthetic_weights_have_the_size_asked_for(name):
    blocks = gguf_blocks.random_blocks(name, 2**18 // gguf_blocks.TYPES[name].weights, 0.02, [1])
    weights = gguf.dequantize(blocks, gguf.GGMLQuantizationType[name])
    assert abs(weights.mean()) < 0.0004
    assert weights.std() == pytest.approx(
        0.02, rel=0.35 if name == "MXFP4" else 0.05
    )  # its scales are powers of two


def test_the_synthetic_mixes_differ_from_the_published_files_by_one_header():
    published = {"UD-Q4_K_M": 22_134_528_992, "UD-Q6_K": 29_308_320_736, "UD-IQ2_XXS": 10_756_586_464}
    headers = set()
    for name, size in published.items():
        tensors = synthetic_gguf.model_tensors(
            synthetic_gguf.Sizes(), synthetic_gguf.MIXES[name], with_mtp=False
        )
        headers.add(size - sum(tensor.size for tensor in tensors))
    assert len(headers) == 1 and 10e6 < headers.pop() < 12e6


def write_hollow(file, mix, with_mtp=False):
    """At full size, but sparse, and with no tokens to speak of, which would take seconds to write."""
    sizes = synthetic_gguf.Sizes()
    keys = synthetic_gguf.model_keys(dataclasses.replace(sizes, vocabulary=1024), with_mtp=with_mtp)
    tensors = list(synthetic_gguf.model_tensors(sizes, synthetic_gguf.MIXES[mix], with_mtp=with_mtp))
    synthetic_gguf.write(file, keys, tensors, seed=1, is_hollow=True)
    return sum(tensor.size for tensor in tensors)


@pytest.fixture
def plan_on_a_laptop(tmp_path, qwarc):
    """The memory plan with 13.5 GiB available."""
    laptop = Machine(tmp_path / "machine")
    laptop.show_memory(lists_the_pool=True, programs=13.5)

    def plan(*flags, text=False):
        said = qwarc("inspect", "-m", tmp_path, *flags, *([] if text else ["--json"]), env=laptop.env).stdout
        return said if text else json.loads(said)["memory"]

    return plan


@pytest.mark.parametrize("mix", ["UD-Q4_K_M", "UD-Q6_K", "UD-IQ2_XXS"])
def test_the_weights_keep_their_size_on_a_device(tmp_path, plan_on_a_laptop, mix):
    stored = write_hollow(tmp_path / "model.gguf", mix)
    assert plan_on_a_laptop()["weight_bytes"] == pytest.approx(stored, rel=0.05)


def test_a_16_gb_laptop_gets_32k_and_the_tower_only_if_asked(tmp_path, plan_on_a_laptop):
    write_hollow(tmp_path / "model.gguf", "UD-IQ2_XXS")
    plan = plan_on_a_laptop()
    assert (plan["available_bytes"], plan["context"], plan["chunk"]) == (13.5 * 2**30, 32768, 2048)
    assert plan["cache_bytes"] >= plan["context_bytes"]
    assert plan["weight_bytes"] + plan["scratch_bytes"] + plan["cache_bytes"] <= 13.5 * 2**30 * 7 / 8

    tower = synthetic_gguf.VisionSizes()
    tensors = list(synthetic_gguf.tower_tensors(tower, 2048))
    synthetic_gguf.write(tmp_path / "mmproj.gguf", synthetic_gguf.tower_keys(tower, 2048), tensors, 1, True)
    assert plan_on_a_laptop() == plan
    asked = plan_on_a_laptop("--ctx", "32K", "--chunk", 2048)
    assert asked["fits"] and asked["weight_bytes"] > plan["weight_bytes"] + 400e6
    said = plan_on_a_laptop("--ctx", "256K", text=True)
    assert "not enough memory" in said and "--quant" not in said  # it has the smallest file already


def test_a_16_gb_laptop_does_without_the_mtp_head_to_keep_32k(tmp_path, plan_on_a_laptop):
    write_hollow(tmp_path / "model.gguf", "UD-IQ2_XXS", with_mtp=True)
    plan, asked = plan_on_a_laptop(), plan_on_a_laptop("--speculate", "mtp")
    assert plan == plan_on_a_laptop("--speculate", "ngram")
    assert plan["context"] == 32768 and plan["cache_bytes"] >= plan["context_bytes"]
    assert asked["context"] < 32768 and asked["weight_bytes"] > plan["weight_bytes"]
