"""The kernels against the C reference, on the real exports. `make check-kernels` runs it."""

import functools
import os
from pathlib import Path

import pytest

from tests.harness import require_opencl
from tests.oracle.compare import MODES, compare
from tests.oracle.driver import random_tokens, run_backend

PREFILL, DECODE, CHUNK = 270, 26, 200


@functools.cache
def reference(model):
    tokens = random_tokens(model, PREFILL + DECODE)
    return tokens, run_backend(model, tokens, PREFILL, CHUNK)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("form", ["P3", "L"])
def test_kernels_match_the_reference(form, mode):
    require_opencl()
    exact = mode == "exact"
    model = Path(os.environ["QWARC_TEST_EXPORTS"], form)
    tokens, truth = reference(model)
    free, forced = run_backend(model, tokens, PREFILL, CHUNK, "opencl", mode, forced=truth.experts)
    report, misses = compare(truth, free, forced, PREFILL, exact)
    print(f"\n{form}, {mode}, on {free.source}", *report, sep="\n  ")
    assert not misses
