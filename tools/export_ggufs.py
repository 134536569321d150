"""Turns one small random model into GGUF files with llama.cpp's own converter and quantizer.

F32/        the converter's default layout, with the MTP head inside
Q4_K_M/     llama-quantize's commonest recipe, with exact.f32: the same values as F32
every-type/ a file with every type that qwarc reads, and its exact.f32
options/    BF16 in three parts, with fused matrices, and an MTP file beside them
towers/     the vision tower in each type
checkpoint/ what they were made from

Needs the packages of requirements-export.txt, and the folder of `tools/get llama-cpp`.
"""

import argparse
import dataclasses
import itertools
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

import numpy as np
from export_models import save_checkpoint
from gguf_blocks import TYPES
from model_folder import SMALL, write_json, write_tokenizer_and_defaults

ARCHITECTURE = "Qwen3_5MoeForConditionalGeneration"
# Most types have blocks of 256, which a row must fill.
SIZES = dataclasses.replace(
    SMALL, layers=4, query_heads=8, kv_heads=1, experts=16, active_experts=4, expert_size=256
)


class LlamaCpp:
    def __init__(self, folder: Path) -> None:
        self.folder, self.usr = folder, folder / "root/usr"
        # The converter needs the `gguf` package of its own release, but none of that folder's other packages.
        self.modules = tempfile.TemporaryDirectory()
        Path(self.modules.name, "gguf").symlink_to(self.usr / "lib/python3/dist-packages/gguf")
        sys.path[:0] = [self.modules.name, str(self.usr / "share/llama.cpp/llama.cpp-tools")]

    def convert(self, checkpoint: Path, file: Path, options: str) -> None:
        """It runs in this process, since importing PyTorch takes longer than converting."""
        from conversion import TextModel, get_model_class

        file.parent.mkdir(exist_ok=True)
        words = ["convert", str(checkpoint), "--outfile", str(file), *options.split()]
        # The converter knows tokenizers by a hash of their output, and the small one is not on its list.
        with (
            mock.patch.object(sys, "argv", words),
            mock.patch.multiple(get_model_class(ARCHITECTURE), no_mtp=False, mtp_only=False),  # it sets these
            mock.patch.object(TextModel, "get_vocab_base_pre", return_value="qwen35"),
        ):
            runpy.run_path(str(self.usr / "share/doc/llama.cpp-tools/scripts/convert_hf_to_gguf.py"))[
                "main"
            ]()

    def quantize(self, *words: str | Path) -> None:
        libraries = self.usr / "lib/x86_64-linux-gnu"
        command: list[str | Path] = [
            libraries / "ld-linux-x86-64.so.2",
            "--library-path",
            f"{libraries}:{libraries}/llama",
        ]
        done = subprocess.run(
            [*command, self.usr / "bin/llama-quantize", *words], capture_output=True, text=True
        )
        if done.returncode:
            raise SystemExit(done.stderr)

    def quantize_with_exact_form(self, source: Path, file: Path, recipe: str, *options: str | Path) -> None:
        """llama.cpp rounds activations beside quantized weights, so the oracle runs the F32 form."""
        file.parent.mkdir()
        self.quantize(*options, source, file, recipe)
        self.quantize("--allow-requantize", file, file.with_name("exact.f32"), "F32")


def matrix_shapes(file: Path) -> dict[str, list[int]]:
    from gguf import GGUFReader

    shapes = {tensor.name: tensor.shape.tolist() for tensor in GGUFReader(file).tensors}
    return {name: shape for name, shape in shapes.items() if len(shape) > 1 and shape[0] % 256 == 0}


def write_imatrix(shapes: dict[str, list[int]], file: Path) -> None:
    """The IQ2 types need to be told how much each column matters. Any answer will do."""
    from gguf import GGUFWriter

    writer, random = GGUFWriter(file, "imatrix"), np.random.default_rng(1)
    writer.add_array("imatrix.datasets", ["random"])
    writer.add_uint32("imatrix.chunk_count", 1)
    writer.add_uint32("imatrix.chunk_size", 1)
    for name, (columns, _, *stack) in shapes.items():
        experts = stack[0] if stack else 1
        writer.add_tensor(f"{name}.in_sum2", random.uniform(0.5, 2, (experts, columns)).astype(np.float32))
        writer.add_tensor(f"{name}.counts", np.ones((experts, 1), np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def deal_types(names: list[str]) -> list[str]:
    """Options that give the layers' matrices each type in turn. As in published files, up has gate's type."""
    dealt = [
        name
        for name in sorted(names)
        if name.startswith("blk.") and "_inp" not in name and "_up_" not in name
    ]
    types = dict(zip(dealt, itertools.cycle(TYPES)))
    types |= {name.replace("ffn_gate_", "ffn_up_"): kind for name, kind in types.items()}
    return [word for name, kind in types.items() for word in ("--tensor-type", f"^{name}$={kind}")]


def export_all(llama: LlamaCpp, output: Path) -> None:
    checkpoint, f32 = output / "checkpoint", output / "F32/model.gguf"
    save_checkpoint(checkpoint, SIZES, with_mtp=True)
    write_tokenizer_and_defaults(checkpoint, SIZES)
    write_json(
        checkpoint / "tokenizer_config.json",
        {"tokenizer_class": "PreTrainedTokenizerFast", "eos_token": "<|im_end|>"},
    )
    write_json(checkpoint / "preprocessor_config.json", {"image_mean": [0.5] * 3, "image_std": [0.5] * 3})

    llama.convert(checkpoint, f32, "--outtype f32")
    for kind in ("f32", "bf16", "f16", "q8_0"):
        llama.convert(checkpoint, output / f"towers/mmproj-{kind}.gguf", f"--outtype {kind} --mmproj")
    options = "--outtype bf16 --fuse-gate-up-exps --fuse-qkv"
    llama.convert(checkpoint, output / "options/model.gguf", f"{options} --no-mtp --split-max-tensors 30")
    llama.convert(checkpoint, output / "options/mtp-model.gguf", f"{options} --mtp")

    llama.quantize_with_exact_form(f32, output / "Q4_K_M/model.gguf", "Q4_K_M")
    shapes, imatrix = matrix_shapes(f32), output / "imatrix.gguf"
    write_imatrix(shapes, imatrix)
    every_type = output / "every-type/model.gguf"
    llama.quantize_with_exact_form(f32, every_type, "Q5_K_S", "--imatrix", imatrix, *deal_types(list(shapes)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("llama_cpp", type=Path)
    parser.add_argument("output", type=Path, help="it is kept if it is already there")
    arguments = parser.parse_args()
    if arguments.output.exists():
        return
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=arguments.output.parent) as scratch:
        export_all(LlamaCpp(arguments.llama_cpp), Path(scratch, "files"))
        shutil.move(Path(scratch, "files"), arguments.output)


if __name__ == "__main__":
    main()
