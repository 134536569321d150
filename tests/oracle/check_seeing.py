"""Pictures through the C reference and the engine, against optimum-intel on OpenVINO's CPU plugin.

The oracle's patches come from Hugging Face's Pillow processor and its positions from transformers, so none of
its steps is qwarc's. `make check-oracle` runs it.
"""

import functools
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch
from optimum.intel import OVModelForVisualCausalLM
from PIL import Image
from transformers.models.qwen2_vl.image_processing_qwen2_vl import Qwen2VLImageProcessor

from tests.oracle import openvino_forward
from tests.oracle.driver import BUILD, divergence, random_tokens, relative_error

EXPORTS = Path(os.environ["QWARC_TEST_EXPORTS"])
FORMS = ["L", "P3"]  # the tower in f16, and in 8 bits
WORST_L2 = 1e-5
WORST_KLD = 1e-5

# 6 x 13 and 11 x 7 tokens. The second lies across the edge between the first two chunks.
PICTURES = {5: (410, 200), 100: (215, 350)}  # a position in the prompt, and a width and height
CHUNK, PROMPT, POSITIONS = 128, 190, 210


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("pictures"), np.random.default_rng(3)
    for position, (width, height) in PICTURES.items():
        Image.fromarray(random.integers(256, size=(height, width, 3), dtype=np.uint8)).save(
            folder / f"{position}.png"
        )
    return tuple(folder / f"{position}.png" for position in PICTURES)


@functools.cache
def optimum_model(form):
    return OVModelForVisualCausalLM.from_pretrained(
        EXPORTS / form, ov_config=openvino_forward.SETTINGS, compile=False
    )


@functools.cache
def their_embeddings(form, file):
    """Returns the rows, and the grid of patches."""
    size = {"shortest_edge": 65_536, "longest_edge": 16_777_216}
    processor = Qwen2VLImageProcessor(size=size, patch_size=16, image_mean=[0.5] * 3, image_std=[0.5] * 3)
    patches = processor(images=[Image.open(file)], return_tensors="pt")
    grid = patches["image_grid_thw"]
    return optimum_model(form).get_vision_embeddings(patches["pixel_values"], grid), grid


@functools.cache
def their_logits(form, files):
    model, tokens = optimum_model(form), random_tokens(EXPORTS / form, POSITIONS)
    embedded, marked = openvino_forward.embed(EXPORTS / form, tokens[:-1]), torch.tensor(tokens[:-1]).long()
    for position, file in zip(PICTURES, files, strict=True):
        rows, _ = their_embeddings(form, file)
        embedded[position : position + len(rows)] = rows
        marked[position - 1] = model.config.vision_start_token_id
        marked[position : position + len(rows)] = model.config.image_token_id
    assert (marked[CHUNK - 1 : CHUNK + 1] == model.config.image_token_id).all()
    grids = torch.cat([their_embeddings(form, file)[1] for file in files])
    rope = model.get_rope_index(marked[None], image_grid_thw=grids)[0].numpy()
    return tokens, openvino_forward.spliced_logits(EXPORTS / form, embedded, rope, PROMPT - 1)


def run_seeing(program, *arguments, ids=b""):
    command = [BUILD / "tests/oracle" / program, *map(str, arguments)]
    return np.frombuffer(subprocess.check_output(command, input=ids), np.float32)


def tower_error(form, file, program="seeing"):
    theirs, _ = their_embeddings(form, file)
    return relative_error(theirs, run_seeing(program, EXPORTS / form, file, "cpu").reshape(theirs.shape))


def logits_kld(form, files, program="seeing"):
    tokens, theirs = their_logits(form, files)
    pictures = [word for pair in zip(PICTURES, files, strict=True) for word in pair]
    ours = run_seeing(program, EXPORTS / form, CHUNK, PROMPT, *pictures, ids=tokens.tobytes())
    return divergence(theirs, ours.reshape(theirs.shape))


def describe(kld):
    return f"worst KLD {kld[:PROMPT].max():.1e} in prefill, {kld[PROMPT:].max():.1e} in decode"


@pytest.mark.parametrize("form", FORMS)
def test_tower_matches_openvino(form, files):
    worst = max(tower_error(form, file) for file in files)
    print(f"\n{form}, the tower: worst relative L2 {worst:.1e}")
    assert worst <= WORST_L2


@pytest.mark.parametrize("form", FORMS)
def test_logits_with_two_pictures_match_openvino(form, files):
    kld = logits_kld(form, files)
    print(f"\n{form}, two pictures: {describe(kld)}")
    assert kld.max() <= WORST_KLD


@pytest.mark.parametrize("fault", ["swapped_axes", "wrong_gelu"])
def test_planted_fault_trips_the_tower(fault, files):
    error = tower_error("P3", files[0], f"faults/seeing/{fault}")
    print(f"\n{fault}: relative L2 {error:.1e}")
    assert 5 * WORST_L2 < error < np.inf


def test_plain_positions_trip_the_logits(files):
    kld = logits_kld("P3", files, "faults/seeing/plain_positions")
    print(f"\nplain_positions: {describe(kld)}")
    assert np.isfinite(kld).all()
    assert min(kld[:PROMPT].max(), kld[PROMPT:].max()) > 100 * WORST_KLD
