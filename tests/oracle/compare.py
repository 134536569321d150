"""Holds a backend against the C reference, or against PyTorch, layer by layer.

    make build/tests/oracle/forward
    python3 -m tests.oracle.compare MODEL --truth torch --device opencl

Rounding flips near-tied experts, so arithmetic is judged with the truth's choices forced, and routing on
its own. Exits with 1 if a bar is missed.
"""

import argparse
import pickle
import sys
import time
from pathlib import Path

import numpy as np

from tests.oracle.driver import divergence, flips, random_tokens, relative_error, run_backend

MODES = ["exact", "default", "fast"]
EXACT_WORST_KLD = 0.005
EXACT_TOP_1 = 0.99
EXACT_FREE_MEAN_KLD = 0.001
LAYER_ERROR = 0.02
# The MTP head's experts cannot be forced, so a near tie there may change a draft. A fault changes nearly all.
EXACT_FIRST_DRAFTS = 0.75


def compare(truth, free, forced, prefill, exact):
    """Returns the lines of a report, and those of them that miss a bar."""
    report, misses = [], []

    def note(line, good=True):
        report.append(line if good else f"{line}  <-- MISSES THE BAR")
        if not good:
            misses.append(line)

    for stage, rows in (("prefill", slice(prefill)), ("decode", slice(prefill, None))):
        errors = relative_error(truth.residuals[:, rows], forced.residuals[:, rows], axis=(1, 2))
        listed = " ".join(f"{error:.1e}" for error in errors)
        note(f"forced, {stage}: relative L2 by layer {listed}", errors.max() <= LAYER_ERROR)

    kld = divergence(truth.logits, forced.logits)
    top_1 = (truth.logits.argmax(-1) == forced.logits.argmax(-1)).mean()
    note(
        f"forced: KLD mean {kld.mean():.2e}, worst {kld.max():.2e} at {kld.argmax()}; top-1 {top_1:.4f}; "
        f"its router differs in {flips(truth.experts, forced.experts).mean():.2%} of choices",
        not exact or (kld.max() <= EXACT_WORST_KLD and top_1 >= EXACT_TOP_1),
    )

    kld, flipped = divergence(truth.logits, free.logits), flips(truth.experts, free.experts)
    note(
        f"free: KLD mean {kld.mean():.2e}, p99 {np.quantile(kld, 0.99, method='higher'):.2e}, "
        f"worst {kld.max():.2e}; flips in {flipped.mean():.2%} of choices, "
        f"{flipped.any(0).mean():.1%} of tokens",
        kld.mean() <= (EXACT_FREE_MEAN_KLD if exact else sys.float_info.max),
    )

    drafted = (truth.drafts[:, 0] >= 0) & (np.arange(len(kld)) >= prefill) & (forced.drafts[:, 0] != -1)
    if drafted.any():
        same = (truth.drafts[drafted] == forced.drafts[drafted, : truth.drafts.shape[1]]).mean(0)
        listed = " ".join(f"{share:.0%}" for share in same)
        note(
            f"MTP: equal drafts by depth {listed}, in {drafted.sum()} steps",
            not exact or same[0] >= EXACT_FIRST_DRAFTS,
        )
    elif (truth.drafts >= 0).any():
        note("MTP: the backend gave no drafts", good=False)
    return report, misses


def describe(truth):
    """Says whether the model makes a fair test: sharp distributions, and every expert in use."""
    best = np.mean([1 / np.exp(row - row.max()).sum() for row in truth.logits])
    used = [len(np.unique(layer)) for layer in truth.experts]
    size = np.sqrt(np.square(truth.residuals[-1]).mean())
    return (
        f"likeliest token {best:.0%} on average; {min(used)} to {max(used)} experts a layer; "
        f"final rms {size:.2f}"
    )


def find_truth(arguments, tokens):
    if arguments.keep and arguments.keep.exists():
        return pickle.loads(arguments.keep.read_bytes())
    if arguments.truth == "torch":
        from tests.oracle.torch_forward import torch_forward

        truth = torch_forward(arguments.model, tokens, short_list=arguments.device != "cpu")
    else:
        truth = run_backend(arguments.model, tokens, arguments.prefill, arguments.chunk)
    if arguments.keep:
        arguments.keep.write_bytes(pickle.dumps(truth))
    return truth


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", type=Path)
    parser.add_argument("--truth", choices=["reference", "torch"], default="reference")
    parser.add_argument("--keep", type=Path, help="holds the truth for later runs of this model and length")
    parser.add_argument("--device", choices=["cpu", "opencl", "level-zero"], default="opencl")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--prefill", type=int, default=270)
    parser.add_argument("--decode", type=int, default=50)
    parser.add_argument("--chunk", type=int, default=200)
    arguments = parser.parse_args()

    started = time.monotonic()
    tokens = random_tokens(arguments.model, arguments.prefill + arguments.decode)
    truth = find_truth(arguments, tokens)
    print(f"truth: {truth.source}, {time.monotonic() - started:.1f} s; {describe(truth)}", flush=True)
    missed = False
    for mode in arguments.modes:
        started = time.monotonic()
        free, forced = run_backend(
            arguments.model,
            tokens,
            arguments.prefill,
            arguments.chunk,
            arguments.device,
            mode,
            truth.experts,
        )
        report, misses = compare(truth, free, forced, arguments.prefill, mode == "exact")
        print(f"{mode}: {free.source}, {time.monotonic() - started:.1f} s", *report, sep="\n  ", flush=True)
        missed |= bool(misses)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
