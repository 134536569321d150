"""The kernels against the C reference, on real exports and the realistic model: `make check-kernels`."""

import functools
import os
from pathlib import Path

import pytest

from tests.harness import ROOT, require_opencl
from tests.oracle.compare import MODES, compare, pass_in_f16
from tests.oracle.driver import random_tokens, run_backend

DECODE, CHUNK = 26, 200
PREFILL = {"exact": 270, "default": 530, "fast": 270}  # mixed KV reads a page coarsely from position 512


@functools.cache
def reference(model, prefill):
    tokens = random_tokens(model, prefill + DECODE)
    return tokens, run_backend(model, tokens, prefill, CHUNK)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("form", ["P3", "L"])
def test_kernels_match_the_reference(form, mode):
    require_opencl()
    prefill = PREFILL[mode]
    model = Path(os.environ["QWARC_TEST_EXPORTS"], form)
    tokens, truth = reference(model, prefill)
    free, forced = run_backend(model, tokens, prefill, CHUNK, "opencl", mode, forced=truth.experts)
    report, misses = compare(truth, free, forced, prefill, mode)
    print(f"\n{form}, {mode}, on {free.source}", *report, sep="\n  ")
    assert not misses


OTHER_FORMATS = dict.fromkeys(["Q4_K_M", "every-type", "options"], "QWARC_TEST_GGUFS")
OTHER_FORMATS |= dict.fromkeys(["symmetric", "u2"], "QWARC_TEST_EXPORTS")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("form", OTHER_FORMATS)
def test_other_formats_match_the_reference(form, mode):
    require_opencl()
    model, prefill = Path(os.environ[OTHER_FORMATS[form]], form), 100
    tokens, truth = reference(model, prefill)
    (forced,) = run_backend(model, tokens, prefill, CHUNK, "opencl", mode, truth.experts, free=False)
    report, misses = compare(truth, None, forced, prefill, mode)
    print(f"\n{form}, {mode}, on {forced.source}", *report, sep="\n  ")
    assert not misses


def test_the_realistic_model_is_as_close_as_f16_allows():
    require_opencl()
    model, prefill = ROOT / "build/models/realistic", 150
    tokens, truth = reference(model, prefill)
    (forced,) = run_backend(model, tokens, prefill, CHUNK, "opencl", "default", truth.experts, free=False)
    report, misses = compare(truth, None, forced, prefill, "default", pass_in_f16(model, tokens, truth))
    print(*report, sep="\n  ")
    assert not misses
