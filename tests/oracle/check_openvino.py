"""The C reference against OpenVINO, on real optimum-intel exports. `make check-oracle` runs it."""

import functools
import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.harness import QWARC, run
from tests.oracle import openvino_forward
from tests.oracle.driver import (
    BUILD,
    DRAFT_DEPTH,
    divergence,
    flips,
    random_tokens,
    read_config,
    relative_error,
    run_backend,
)

EXPORTS = Path(os.environ["QWARC_TEST_EXPORTS"])
FORMS = ["L", "P2", "P3", "adjusted"]
FORMS_WITH_MTP = ["P3", "adjusted"]
WORST_KLD = 1e-5
TIE = 0.005  # two experts are tied if OpenVINO's probabilities for them are this close, relatively
PREFILL, POSITIONS, CHUNK = 2040, 2100, 777
SHORT_PREFILL, SHORT_POSITIONS = 100, 130


@functools.cache
def oracle(form, prefill, positions, exact_frequencies=True):
    model = EXPORTS / form
    tokens = random_tokens(model, positions)
    return tokens, *openvino_forward.language_model(model, tokens[:-1], prefill, exact_frequencies)


def measure(form, prefill, positions, program="forward"):
    """The KLD at each position, and by how much OpenVINO prefers its own experts where we choose others.

    A tie that falls the other way would change every later position through the state. So OpenVINO's choices
    are forced, which leaves no position aside, and our own choices may differ from them only at a tie.
    """
    tokens, logits, _, probabilities = oracle(form, prefill, positions)
    experts = np.argsort(-probabilities)[..., : read_config(EXPORTS / form)["num_experts_per_tok"]]
    (ours,) = run_backend(EXPORTS / form, tokens, prefill, CHUNK, forced=experts, free=False, program=program)
    weakest = [np.take_along_axis(probabilities, chosen, -1).min(-1) for chosen in (experts, ours.experts)]
    return divergence(logits, ours.logits), (weakest[0] / weakest[1] - 1)[flips(experts, ours.experts)]


@pytest.mark.parametrize("form", FORMS)
def test_reference_matches_openvino(form):
    kld, gaps = measure(form, PREFILL, POSITIONS)
    print(
        f"\n{form}: worst KLD {kld[:PREFILL].max():.1e} in prefill, {kld[PREFILL:].max():.1e} in decode; "
        f"{len(gaps)} ties fell the other way, the widest by {gaps.max(initial=0):.1e}"
    )
    assert kld.max() <= WORST_KLD
    assert gaps.max(initial=0) <= TIE


@pytest.mark.parametrize("form", FORMS)
def test_inspect_knows_the_export(form):
    found = json.loads(run(QWARC, "inspect", "-m", EXPORTS / form, "--json").stdout)
    assert (found["variant"], found["mtp"]) == ("P3" if form == "adjusted" else form, form in FORMS_WITH_MTP)
    frequencies = [binding["type"] for binding in found["bindings"] if "inv_freq" in binding["role"]]
    assert ("u8" in frequencies) == (form == "adjusted")
    assert (found["rope"]["max_relative_error"] < 1e-6) == (form != "L")
    for file in {binding["file"] for binding in found["bindings"]}:
        bound = sum(binding["bytes"] for binding in found["bindings"] if binding["file"] == file)
        assert (EXPORTS / form / file).stat().st_size - bound < 2048  # shapes and scalars


OTHER_WEIGHTS = {"symmetric": {("i4", 32), ("u8", 256)}, "u2": {("u2", 64)}, "f16": {("f16", None)}}


@pytest.mark.parametrize("form", OTHER_WEIGHTS)
def test_other_weights_match_openvino(form):
    found = json.loads(run(QWARC, "inspect", "-m", EXPORTS / form, "--device", "cpu", "--json").stdout)
    assert {
        (it["type"], it.get("group")) for it in found["bindings"] if it["role"].endswith("gate_proj")
    } == OTHER_WEIGHTS[form]
    kld, gaps = measure(form, SHORT_PREFILL, SHORT_POSITIONS)
    print(f"\n{form}: worst KLD {kld.max():.1e}")
    assert kld.max() <= WORST_KLD
    assert gaps.max(initial=0) <= TIE


def test_distributions_are_peaked():
    logits = oracle("P3", PREFILL, POSITIONS)[1]
    likeliest = 1 / np.exp(logits - logits.max(-1, keepdims=True)).sum(-1)
    assert likeliest.mean() > 0.2


@pytest.mark.parametrize("fault", ["swapped_nibbles", "key_head_modulo", "adjacent_rope", "no_shared_expert"])
def test_planted_fault_trips_the_check(fault):
    assert measure("P3", SHORT_PREFILL, SHORT_POSITIONS)[0].max() <= WORST_KLD
    kld, _ = measure("P3", SHORT_PREFILL, SHORT_POSITIONS, program=f"faults/{fault}")
    print(f"\n{fault}: worst KLD {kld.max():.1e}")
    assert np.isfinite(kld).all()
    assert kld.max() > 100 * WORST_KLD


def test_rounded_frequencies_are_why_l_needs_exact_ones():
    exact, stored = (oracle("L", PREFILL, POSITIONS, *more)[1] for more in ((), (False,)))
    kld = divergence(exact, stored)
    print(
        f"\nOpenVINO on L, f16 against exact frequencies: mean KLD {kld[:128].mean():.1e} over the first",
        end="",
    )
    print(f" 128 positions, {kld[-128:].mean():.1e} over the last 128")
    assert kld.max() > WORST_KLD


@pytest.mark.parametrize("form", FORMS_WITH_MTP)
def test_mtp_output_matches_openvino(form):
    tokens, _, hidden, _ = oracle(form, PREFILL, POSITIONS)
    tokens, positions = tokens[:301], 300
    embedded = openvino_forward.embed(EXPORTS / form, tokens[1:])
    head = openvino_forward.mtp_head(EXPORTS / form)
    pieces = np.split(np.arange(positions), range(280, positions))
    theirs = np.concatenate([head.advance(embedded[rows], hidden_states=hidden[rows])[0] for rows in pieces])
    output = subprocess.check_output([BUILD / "tests/oracle/mtp", EXPORTS / form], input=tokens.tobytes())
    errors = relative_error(theirs, np.frombuffer(output, np.float32).reshape(positions, -1), axis=-1)
    print(f"\n{form}, MTP head: worst relative L2 {errors.max():.1e}")
    assert errors.max() <= 1e-4


def test_drafts_match_openvino():
    """Drafts deeper than one feed the head its own output, at positions that are then taken back."""
    model = EXPORTS / "P3"
    tokens, logits, hidden, _ = oracle("P3", PREFILL, POSITIONS)
    output_head = np.linalg.lstsq(hidden.astype(np.float64), logits, rcond=None)[
        0
    ]  # exact: logits are linear
    table = openvino_forward.embed(model, np.arange(logits.shape[1]))
    drafts = run_backend(model, tokens[: SHORT_POSITIONS + 1], SHORT_PREFILL, CHUNK).drafts
    (positions,) = np.nonzero(drafts[:, 0] >= 0)
    assert len(positions) >= 8
    head = openvino_forward.mtp_head(model)
    for position in positions:
        head.restart()
        state = head.advance(table[tokens[1 : position + 2]], hidden_states=hidden[: position + 1])[0][-1:]
        theirs = []
        for _ in range(DRAFT_DEPTH):
            theirs.append(int((state @ output_head).argmax()))
            state = head.advance(table[theirs[-1:]], hidden_states=state)[0]
        assert drafts[position].tolist() == theirs
