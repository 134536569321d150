"""The portable path as AMD's GPUs get it: several of our sub-groups within one of the hardware's."""

import os

import pytest

from tests.harness import BUILD, require_opencl, run

# Intel's CPU runtime takes minutes to compile for 64. `make test` has 16.
FORMS = [(32, "--quick --exact")]
if "QWARC_TEST_LONG" in os.environ:
    FORMS = [(32, ""), (64, "--quick")]


@pytest.mark.parametrize(("size", "form"), FORMS)
def test_the_kernel_table_passes(size, form):
    require_opencl()
    tuning = f"sub_group_size={size}"
    lines = run(
        BUILD / "tests/kernels/table", "--tuning", tuning, *form.split(), "one-key"
    ).stdout.splitlines()
    assert sum(line.startswith("ok ") for line in lines) >= 25
