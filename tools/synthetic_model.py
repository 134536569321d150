"""Writes a model folder with the real shapes and random weights, for measuring speed and memory.

Its text is noise. The weights are scaled so that activations stay finite, the logits are peaked and the
routers use all experts. The graphs hold only what qwarc reads, so OpenVINO cannot run them.
Needs only numpy. The full size is 18 GB. With --realistic it is for checking results: see realistic_model.py.
"""

import argparse
import dataclasses
import math
import mmap
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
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
    text_config,
    vision_config,
    write_json,
    write_tokenizer_and_defaults,
)
from numpy.typing import NDArray
from realistic_model import Tensors, imitate_embedding, imitate_language_model

Bytes = NDArray[np.uint8]
Shaper = Callable[[Bytes], Bytes]  # turns uniform random bytes into a piece of a tensor

BITS = {"u4": 4, "u8": 8, "i8": 8, "f16": 16, "bf16": 16, "f32": 32}
PIECE_BYTES = 8 << 20
U4_DEVIATION = 4.74  # of a uniform nibble less a zero point from 6 to 9
BYTE_DEVIATION = 73.9


@dataclasses.dataclass(frozen=True)
class Form:
    """How one copy of the real model stores and names its weights."""

    group: int
    byte_type: str
    vector_type: str
    embedding_type: str
    linear_suffix: str
    other_suffix: str = ""
    tower_type: str = "i8"


FORMS = {
    "L": Form(64, "i8", "f16", "bf16", ".weight", other_suffix="_compressed"),
    "P2": Form(64, "i8", "f32", "i8", ".weight"),
    "P3": Form(128, "u8", "f32", "i8", "._openvino_orig_weight"),
}


def uniform(random: Bytes) -> Bytes:
    return random


def scales_near(scale: float) -> Shaper:
    lowest = np.float16(scale).view(np.uint16) - np.uint16(0x100)
    return lambda random: ((random.view(np.uint16) & np.uint16(0x1FF)) + lowest).view(np.uint8)


def signed_near(size: float) -> Shaper:
    magnitudes = scales_near(size)
    return lambda random: (
        magnitudes(random).view(np.uint16) | (random.view(np.uint16) & np.uint16(0x8000))
    ).view(np.uint8)


def bf16_near_one(random: Bytes) -> Bytes:
    return ((random.view(np.uint16) & np.uint16(0x80FF)) | np.uint16(0x3F00)).view(np.uint8)


class Graph:
    """One .xml and its .bin. Tensors are laid out first, with no alignment, and then filled in parallel."""

    def __init__(self, form: Form, seed: list[int]) -> None:
        self.form = form
        self.seed = seed
        self.random = np.random.default_rng(seed)
        self.layers: list[str] = []
        self.edges: list[str] = []
        self.pieces: list[tuple[int, int, Shaper]] = []
        self.places: dict[str, tuple[int, int, list[int]]] = {}  # a tensor's offset, size and shape
        self.size = 0
        self.constant("Constant_0", "f16", [], uniform)  # puts the rest at odd places, as in the real file

    def operation(self, name: str, kind: str, source: int | None = None, data: str = "") -> int:
        index = len(self.layers)
        self.layers.append(f'<layer id="{index}" name="{name}" type="{kind}">{data}</layer>')
        if source is not None:
            self.edges.append(f'<edge from-layer="{source}" from-port="0" to-layer="{index}" to-port="0" />')
        return index

    def constant(self, name: str, kind: str, shape: list[int], shaper: Shaper) -> int:
        size = (math.prod(shape) * BITS[kind] + 7) // 8
        listed = ", ".join(map(str, shape))
        data = f'<data element_type="{kind}" shape="{listed}" offset="{self.size}" size="{size}" />'
        for start in range(0, size, PIECE_BYTES):
            self.pieces.append((self.size + start, min(PIECE_BYTES, size - start), shaper))
        self.places[name] = (self.size, size, shape)
        self.size += size
        return self.operation(name, "Const", data=data)

    def nibbles(self, name: str, shape: list[int], gain: float) -> None:
        """A 4-bit matrix that turns inputs of size 1 into outputs of size `gain`."""
        *rows, columns = shape
        groups = [*rows, columns // self.form.group]
        self.constant(name, "u4", [*groups, self.form.group], uniform)
        self.constant(
            f"{name}/zero_point",
            "u4",
            [*groups, 1],
            lambda random: (random & np.uint8(0x33)) + np.uint8(0x66),
        )
        scale = gain / math.sqrt(columns) / U4_DEVIATION
        self.constant(f"{name}/scale", "f16", [*groups, 1], scales_near(scale))

    def bytes(self, name: str, kind: str, shape: list[int], gain: float) -> None:
        self.constant(name, kind, shape, uniform)
        per_row = [*shape[:-1], 1]
        if kind == "u8":
            self.constant(
                f"{name}/zero_point", "u8", per_row, lambda random: (random & np.uint8(7)) + np.uint8(124)
            )
        scale = gain / math.sqrt(shape[-1]) / BYTE_DEVIATION
        self.constant(f"{name}/scale", "f16", per_row, scales_near(scale))

    def linear(self, module: str, shape: list[int], gain: float = 1.0) -> None:
        self.nibbles(f"self.{module}{self.form.linear_suffix}", shape, gain)

    def vector(self, user: str, kind: str, values: NDArray[np.float64]) -> None:
        stored = values.astype(np.float16 if self.form.vector_type == "f16" else np.float32).view(np.uint8)
        name = f"Constant_{len(self.layers)}{self.form.other_suffix}"
        source = self.constant(name, self.form.vector_type, [1, 1, len(values)], lambda _: stored)
        self.places[user] = self.places[name]
        if self.form.vector_type != "f32":
            source = self.operation(f"{name}/convert", "Convert", source)
        self.operation(f"__module.{user}", kind, source)

    def norm(self, module: str, size: int, around: float = 1.0) -> None:
        self.vector(f"{module}/aten::mul/Multiply_1", "Multiply", self.random.normal(around, 0.1, size))

    def frequencies(self, prefix: str) -> None:
        values = float(ROPE_THETA) ** (-np.arange(0, ROTARY_SIZE, 2) / ROTARY_SIZE)
        self.vector(f"{prefix}rotary_emb/aten::expand/Broadcast", "Broadcast", values)

    def hollow_out(self) -> None:
        """Leaves all but norms and the like as holes in the file."""
        self.pieces = [piece for piece in self.pieces if piece[1] <= 16384]

    def write(self, stem: Path) -> Tensors:
        lines = ['<?xml version="1.0"?>', '<net name="synthetic" version="11">']
        lines += ["<layers>", *self.layers, "</layers>", "<edges>", *self.edges, "</edges>", "</net>", ""]
        stem.with_suffix(".xml").write_text("\n".join(lines))
        with stem.with_suffix(".bin").open("w+b") as file:
            if shutil.disk_usage(stem.parent).free < sum(size for _, size, _ in self.pieces):
                raise SystemExit(f"{stem.parent} has no room for {self.size:,} bytes")
            file.truncate(self.size)
            # Threads can fill a mapping side by side, where write() would take the file's lock.
            output = np.frombuffer(mmap.mmap(file.fileno(), self.size), np.uint8)

        def fill(piece: tuple[int, int, Shaper]) -> None:
            offset, size, shaper = piece
            words = np.random.SFC64([*self.seed, offset]).random_raw((size + 7) // 8)
            output[offset : offset + size] = shaper(words.view(np.uint8)[:size])

        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as threads:
            list(threads.map(fill, self.pieces))
        return Tensors(output, self.places)


def add_delta_net(graph: Graph, sizes: Sizes, module: str, strength: float) -> None:
    heads, values = sizes.value_heads, sizes.value_heads * DELTA_HEAD_SIZE
    channels = 2 * sizes.key_heads * DELTA_HEAD_SIZE + values
    for name, rows in (("qkv", channels), ("z", values), ("a", heads), ("b", heads)):
        graph.linear(f"{module}.in_proj_{name}", [rows, sizes.hidden])
    convolution = f"__module.{module}/aten::_convolution/Reshape{graph.form.other_suffix}"
    graph.bytes(convolution, graph.form.byte_type, [channels, 1, 1, CONV_TAPS], gain=0.5)
    rates = np.exp(graph.random.permutation(np.linspace(-6, 0, heads)))
    graph.vector(f"{module}/aten::neg/Multiply_1", "Multiply", rates)
    graph.vector(f"{module}/aten::add/Add_2", "Add", graph.random.normal(0, 0.5, heads))
    graph.norm(f"{module}.norm", DELTA_HEAD_SIZE)
    graph.linear(f"{module}.out_proj", [sizes.hidden, values], 1.5 * strength)


def add_attention(graph: Graph, sizes: Sizes, module: str, strength: float) -> None:
    queries, keys = sizes.query_heads * HEAD_SIZE, sizes.kv_heads * HEAD_SIZE
    for name, rows in (("q", 2 * queries), ("k", keys), ("v", keys)):
        graph.linear(f"{module}.{name}_proj", [rows, sizes.hidden])
    graph.norm(f"{module}.q_norm", HEAD_SIZE, around=1.4)
    graph.norm(f"{module}.k_norm", HEAD_SIZE, around=1.4)
    graph.linear(f"{module}.o_proj", [sizes.hidden, queries], 2.5 * strength)


def add_experts(graph: Graph, sizes: Sizes, module: str, strength: float, is_mtp: bool) -> None:
    form, hidden, size, experts = graph.form, sizes.hidden, sizes.expert_size, sizes.experts
    graph.nibbles(f"self.{module}.gate.weight{form.other_suffix}", [experts, hidden], 1.5)
    for half in (0, 1):
        name = f"__module.{module}/prim::ListUnpack/VariadicSplit.{half}{form.other_suffix}"
        graph.nibbles(name, [experts, size, hidden], 1.0)
    graph.nibbles(
        f"self.{module}.experts.down_proj{form.other_suffix}", [experts, hidden, size], 3 * strength
    )
    graph.linear(f"{module}.shared_expert.gate_proj", [size, hidden])
    graph.linear(f"{module}.shared_expert.up_proj", [size, hidden])
    graph.linear(f"{module}.shared_expert.down_proj", [hidden, size], 2 * strength)
    if is_mtp:  # NNCF leaves a graph's last matrix at 8 bits, and in the MTP file it is this one
        graph.bytes(f"self.{module}.shared_expert_gate{form.linear_suffix}", form.byte_type, [1, hidden], 1.0)
    else:
        graph.linear(f"{module}.shared_expert_gate", [1, hidden])


def block_strength(sizes: Sizes) -> float:
    """All blocks together outweigh the embedding about threefold, however many there are."""
    return math.sqrt(1.5 / max(sizes.layers, 8))


def add_layer(graph: Graph, sizes: Sizes, module: str, is_attention: bool, is_mtp: bool = False) -> None:
    strength = block_strength(sizes)
    graph.norm(f"{module}.input_layernorm", sizes.hidden)
    if is_attention:
        add_attention(graph, sizes, f"{module}.self_attn", strength)
    else:
        add_delta_net(graph, sizes, f"{module}.linear_attn", strength)
    graph.norm(f"{module}.post_attention_layernorm", sizes.hidden)
    add_experts(graph, sizes, f"{module}.mlp", strength, is_mtp)


def add_language_model(graph: Graph, sizes: Sizes) -> None:
    prefix = "model.model.language_model."
    for layer in range(sizes.layers):
        add_layer(graph, sizes, f"{prefix}layers.{layer}", sizes.is_attention(layer))
    graph.frequencies(prefix)
    graph.norm(f"{prefix}norm", sizes.hidden)
    head = f"self.model.lm_head{graph.form.linear_suffix}"
    graph.bytes(head, graph.form.byte_type, [sizes.vocabulary, sizes.hidden], gain=4.0)


def add_embedding(graph: Graph, sizes: Sizes) -> None:
    name, shape = f"self{graph.form.linear_suffix}", [sizes.vocabulary, sizes.hidden]
    if graph.form.embedding_type == "bf16":
        graph.constant(name, "bf16", shape, bf16_near_one)
    else:
        graph.bytes(name, "i8", shape, gain=math.sqrt(sizes.hidden))


def add_mtp(graph: Graph, sizes: Sizes) -> None:
    graph.norm("pre_fc_norm_embedding", sizes.hidden)
    graph.norm("pre_fc_norm_hidden", sizes.hidden)
    graph.linear("fc", [sizes.hidden, 2 * sizes.hidden])
    add_layer(graph, sizes, "layers.0", is_attention=True, is_mtp=True)
    graph.frequencies("")
    graph.norm("norm", sizes.hidden)


def add_tower_linear(graph: Graph, module: str, shape: list[int], gain: float = 1.0) -> None:
    name, rows, columns = f"self.{module}.weight", shape[0], math.prod(shape[1:])
    if graph.form.tower_type == "f16":
        graph.constant(name, "f16", shape, signed_near(gain / math.sqrt(columns)))
    else:
        graph.constant(name, "i8", shape, uniform)
        scale = gain / math.sqrt(columns) / BYTE_DEVIATION
        graph.constant(f"{name}/scale", "f16", [rows, 1], scales_near(scale))
    graph.vector(f"{module}/aten::linear/Add", "Add", graph.random.normal(0, 0.2 * gain, rows))


def add_layer_norm(graph: Graph, module: str, width: int) -> None:
    graph.norm(module, width)
    graph.vector(f"{module}/aten::layer_norm/Add", "Add", graph.random.normal(0, 0.2, width))


def add_tower_blocks(graph: Graph, vision: VisionSizes, hidden: int) -> None:
    width, strength = vision.width, math.sqrt(2 / max(vision.blocks, 2))
    for block in range(vision.blocks):
        add_layer_norm(graph, f"blocks.{block}.norm1", width)
        add_tower_linear(graph, f"blocks.{block}.attn.qkv", [3 * width, width], 1.5)
        add_tower_linear(graph, f"blocks.{block}.attn.proj", [width, width], strength)
        add_layer_norm(graph, f"blocks.{block}.norm2", width)
        add_tower_linear(graph, f"blocks.{block}.mlp.linear_fc1", [vision.mlp_size, width])
        add_tower_linear(graph, f"blocks.{block}.mlp.linear_fc2", [width, vision.mlp_size], strength)
    add_layer_norm(graph, "merger.norm", width)
    add_tower_linear(graph, "merger.linear_fc1", [4 * width, 4 * width])
    add_tower_linear(graph, "merger.linear_fc2", [hidden, 4 * width], 1.5)


def write_tower(
    folder: Path, vision: VisionSizes, hidden: int, form: Form, seed: int, is_hollow: bool
) -> None:
    patches, positions, blocks = (Graph(form, [seed, index]) for index in (3, 4, 5))
    add_tower_linear(patches, "proj", [vision.width, 3, 2, 16, 16])
    positions.bytes(
        "self.weight", "i8", [vision.position_side**2, vision.width], 0.5 * math.sqrt(vision.width)
    )
    add_tower_blocks(blocks, vision, hidden)
    for graph, name in ((patches, ""), (positions, "_pos"), (blocks, "_merger")):
        if is_hollow:
            graph.hollow_out()
        graph.write(folder / f"openvino_vision_embeddings{name}_model")


def write_model(
    folder: Path,
    sizes: Sizes,
    vision: VisionSizes | None,
    form: Form,
    with_mtp: bool,
    seed: int,
    is_realistic: bool,
    is_hollow: bool,
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for index, (name, add) in enumerate(
        (("language", add_language_model), ("text_embeddings", add_embedding), ("mtp", add_mtp))
    ):
        stem = folder / f"openvino_{name}_model"
        stem.with_suffix(".xml").unlink(missing_ok=True)
        stem.with_suffix(".bin").unlink(missing_ok=True)
        if name != "mtp" or with_mtp:
            graph = Graph(form, [seed, index])
            add(graph, sizes)
            if is_hollow:
                graph.hollow_out()
            tensors = graph.write(stem)
            if is_realistic and name == "language":
                imitate_language_model(tensors, sizes, block_strength(sizes))
            if is_realistic and name == "text_embeddings":
                imitate_embedding(tensors, form.embedding_type)
    write_tokenizer_and_defaults(folder, sizes)
    config = {
        "model_type": "qwen3_5_moe",
        "qwarc_synthetic": True,
        "text_config": text_config(sizes, with_mtp),
    }
    for path in folder.glob("openvino_vision_embeddings_*"):
        path.unlink()
    if vision:
        write_tower(folder, vision, sizes.hidden, form, seed, is_hollow)
        config["vision_config"] = vision_config(vision, sizes)
    write_json(folder / "config.json", config)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--small", action="store_true", help="the sizes of the test exports: 23 MB")
    parser.add_argument("--form", choices=FORMS, default="P3", help="whose types and names to use (P3)")
    parser.add_argument("--group", type=int, choices=(64, 128), help="in place of the form's own")
    parser.add_argument("--realistic", action="store_true", help="with the trained model's activations")
    parser.add_argument("--hollow", action="store_true", help="with zeros for matrices, in sparse files")
    parser.add_argument("--no-mtp", action="store_true")
    parser.add_argument("--vision", action="store_true", help="with a vision tower: 0.45 GB at full size")
    parser.add_argument("--vision-f16", action="store_true", help="its matrices in f16, in place of 8 bits")
    parser.add_argument("--seed", type=int, default=1)
    names = [field.name for field in dataclasses.fields(Sizes)]
    tower_names = [field.name for field in dataclasses.fields(VisionSizes)]
    for name in [*names, *(f"vision_{name}" for name in tower_names)]:
        parser.add_argument("--" + name.replace("_", "-"), type=int, metavar="N")
    arguments = parser.parse_args()

    config = arguments.folder / "config.json"
    if config.exists() and "qwarc_synthetic" not in config.read_text():
        parser.error(f"{arguments.folder} holds a model that this script did not write")
    given = {name: value for name in names if (value := getattr(arguments, name))}
    sizes = dataclasses.replace(SMALL if arguments.small else Sizes(), **given)
    given = {name: value for name in tower_names if (value := getattr(arguments, f"vision_{name}"))}
    vision = dataclasses.replace(SMALL_VISION if arguments.small else VisionSizes(), **given)
    form = FORMS[arguments.form]
    form = dataclasses.replace(
        form, group=arguments.group or form.group, tower_type="f16" if arguments.vision_f16 else "i8"
    )
    write_model(
        arguments.folder,
        sizes,
        vision if arguments.vision else None,
        form,
        not arguments.no_mtp,
        arguments.seed,
        arguments.realistic,
        arguments.hollow,
    )


if __name__ == "__main__":
    main()
