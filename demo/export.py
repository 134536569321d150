"""Exports a checkpoint as the demo model: PYTHONPATH=tools python -m demo.export CHECKPOINT OUT."""

import argparse
import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

import torch
from export_models import export
from model_folder import text_config, write_json, write_tokenizer_and_defaults
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import Qwen3_5MoeConfig, Qwen3_5MoeForConditionalGeneration

from demo import tower
from demo.checkpoint import load_weights
from demo.dialogue import encode
from demo.network import CHUNK, HIDDEN, SIZES, VOCABULARY, Network, Weights
from demo.optimiser import is_four_bit, kind_of, rounded_to_four_bits
from demo.prose import Writer

SIZE_LIMIT = 16_000_000
VISION = {
    "depth": tower.BLOCKS,
    "hidden_size": tower.WIDTH,
    "intermediate_size": tower.MLP_SIZE,
    "num_heads": tower.HEADS,
    "patch_size": tower.PATCH_SIDE,
    "num_position_embeddings": tower.POSITION_SIDE**2,
    "out_hidden_size": HIDDEN,
}
VISION_TOKENS = {
    "image_token_id": SIZES.control_token("<|image_pad|>"),
    "video_token_id": SIZES.control_token("<|video_pad|>"),
    "vision_start_token_id": SIZES.control_token("<|vision_start|>"),
    "vision_end_token_id": SIZES.control_token("<|vision_end|>"),
}
PARTS = (
    "language",
    "text_embeddings",
    "mtp",
    "vision_embeddings",
    "vision_embeddings_pos",
    "vision_embeddings_merger",
)


def with_two_frames(patches: torch.Tensor) -> torch.Tensor:
    """[n, 3 * y * x] to [n, 3, 2, y, x]"""
    return patches.unflatten(1, (3, 1, tower.PATCH_SIDE, tower.PATCH_SIDE)).repeat(1, 1, 2, 1, 1)


def transformers_weights(weights: Weights) -> Weights:
    renamed = {}
    for name, weight in weights.items():
        if name.endswith("experts.gate_proj"):
            weight = torch.cat([weight, weights[name.replace("gate_proj", "up_proj")]], dim=1)
            name = name.replace("gate_proj", "gate_up_proj")
        if name.startswith("visual."):
            renamed[f"model.{name}"] = with_two_frames(weight / 2) if "embed.proj.w" in name else weight
        elif not name.endswith("experts.up_proj"):
            renamed[name if name.startswith(("lm_head", "mtp")) else f"model.language_model.{name}"] = weight
    return renamed


def transformers_model(weights: Weights) -> Any:
    config = Qwen3_5MoeConfig(
        text_config=text_config(SIZES, with_mtp=True), vision_config=VISION, **VISION_TOKENS
    )
    model = Qwen3_5MoeForConditionalGeneration(config).eval()
    model.load_state_dict(
        {name: w for name, w in transformers_weights(weights).items() if "mtp." not in name}
    )
    return model


@torch.no_grad()
def check_same_network(model: Any, weights: Weights, tokenizer: Tokenizer) -> None:
    """What was trained must be what transformers, and so the exporter, makes of these weights."""
    writer, (rows, columns) = Writer("export"), (7, 11)
    picture = torch.rand(1, 3, rows * tower.TOKEN_SIDE, columns * tower.TOKEN_SIDE)
    text = f"{writer.filler(100)}<|vision_start|>0,{rows},{columns}<|vision_end|>{writer.filler(1000)}"
    encoded = torch.from_numpy(encode(writer, tokenizer, text, 0)[:, None, : 3 * CHUNK])
    tokens, is_picture = encoded[0], encoded[0] >= VOCABULARY
    tokens[is_picture] = VOCABULARY + torch.arange(rows * columns)
    ours, _ = Network(weights, tower.Tower(weights).encode(picture)[0]).logits(tokens, tokens, encoded[1:])
    theirs = model(
        input_ids=torch.where(is_picture, VISION_TOKENS["image_token_id"], tokens),
        pixel_values=with_two_frames(tower.cut_into_patches(picture)[0]).flatten(1),
        image_grid_thw=torch.tensor([[1, 2 * rows, 2 * columns]]),
    )
    difference = float((ours - theirs.logits).norm() / ours.norm())
    print(f"logits against transformers: relative difference {difference:.1e}")
    if not difference < 1e-4:
        raise SystemExit("the demo's networks and transformers disagree")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    torch.manual_seed(1)
    # Training ended on these rounded values, and NNCF finds the same grid in them.
    weights = {
        name: rounded_to_four_bits(weight) if is_four_bit(kind_of(name, weight)) else weight
        for name, weight in load_weights(options.checkpoint, "language").items()
    } | load_weights(options.checkpoint, "tower")
    model = transformers_model(weights)
    check_same_network(model, weights, Tokenizer.from_file(str(options.checkpoint / "tokenizer.json")))

    with tempfile.TemporaryDirectory() as scratch:
        source, exported = Path(scratch, "source"), Path(scratch, "exported")
        model.to(torch.bfloat16).save_pretrained(source)
        mtp = {name: w.bfloat16() for name, w in transformers_weights(weights).items() if "mtp." in name}
        tensors = source / "model.safetensors"
        save_file(load_file(tensors) | mtp, tensors, metadata={"format": "pt"})
        export(source, "P3", exported)
        options.out.mkdir(parents=True, exist_ok=True)
        for part in PARTS:
            for suffix in ("xml", "bin"):
                shutil.copy(exported / f"openvino_{part}_model.{suffix}", options.out)
        config = json.loads((exported / "config.json").read_text())
    write_json(options.out / "config.json", config | {"qwarc_demo": True})
    write_tokenizer_and_defaults(options.out, SIZES)
    shutil.copyfile(options.checkpoint / "tokenizer.json", options.out / "tokenizer.json")

    size = sum(path.stat().st_size for path in options.out.iterdir())
    print(f"{options.out}: {size:,} bytes")
    if size > SIZE_LIMIT:
        raise SystemExit(f"that is over the limit of {SIZE_LIMIT:,}")


if __name__ == "__main__":
    main()
