"""The JSON files of a test model's folder: config.json, generation_config.json and tokenizer.json."""

import itertools
import json
import string
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HEAD_SIZE = 256
ROTARY_SIZE = 64
DELTA_HEAD_SIZE = 128
CONV_TAPS = 4
ROPE_THETA = 10_000_000

SPLIT_PATTERN = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?[\p{L}\p{M}]+|\p{N}"
    r"| ?[^\s\p{L}\p{M}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
# In the real model's order, so that at full size each has its real id.
CONTROL_TOKENS = """
    <|endoftext|> <|im_start|> <|im_end|> <|object_ref_start|> <|object_ref_end|> <|box_start|> <|box_end|>
    <|quad_start|> <|quad_end|> <|vision_start|> <|vision_end|> <|vision_pad|> <|image_pad|> <|video_pad|>
    <tool_call> </tool_call> <|fim_prefix|> <|fim_middle|> <|fim_suffix|> <|fim_pad|> <|repo_name|>
    <|file_sep|> <tool_response> </tool_response> <think> </think> <|audio_start|> <|audio_end|> <tts_pad>
    <tts_text_bos> <tts_text_eod> <tts_text_bos_single> <|audio_pad|>
""".split()  # noqa: SIM905
NOT_SPECIAL = CONTROL_TOKENS[CONTROL_TOKENS.index("<tool_call>") : CONTROL_TOKENS.index("</think>") + 1]
ROWS_WITHOUT_A_TOKEN = 243


@dataclass(frozen=True)
class Sizes:
    """The real model's, by default."""

    hidden: int = 2048
    layers: int = 40
    vocabulary: int = 248_320
    query_heads: int = 16
    kv_heads: int = 2
    key_heads: int = 16
    value_heads: int = 32
    experts: int = 256
    active_experts: int = 8
    expert_size: int = 512

    def is_attention(self, layer: int) -> bool:
        """Every fourth layer; a model too shallow for that ends with one."""
        return layer % 4 == min(3, self.layers - 1)

    def control_token(self, text: str) -> int:
        first = self.vocabulary - ROWS_WITHOUT_A_TOKEN - len(CONTROL_TOKENS)
        return first + CONTROL_TOKENS.index(text)


SMALL = Sizes(hidden=256, layers=8, vocabulary=2048, key_heads=2, value_heads=4, experts=32, expert_size=128)


@dataclass(frozen=True)
class VisionSizes:
    """The real model's tower, by default."""

    blocks: int = 27
    width: int = 1152
    heads: int = 16
    mlp_size: int = 4304
    position_side: int = 48


# Like the real sizes, these fill no tile of the kernels.
SMALL_VISION = VisionSizes(blocks=2, width=144, heads=2, mlp_size=208, position_side=6)


def vision_config(vision: VisionSizes, sizes: Sizes) -> dict[str, Any]:
    return {
        "depth": vision.blocks,
        "hidden_size": vision.width,
        "num_heads": vision.heads,
        "intermediate_size": vision.mlp_size,
        "num_position_embeddings": vision.position_side**2,
        "out_hidden_size": sizes.hidden,
        "hidden_act": "gelu_pytorch_tanh",
        "in_channels": 3,
        "patch_size": 16,
        "spatial_merge_size": 2,
        "temporal_patch_size": 2,
    }


def text_config(sizes: Sizes, with_mtp: bool) -> dict[str, Any]:
    kinds = ["full_attention" if sizes.is_attention(i) else "linear_attention" for i in range(sizes.layers)]
    return {
        "model_type": "qwen3_5_moe_text",
        "hidden_size": sizes.hidden,
        "num_hidden_layers": sizes.layers,
        "layer_types": kinds,
        "vocab_size": sizes.vocabulary,
        "max_position_embeddings": 262_144,
        "num_attention_heads": sizes.query_heads,
        "num_key_value_heads": sizes.kv_heads,
        "head_dim": HEAD_SIZE,
        "linear_num_key_heads": sizes.key_heads,
        "linear_num_value_heads": sizes.value_heads,
        "linear_key_head_dim": DELTA_HEAD_SIZE,
        "linear_value_head_dim": DELTA_HEAD_SIZE,
        "linear_conv_kernel_dim": CONV_TAPS,
        "num_experts": sizes.experts,
        "num_experts_per_tok": sizes.active_experts,
        "moe_intermediate_size": sizes.expert_size,
        "shared_expert_intermediate_size": sizes.expert_size,
        "mtp_num_hidden_layers": int(with_mtp),
        "hidden_act": "silu",
        "rms_norm_eps": 1e-6,
        "rope_parameters": {
            "rope_type": "default",
            "rope_theta": ROPE_THETA,
            "partial_rotary_factor": ROTARY_SIZE / HEAD_SIZE,
            "mrope_interleaved": True,
            "mrope_section": [11, 11, 10],
        },
        "bos_token_id": sizes.control_token("<|endoftext|>"),
        "eos_token_id": sizes.control_token("<|endoftext|>"),
        "tie_word_embeddings": False,
    }


def byte_alphabet() -> list[str]:
    """GPT-2's 256 stand-ins for bytes, in the order of their ids."""
    printable = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
    return [chr(code) for code in [*printable, *range(0x100, 0x200 - len(printable))]]


def letter_merges() -> Iterator[tuple[str, str]]:
    """Every run of lower-case letters, with and without a space before it, shortest first."""
    for length in itertools.count(1):
        for start in "Ġ" + string.ascii_lowercase:
            for rest in itertools.product(string.ascii_lowercase, repeat=length):
                yield start + "".join(rest[:-1]), rest[-1]


def tokenizer(sizes: Sizes) -> dict[str, Any]:
    alphabet = byte_alphabet()
    merges = list(itertools.islice(letter_merges(), sizes.control_token(CONTROL_TOKENS[0]) - len(alphabet)))
    pieces = alphabet + [left + right for left, right in merges]
    byte_level = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False, "use_regex": False}
    split = {"type": "Split", "pattern": {"Regex": SPLIT_PATTERN}, "behavior": "Isolated", "invert": False}
    plain = {"single_word": False, "lstrip": False, "rstrip": False, "normalized": False}
    return {
        "version": "1.0",
        "added_tokens": [
            {"id": sizes.control_token(text), "content": text, **plain, "special": text not in NOT_SPECIAL}
            for text in CONTROL_TOKENS
        ],
        "normalizer": {"type": "NFC"},
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [split, byte_level]},
        "post_processor": byte_level,
        "decoder": byte_level,
        "model": {"type": "BPE", "vocab": {piece: i for i, piece in enumerate(pieces)}, "merges": merges},
    }


def write_json(path: Path, value: dict[str, Any], indent: int | None = 2) -> None:
    path.write_text(json.dumps(value, indent=indent, ensure_ascii=False) + "\n", encoding="utf-8")


def write_tokenizer_and_defaults(folder: Path, sizes: Sizes) -> None:
    write_json(folder / "tokenizer.json", tokenizer(sizes), indent=None)
    ends = [sizes.control_token("<|im_end|>"), sizes.control_token("<|endoftext|>")]
    defaults = {"do_sample": True, "eos_token_id": ends, "temperature": 1.0, "top_k": 20, "top_p": 0.95}
    write_json(folder / "generation_config.json", defaults)
