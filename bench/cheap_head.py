"""The cheap head's top-20 recall and fallback rate, on a trained head with its own hidden states.

    python bench/cheap_head.py TEXT_FILE... [--model NAME] [--positions N]

It needs the packages of tools/requirements-export.txt, and downloads the model. The head is rounded to int8
by row, as an export's is. The arithmetic is that of kernels/head/, in f32; the 16-bit
rounding of the hidden state is left out.
"""

import argparse
import re
from pathlib import Path

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

TOP_K, WINDOW, STRIPS = 20, 256, 16
KERNELS = Path(__file__).resolve().parents[1] / "kernels"


def constant(name: str) -> float:
    source = (KERNELS / "shared.h").read_text() + (KERNELS / "head.cl").read_text()
    return float(re.findall(rf"\b{name} (?:= )?([\d.]+)", source)[0])


TILE, CANDIDATES, RESCORED = (
    int(constant(n)) for n in ("TILE_COLUMNS", "RESCORE_CANDIDATES", "HEAD_SUB_GROUPS")
)


def quantise(weights: Tensor, form: str) -> tuple[Tensor, Tensor, Tensor]:
    """Bytes 0 to 255, and each row's scale and zero point."""
    if form == "i8":
        scale, zero = weights.abs().amax(1) / 127, torch.full((len(weights),), 128.0)
    else:
        scale = (weights.amax(1) - weights.amin(1)) / 255
        zero = (-weights.amin(1) / scale).round()
    scale = scale.half().float()
    return ((weights / scale[:, None]).round() + zero[:, None]).clamp(0, 255), scale, zero


def padded(scores: Tensor, multiple: int) -> Tensor:
    return torch.nn.functional.pad(scores, (0, -scores.shape[1] % multiple), value=-torch.inf)


def judge(exact: Tensor, hopeful: Tensor, k: int) -> Tensor:
    """Rows that fall back; and of the true top k, tokens missed by the other rows, and by all rows."""
    rows = len(exact)
    tiles = padded(padded(hopeful, TILE).view(rows, -1, TILE).amax(2), CANDIDATES)
    ranked = tiles.view(rows, CANDIDATES, -1).topk(RESCORED + 1, dim=1)  # a work-group has every n-th tile
    cut = ranked.values[:, RESCORED].amax(1)
    is_rescored = torch.zeros_like(tiles, dtype=torch.bool)
    is_rescored.view(rows, CANDIDATES, -1).scatter_(1, ranked.indices[:, :RESCORED], True)
    best = exact.topk(k).indices
    missed = (~is_rescored.gather(1, best // TILE)).sum(1)
    seen = is_rescored.repeat_interleave(TILE, 1)[:, : exact.shape[1]]
    falls_back = ((exact >= cut[:, None]) & seen).sum(1) < k
    return torch.stack([falls_back.sum(), missed[~falls_back].sum(), missed.sum()])


def hidden_states(name: str, files: list[Path], positions: int) -> tuple[Tensor, Tensor]:
    """[positions][hidden] after the final norm, from windows spread over the text; and the head."""
    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    text = "\n\n".join(file.read_text() for file in files)
    tokens = torch.tensor(AutoTokenizer.from_pretrained(name)(text, verbose=False).input_ids)
    count = min(positions, len(tokens)) // WINDOW
    starts = range(0, len(tokens) // count * count, len(tokens) // count)
    states = [model.base_model(tokens[None, at : at + WINDOW]).last_hidden_state[0] for at in starts]
    return torch.cat(states), model.lm_head.weight


def quiet_part(states: Tensor, most_loud: int) -> Tensor:
    """The states without their loud strips. A strip is the same share of a state as in Qwen3.6."""
    strips = states.view(len(states), STRIPS, -1)
    energy = strips.square().sum(2)
    rank = energy.argsort(1, descending=True).argsort(1)
    is_loud = (energy > constant("LOUDNESS") * energy.amin(1, keepdim=True)) & (rank < most_loud)
    return (strips * ~is_loud[..., None]).view_as(states)


def measure(states: Tensor, weights: Tensor, form: str, allowances: list[float], most_loud: int) -> None:
    values, scale, zero = quantise(weights, form)
    whole = (values - zero[:, None]) * scale[:, None]
    guessed = ((values // 16) * 16 + 7.5 - zero[:, None]) * scale[:, None]
    totals = {(allowed, k): torch.zeros(3) for allowed in allowances for k in (1, TOP_K)}
    for batch in states.split(WINDOW):
        quiet = quiet_part(batch, most_loud)
        exact, guess = batch @ whole.T, quiet @ guessed.T + (batch - quiet) @ whole.T
        deviation = constant("NIBBLE_DEVIATION") * quiet.norm(dim=1, keepdim=True) * scale
        for (allowed, k), total in totals.items():
            total += judge(exact, guess + allowed * deviation, k)
    for (allowed, k), total in totals.items():
        fallbacks, missed, unguarded = total.tolist()
        wanted = len(states) * k
        print(
            f"{form} head, {most_loud} loud strips at most, {allowed:g} deviations, top {k}: "
            f"falls back {fallbacks / len(states):.2%}, "
            f"recall {1 - missed / wanted:.4%} ({missed:.0f} missed), "
            f"without fallback {1 - unguarded / wanted:.4%}",
            flush=True,
        )


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--model", default="openai-community/gpt2", help="its name on Hugging Face")
    parser.add_argument("--positions", type=int, default=4096)
    parser.add_argument("--deviations", type=float, nargs="+", default=[constant("ALLOWED_DEVIATIONS")])
    parser.add_argument("--forms", nargs="+", choices=["i8", "u8"], default=["i8"])
    given = parser.parse_args()
    logging.disable_progress_bar()
    states, weights = hidden_states(given.model, given.files, given.positions)
    largest = (states.square().topk(3).values.sum(1) / states.square().sum(1)).median()
    print(f"{given.model}, {len(states)} positions; three channels hold {largest:.0%} of a state's energy")
    for form in given.forms:
        for most_loud in (0, int(constant("MOST_LOUD_STRIPS"))):
            measure(states, weights, form, given.deviations, most_loud)


if __name__ == "__main__":
    main()
