"""Holds a backend against the C reference, or against PyTorch, layer by layer.

    make build/tests/oracle/forward
    python3 -m tests.oracle.compare MODEL --truth torch --device opencl

Rounding flips near-tied experts, so arithmetic is judged with the truth's choices forced, and routing on
its own. Exits with 1 if a bar is missed.

How far rounding carries depends on the weights. On a model where PyTorch itself misses the fixed bars once
its matrix products are f16, --against-f16 takes the bars from that pass instead.
"""

import argparse
import pickle
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tests.oracle.driver import divergence, flips, random_tokens, relative_error, run_backend


@dataclass(frozen=True)
class Bars:
    """The first three hold with the truth's routing forced."""

    layer_error: float
    worst_kld: float
    top_1: float
    # The MTP head's experts cannot be forced, so a near tie may change a draft. A fault changes nearly all.
    first_drafts: float
    # Outside --exact, random weights flip so many experts that this only has to be finite.
    free_mean_kld: float = sys.float_info.max


BARS = {
    "exact": Bars(0.002, 0.005, 0.99, 0.75, free_mean_kld=0.001),
    "default": Bars(0.005, 0.005, 0.99, 0.75),
    "fast": Bars(0.02, 0.2, 0.85, 0.5),
}
MODES = list(BARS)
# For --against-f16. The defaults round the state, keys and values too, and --exact has 4 more bits than f16.
F16_MULTIPLES = {"exact": 0.5, "default": 2}


def layer_errors(truth, other, rows):
    return relative_error(truth.residuals[:, rows], other.residuals[:, rows], axis=(1, 2))


def same_top_token(truth, other):
    return (truth.logits.argmax(-1) == other.logits.argmax(-1)).mean()


def compare(truth, free, forced, prefill, mode, in_f16=None):
    """Returns the lines of a report, and those of them that miss a bar. `free` may be None.

    `in_f16` is PyTorch's pass with f16 products and the truth's routing. Given that, the bars are multiples
    of its errors, layer by layer.
    """
    bars, multiple = BARS[mode], F16_MULTIPLES.get(mode) if in_f16 else None
    report, misses = [], []

    def note(line, good=True):
        report.append(line if good else f"{line}  <-- MISSES THE BAR")
        if not good:
            misses.append(line)

    for stage, rows in (("prefill", slice(prefill)), ("decode", slice(prefill, None))):
        errors = layer_errors(truth, forced, rows)
        limits = multiple * layer_errors(truth, in_f16, rows) if multiple else bars.layer_error
        listed = " ".join(f"{error:.1e}" for error in errors)
        worst = (errors / limits).max()
        note(f"forced, {stage}: relative L2 by layer {listed}; at most {worst:.2f} of the bar", worst <= 1)

    kld, top_1 = divergence(truth.logits, forced.logits), same_top_token(truth, forced)
    if multiple:  # KLD goes with the square of an error, and changed top tokens with the error itself
        close = kld.mean() <= multiple**2 * divergence(truth.logits, in_f16.logits).mean()
        close &= top_1 >= bars.top_1 - multiple * (1 - same_top_token(truth, in_f16))
    else:
        close = kld.max() <= bars.worst_kld and top_1 >= bars.top_1
    note(
        f"forced: KLD mean {kld.mean():.2e}, worst {kld.max():.2e} at {kld.argmax()}; top-1 {top_1:.4f}; "
        f"its router differs in {flips(truth.experts, forced.experts).mean():.2%} of choices",
        close,
    )

    if free:
        kld, flipped = divergence(truth.logits, free.logits), flips(truth.experts, free.experts)
        note(
            f"free: KLD mean {kld.mean():.2e}, p99 {np.quantile(kld, 0.99, method='higher'):.2e}, "
            f"worst {kld.max():.2e}; flips in {flipped.mean():.2%} of choices, "
            f"{flipped.any(0).mean():.1%} of tokens",
            kld.mean() <= bars.free_mean_kld,
        )

    drafted = (truth.drafts[:, 0] >= 0) & (np.arange(len(kld)) >= prefill) & (forced.drafts[:, 0] != -1)
    if drafted.any():
        same = (truth.drafts[drafted] == forced.drafts[drafted, : truth.drafts.shape[1]]).mean(0)
        listed = " ".join(f"{share:.0%}" for share in same)
        note(
            f"MTP: equal drafts by depth {listed}, in {drafted.sum()} steps",
            same[0] >= bars.first_drafts,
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


def pass_in_f16(model, tokens, truth):
    import torch

    from tests.oracle.torch_forward import torch_forward

    in_f16 = torch_forward(model, tokens, short_list=True, precision=torch.float16, forced=truth.experts)
    kld = divergence(truth.logits, in_f16.logits)
    print(
        f"PyTorch with f16 products: last layer's L2 {layer_errors(truth, in_f16, slice(None))[-1]:.1e}; "
        f"KLD mean {kld.mean():.2e}, worst {kld.max():.2e}; top-1 {same_top_token(truth, in_f16):.4f}"
    )
    return in_f16


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", type=Path)
    parser.add_argument("--truth", choices=["reference", "torch"], default="reference")
    parser.add_argument("--keep", type=Path, help="holds the truth for later runs of this model and length")
    parser.add_argument("--device", choices=["cpu", "opencl", "level-zero"], default="opencl")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--pinned", action="store_true", help="leave out the pass with free routing")
    parser.add_argument("--against-f16", action="store_true", help="see above; --fast keeps its fixed bars")
    parser.add_argument("--prefill", type=int, default=270)
    parser.add_argument("--decode", type=int, default=50)
    parser.add_argument("--chunk", type=int, default=200)
    arguments = parser.parse_args()

    started = time.monotonic()
    tokens = random_tokens(arguments.model, arguments.prefill + arguments.decode)
    truth = find_truth(arguments, tokens)
    print(f"truth: {truth.source}, {time.monotonic() - started:.1f} s; {describe(truth)}", flush=True)
    in_f16 = pass_in_f16(arguments.model, tokens, truth) if arguments.against_f16 else None
    missed = False
    for mode in arguments.modes:
        started = time.monotonic()
        *free, forced = run_backend(
            arguments.model,
            tokens,
            arguments.prefill,
            arguments.chunk,
            arguments.device,
            mode,
            truth.experts,
            free=not arguments.pinned,
        )
        report, misses = compare(truth, free[0] if free else None, forced, arguments.prefill, mode, in_f16)
        print(f"{mode}: {forced.source}, {time.monotonic() - started:.1f} s", *report, sep="\n  ", flush=True)
        missed |= bool(misses)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
