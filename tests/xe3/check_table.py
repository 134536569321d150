"""The kernel table as Xe3 machine code, and the faults that it must catch."""

import signal

import pytest

from tests.xe3 import traffic
from tests.xe3.harness import MODES


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("switch", [None, "reverse", "flush"])
def test_the_quick_table_passes(xe3, mode, switch):
    xe3.check_table(f"--quick {MODES[mode]} tiny", **({switch: True} if switch else {}))


# Only this shape has the MTP head and the cheap head together.
def test_the_whole_table_passes_and_launches_every_kernel(xe3):
    lines = xe3.check_table("small")
    assert "modules not built: 0" in lines
    assert "kernels not launched:" in lines


# One has two planes of codes and an offset, and the other a codebook and a scale for 16 weights.
def test_other_formats_pass(xe3):
    xe3.check_table("--quick --formats Q5_K,IQ2_S blocks")


def with_rotated_words(instruction, bits):
    """Moves the elements within each word of dpas's second operand."""
    wrong = f"#define WRONG(a, b, sums) {instruction}(a, rotate(b, (int8){bits}), sums)"
    operands = "sums, rows, columns);"
    return f"DPAS_TWICE({instruction}, {operands}", f"\n{wrong}\nDPAS_TWICE(WRONG, {operands}"


# The CPU runtime compiles neither dpas nor the assembly. The bound changes no result: it is a stray read, for
# which a B390 bans the queue. Without the barrier, a thread reads local memory that is still NaN.
FAULTS = {
    "i8 dpas": ("project_rows", *with_rotated_words("intel_sub_group_i8_i8_matrix_mad_k32", 8)),
    "f16 dpas": ("project_rows", *with_rotated_words("intel_sub_group_f16_f16_matrix_mad_k16", 16)),
    "assembly": ("project_rows", "ON_HALVES(__VA_ARGS__, 7, 1)", "ON_HALVES(__VA_ARGS__, 7, 0)"),
    "barrier": (
        "norm_rows",
        "partials[sub_group()] = sum;\n    local_barrier();",
        "partials[sub_group()] = sum;",
    ),
    "picture's padding": ("attend_patches", "if (tokens_left < TILE_COLUMNS)", "if (tokens_left < 0)"),
    "bound": ("project_rows", "min(own_tile(part, i), part->end_tile - 1)", "own_tile(part, i)"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_fails(xe3, fault):
    result = xe3.table("--quick tiny", env={"QWARC_TEST_XE3_PLANT": "@".join(FAULTS[fault])}, check=False)
    assert "probe: planted" in result.stderr, "the kernels no longer hold the text that this fault replaces"
    if fault == "bound":
        assert result.returncode == -signal.SIGABRT
        assert "outside every buffer" in result.stderr
    else:
        assert result.returncode == 1
        assert "differ from the C reference" in result.stderr


@pytest.mark.parametrize("kernel", ["down_rows", "gate_up_batch", "scan_head"])
def test_a_planted_byte_count_fails(xe3, kernel):
    xe3.table("--quick --exact tiny", env={"QWARC_TEST_XE3_MISDECLARE": kernel})
    assert list(traffic.misdeclared(xe3.launches())) == [kernel]
