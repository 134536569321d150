"""A model with one kind of matrix scaled up gives the right answer or fails and says why. Nothing between."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest

from demo.tasks import ABOUT
from tests.harness import BUILD, ROOT, require_opencl, run
from tests.oracle.compare import BARS
from tests.oracle.driver import divergence, random_tokens, run_backend
from tests.server.harness import TINY

PREFILL, DECODE = 70, 4  # one chunk, just long enough for f16
REMEDY = "overflowed f16; start qwarc with --exact"
MATRICES = ["k_proj", "q_proj", "v_proj", "o_proj", "in_proj_qkv", "in_proj_z", "in_proj_a", "in_proj_b"]
MATRICES += ["out_proj", "VariadicSplit", "down_proj"]
BEYOND_EVERY_MODE = ("VariadicSplit", 16)  # gate and up both grow, and the residual passes the router's range


@pytest.fixture(autouse=True)
def opencl():
    require_opencl()


def scaled(source, folder, matrix, bits):
    """A copy of a model in which the matrices of this name are 2^bits times as large."""
    shutil.copytree(ROOT / source, folder)
    weights = np.memmap(folder / "openvino_language_model.bin", mode="r+")
    layers = ElementTree.parse(folder / "openvino_language_model.xml").iter("layer")
    found = [it.find("data") for it in layers if re.search(rf"\b{matrix}\b.*/scale$", it.get("name"))]
    assert found
    for data in found:
        scales = weights[int(data.get("offset")) :][: int(data.get("size"))].view(np.float16)
        scales[:] = np.ldexp(scales.astype(np.float32), bits)
        assert np.isfinite(scales).all()
    weights.flush()
    return folder


def worst_kld(model, mode, capfd):
    """None if a logit is not finite, which fails a request."""
    tokens = random_tokens(model, PREFILL + DECODE)
    truth = run_backend(model, tokens, PREFILL, PREFILL)
    try:
        (forced,) = run_backend(model, tokens, PREFILL, PREFILL, "opencl", mode, truth.experts, free=False)
    except subprocess.CalledProcessError:
        assert REMEDY in capfd.readouterr().err
        return None
    return divergence(truth.logits, forced.logits).max() if np.isfinite(forced.logits).all() else None


@pytest.mark.parametrize("bits", [8, 12, 16])
@pytest.mark.parametrize("matrix", MATRICES)
def test_the_defaults_are_right_or_the_remedy_is(matrix, bits, tmp_path, capfd):
    model = scaled(TINY, tmp_path / "model", matrix, bits)
    kld = worst_kld(model, "default", capfd)
    if kld is None:
        kld = worst_kld(model, "exact", capfd)
    if (matrix, bits) == BEYOND_EVERY_MODE:
        assert kld is None
    else:
        assert kld is not None
        assert kld <= BARS["default"].worst_kld


def test_the_demo_with_loud_keys_fails_that_request_alone(serve, tmp_path):
    model = scaled("demo/model", tmp_path / "model", "k_proj", 13)
    short, long = "Who are you?", "The grass is green. " * 20 + "Who are you?"
    plain = {"temperature": 0, "max_tokens": 200, "chat_template_kwargs": {"enable_thinking": False}}
    server = serve("--device", "opencl", model=model)
    refused = server.chat(long, **plain)
    assert refused.status == 500
    assert REMEDY in refused.error["message"]
    assert server.chat(short, **plain).content.strip() == ABOUT  # too short for f16
    exact = serve("--device", "opencl", "--exact", model=model)
    assert exact.chat(long, **plain).content.strip() == ABOUT


def test_the_self_check_accepts_one_key_head():
    """No other head averages out its rounding errors."""
    report = run(BUILD / "tests/kernels/table", "one-key").stdout
    assert "one token repeated" in report
    assert "FAILED" not in report
