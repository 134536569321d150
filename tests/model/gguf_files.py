"""Takes the smallest GGUF apart, and writes changed copies of it with llama.cpp's `gguf` package."""

import copy
import functools
import struct
from dataclasses import dataclass

import gguf
import numpy as np
from gguf import GGUFValueType as Kind

from tests.harness import ROOT

TINY = ROOT / "build/models/tiny-gguf/model.gguf"  # UD-IQ2_XXS's types, with an MTP head
TOWER = TINY.with_name("mmproj-model.gguf")
MTP_BLOCK = "blk.2."


@dataclass
class Contents:
    keys: dict  # by name: the value, then its type and that of its items
    tensors: dict  # by name: the data, whose rows are bytes if they are quantized, and the type

    def set(self, name, value, *kinds):
        self.keys[name] = (value, *(kinds or self.keys[name][1:]))

    def rename(self, old, new):
        self.tensors[new] = self.tensors.pop(old)

    def take(self, prefix):
        return {name: self.tensors.pop(name) for name in list(self.tensors) if name.startswith(prefix)}

    def drop_mtp(self):
        self.set("qwen35moe.block_count", 2)
        del self.keys["qwen35moe.nextn_predict_layers"]
        return self.take(MTP_BLOCK)

    def write(self, path):
        writer = gguf.GGUFWriter(path, "")
        writer.kv_data[0].clear()
        for name, (value, *kinds) in self.keys.items():
            writer.add_key_value(name, value, *kinds)
        for name, (data, kind) in self.tensors.items():
            writer.add_tensor(name, np.ascontiguousarray(data), raw_dtype=kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        return path

    def write_parts(self, folder, count):
        """As llama-gguf-split does. The first part has the keys, and no tensors."""
        names, paths = list(self.tensors), []
        for part in range(count):
            own = {name: self.tensors[name] for name in (names[part - 1 :: count - 1] if part else [])}
            contents = Contents({} if part else dict(self.keys), own)
            contents.set("split.no", part, Kind.UINT16)
            contents.set("split.count", count, Kind.UINT16)
            contents.set("split.tensors.count", len(names), Kind.INT32)
            paths.append(contents.write(folder / f"model-{part + 1:05}-of-{count:05}.gguf"))
        return paths


@functools.cache
def _read(path):
    reader = gguf.GGUFReader(path)
    fields = {name: field for name, field in reader.fields.items() if not name.startswith("GGUF.")}
    keys = {name: (field.contents(), *field.types) for name, field in fields.items()}
    return Contents(keys, {tensor.name: (tensor.data, tensor.tensor_type) for tensor in reader.tensors})


def read(path=TINY):
    original = _read(path)
    return Contents(copy.deepcopy(original.keys), dict(original.tensors))


def change_record(path, name, field, value):
    """Makes a tensor's record lie about its "type" or its "offset"."""
    data = bytearray(path.read_bytes())
    at = data.index(struct.pack("<Q", len(name)) + name.encode()) + 8 + len(name)
    at += 4 + 8 * data[at]
    struct.pack_into(*(("<I", data, at) if field == "type" else ("<Q", data, at + 4)), value)
    path.write_bytes(data)


def as_ollama_writes_it(contents):
    """After Ollama's converter, and what its llama/compat undoes for llama.cpp."""
    head = contents.drop_mtp()
    contents.set("qwen35moe.attention.head_count_kv", [0, 1], Kind.ARRAY, Kind.UINT32)
    del contents.keys["qwen35moe.full_attention_interval"]
    contents.set("qwen35moe.rope.dimension_sections", [11, 11, 10])
    contents.set("qwen35moe.ssm.v_head_reordered", True, Kind.BOOL)
    types = contents.keys["tokenizer.ggml.token_type"][0]
    contents.set("tokenizer.ggml.token_type", [4 if kind == 5 else kind for kind in types])
    contents.rename("blk.0.ssm_dt.bias", "blk.0.ssm_dt")
    contents.tensors["v.pos_embed.weight"] = (np.zeros((4, 18), np.uint8), gguf.GGMLQuantizationType.IQ4_NL)
    outer = {"eh_proj": "fc", "enorm": "pre_fc_norm_embedding", "hnorm": "pre_fc_norm_hidden"}
    for name, (data, kind) in head.items():
        stem = name.removeprefix(MTP_BLOCK).removesuffix(".weight")
        if stem.endswith("_exps"):
            for expert in sorted(range(len(data)), key=str):
                projection = stem.split("_")[1]
                contents.tensors[f"mtp.layers.0.mlp.experts.{expert}.{projection}_proj.weight"] = (
                    data[expert],
                    kind,
                )
        else:
            place = outer.get(stem[6:], "norm") if stem.startswith("nextn.") else f"layers.0.{stem}"
            contents.tensors[f"mtp.{place}.weight"] = (data - 1 if "norm" in stem else data, kind)
    return contents
