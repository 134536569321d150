"""Qwen3.6's vision tower in small. Weights are named as in transformers, but a patch has one frame here."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor

from demo.network import EPSILON, HIDDEN, Weights

BLOCKS, WIDTH, HEADS, MLP_SIZE, POSITION_SIDE = 3, 96, 2, 384, 8
PATCH_SIDE = 16
TOKEN_SIDE = 2 * PATCH_SIDE
ROPE_THETA = 10_000


def initial_weights(seed: int) -> Weights:
    generator = torch.Generator().manual_seed(seed)
    weights = {"pos_embed.weight": torch.randn(POSITION_SIDE**2, WIDTH, generator=generator) * 0.02}

    def linear(name: str, outputs: int, inputs: int, gain: float = 1.0) -> None:
        weights[f"{name}.weight"] = torch.randn(outputs, inputs, generator=generator) * gain / inputs**0.5
        weights[f"{name}.bias"] = torch.randn(outputs, generator=generator) * 0.1 * gain

    def norm(name: str) -> None:
        weights[f"{name}.weight"], weights[f"{name}.bias"] = torch.ones(WIDTH), torch.zeros(WIDTH)

    linear("patch_embed.proj", WIDTH, 3 * PATCH_SIDE**2)
    for at in (f"blocks.{index}" for index in range(BLOCKS)):
        norm(f"{at}.norm1")
        linear(f"{at}.attn.qkv", 3 * WIDTH, WIDTH)
        linear(f"{at}.attn.proj", WIDTH, WIDTH, gain=0.5)
        norm(f"{at}.norm2")
        linear(f"{at}.mlp.linear_fc1", MLP_SIZE, WIDTH)
        linear(f"{at}.mlp.linear_fc2", WIDTH, MLP_SIZE, gain=0.5)
    norm("merger.norm")
    linear("merger.linear_fc1", 4 * WIDTH, 4 * WIDTH)
    linear("merger.linear_fc2", HIDDEN, 4 * WIDTH, gain=0.3)
    return {f"visual.{name}": weight for name, weight in weights.items()}


def in_patch_order(grid: Tensor) -> Tensor:
    """[rows, columns, ...] of patches to [patches, ...], with the four of each token together."""
    return grid.unflatten(1, (-1, 2)).unflatten(0, (-1, 2)).transpose(1, 2).flatten(0, 3)


def cut_into_patches(pictures: Tensor) -> Tensor:
    """[count, 3, height, width] from 0 to 1, to [count, patches, 3 * PATCH_SIDE^2] from -1 to 1."""
    cut = pictures.unflatten(3, (-1, 2, PATCH_SIDE)).unflatten(2, (-1, 2, PATCH_SIDE))
    return cut.permute(0, 2, 5, 3, 6, 1, 4, 7).flatten(5).flatten(1, 4) * 2 - 1


class Tower:
    def __init__(self, weights: Weights) -> None:
        self.weights = {name.removeprefix("visual."): weight for name, weight in weights.items()}
        self.dtype = self.weights["patch_embed.proj.weight"].dtype

    def linear(self, x: Tensor, name: str) -> Tensor:
        bias = self.weights[f"{name}.bias"].to(self.dtype)
        return F.linear(x.to(self.dtype), self.weights[f"{name}.weight"], bias)

    def norm(self, x: Tensor, name: str) -> Tensor:
        return F.layer_norm(
            x, (WIDTH,), self.weights[f"{name}.weight"], self.weights[f"{name}.bias"], EPSILON
        )

    def positions(self, rows: int, columns: int) -> Tensor:
        table = self.weights["pos_embed.weight"].float().T.reshape(1, WIDTH, POSITION_SIDE, POSITION_SIDE)
        sampled = F.interpolate(table, (rows, columns), mode="bilinear", align_corners=True)
        return in_patch_order(sampled[0].permute(1, 2, 0))

    def attention(self, x: Tensor, at: str, cos: Tensor, sin: Tensor) -> Tensor:
        qk, v = self.linear(x, f"{at}.qkv").unflatten(-1, (3 * HEADS, -1)).split(2 * HEADS, 2)
        low, high = qk.chunk(2, -1)
        q, k = torch.cat([low * cos - high * sin, high * cos + low * sin], -1).chunk(2, 2)
        out = F.scaled_dot_product_attention(*(heads.transpose(1, 2) for heads in (q, k, v)))
        return self.linear(out.transpose(1, 2).flatten(2), f"{at}.proj")

    def encode(self, pictures: Tensor) -> Tensor:
        """[count, tokens, HIDDEN]"""
        rows, columns = (side // PATCH_SIDE for side in pictures.shape[2:])
        device, pairs = pictures.device, WIDTH // HEADS // 4  # of each axis
        axes = (torch.arange(size, device=device) for size in (rows, columns))
        places = in_patch_order(torch.stack(torch.meshgrid(*axes, indexing="ij"), -1))
        frequencies = (torch.arange(pairs, device=device) * (-math.log(ROPE_THETA) / pairs)).exp()
        angles = (places[:, :, None] * frequencies).flatten(1)[:, None]
        cos, sin = angles.cos().to(self.dtype), angles.sin().to(self.dtype)

        x = self.linear(cut_into_patches(pictures), "patch_embed.proj") + self.positions(rows, columns)
        for at in (f"blocks.{index}" for index in range(BLOCKS)):
            x = x + self.attention(self.norm(x, f"{at}.norm1"), f"{at}.attn", cos, sin)
            inner = self.linear(self.norm(x, f"{at}.norm2"), f"{at}.mlp.linear_fc1")
            x = x + self.linear(F.gelu(inner, approximate="tanh"), f"{at}.mlp.linear_fc2")
        joined = self.norm(x, "merger.norm").reshape(len(x), -1, 4 * WIDTH)
        return self.linear(F.gelu(self.linear(joined, "merger.linear_fc1")), "merger.linear_fc2")
