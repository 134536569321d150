"""The bars of compare.py can be missed in every mode, and the realistic model is what it says it is."""

from dataclasses import replace

import numpy as np
import pytest

from tests.harness import ROOT
from tests.oracle.compare import F16_MULTIPLES, MODES, compare
from tests.oracle.driver import random_tokens, run_backend

REALISTIC, PREFILL, DECODE = ROOT / "build/models/realistic", 56, 8


@pytest.fixture(scope="module")
def truth():
    return run_backend(REALISTIC, random_tokens(REALISTIC, PREFILL + DECODE), PREFILL, PREFILL)


def disturbed(truth, size, arrays=("logits", "residuals")):
    """The same pass, with each value off by about this fraction."""
    random = np.random.default_rng(1)
    values = {name: getattr(truth, name) for name in arrays}
    return replace(truth, **{name: it * random.normal(1, size, it.shape) for name, it in values.items()})


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("array", "missed"), [("logits", "KLD"), ("residuals", "L2")])
def test_noise_misses_the_fixed_bars(truth, mode, array, missed):
    assert compare(truth, truth, truth, PREFILL, mode)[1] == []
    _, misses = compare(truth, truth, disturbed(truth, 0.3, [array]), PREFILL, mode)
    assert misses
    assert all(missed in line for line in misses)


@pytest.mark.parametrize(("mode", "multiple"), F16_MULTIPLES.items())
def test_the_bars_follow_the_pass_in_f16(truth, mode, multiple):
    in_f16 = disturbed(truth, 1e-4)
    assert compare(truth, None, disturbed(truth, 0.9e-4 * multiple), PREFILL, mode, in_f16)[1] == []
    assert len(compare(truth, None, disturbed(truth, 1.1e-4 * multiple), PREFILL, mode, in_f16)[1]) == 3


def test_the_realistic_model_has_small_rows_loud_channels_and_correlated_routing(truth):
    sizes = np.sqrt(np.square(truth.residuals).mean((1, 2)))
    assert 0.02 <= sizes[0] <= 0.05
    assert 0.3 <= sizes[-1] <= 0.7
    magnitudes = np.abs(truth.residuals)
    assert (magnitudes.max(-1) / np.median(magnitudes, -1)).mean() > 10  # normal values would give 4.5
    late = truth.experts[-4:]
    shared = (late[:, 1:, :, None] == late[:, :-1, None, :]).sum((2, 3))
    assert shared.mean() > 3  # independent choices of 8 among 32 would share 2
