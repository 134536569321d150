"""Runs forward.c, and measures how far two forward passes are apart. Needs only numpy."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

BUILD = Path(__file__).resolve().parents[2] / os.environ.get("QWARC_BUILD", "build")
DRAFT_DEPTH = 7


@dataclass
class Pass:
    source: str
    experts: np.ndarray  # [layers][positions][active]
    residuals: np.ndarray  # [layers][positions][hidden]
    logits: np.ndarray  # [positions][vocabulary]
    drafts: np.ndarray  # [positions][depth]; -1 where there is none


def read_config(model):
    """Of a GGUF, only the two sizes that this module needs."""
    if Path(model, "config.json").exists():
        return json.loads(Path(model, "config.json").read_text())["text_config"]
    sizes = json.loads(
        subprocess.check_output([BUILD / "qwarc", "inspect", "-m", model, "--device=cpu", "--json"])
    )["sizes"]
    return {"vocab_size": sizes["vocabulary"], "num_hidden_layers": sizes["layers"]}


def random_tokens(model, positions):
    """One more than the positions: the MTP head reads the token after the last."""
    return np.random.default_rng(7).integers(
        read_config(model)["vocab_size"], size=positions + 1, dtype=np.int32
    )


def run_backend(
    model,
    tokens,
    prefill,
    chunk,
    device="cpu",
    mode="exact",
    forced=None,
    free=True,
    program="forward",
    env=None,
):
    """Returns the pass with free routing. Given `forced` experts, returns [free pass, forced pass]."""
    cells = (read_config(model)["num_hidden_layers"], len(tokens) - 1)
    with tempfile.TemporaryDirectory() as folder:
        tokens.astype(np.int32).tofile(Path(folder, "tokens"))
        if forced is not None:
            forced.astype(np.int32).tofile(Path(folder, "forced"))
        passes = ["free"] * free + ["forced"] * (forced is not None)
        command = [
            BUILD / "tests" / "oracle" / program,
            model,
            folder,
            device,
            mode,
        ]
        command += [prefill, chunk, *passes]
        source = subprocess.check_output(map(str, command), text=True, env=os.environ | (env or {})).strip()

        def read(name, array, kind, *shape):
            return np.fromfile(Path(folder, f"{name}.{array}"), kind).reshape(*shape, -1)

        results = [
            Pass(
                source,
                read(name, "experts", np.int32, *cells),
                read(name, "residuals", np.float32, *cells),
                read(name, "logits", np.float32, cells[1]),
                read(name, "drafts", np.int32, cells[1]),
            )
            for name in passes
        ]
    return results[0] if forced is None else results


def log_softmax(logits):
    shifted = logits.astype(np.float64) - logits.max()
    return shifted - np.log(np.exp(shifted).sum())


def divergence(true_logits, logits):
    """KL(truth || other) at each position. NaN becomes infinity, so that it fails every bar."""
    pairs = ((log_softmax(p), log_softmax(q)) for p, q in zip(true_logits, logits, strict=True))
    return np.nan_to_num([(np.exp(p) * (p - q)).sum() for p, q in pairs], nan=np.inf, posinf=np.inf)


def relative_error(truth, other, axis=None):
    error = np.sqrt(np.square(other - truth).sum(axis) / np.square(truth).sum(axis))
    return np.nan_to_num(error, nan=np.inf, posinf=np.inf)


def flips(true_experts, experts):
    """[layers][positions]: whether the router chose another set of experts."""
    return (np.sort(true_experts) != np.sort(experts)).any(-1)
