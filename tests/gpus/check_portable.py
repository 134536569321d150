"""The portable path as AMD's GPUs get it: several of our sub-groups within one of the hardware's."""

import os

import pytest

from tests.harness import BUILD, require_opencl, run

# `make test` has 16, with the B390's tiles. A GPU on this path takes the modules of --exact, unless it is
# given --fast. Only `tiny` has a vision tower.
FORMS = [(32, "--quick --exact one-key"), (64, "--quick --exact --meteor-lake tiny")]
if "QWARC_TEST_LONG" in os.environ:
    FORMS += [(32, "one-key"), (64, "--quick --fast --meteor-lake one-key")]
# At 64, the CPU runtime would otherwise spend over a minute on coalescing attention's registers.
QUICK_TO_COMPILE = {"CL_CONFIG_LLVM_OPTIONS": "-join-liveintervals=false"}


@pytest.mark.parametrize(("size", "form"), FORMS)
def test_the_kernel_table_passes(size, form):
    require_opencl()
    command = [BUILD / "tests/kernels/table", "--tuning", f"sub_group_size={size}", *form.split()]
    lines = run(*command, env=QUICK_TO_COMPILE).stdout.splitlines()
    assert sum(line.startswith("ok ") for line in lines) >= 25
