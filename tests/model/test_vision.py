"""A folder's vision tower: what is found, and that a missing or unusable one costs only the pictures."""

import json
import os
import re
import shutil

import pytest

from tests.harness import ROOT
from tests.model.damage import LFS_POINTER, edit, overwrite

SEEING = ROOT / "build/models/seeing"
PATCHES, POSITIONS, BLOCKS = (f"openvino_vision_embeddings{part}_model" for part in ("", "_pos", "_merger"))


@pytest.fixture
def seeing(tmp_path):
    return shutil.copytree(SEEING, tmp_path / "model")


def test_a_tower_is_bound_whole_and_leaves_the_models_fingerprint(inspect):
    blind, found = inspect(ROOT / "build/models/tiny"), inspect(SEEING)
    assert (blind["vision"], found["why_no_vision"]) == (None, None)
    assert "has no vision tower" in blind["why_no_vision"]
    assert found["fingerprint"] == blind["fingerprint"]
    assert [found["vision"][size] for size in ("blocks", "width", "heads", "mlp_size")] == [2, 144, 2, 208]
    for stem in (PATCHES, POSITIONS, BLOCKS):
        bound = sum(it["bytes"] for it in found["bindings"] if it["file"] == f"{stem}.bin")
        assert (SEEING / f"{stem}.bin").stat().st_size - bound == 2  # a scalar


def test_other_weights_change_only_the_towers_fingerprint(inspect, seeing):
    overwrite(seeing / f"{POSITIONS}.bin", 10, b"other")
    before, after = inspect(SEEING), inspect(seeing)
    assert after["fingerprint"] == before["fingerprint"]
    assert after["vision"]["fingerprint"] != before["vision"]["fingerprint"]


def test_the_plan_counts_the_tower_unless_it_is_left_out(qwarc):
    def weight_bytes(*flags):
        return json.loads(qwarc("inspect", "-m", SEEING, "--json", *flags).stdout)["memory"]["weight_bytes"]

    assert weight_bytes() - weight_bytes("--image-tokens", 0) >= (SEEING / f"{BLOCKS}.bin").stat().st_size


def spoil_a_scale(model):
    offset = re.search(r'fc1[^"]*/scale".*offset="(\d+)"', (model / f"{BLOCKS}.xml").read_text())[1]
    overwrite(model / f"{BLOCKS}.bin", int(offset), b"\x00\x7e")


def configured(key, value):
    return lambda model: edit(
        model / "config.json", rf'("vision_config"[^}}]*"{key}": )[^,]*', rf"\g<1>{value}"
    )


FAULTS = {
    f"{POSITIONS}.xml: No such file": lambda model: (model / f"{POSITIONS}.xml").unlink(),
    f"{BLOCKS}.bin: No such file": lambda model: (model / f"{BLOCKS}.bin").unlink(),
    "cut short": lambda model: os.truncate(model / f"{BLOCKS}.bin", 1000),
    "Git LFS pointer": lambda model: (model / f"{PATCHES}.bin").write_text(LFS_POINTER),
    "not finite": spoil_a_scale,
    "no vision_config": lambda model: edit(model / "config.json", "vision_config", "other_config"),
    "holds blocks.2.norm1": configured("depth", 3),
    "is left over": configured("depth", 1),
    "heads is 144; the kernels need a multiple of 8, up to 80": configured("num_heads", 1),
    "does not divide into 5 heads": configured("num_heads", 5),
    "patch_size must be 16": configured("patch_size", 14),
    "out_hidden_size must be 256": configured("out_hidden_size", 512),
    "hidden_act must be": configured("hidden_act", '"silu"'),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_an_unusable_tower_costs_a_warning_and_not_the_model(qwarc, inspect, seeing, cause):
    FAULTS[cause](seeing)
    result = qwarc("inspect", "-m", seeing, "--json")
    found = json.loads(result.stdout)
    assert not found["vision"] and not [it for it in found["bindings"] if "vision" in it["file"]]
    assert found["fingerprint"] == inspect(SEEING)["fingerprint"]
    (warning,) = result.stderr.splitlines()
    assert cause in found["why_no_vision"] and found["why_no_vision"] in warning


def test_bench_times_pictures(qwarc, refusal):
    flags = ("--device", "cpu", "--pictures", "6,13")
    found = json.loads(qwarc("bench", "-m", SEEING, *flags, "--json").stdout)
    assert (found["runs"], [it["tokens"] for it in found["pictures"]]) == ([], [6, 13])
    assert "has no vision tower" in refusal("bench", "-m", ROOT / "build/models/tiny", *flags)
    assert "needs --image-tokens 13" in refusal("bench", "-m", SEEING, *flags, "--image-tokens", 8)
