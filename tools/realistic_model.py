"""Edits a synthetic model's random weights, so that its activations are like those of the trained model.

Those are hard on 16-bit arithmetic in ways that activations of size 1 are not.
docs/internals/model.md lists them. The MTP head is left as it is.
"""

import math
import re

import numpy as np
from model_folder import DELTA_HEAD_SIZE, Sizes
from numpy.typing import NDArray

# The trained model's root mean squares. Those of a layer's two outputs are given at these of its 40 layers.
EMBEDDING_SIZE, FINAL_NORM_SIZE = 0.011, 2.4
KNOWN_LAYERS = [0, 9, 10, 30, 31, 37, 38, 39]
MIXER_SIZES = [0.01, 0.01, 0.02, 0.02, 0.04, 0.08, 0.11, 0.13]
EXPERTS_SIZES = [0.01, 0.01, 0.02, 0.02, 0.04, 0.09, 0.12, 0.29]
LOUD_SHARES = {5: 0.35, 77: 0.1, 200: 0.05}  # by channel: its square over the sum of the quiet ones' squares

# What a block adds to the residual at a strength of 1, after the edits that shape it, as measured.
# Attention adds about 1.
DELTA_NET_OUTPUT, EXPERTS_OUTPUT = 0.2, 0.85
HIGHEST_NIBBLES, MIDDLE_NIBBLES = 0xFF, 0x87  # the zero points are from 6 to 9


class Tensors:
    """Writable views of a .bin's tensors, each found by a pattern in its name."""

    def __init__(self, file: NDArray[np.uint8], places: dict[str, tuple[int, int, list[int]]]) -> None:
        self.file, self.places = file, places

    def rows(self, pattern: str) -> NDArray[np.uint8]:
        ((offset, size, shape),) = (place for name, place in self.places.items() if re.search(pattern, name))
        return self.file[offset : offset + size].reshape(shape[0], -1)

    def values(self, matrix: str) -> NDArray[np.uint8]:
        return self.rows(rf"{matrix}[\w.]*$")

    def scales(self, matrix: str) -> NDArray[np.float16]:
        return self.rows(rf"{matrix}[\w.]*/scale$").view(np.float16)

    def norm(self, module: str, size: int) -> NDArray[np.floating]:
        stored = self.rows(rf"{module}/aten::mul")[0]
        return stored.view(np.float16 if len(stored) == 2 * size else np.float32)

    def amplify(self, matrix: str, factor: float) -> None:
        self.scales(matrix)[:] *= np.float16(factor)


def spread_gain(tensors: Tensors, first: str, second: str, gain: float) -> None:
    """Shares a gain between two matrices in a row, so that neither gets unrealistically small weights."""
    tensors.amplify(first, math.sqrt(gain))
    tensors.amplify(second, math.sqrt(gain))


def imitate_delta_net(tensors: Tensors, sizes: Sizes, module: str, gain: float) -> None:
    # Neighbouring tokens get similar outputs, and so similar experts: the convolution averages them, and
    # the loud channels hold the output's gate open. Queries, keys and values hardly see those channels.
    convolution = f"{module}/aten::_convolution/Reshape"
    taps = tensors.values(convolution)
    taps[:] = taps % 64 + 32  # all of one sign, with a zero point or without
    for channel in LOUD_SHARES:
        tensors.values(f"{module}.in_proj_z")[:, channel // 2] = HIGHEST_NIBBLES
        tensors.values(f"{module}.in_proj_qkv")[:, channel // 2] = MIDDLE_NIBBLES
    # Small values make a small state, and outputs that are mostly subnormal in f16.
    tensors.scales(convolution)[-sizes.value_heads * DELTA_HEAD_SIZE :] /= 44
    tensors.amplify(f"{module}.out_proj", gain / DELTA_NET_OUTPUT)


def ignore_loud_channels(tensors: Tensors, sizes: Sizes, module: str) -> None:
    """Trained norms have small weights there. Without that every token would look alike to the next block."""
    weights = tensors.norm(module, sizes.hidden)
    weights *= math.sqrt(1 + sum(LOUD_SHARES.values()))
    weights[list(LOUD_SHARES)] /= 8


def imitate_experts(tensors: Tensors, module: str, gain: float) -> None:
    tensors.amplify(rf"{module}.gate\.", 1 / 1.5)  # logits of size 1 make the router as flat as the real one
    spread_gain(tensors, f"{module}/prim::ListUnpack/VariadicSplit.1", f"{module}.experts.down_proj", gain)
    tensors.amplify(f"{module}.shared_expert.down_proj", gain / 4)  # or its mean would skew the routers


def add_to_loud_channels(tensors: Tensors, sizes: Sizes, module: str, length: float) -> None:
    """Makes the shared expert add length * sqrt(share) to each loud channel, for the average token."""
    # With `up` a copy of `gate`, every SwiGLU is g^2 sigmoid(g), which is positive and has a mean of 1/2.
    for part in ("", "/zero_point", "/scale"):
        tensors.rows(rf"{module}.up_proj[\w.]*{part}$")[:] = tensors.rows(rf"{module}.gate_proj[\w.]*{part}$")
    mean_sum = sizes.expert_size / 2 * (15 - 7.5) / 2  # its own gate halves it again
    for channel, share in LOUD_SHARES.items():
        tensors.values(f"{module}.down_proj")[channel] = HIGHEST_NIBBLES
        tensors.scales(f"{module}.down_proj")[channel] = length * math.sqrt(share) / mean_sum


def imitate_language_model(tensors: Tensors, sizes: Sizes, strength: float) -> None:
    """`strength` is that with which its blocks were written."""
    depths = np.linspace(0, KNOWN_LAYERS[-1], sizes.layers)
    mixers, experts = (np.interp(depths, KNOWN_LAYERS, known) for known in (MIXER_SIZES, EXPERTS_SIZES))
    residual_lengths = np.sqrt(sizes.hidden * (EMBEDDING_SIZE**2 + np.cumsum(mixers**2 + experts**2)))
    for layer, growth in enumerate(np.diff(residual_lengths, prepend=0)):
        module = rf"layers\.{layer}\."
        if sizes.is_attention(layer):
            ignore_loud_channels(tensors, sizes, f"{module}input_layernorm")
            gain = mixers[layer] / strength
            spread_gain(tensors, f"{module}self_attn.v_proj", f"{module}self_attn.o_proj", gain)
        else:
            imitate_delta_net(tensors, sizes, f"{module}linear_attn", mixers[layer] / strength)
        ignore_loud_channels(tensors, sizes, f"{module}post_attention_layernorm")
        imitate_experts(tensors, f"{module}mlp", experts[layer] / strength / EXPERTS_OUTPUT)
        add_to_loud_channels(tensors, sizes, rf"{module}mlp.shared_expert\b", growth)
    tensors.norm("language_model.norm", sizes.hidden)[:] *= FINAL_NORM_SIZE
    tensors.amplify("lm_head", 1 / FINAL_NORM_SIZE)


def imitate_embedding(tensors: Tensors, element_type: str) -> None:
    if element_type == "bf16":  # which has no scales, so its exponents change
        tensors.values("self").view(np.uint16)[:] -= round(-math.log2(EMBEDDING_SIZE)) << 7
    else:
        tensors.amplify("self", EMBEDDING_SIZE)
