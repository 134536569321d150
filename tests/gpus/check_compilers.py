"""The portable path at the real sizes, through the real compilers of GPUs that are not here.

Nothing executes. It takes many minutes, so only `make check-gpus-long` runs it.
"""

import json
import os
import re

import pytest

from tests.harness import BUILD, ROOT, TOOLS, run
from tools.check_intel import DRY_B390

TABLE = BUILD / "tests/kernels/table"
# engine/gpu/program.h. A GPU on this path builds the last three only for --fast.
MODULES = ["step", "batch", "step attention", "head", "rows", "gemm", "attention", "vision"]
MODULES += ["large rows", "large gemm", "large attention"]
PRODUCTS = re.compile(
    r"(project|\w*out|gate|gate_up|up|down|mtp_fc)_(step|batch|rows|patches|merged)|embed_patches|\w+_head"
)
# The B390 takes this path if its self-check fails with DPAS.
INTEL = {"Meteor Lake": ("mtl", "2x4x16"), "A770": ("dg2", "8x4x16"), "B390": ("ptl", "2x6x8")}
# Navi 10 is the BC-250's nearest relative. It has no int8 dot product.
AMD = {"Navi 10": "navi10", "Strix": "strix1"}
MESA = TOOLS / "amd-gpu"
MESA_LIBRARIES = MESA / "root/usr/lib/x86_64-linux-gnu"
ON_MESA = [MESA / "on-testing", "--preload", MESA_LIBRARIES / "libamdgpu_noop_drm_shim.so"]


def cases(gpus):
    return [(gpu, name) for gpu in gpus for name in MODULES]


def arguments(module):
    return [MODULES.index(module), *["--fast"] * module.startswith("large"), "real"]


def judge(kernels, most_local_bytes, spill_allowed=0):
    """`kernels` has the name, the bytes of local memory and the bytes spilled of each."""
    print(*kernels, sep="\n")
    assert kernels
    assert [name for name, local, _ in kernels if int(local) > most_local_bytes] == []
    spills = {name: int(spill) for name, _, spill in kernels if PRODUCTS.fullmatch(name)}
    assert {name: spill for name, spill in spills.items() if spill > spill_allowed} == {}


def build(launcher, module, flags, env, tmp_path, **options):
    env = env | {"CACHE_DIRECTORY": str(tmp_path)}
    result = run(*launcher, TABLE, *flags, "--build", *arguments(module), env=env, **options)
    assert "stays slow" not in result.stderr
    return result.stdout


@pytest.mark.parametrize(("gpu", "module"), cases(list(INTEL)))
def test_intel(gpu, module, tmp_path):
    env = DRY_B390 | dict(zip(["ProductFamilyOverride", "HardwareInfoOverride"], INTEL[gpu], strict=True))
    report = build([TOOLS / "intel-gpu/on-testing"], module, ["--tuning", "matrix_units=0"], env, tmp_path)
    # An array that never reached the registers costs as much as one that spilled from them.
    kernels = re.findall(r"kernel (\w+) local (\d+) private (\d+) spill (\d+)", report)
    judge([(name, local, int(private) + int(spill)) for name, local, private, spill in kernels], 64 * 1024)


def posing_as(chip):
    return {
        "AMDGPU_GPU_ID": chip,
        "RUSTICL_ENABLE": "radeonsi",
        "MESA_SHADER_CACHE_DISABLE": "true",
        "OCL_ICD_VENDORS": str(MESA_LIBRARIES / "libRusticlOpenCL.so.1"),
    }


def judge_on_mesa(gpu, module, flags, tmp_path, spill_allowed=0):
    report = build(ON_MESA, module, flags, posing_as(AMD[gpu]), tmp_path, cwd=MESA)  # see tools/get
    judge(re.findall(r"kernel (\w+) local (\d+) private (\d+)", report), 64 * 1024, spill_allowed)


@pytest.mark.parametrize(("gpu", "module"), cases(list(AMD)))
def test_mesa(gpu, module, tmp_path):
    judge_on_mesa(gpu, module, [], tmp_path)


@pytest.mark.parametrize("module", ["step", "batch", "head", "rows", "gemm"])  # those that read weights
def test_mesa_with_the_file_that_fits_a_bc_250(module, tmp_path):
    flags = ["--formats-of", ROOT / "build/models/hollow-UD-IQ2_XXS"]
    judge_on_mesa("Navi 10", module, flags, tmp_path, spill_allowed=1700 if module == "batch" else 0)
    if module == "batch":
        pytest.xfail("it builds, but its products spill 1.6 KB a lane")


@pytest.mark.parametrize(("chip", "verdict"), [("polaris10", "older than Vega"), ("vega10", "portable path")])
def test_doctor_judges_an_older_radeon(chip, verdict, tmp_path):
    command = [BUILD / "qwarc", "doctor", "--json", "-m", tmp_path]
    report = json.loads(run(*ON_MESA, *command, env=posing_as(chip), cwd=MESA, check=False).stdout)
    assert verdict in next(check["detail"] for check in report["checks"] if check["check"] == "GPU 0")


@pytest.mark.parametrize(("gpu", "module"), cases(["sm_70", "sm_75"]))
def test_nvidia(gpu, module, tmp_path):
    source = run(TABLE, "--print", *arguments(module)).stdout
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
    # The head's scans spill up to 100 bytes, and up_merged 68 in libclc's erf.
    judge(kernels, 48 * 1024, spill_allowed=128 if module in ("head", "vision") else 0)


def test_two_battlemage_cards_accept_every_call(tmp_path):
    cards = {
        "ProductFamilyOverride": "bmg",
        "HardwareInfoOverride": "5x4x8",
        "CreateMultipleRootDevices": "2",
    }
    env = DRY_B390 | cards | {"CACHE_DIRECTORY": str(tmp_path)}
    run(TOOLS / "intel-gpu/on-testing", BUILD / "tests/gpus/split", "two_cards_accept_every_call", env=env)
