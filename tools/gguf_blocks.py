"""Random blocks of each GGUF type, whose weights have a mean of 0 and a chosen deviation."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]


@dataclass(frozen=True)
class Type:
    number: int  # in a file
    weights: int  # in a block
    size: int  # of a block, in bytes
    scale_at: int = 0  # where the block has its scale
    deviation: float = 1  # of the weights, if that scale is 1 and the other bits are random
    middle: float = 0  # of the codes, in the types that subtract an offset

    def bytes_for(self, weights: int) -> int:
        return weights // self.weights * self.size


TYPES = {
    "F32": Type(0, 1, 4),
    "F16": Type(1, 1, 2),
    "BF16": Type(30, 1, 2),
    "Q8_0": Type(8, 32, 34, 0, 74.7),
    "Q4_0": Type(2, 32, 18, 0, 4.67),
    "Q5_0": Type(6, 32, 22, 0, 9.33),
    "Q2_K": Type(10, 256, 84, 80, 10, middle=1.5),
    "Q3_K": Type(11, 256, 110, 108, 43.7),
    "Q4_K": Type(12, 256, 144, 0, 171, middle=7.5),
    "Q5_K": Type(13, 256, 176, 0, 342, middle=15.5),
    "Q6_K": Type(14, 256, 210, 208, 1380),
    "IQ4_NL": Type(20, 32, 18, 0, 67.9),
    "IQ4_XS": Type(23, 256, 136, 0, 1260),
    "MXFP4": Type(39, 32, 17, 0, 5.85),
    "IQ3_XXS": Type(18, 256, 98, 0, 144),
    "IQ3_S": Type(21, 256, 110, 0, 141),
    "IQ2_XXS": Type(16, 256, 66, 0, 53.8),
    "IQ2_XS": Type(17, 256, 74, 0, 56.4),
    "IQ2_S": Type(22, 256, 82, 0, 57.1),
}

# What a random byte makes of a block's scale. Half are negative, which centres the types with lopsided codes.
SCALE_FACTORS = np.linspace(0.75, 1.25, 256) * np.resize([1, -1], 256)


def floats_as(name: str, values: NDArray[np.floating]) -> Bytes:
    if name == "BF16":
        return (values.astype("<f4").view("<u4") >> 16).astype("<u2").view(np.uint8)
    return values.astype("<f2" if name == "F16" else "<f4").view(np.uint8)


def centre_offsets(name: str, blocks: Bytes) -> None:
    """A weight is d * scale * code - dmin * min. This keeps each group's min near its scale."""
    if name == "Q2_K":
        blocks[:, :16] = (blocks[:, :16] & 15) * 17 ^ (blocks[:, :16] & 16)
    else:
        blocks[:, 8:12] = blocks[:, 4:8] ^ (blocks[:, 8:12] & 3)
        blocks[:, 12:16] = (blocks[:, 12:16] & 15) * 17 ^ (blocks[:, 12:16] & 48)


def random_blocks(name: str, count: int, deviation: float, seed: list[int]) -> Bytes:
    kind, bits = TYPES[name], np.random.SFC64(seed)
    if kind.weights == 1:
        return floats_as(name, np.random.Generator(bits).standard_normal(count, np.float32) * deviation)
    size = count * kind.size
    blocks = bits.random_raw((size + 7) // 8).view(np.uint8)[:size].reshape(count, kind.size)
    scales, chosen = SCALE_FACTORS * deviation / kind.deviation, blocks[:, kind.scale_at]
    if name == "MXFP4":  # its scale is a power of two
        blocks[:, 0] = (np.round(np.log2(abs(scales))) + 128).astype(np.uint8)[chosen]
    else:
        factors = [1, kind.middle] if kind.middle else [1]
        stored = np.outer(scales, factors).astype("<f2").view(np.uint8)
        blocks[:, kind.scale_at : kind.scale_at + stored.shape[1]] = stored.take(chosen, axis=0)
    if kind.middle:
        centre_offsets(name, blocks)
    return blocks.reshape(size)
