"""Files to pixels: equal to Pillow's, or refused with the cause."""

import random
import struct

import numpy as np
import pytest
from PIL import Image

from tests.harness import BUILD
from tests.image.samples import (
    FORMATS,
    blank_png,
    decoded,
    fitted,
    noise,
    png_of,
    raw_png,
    saved,
    upright_on_white,
    varieties,
)


@pytest.mark.parametrize("most_tokens", [2048, 30])
def test_pixels_equal_pillows(tmp_path, most_tokens):
    files = varieties()
    for name, ours in zip(files, decoded(tmp_path, files.values(), most_tokens), strict=True):
        assert not isinstance(ours, str), (name, ours)
        upright = upright_on_white(files[name])
        assert np.array_equal(ours, upright.resize(ours.shape[1::-1], Image.BICUBIC)), name
        assert (ours.shape[0] > ours.shape[1]) == (upright.height > upright.width), name


def test_deep_grey_keeps_its_shades(tmp_path):
    """Pillow cuts each value off at 255, which leaves such a picture white."""
    values = np.random.default_rng(0).integers(0, 65536, (256, 256)).astype(">u2")
    (ours,) = decoded(tmp_path, [png_of(values, 0)])
    assert np.array_equal(ours, np.dstack([values >> 8] * 3))


def test_the_size_rule():
    sizes = {(1280, 720): (22, 40), (1920, 1080): (34, 60), (4032, 3024): (39, 52), (100, 50): (6, 12)}
    assert fitted(sizes, 2048) == list(sizes.values())


@pytest.mark.parametrize("most_tokens", [1, 7, 64, 256, 2048])
def test_no_size_passes_the_limit_on_tokens(most_tokens):
    rng = random.Random(0)
    sizes = [(int(8191 ** rng.random()), int(65535 ** rng.random())) for _ in range(5000)]
    sizes += [size[::-1] for size in sizes]
    assert all(0 < rows * columns <= most_tokens for rows, columns in fitted(sizes, most_tokens))


@pytest.mark.parametrize(
    ("kind", "options"), [*((kind, {}) for kind in FORMATS), ("JPEG", {"progressive": True})]
)
def test_a_cut_file_is_refused_unless_all_its_pixels_are_there(tmp_path, kind, options):
    whole = saved(noise(), kind, **options)
    lengths = [*range(12, len(whole), 23), *range(len(whole) - 25, len(whole) + 1)]
    *cuts, expected = decoded(tmp_path, [whole[:length] for length in lengths], 4)
    for length, ours in zip(lengths, cuts, strict=False):
        if isinstance(ours, str):
            assert ours.upper() == f"ITS {kind} DATA IS DAMAGED OR CUT SHORT"
        else:
            assert length >= len(whole) - 25 and np.array_equal(ours, expected), length


def test_damage_inside_a_file_is_refused(tmp_path):
    jpeg, png = saved(noise(), "JPEG"), saved(noise())
    progressive = saved(noise(), "JPEG", progressive=True)
    last_scan = progressive[progressive.rindex(b"\xff\xda") : -2]
    files = [jpeg[:1500] + jpeg[-2:], png[:999] + b"x" + png[1000:], progressive[:-2] + last_scan * 500]
    assert all("is damaged" in str(reason) for reason in decoded(tmp_path, files))


def test_other_files_and_huge_ones_are_refused_by_their_headers(tmp_path):
    jpeg, gif = saved(noise(), "JPEG"), saved(noise(), "GIF")
    size_at = jpeg.index(b"\xff\xc0") + 5
    reasons = {
        b"": "it is empty",
        b"<svg/>": "it is not a JPEG, PNG, WebP or GIF file",
        saved(noise(), "BMP"): "it is not a JPEG, PNG, WebP or GIF file",
        raw_png(0, 5, 8, 0, []): "is damaged",
        raw_png(2**32 - 1, 5, 8, 0, []): "is damaged",
        raw_png(8193, 8192, 8, 0, []): "it has 8193 x 8192 pixels, and the limits are 67 million",
        raw_png(2**31 - 1, 2**31 - 1, 8, 0, []): "it has 2147483647 x 2147483647 pixels",
        raw_png(65536, 1, 8, 0, []): "it has 65536 x 1 pixels",
        jpeg[:size_at]
        + struct.pack(">HH", 60000, 50000)
        + jpeg[size_at + 4 :]: "it has 50000 x 60000 pixels",
        gif[:6] + b"\xff" * 4 + gif[10:]: "it has 65535 x 65535 pixels",
    }
    for ours, reason in zip(decoded(tmp_path, reasons), reasons.values(), strict=True):
        assert reason in str(ours)


@pytest.mark.skipif(BUILD.name != "build", reason="the sanitizers need terabytes of addresses")
def test_a_lack_of_memory_is_not_taken_for_damage(tmp_path):
    """The second file's pixels fit, but not the coefficients that libjpeg holds beside them."""
    jpeg = saved(noise(), "JPEG", progressive=True, subsampling=0)
    size_at = jpeg.index(b"\xff\xc2") + 5
    files = [
        blank_png(8192, 8192),
        jpeg[:size_at] + struct.pack(">HH", 5000, 5000) + jpeg[size_at + 4 :],
        jpeg,
    ]
    *large, small = decoded(tmp_path, files, wrapper=["prlimit", f"--as={200 << 20}"])
    assert all("not enough memory to decode" in reason for reason in large)
    assert small.shape == (224, 320, 3)
