"""Exports one small random model with optimum-intel and NNCF, in each form that users may have.

L         the locked copy: saved as f16, then the language model alone compressed in groups of 64
P2        the second public copy: groups of 64, symmetric 8-bit head
P3        the third public copy: groups of 128, asymmetric 8-bit head, and an MTP file
adjusted  the recipe of Intel's MTP notebook: as P3, but NNCF also compresses the RoPE frequencies
symmetric compressed as L is, but to symmetric 4 bits in groups of 32, with some matrices left at 8 bits
u2        likewise, to 2 bits in groups of 64
f16       not compressed

Needs the packages of requirements-export.txt. Forms that are already in the output folder are kept.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
from model_folder import SMALL, SMALL_VISION, Sizes, text_config, vision_config, write_tokenizer_and_defaults

F16 = "--weight-format fp16"
FORMS = {
    "L": F16,
    "symmetric": F16,
    "u2": F16,
    "f16": F16,
    "P2": "--weight-format int4 --group-size 64 --ratio 1.0 --backup-precision int8_sym",
    "P3": "--weight-format int4 --group-size-fallback ignore",
    "adjusted": "--weight-format int4 --group-size-fallback adjust",
}
# How NNCF then compresses the f16 forms: the mode, the group, the share that gets it, and the rest's mode.
RECIPES = {
    "L": ("int4_asym", 64, 1.0, "int8_sym"),
    "symmetric": ("int4_sym", 32, 0.7, "int8_asym"),
    "u2": ("int2_sym", 64, 1.0, "int8_sym"),
}
FORMS_WITH_MTP = ("P3", "adjusted")
# The logits then have a deviation of 3, and each block adds about a fifth of the residual's size. Much
# stronger random blocks amplify rounding from layer to layer, whoever does the arithmetic.
GAINS = {"lm_head": 3.0, "mlp.gate.": 1.5, "out_proj": 0.2, "o_proj": 0.7}
GAINS |= {"experts.down_proj": 0.7, "shared_expert.down_proj": 0.35}


def random_parameter(name: str, shape: torch.Size) -> torch.Tensor:
    if name.endswith("A_log"):
        return torch.linspace(-6.0, 0.0, shape[0])[torch.randperm(shape[0])]
    if name.endswith("dt_bias"):
        return torch.randn(shape) * 0.5
    if name.endswith("linear_attn.norm.weight"):
        return 1 + torch.randn(shape) * 0.2
    if name.endswith(("q_norm.weight", "k_norm.weight")):
        return 0.4 + torch.randn(shape) * 0.2  # sharpens attention
    if len(shape) == 1:
        return torch.randn(shape) * 0.2  # these norms multiply by 1 + weight
    if "embed_tokens" in name:
        return torch.randn(shape)
    gain = next((gain for part, gain in GAINS.items() if part in name), 1.0)
    return torch.randn(shape) * gain / float(shape[-1]) ** 0.5


def random_tower_parameter(name: str, shape: torch.Size) -> torch.Tensor:
    """No gain is 1 and no bias 0: the exporter would drop those, and a mistake in them would not show."""
    if len(shape) == 1:
        return torch.randn(shape) * 0.2 + name.endswith("weight")
    if "pos_embed" in name:
        return torch.randn(shape) * 0.5
    gain = 1.5 if "qkv" in name else 1.0  # sharpens attention
    return torch.randn(shape) * gain / float(shape[1:].numel()) ** 0.5


def save_checkpoint(folder: Path, sizes: Sizes, with_mtp: bool) -> None:
    from optimum.exporters.openvino.model_patcher import Qwen3_5MoeMTPModule
    from safetensors.torch import load_file, save_file
    from transformers import Qwen3_5MoeConfig, Qwen3_5MoeForConditionalGeneration

    torch.manual_seed(1)
    vision = vision_config(SMALL_VISION, sizes)
    config = Qwen3_5MoeConfig(text_config=text_config(sizes, with_mtp), vision_config=vision)
    model = Qwen3_5MoeForConditionalGeneration(config)
    for name, parameter in model.named_parameters():
        make = random_tower_parameter if ".visual." in name else random_parameter
        parameter.data = make(name, parameter.shape)
    # The exporter names operations differently for an f32 checkpoint.
    model.to(torch.bfloat16).save_pretrained(folder)
    if with_mtp:
        tensors = load_file(folder / "model.safetensors")
        for name, parameter in Qwen3_5MoeMTPModule(config.text_config).named_parameters():
            tensors[f"mtp.{name}"] = random_parameter(name, parameter.shape).to(torch.bfloat16)
        save_file(tensors, folder / "model.safetensors", metadata={"format": "pt"})


def compress_language_model(folder: Path, mode: str, group: int, ratio: float, backup: str) -> None:
    import nncf
    import openvino

    path = folder / "openvino_language_model.xml"
    model = nncf.compress_weights(
        openvino.Core().read_model(path, config={"ENABLE_MMAP": False}),
        mode=nncf.CompressWeightsMode(mode),
        group_size=group,
        ratio=ratio,
        backup_mode=nncf.BackupMode(backup),
    )
    openvino.save_model(model, path)


def export(checkpoint: Path, form: str, folder: Path) -> None:
    """Turns a bf16 transformers checkpoint into an IR folder. The forms of RECIPES are still f16 then."""
    command = [sys.executable, "-m", "optimum.commands.optimum_cli", "export", "openvino"]
    command += ["-m", str(checkpoint), "--task", "image-text-to-text", "--disable-convert-tokenizer"]
    subprocess.run([*command, *FORMS[form].split(), str(folder)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("output", type=Path, help="gets one folder per form")
    parser.add_argument("--forms", nargs="+", choices=FORMS, default=list(FORMS))
    arguments = parser.parse_args()
    arguments.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=arguments.output) as scratch:
        for form in (form for form in arguments.forms if not (arguments.output / form).exists()):
            exported, folder = (
                Path(scratch, f"exported {FORMS[form]}".replace(" ", "_")),
                Path(scratch, form),
            )
            if not exported.exists():
                checkpoint = Path(scratch, f"{form}-checkpoint")
                save_checkpoint(checkpoint, SMALL, with_mtp=form in FORMS_WITH_MTP)
                export(checkpoint, form, exported)
                write_tokenizer_and_defaults(exported, SMALL)
            shutil.copytree(exported, folder)
            if form in RECIPES:
                compress_language_model(folder, *RECIPES[form])
            shutil.move(folder, arguments.output / form)


if __name__ == "__main__":
    main()
