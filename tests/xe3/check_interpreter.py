"""The interpreter itself: its results beside the CPU runtime's and numpy's, its counts, and when it stops."""

import re

import numpy as np
import pytest

from tests.harness import ROOT, run
from tests.xe3.harness import PROGRAMS

LANGUAGE, MISTAKES, PRODUCTS = (
    ROOT / "tests/xe3" / f"{name}.cl" for name in ("language", "mistakes", "products")
)


@pytest.fixture
def launch(xe3):
    """Runs a kernel on arrays and numbers. Returns the arrays, or the process if `check` is off."""

    def call(source, kernel, groups, group_size, *values, on_cpu=False, **options):
        paths = {i: xe3.folder / f"buffer{i}" for i, value in enumerate(values) if not isinstance(value, int)}
        for i, path in paths.items():
            values[i].tofile(path)
        words = (source, kernel, groups, group_size, *(paths.get(i, value) for i, value in enumerate(values)))
        if on_cpu:
            result = run(PROGRAMS / "run_kernel", "opencl", *words, **options)
        else:
            result = xe3.run("run_kernel", "level-zero", *words, **options)
        if not options.get("check", True):
            return result
        return [np.fromfile(path, values[i].dtype).reshape(values[i].shape) for i, path in paths.items()]

    return call


@pytest.mark.parametrize("kernel", re.findall(r"^(?:KERNEL\(|kernel void )(\w+)", LANGUAGE.read_text(), re.M))
def test_ordinary_opencl_gives_what_the_cpu_runtime_gives(launch, kernel):
    words = np.random.default_rng(1).integers(0, 2**32, (64, 256), np.uint32)
    groups = 1 if kernel == "global_atomics" else 4
    arguments = (LANGUAGE, kernel, groups, 64, words, np.zeros_like(words))
    wanted, got = launch(*arguments, on_cpu=True)[1], launch(*arguments)[1]
    assert wanted.any()
    if kernel == "real_functions":
        np.testing.assert_allclose(
            got.view(np.float32), wanted.view(np.float32), rtol=1e-5, atol=1e-3 / 2**10
        )
    else:
        assert [row for row in range(len(got)) if (got[row] != wanted[row]).any()] == []


def packed(matrix, bits):
    """Each row's elements side by side, the first in the lowest bits."""
    bits_of_elements = matrix.astype(np.int64)[..., None] >> np.arange(bits) & 1
    return np.packbits(bits_of_elements.reshape(len(matrix), -1), axis=1, bitorder="little")


def product_of(launch, kernel, a, b, sums, bits, **options):
    """Lays out the operands as cl_intel_subgroup_matrix_multiply_accumulate says, and multiplies them."""
    as_integers = (lambda x: x.view(np.uint16)) if a.dtype == np.float16 else (lambda x: x)
    rows, columns = packed(as_integers(a), bits[0]), packed(as_integers(b).T, bits[1])
    return launch(PRODUCTS, kernel, 1, 16, rows, columns, sums, **options)[2]


@pytest.mark.parametrize("kernel", ["i8_i8", "u8_i8", "i8_u8", "i8_u4", "i8_i4", "u4_i4", "i8_i8_one_row"])
def test_integer_dpas_is_a_matrix_product(launch, kernel):
    random = np.random.default_rng(2)
    types = [(name[0] == "i", int(name[1])) for name in kernel.split("_")[:2]]
    bits = [width for _, width in types]
    rows, depth = 1 if "one_row" in kernel else 8, 32 if 8 in bits else 64
    a, b = (
        random.integers(0, 2**width, shape) - signed * 2 ** (width - 1)
        for (signed, width), shape in zip(types, [(rows, depth), (depth, 16)], strict=True)
    )
    sums = random.integers(-1000, 1000, (rows, 16), np.int32)
    np.testing.assert_array_equal(product_of(launch, kernel, a, b, sums, bits), sums + a @ b)


@pytest.mark.parametrize("flush", [False, True])
def test_f16_dpas_is_a_matrix_product_and_can_flush_subnormals(launch, flush):
    random = np.random.default_rng(3)
    a, b = ((random.normal(size=shape) * 1e-4).astype(np.float16) for shape in [(8, 16), (16, 16)])
    sums = (random.normal(size=(8, 16)) * 1e-8).astype(np.float32)
    kept_a, kept_b = (np.where(flush & (abs(x) < 2**-14), 0, x).astype(np.float64) for x in (a, b))
    assert (kept_a != a).any() == (kept_b != b).any() == flush
    got = product_of(launch, "f16_f16", a, b, sums, (16, 16), flush=flush)
    np.testing.assert_allclose(got, sums + kept_a @ kept_b, rtol=0, atol=1e-13)


WORDS = np.arange(64, dtype=np.uint32)


# Each kernel is right with its first number, and wrong with its second.
@pytest.mark.parametrize(
    ("kernel", "right", "wrong", "reason"),
    [
        ("loads_at", 32, 33, "outside every buffer: 4 bytes at offset 256 from argument 0"),
        ("loads_at", 0, -1, "outside every buffer: 4 bytes at offset -4 from argument 0"),
        ("stores_at", 32, 33, "outside every buffer"),
        ("block_reads_at", 0, 4, "outside every buffer: 256 bytes at offset 16"),
        ("loads_at_byte", 4, 2, "misaligned"),
        ("stores_locally_at", 0, 1, "outside local memory"),
        ("stores_privately_at", 1023, 1 << 20, "outside scratch memory"),
        ("waits_with_the_first", 32, 31, "a barrier was reached with lanes off"),
        ("waits_with_the_first", 32, 16, "a barrier is awaited that another thread ended without"),
        ("multiplies_with_the_first", 16, 15, "dpas was reached with lanes off"),
        ("loops_until", 0, 1, "a loop does not end"),
        ("has_unknown_opcode", None, 0, "unknown opcode"),
        ("has_unknown_message", None, 0, "unknown message"),
    ],
)
def test_it_stops_and_names_the_kernel(launch, kernel, right, wrong, reason):
    if right is not None:
        launch(MISTAKES, kernel, 1, 32, WORDS, right)
    result = launch(MISTAKES, kernel, 1, 32, WORDS, wrong, check=False)
    assert result.returncode != 0
    assert reason in result.stderr
    assert f"in kernel {kernel}," in result.stderr


@pytest.mark.parametrize("kernel", ["reads_what_nobody_wrote", "reads_a_new_register"])
def test_local_memory_and_registers_start_as_nan(launch, kernel):
    (words,) = launch(MISTAKES, kernel, 2, 32, WORDS, 32)
    assert np.isnan(words.view(np.float32)).all()
    assert np.isnan(words.view(np.float16)).all()


@pytest.mark.parametrize(("reverse", "order"), [(False, [0, 1, 2, 3]), (True, [3, 2, 1, 0])])
def test_threads_and_work_groups_run_in_either_order(launch, reverse, order):
    (words,) = launch(MISTAKES, "takes_turns", 2, 32, np.zeros(65, np.uint32), 0, reverse=reverse)
    assert list(words[1::16] // 16) == order


def test_each_cache_line_counts_once_in_each_direction(xe3, launch):
    launch(MISTAKES, "loads_at", 2, 32, np.zeros(1024, np.uint32), 8)
    assert (xe3.folder / "executed").read_text().split()[2:] == [f"words:4096:{5 * 64}:{4 * 64}"]
