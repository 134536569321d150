"""The kernel table, the self-check and `qwarc tune`, on Intel's CPU runtime."""

import os
import re
from pathlib import Path

import pytest

from tests.harness import BUILD, ROOT, require_opencl, run

TINY = ("-m", "build/models/tiny", "--device", "opencl")
OWN_MODULES = pytest.mark.skipif(
    not os.environ.get("QWARC_TEST_ALL_KERNELS"),
    reason="it compiles modules that no other test uses; CI runs it, with QWARC_TEST_ALL_KERNELS=1",
)


@pytest.fixture(autouse=True)
def opencl():
    require_opencl()


# `tiny` has groups of 128 and mixed or int8 KV.
# `small` has 64 and f16, and a vocabulary that takes the cheap head.
@pytest.mark.parametrize(
    "shape", ["tiny", *(pytest.param(shape, marks=OWN_MODULES) for shape in ("--fast tiny", "small"))]
)
def test_every_kernel_matches_its_twin(shape):
    lines = run(BUILD / "tests/kernels/table", *shape.split()).stdout.splitlines()
    assert sum(line.startswith("ok ") for line in lines) >= 65
    if shape == "small":
        assert sum("cheap head" in line for line in lines) == 4
        assert "modules not built: 0" in lines
        assert "kernels not launched:" in lines


@OWN_MODULES
def test_a_wrong_dpas_is_a_warning():
    case = "a_wrong_dpas_operand_order_is_caught_and_answers_stay_right"
    warning = run(BUILD / "tests/kernels/planted", case).stderr
    assert "differ from the C reference" in warning
    assert "they pass with the portable path in place of matrix units" in warning


def test_tune_is_remembered_and_a_damaged_entry_is_ignored(qwarc, tmp_path):
    kernels = Path(os.environ["CACHE_DIRECTORY"]).resolve() / "kernels"
    kernels.mkdir(parents=True, exist_ok=True)
    (tmp_path / "kernels").symlink_to(kernels)
    env = {"CACHE_DIRECTORY": str(tmp_path)}
    small = ("--ctx", "80", "--chunk", "70")
    tuned = qwarc("tune", *TINY, *small, "--time-limit", "0", "--tuning", "head_groups=3", env=env).stdout
    assert "Time ran out" in tuned
    assert "head_groups=3" in qwarc("tune", *TINY, "--list", env=env).stdout
    (entry,) = (tmp_path / "tuning").iterdir()
    entry.write_bytes(entry.read_bytes()[:-5])
    assert "head_groups=3" not in qwarc("tune", *TINY, "--list", env=env).stdout


def test_tune_needs_a_device(qwarc):
    result = qwarc("tune", "-m", "build/models/tiny", "--device", "cpu", check=False)
    assert result.returncode != 0
    assert "nothing to tune" in result.stderr


# Intel's compilers and clang take them, but OpenCL C has none, and NVIDIA's compiler refuses them.
def test_only_intels_own_file_has_variadic_macros():
    files = [
        path
        for path in (ROOT / "kernels").rglob("*.*")
        if "__VA_ARGS__" in (text := path.read_text()) or re.search(r"#define \w+\([^)]*\.\.\.", text)
    ]
    assert [path.name for path in files] == ["intel.cl"]
