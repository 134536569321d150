"""The kernel table in every weight format, on Intel's CPU runtime. CI takes the quick table of `family`."""

import re

import pytest

from tests.harness import BUILD, ROOT, require_opencl, run

FORMATS = re.findall(r"^    X\((\w+),", (ROOT / "kernels/formats/formats.h").read_text(), re.MULTILINE)


def check_table(*words):
    require_opencl()
    lines = run(BUILD / "tests/kernels/table", *words, "blocks", timeout=3600).stdout.splitlines()
    return sum(line.startswith("ok ") for line in lines)


def test_one_of_each_family_passes():
    assert check_table("--quick", "--formats", "Q6_K,U8,U4_32,BF16,Q2_K,IQ4_XS,IQ3_S") >= 80


# The first is also the head's format, and the last the embedding's.
@pytest.mark.parametrize(("mode", "step"), [([], 1), (["--fast"], -1)])
def test_every_format_passes_in_one_model(mode, step):
    assert len(FORMATS) >= 24
    assert check_table(*mode, "--formats", ",".join(FORMATS[::step])) >= 10 * len(FORMATS)
