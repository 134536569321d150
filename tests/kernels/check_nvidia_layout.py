"""The kernel table in NVIDIA's layout, on Intel's CPU runtime: see nvidia_layout.c."""

import pytest

from tests.harness import BUILD, require_opencl, run
from tests.kernels.check_formats import FORMATS


@pytest.mark.parametrize(
    "words",
    [
        "tiny",
        "--fast --quick tiny",
        "--tuning warp_groups=0 --quick tiny",
        "small",
        f"--quick --formats {','.join(FORMATS)} blocks",
    ],
)
def test_the_table_passes(words):
    require_opencl()
    assert "32 lanes" in run(BUILD / "tests/kernels/nvidia-table", *words.split()).stdout.splitlines()[-1]
