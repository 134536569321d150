"""A training checkpoint: tokenizer.json and the f16 master weights, in files of under 16 MiB."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from demo.network import Weights

SHARD_BYTES = 15 << 20


def save_weights(weights: Weights, folder: Path, part: str) -> None:
    """`part` is "language" or "tower"."""
    shards: list[Weights] = [{}]
    for name, weight in weights.items():
        half = weight.to("cpu", torch.float16, copy=True)
        if half.nbytes + sum(other.nbytes for other in shards[-1].values()) > SHARD_BYTES:
            shards.append({})
        shards[-1][name] = half
    for index, shard in enumerate(shards):
        save_file(shard, folder / "partial")
        (folder / "partial").replace(folder / f"{part}-{index}.safetensors")


def load_weights(folder: Path, part: str) -> Weights:
    paths = sorted(folder.glob(f"{part}-*.safetensors"))
    if not paths:
        raise SystemExit(f"{folder} holds no {part}-*.safetensors")
    return {name: weight.float() for path in paths for name, weight in load_file(path).items()}
