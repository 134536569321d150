"""The portable path at the real sizes, through the real compilers of GPUs that are not here.

Nothing executes. It takes many minutes, so only `make check-gpus-long` runs it.
"""

import os
import re

import pytest

from tests.harness import BUILD, TOOLS, run
from tools.check_intel import DRY_B390

TABLE = BUILD / "tests/kernels/table"
# engine/gpu/program.h
MODULES = ["step", "batch", "step attention", "head", "rows", "gemm", "attention"]
MODULES += ["vision"]  # those of large chunks follow, which a GPU on this path builds only for --fast
PRODUCTS = re.compile(r"(project|\w*out|gate|gate_up|down|mtp_fc)_(step|batch|rows)")
INTEL = {"Meteor Lake": ("mtl", "2x4x16"), "A770": ("dg2", "8x4x16")}
# Navi 10 is the BC-250's nearest relative. It has no int8 dot product.
AMD = {"Navi 10": "navi10", "Strix": "strix1"}


def cases(gpus):
    return [(gpu, name) for gpu in gpus for name in MODULES]


def judge(kernels, most_local_bytes):
    """`kernels` has the name, the bytes of local memory and the bytes spilled of each."""
    print(*kernels, sep="\n")
    assert kernels
    assert [name for name, local, _ in kernels if int(local) > most_local_bytes] == []
    assert [(name, spill) for name, _, spill in kernels if int(spill) and PRODUCTS.fullmatch(name)] == []


def build(launcher, module, env, tmp_path, **options):
    env = env | {"CACHE_DIRECTORY": str(tmp_path)}
    result = run(*launcher, TABLE, "--build", MODULES.index(module), "real", env=env, **options)
    assert "stays slow" not in result.stderr
    return result.stdout


@pytest.mark.parametrize(("gpu", "module"), cases(list(INTEL)))
def test_intel(gpu, module, tmp_path):
    env = DRY_B390 | dict(zip(["ProductFamilyOverride", "HardwareInfoOverride"], INTEL[gpu], strict=True))
    report = build([TOOLS / "intel-gpu/on-testing"], module, env, tmp_path)
    judge(re.findall(r"kernel (\w+) local (\d+) private \d+ spill (\d+)", report), 64 * 1024)


@pytest.mark.parametrize(("gpu", "module"), cases(list(AMD)))
def test_mesa(gpu, module, tmp_path):
    folder = TOOLS / "amd-gpu"
    libraries = folder / "root/usr/lib/x86_64-linux-gnu"
    env = {
        "AMDGPU_GPU_ID": AMD[gpu],
        "RUSTICL_ENABLE": "radeonsi",
        "MESA_SHADER_CACHE_DISABLE": "true",
        "OCL_ICD_VENDORS": str(libraries / "libRusticlOpenCL.so.1"),
    }
    launcher = [folder / "on-testing", "--preload", libraries / "libamdgpu_noop_drm_shim.so"]
    report = build(launcher, module, env, tmp_path, cwd=folder)  # see tools/get
    judge(re.findall(r"kernel (\w+) local (\d+) private (\d+)", report), 64 * 1024)


# NVIDIA's own OpenCL compiler comes only with its driver, so clang writes the PTX for NVIDIA's assembler.
@pytest.mark.parametrize(("gpu", "module"), cases(["sm_70", "sm_75"]))
def test_nvidia(gpu, module, tmp_path):
    source = run(TABLE, "--print", MODULES.index(module), "real").stdout
    flags = f"-x cl -cl-std=CL1.2 -O2 -S -target nvptx64--nvidiacl -march={gpu} -Xclang -target-feature"
    flags += " -Xclang +ptx74 -Xclang -mlink-builtin-bitcode -Xclang /usr/lib/clc/nvptx64--nvidiacl.bc"
    flags += " -Dnative_cos=cos -Dnative_sin=sin"  # this clang has no PTX for them
    run("clang-14", *flags.split(), "-o", tmp_path / "module.ptx", "-", input=source)
    ptxas = next((TOOLS / "ptxas").glob("lib/*/site-packages/nvidia/cuda_nvcc/bin/ptxas"))
    report = run(ptxas, "-v", f"-arch={gpu}", "-o", os.devnull, tmp_path / "module.ptx").stderr
    kernels = []
    for name, text in re.findall(r"entry function '(\w+)'(.*?Used .*?)$", report, re.DOTALL | re.MULTILINE):
        local = re.search(r"(\d+) bytes smem", text)
        kernels.append((name, local[1] if local else 0, re.search(r"(\d+) bytes spill stores", text)[1]))
    judge(kernels, 48 * 1024)


def test_two_battlemage_cards_accept_every_call(tmp_path):
    cards = {
        "ProductFamilyOverride": "bmg",
        "HardwareInfoOverride": "5x4x8",
        "CreateMultipleRootDevices": "2",
    }
    env = DRY_B390 | cards | {"CACHE_DIRECTORY": str(tmp_path)}
    run(TOOLS / "intel-gpu/on-testing", BUILD / "tests/gpus/split", "two_cards_accept_every_call", env=env)
