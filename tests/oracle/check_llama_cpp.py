"""The GGUF reader and the C reference against llama.cpp, on files from its own converter and quantizer.

`make check-oracle` runs it. tools/export_ggufs.py says what the files are.
"""

import functools
import json
import lzma
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image
from transformers import Qwen3_5MoeForConditionalGeneration
from transformers.models.qwen2_vl.image_processing_qwen2_vl import Qwen2VLImageProcessor

from tests.harness import BUILD, QWARC, ROOT, TOOLS, run
from tests.oracle.driver import divergence, random_tokens, relative_error, run_backend

sys.path.insert(0, str(ROOT / "tools"))
from export_ggufs import LlamaCpp
from gguf_blocks import TYPES

GGUFS = Path(os.environ["QWARC_TEST_GGUFS"])
LLAMA_CPP = TOOLS / "llama.cpp"
WORST_KLD = 1e-5
PREFILL, POSITIONS, CHUNK = 100, 130, 77

# The folder that qwarc opens, and the file with the same values as F32 that llama.cpp does.
FORMS = {
    "F32": "F32/model.gguf",
    "Q4_K_M": "Q4_K_M/exact.f32",
    "every-type": "every-type/exact.f32",
    "options": "F32/model.gguf",  # the checkpoint is BF16
}
TEXT = (
    "Hello, world! It's 2026, and we'VE 3.14159 reasons\r\n\n\tdef f(x):  return x**2   \n"
    "naïve café, 你好，世界。 สวัสดีครับ नमस्ते 👩‍👩‍👧 [PAD2040] "
    "<|im_start|>user\n<think>a</think><tool_call><|im_end|> "
)


def llama_cpp(job, file, *more, data):
    backends = LLAMA_CPP / "root/usr/lib/x86_64-linux-gnu/ggml/backends0"
    command = [LLAMA_CPP / "on-testing", BUILD / "tests/oracle/llama_cpp", backends, job, file, *more]
    return subprocess.check_output(map(str, command), input=data)


@functools.cache
def oracle(file):
    tokens = random_tokens(GGUFS / file, POSITIONS)
    logits = llama_cpp("logits", GGUFS / file, PREFILL, data=tokens[:-1].tobytes())
    return tokens, np.frombuffer(logits, np.float32).reshape(POSITIONS, -1)


def measure(form, program="forward"):
    tokens, theirs = oracle(FORMS[form])
    return divergence(theirs, run_backend(GGUFS / form, tokens, PREFILL, CHUNK, program=program).logits)


def inspect(model):
    return json.loads(run(QWARC, "inspect", "-m", model, "--device", "cpu", "--json").stdout)


@pytest.mark.parametrize("form", FORMS)
def test_reference_matches_llama_cpp(form):
    kld = measure(form)
    print(f"\n{form}: worst KLD {kld[:PREFILL].max():.1e} in prefill, {kld[PREFILL:].max():.1e} in decode")
    assert kld.max() <= WORST_KLD


def test_the_files_are_a_fair_test():
    bindings = inspect(GGUFS / "every-type")["bindings"]
    matrices = [each for each in bindings if each["role"].startswith("layers.") and each["rows"] > 1]
    assert {each["type"].upper() for each in matrices} == set(TYPES)
    assert len({each["file"] for each in inspect(GGUFS / "options")["bindings"]}) == 4
    logits = oracle(FORMS["F32"])[1]
    assert (1 / np.exp(logits - logits.max(-1, keepdims=True)).sum(-1)).mean() > 0.2
    assert divergence(logits, oracle(FORMS["Q4_K_M"])[1]).max() > 100 * WORST_KLD


@pytest.mark.parametrize("fault", ["key_head_modulo", "gguf_norm_lacks_one", "gguf_decay_sign"])
def test_planted_fault_trips_the_check(fault):
    kld = measure("Q4_K_M", f"faults/{fault}")
    print(f"\n{fault}: worst KLD {kld.max():.1e}")
    assert kld[:PREFILL].max() > 100 * WORST_KLD
    assert np.isfinite(kld[:8]).all()  # later, a state that grows may overflow


@pytest.mark.parametrize("form", ["F32", "every-type", "options"])
def test_mtp_head_matches_llama_cpp(form):
    file = GGUFS / FORMS[form]
    tokens = random_tokens(file, POSITIONS)
    theirs = np.frombuffer(llama_cpp("mtp", file, data=tokens.tobytes()), np.float32).reshape(POSITIONS, -1)
    output = subprocess.check_output([BUILD / "tests/oracle/mtp", GGUFS / form], input=tokens.tobytes())
    (head,) = (each for each in inspect(file)["bindings"] if each["role"] == "lm_head")
    weights = np.fromfile(file, np.float32, head["bytes"] // 4, offset=head["offset"]).reshape(
        head["rows"], -1
    )
    kld = divergence(theirs, np.frombuffer(output, np.float32).reshape(POSITIONS, -1) @ weights.T)
    print(f"\n{form}, MTP head: worst KLD {kld.max():.1e}")
    assert kld.max() <= WORST_KLD


def check_token_ids(file, checkpoint):
    text = TEXT + (ROOT / "docs/internals/architecture.md").read_text()
    ours = json.loads(run(QWARC, "tokenize", "-m", file, input=text.encode(), text=False).stdout)
    assert ours == np.frombuffer(llama_cpp("tokenize", file, data=text.encode()), np.int32).tolist()
    text += "cafe\u0301"  # which the checkpoint's tokenizer composes
    results = (
        run(QWARC, "tokenize", "-m", model, input=text.encode(), text=False) for model in (file, checkpoint)
    )
    assert len({result.stdout for result in results}) == 1


def test_token_ids_are_equal():
    check_token_ids(GGUFS / "F32/model.gguf", GGUFS / "checkpoint")


@pytest.mark.skipif("QWARC_TEST_DATA" not in os.environ, reason="QWARC_TEST_DATA has the real tokenizer")
def test_token_ids_are_equal_with_the_real_vocabulary(tmp_path):
    data = Path(os.environ["QWARC_TEST_DATA"])
    for name in ("config.json", "tokenizer_config.json", "chat_template.jinja"):
        shutil.copy(data / name, tmp_path)
    (tmp_path / "tokenizer.json").write_bytes(lzma.decompress((data / "tokenizer.json.xz").read_bytes()))
    LlamaCpp(LLAMA_CPP).convert(tmp_path, tmp_path / "gguf/vocabulary.gguf", "--vocab-only")
    check_token_ids(tmp_path / "gguf/vocabulary.gguf", tmp_path)


@pytest.fixture(scope="module")
def picture(tmp_path_factory):
    """A file, and its embeddings by transformers, which unlike llama.cpp keeps the tower in f32."""
    file = tmp_path_factory.mktemp("picture") / "noise.png"
    Image.fromarray(np.random.default_rng(3).integers(256, size=(200, 410, 3), dtype=np.uint8)).save(file)
    size = {"shortest_edge": 65_536, "longest_edge": 16_777_216}
    processor = Qwen2VLImageProcessor(size=size, patch_size=16, image_mean=[0.5] * 3, image_std=[0.5] * 3)
    patches = processor(images=[Image.open(file)], return_tensors="pt")
    model = Qwen3_5MoeForConditionalGeneration.from_pretrained(GGUFS / "checkpoint", dtype=torch.float32)
    with torch.no_grad():
        return file, model.model.visual(
            patches["pixel_values"], patches["image_grid_thw"]
        ).pooler_output.numpy()


# Q8_0 has other values than the checkpoint: its rounding moves each weight by about 0.5%.
@pytest.mark.parametrize(("kind", "worst"), [("f32", 1e-5), ("bf16", 1e-5), ("f16", 1e-5), ("q8_0", 2e-2)])
def test_tower_matches_transformers(kind, worst, picture, tmp_path):
    file, theirs = picture
    for source in (GGUFS / "Q4_K_M/model.gguf", GGUFS / f"towers/mmproj-{kind}.gguf"):
        (tmp_path / source.name).symlink_to(source)
    ours = np.frombuffer(
        subprocess.check_output([BUILD / "tests/oracle/seeing", tmp_path, file, "cpu"]), np.float32
    )
    error = relative_error(theirs, ours.reshape(theirs.shape))
    print(f"\nmmproj in {kind}: relative L2 {error:.1e}")
    assert error <= worst


def test_llama_cpp_runs_the_synthetic_file(tmp_path):
    file = tmp_path / "synthetic.gguf"
    run(
        sys.executable,
        "tools/synthetic_gguf.py",
        file,
        "--small",
        "--layers",
        "4",
        "--mix",
        "UD-IQ2_XXS",
        "--mtp",
    )
    exact = tmp_path / "exact.f32"
    LlamaCpp(LLAMA_CPP).quantize("--allow-requantize", file, exact, "F32")
    tokens, theirs = oracle(exact)
    ours = run_backend(file, tokens, PREFILL, CHUNK)
    assert divergence(theirs, ours.logits).max() <= WORST_KLD
    assert np.isfinite(oracle(file)[1]).all()
    assert all(len(np.unique(layer)) == 32 for layer in ours.experts)
