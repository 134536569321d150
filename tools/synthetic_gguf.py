"""Writes a GGUF with the real shapes and random weights, for measuring speed and memory.

Its text is noise. The weights are scaled as in synthetic_model.py, so that activations stay finite, the
logits are peaked and the routers use all experts. llama.cpp runs it too. Needs only numpy.
"""

import argparse
import dataclasses
import math
import mmap
import os
import shutil
import struct
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from gguf_blocks import TYPES, floats_as, random_blocks
from model_folder import (
    CONV_TAPS,
    DELTA_HEAD_SIZE,
    HEAD_SIZE,
    ROPE_THETA,
    ROTARY_SIZE,
    SMALL,
    SMALL_VISION,
    Sizes,
    VisionSizes,
    tokenizer,
)
from synthetic_model import block_strength

ALIGNMENT = 32
PIECE_BYTES = 8 << 20
Value = bool | int | float | str | list[int] | list[float] | list[str]


@dataclasses.dataclass(frozen=True)
class Mix:
    """The types in one published file."""

    gate_up: str
    down: str
    rare_down: str  # in three late layers
    dense: str
    dense_out: str  # DeltaNet's output, and the shared expert's
    embedding: str
    head: str
    gates: str = "F32"  # DeltaNet's alpha and beta


MIXES = {
    "UD-Q4_K_M": Mix("Q4_K", "Q5_K", "Q6_K", "Q8_0", "Q8_0", "Q8_0", "Q6_K"),
    "UD-Q6_K": Mix("Q6_K", "Q6_K", "Q8_0", "Q8_0", "Q8_0", "Q8_0", "Q8_0"),
    "UD-IQ2_XXS": Mix("IQ2_XXS", "IQ2_S", "IQ3_S", "Q5_K", "Q6_K", "Q4_K", "Q4_K"),
} | {name: Mix(*[name] * 8) for name in TYPES}


@dataclasses.dataclass(frozen=True)
class Tensor:
    name: str
    shape: tuple[int, ...]  # the slowest dimension first
    kind: str
    deviation: float = 0
    draw: Callable[[np.random.Generator], np.ndarray] | None = None  # in place of weights around 0

    @property
    def size(self) -> int:
        return TYPES[self.kind].bytes_for(math.prod(self.shape))


def matrix(name: str, shape: tuple[int, ...], kind: str, gain: float = 1.0) -> Tensor:
    """It turns inputs of size 1 into outputs of size `gain`."""
    return Tensor(f"{name}.weight", shape, kind, gain / math.sqrt(shape[-1]))


def norm(name: str, size: int, around: float = 1.0) -> Tensor:
    return Tensor(f"{name}.weight", (size,), "F32", draw=lambda random: random.normal(around, 0.1, size))


def delta_net(sizes: Sizes, mix: Mix) -> Iterator[Tensor]:
    hidden, heads = sizes.hidden, sizes.value_heads
    values = heads * DELTA_HEAD_SIZE
    channels = 2 * sizes.key_heads * DELTA_HEAD_SIZE + values
    yield matrix("attn_qkv", (channels, hidden), mix.dense)
    yield matrix("attn_gate", (values, hidden), mix.dense)
    yield matrix("ssm_alpha", (heads, hidden), mix.gates)
    yield matrix("ssm_beta", (heads, hidden), mix.gates)
    yield matrix("ssm_conv1d", (channels, CONV_TAPS), "F32", 0.5)
    rates = np.exp(np.linspace(-6, 0, heads))
    yield Tensor("ssm_a", (heads,), "F32", draw=lambda random: -random.permutation(rates))
    yield Tensor("ssm_dt.bias", (heads,), "F32", 0.5)
    yield norm("ssm_norm", DELTA_HEAD_SIZE)
    yield matrix("ssm_out", (hidden, values), mix.dense_out, 1.5 * block_strength(sizes))


def attention(sizes: Sizes, mix: Mix) -> Iterator[Tensor]:
    queries, keys = sizes.query_heads * HEAD_SIZE, sizes.kv_heads * HEAD_SIZE
    for name, rows in (("q", 2 * queries), ("k", keys), ("v", keys)):
        yield matrix(f"attn_{name}", (rows, sizes.hidden), mix.dense)
    yield norm("attn_q_norm", HEAD_SIZE, around=1.4)
    yield norm("attn_k_norm", HEAD_SIZE, around=1.4)
    yield matrix("attn_output", (sizes.hidden, queries), mix.dense, 2.5 * block_strength(sizes))


def experts(sizes: Sizes, mix: Mix, layer: int) -> Iterator[Tensor]:
    hidden, size, strength = sizes.hidden, sizes.expert_size, block_strength(sizes)
    router = "BF16" if layer == sizes.layers else "F32"
    is_rare = layer > 0 and sizes.layers - layer in (1, 2, 6)
    yield matrix("ffn_gate_inp", (sizes.experts, hidden), router, 1.5)
    yield matrix("ffn_gate_inp_shexp", (hidden,), router)
    for half in ("gate", "up"):
        yield matrix(f"ffn_{half}_exps", (sizes.experts, size, hidden), mix.gate_up)
        yield matrix(f"ffn_{half}_shexp", (size, hidden), mix.dense)
    down = mix.rare_down if is_rare else mix.down
    yield matrix("ffn_down_exps", (sizes.experts, hidden, size), down, 3 * strength)
    yield matrix("ffn_down_shexp", (hidden, size), mix.dense_out, 2 * strength)


def block(sizes: Sizes, mix: Mix, layer: int) -> Iterator[Tensor]:
    """The block after the last layer is the MTP head."""
    is_mtp = layer == sizes.layers
    yield norm("attn_norm", sizes.hidden)
    yield from (attention if is_mtp or sizes.is_attention(layer) else delta_net)(sizes, mix)
    yield norm("post_attention_norm", sizes.hidden)
    yield from experts(sizes, mix, layer)
    if is_mtp:
        yield matrix("nextn.eh_proj", (sizes.hidden, 2 * sizes.hidden), mix.dense)
        yield from (norm(f"nextn.{name}", sizes.hidden) for name in ("enorm", "hnorm", "shared_head_norm"))


def model_tensors(sizes: Sizes, mix: Mix, with_mtp: bool) -> Iterator[Tensor]:
    table = (sizes.vocabulary, sizes.hidden)
    yield matrix("output", table, mix.head, 4.0)
    yield norm("output_norm", sizes.hidden)
    yield matrix("token_embd", table, mix.embedding, math.sqrt(sizes.hidden))
    for layer in range(sizes.layers + with_mtp):
        for tensor in block(sizes, mix, layer):
            yield dataclasses.replace(tensor, name=f"blk.{layer}.{tensor.name}")


def tokenizer_keys(sizes: Sizes) -> dict[str, Value]:
    source = tokenizer(sizes)
    tokens, added = list(source["model"]["vocab"]), source["added_tokens"]
    types = [1] * len(tokens) + [3 if token["special"] else 4 for token in added]
    tokens += [token["content"] for token in added]
    spare = range(len(tokens), sizes.vocabulary)
    keys: dict[str, Value] = {
        "model": "gpt2",
        "pre": "qwen35",
        "tokens": tokens + [f"[PAD{row}]" for row in spare],
        "token_type": types + [5] * len(spare),
        "merges": [" ".join(pair) for pair in source["model"]["merges"]],
        "eos_token_id": sizes.control_token("<|im_end|>"),
        "bos_token_id": sizes.control_token("<|endoftext|>"),
        "add_bos_token": False,
    }
    return {f"tokenizer.ggml.{name}": value for name, value in keys.items()}


def model_keys(sizes: Sizes, with_mtp: bool) -> dict[str, Value]:
    own: dict[str, Value] = {
        "block_count": sizes.layers + with_mtp,
        "context_length": 262_144,
        "embedding_length": sizes.hidden,
        "full_attention_interval": min(4, sizes.layers),
        "attention.head_count": sizes.query_heads,
        "attention.head_count_kv": sizes.kv_heads,
        "attention.key_length": HEAD_SIZE,
        "attention.value_length": HEAD_SIZE,
        "attention.layer_norm_rms_epsilon": 1e-6,
        "rope.freq_base": float(ROPE_THETA),
        "rope.dimension_count": ROTARY_SIZE,
        "rope.dimension_sections": [11, 11, 10, 0],
        "expert_count": sizes.experts,
        "expert_used_count": sizes.active_experts,
        "expert_feed_forward_length": sizes.expert_size,
        "expert_shared_feed_forward_length": sizes.expert_size,
        "ssm.conv_kernel": CONV_TAPS,
        "ssm.state_size": DELTA_HEAD_SIZE,
        "ssm.group_count": sizes.key_heads,
        "ssm.time_step_rank": sizes.value_heads,
        "ssm.inner_size": sizes.value_heads * DELTA_HEAD_SIZE,
    }
    if with_mtp:
        own["nextn_predict_layers"] = 1
    general: dict[str, Value] = {"general.architecture": "qwen35moe", "qwarc.synthetic": True}
    return general | {f"qwen35moe.{name}": value for name, value in own.items()} | tokenizer_keys(sizes)


def tower_tensors(tower: VisionSizes, output: int) -> Iterator[Tensor]:
    width, merged = tower.width, 4 * tower.width
    layers = [norm("v.post_ln", width), matrix("mm.0", (merged, merged), "F16")]
    layers += [matrix("mm.2", (output, merged), "F16")]
    layers += [Tensor("v.patch_embd.weight", (width, 3, 16, 16), "F16", 0.03)]
    for stem in (f"v.blk.{index}" for index in range(tower.blocks)):
        layers += [norm(f"{stem}.ln1", width), norm(f"{stem}.ln2", width)]
        layers += [matrix(f"{stem}.attn_qkv", (3 * width, width), "F16")]
        layers += [matrix(f"{stem}.attn_out", (width, width), "F16", 0.5)]
        layers += [matrix(f"{stem}.ffn_up", (tower.mlp_size, width), "F16")]
        layers += [matrix(f"{stem}.ffn_down", (width, tower.mlp_size), "F16", 0.5)]
    for layer in layers:
        yield layer
        yield Tensor(layer.name.replace(".weight", ".bias"), layer.shape[:1], "F32", 0.1)
    yield Tensor("v.patch_embd.weight.1", (width, 3, 16, 16), "F16", 0.03)
    yield Tensor("v.position_embd.weight", (tower.position_side**2, width), "F32", 0.5)


def tower_keys(tower: VisionSizes, output: int) -> dict[str, Value]:
    own: dict[str, Value] = {
        "block_count": tower.blocks,
        "embedding_length": tower.width,
        "feed_forward_length": tower.mlp_size,
        "attention.head_count": tower.heads,
        "attention.layer_norm_epsilon": 1e-6,
        "projection_dim": output,
        "image_size": 16 * tower.position_side,
        "patch_size": 16,
        "spatial_merge_size": 2,
        "image_mean": [0.5] * 3,
        "image_std": [0.5] * 3,
    }
    general: dict[str, Value] = {
        "general.architecture": "clip",
        "qwarc.synthetic": True,
        "clip.projector_type": "qwen3vl_merger",
        "clip.has_vision_encoder": True,
        "clip.use_gelu": True,
    }
    return general | {f"clip.vision.{name}": value for name, value in own.items()}


def pack_item(item: float | str) -> bytes:
    if isinstance(item, str):
        return struct.pack("<Q", len(item.encode())) + item.encode()
    return struct.pack({bool: "<?", int: "<I", float: "<f"}[type(item)], item)


def pack_value(value: Value) -> bytes:
    """Behind the number of its type. llama.cpp wants whole numbers unsigned, but signed in a list."""
    if not isinstance(value, list):
        return pack_item({int: 4, float: 6, bool: 7, str: 8}[type(value)]) + pack_item(value)
    item_type = {int: 5, float: 6, str: 8}[type(value[0])]
    return struct.pack("<IIQ", 9, item_type, len(value)) + b"".join(map(pack_item, value))


def aligned(size: int) -> int:
    return size + -size % ALIGNMENT


def lay_out(keys: dict[str, Value], tensors: list[Tensor]) -> tuple[bytes, list[int]]:
    """The header, and where each tensor starts in the file, followed by the file's size."""
    header = b"GGUF" + struct.pack("<IQQ", 3, len(tensors), len(keys))
    header += b"".join(pack_item(name) + pack_value(value) for name, value in keys.items())
    offsets, records = [0], []
    for tensor in tensors:
        rank, number = len(tensor.shape), TYPES[tensor.kind].number
        record = struct.pack(f"<I{rank}QIQ", rank, *reversed(tensor.shape), number, offsets[-1])
        records.append(pack_item(tensor.name) + record)
        offsets.append(offsets[-1] + aligned(tensor.size))
    header += b"".join(records)
    return header, [aligned(len(header)) + offset for offset in offsets]


def write(path: Path, keys: dict[str, Value], tensors: list[Tensor], seed: int, is_hollow: bool) -> None:
    header, places = lay_out(keys, tensors)
    if path.exists():
        with path.open("rb") as old:
            if b"qwarc.synthetic" not in old.read(4096):
                raise SystemExit(f"{path} is not a file that this script wrote")
        path.unlink()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not is_hollow and shutil.disk_usage(path.parent).free < places[-1]:
        raise SystemExit(f"{path.parent} has no room for {places[-1]:,} bytes")
    with path.open("w+b") as file:
        file.write(header)
        file.truncate(places[-1])
        # Threads can fill a mapping side by side, where write() would take the file's lock.
        output = np.frombuffer(mmap.mmap(file.fileno(), places[-1]), np.uint8)

    def fill(tensor: Tensor, place: int, start: int, size: int) -> None:
        own_seed = [seed, zlib.crc32(tensor.name.encode()), start]
        output[place + start : place + start + size] = (
            floats_as(tensor.kind, tensor.draw(np.random.default_rng(own_seed)))
            if tensor.draw
            else random_blocks(tensor.kind, size // TYPES[tensor.kind].size, tensor.deviation, own_seed)
        )

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as threads:
        work = []
        for tensor, place in zip(tensors, places, strict=False):
            step = PIECE_BYTES - PIECE_BYTES % TYPES[tensor.kind].size
            for start in range(0, 0 if is_hollow and len(tensor.shape) > 1 else tensor.size, step):
                work.append(threads.submit(fill, tensor, place, start, min(step, tensor.size - start)))
        for piece in work:
            piece.result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--mix", choices=MIXES, default="UD-Q4_K_M", help="a published file's types, or one type (UD-Q4_K_M)"
    )
    parser.add_argument("--mtp", action="store_true", help="with a multi-token prediction head")
    parser.add_argument("--vision", action="store_true", help="with a tower beside it, in mmproj-FILE")
    parser.add_argument("--small", action="store_true", help="the sizes of the tests' models")
    parser.add_argument("--hollow", action="store_true", help="with zeros for matrices, in a sparse file")
    parser.add_argument("--seed", type=int, default=1)
    names = [field.name for field in dataclasses.fields(Sizes)]
    for name in names:
        parser.add_argument("--" + name.replace("_", "-"), type=int, metavar="N")
    arguments = parser.parse_args()

    given = {name: value for name in names if (value := getattr(arguments, name))}
    # Most types have blocks of 256, which a row must fill.
    sizes = dataclasses.replace(
        dataclasses.replace(SMALL, expert_size=256) if arguments.small else Sizes(), **given
    )
    tensors = list(model_tensors(sizes, MIXES[arguments.mix], arguments.mtp))
    write(arguments.file, model_keys(sizes, arguments.mtp), tensors, arguments.seed, arguments.hollow)
    if arguments.vision:
        tower = SMALL_VISION if arguments.small else VisionSizes()
        path = arguments.file.with_name(f"mmproj-{arguments.file.name}")
        tensors = list(tower_tensors(tower, sizes.hidden))
        write(path, tower_keys(tower, sizes.hidden), tensors, arguments.seed, arguments.hollow)


if __name__ == "__main__":
    main()
