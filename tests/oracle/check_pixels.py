"""Files to patches, against Hugging Face's processor on its Pillow path."""

import random

import numpy as np
import pytest
from transformers.models.qwen2_vl.image_processing_qwen2_vl import Qwen2VLImageProcessor, smart_resize

from tests.image.samples import decoded, fitted, noise, saved, upright_on_white, varieties

SMALLEST_AREA = 65536  # as the model's preprocessor_config.json has it, like the processor's other settings
TOKEN_AREA = 32 * 32


def patches(rgb):
    """[patch][channel][frame][y][x], with patches ordered by blocks of 2 x 2."""
    blocks = rgb.reshape(rgb.shape[0] // 32, 2, 16, rgb.shape[1] // 32, 2, 16, 3)
    return blocks.transpose(0, 3, 1, 4, 6, 2, 5).reshape(-1, 3, 1, 256).repeat(2, axis=2).reshape(-1, 1536)


def test_patches_equal_hugging_faces(tmp_path):
    size = {"shortest_edge": SMALLEST_AREA, "longest_edge": 2048 * TOKEN_AREA}
    processor = Qwen2VLImageProcessor(size=size, patch_size=16, image_mean=[0.5] * 3, image_std=[0.5] * 3)
    files = varieties() | {
        "photo": saved(noise(4032, 3024), "JPEG"),
        "screen": saved(noise(1920, 1080), compress_level=0),
    }
    for name, ours in zip(files, decoded(tmp_path, files.values()), strict=True):
        theirs = processor(
            images=upright_on_white(files[name]), input_data_format="channels_last", return_tensors="np"
        )
        assert theirs["image_grid_thw"].tolist() == [[1, ours.shape[0] // 16, ours.shape[1] // 16]], name
        # A byte's step is 8e-3, so this allows only the rounding of f32.
        assert np.abs(patches(ours) / 127.5 - 1 - theirs["pixel_values"]).max() < 1e-6, name
    print(f"\n{len(files)} files: every value of every patch is equal")


@pytest.mark.parametrize("most_tokens", [256, 2048, 16384])
def test_sizes_equal_hugging_faces(most_tokens):
    rng = random.Random(0)
    sizes = [(int(8192 ** rng.random()), int(8192 ** rng.random())) for _ in range(20000)]
    sizes += [(width, height) for width in range(16, 4200, 16) for height in range(16, 4200, 48)]
    sizes = [size for size in sizes if max(size) <= 200 * min(size)]  # it refuses the others
    for (width, height), (rows, columns) in zip(sizes, fitted(sizes, most_tokens), strict=True):
        theirs = smart_resize(height, width, 32, SMALLEST_AREA, most_tokens * TOKEN_AREA)
        assert (rows * 32, columns * 32) == theirs, (width, height)
