"""The kernels against the C reference, on the real exports. `make check-kernels` runs it."""

import functools
import os
from pathlib import Path

import pytest

from tests.harness import require_opencl
from tests.oracle.compare import MODES, compare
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
    report, misses = compare(truth, free, forced, prefill, mode == "exact")
    print(f"\n{form}, {mode}, on {free.source}", *report, sep="\n  ")
    assert not misses
