"""What CI leaves out: the whole table at the real widths, and every variant that the tuner may choose."""

import itertools
import re

import pytest

from tests.harness import QWARC, run
from tests.kernels.check_formats import FORMATS
from tests.xe3.harness import MODES

# The tuner leaves the layout alone, and the hardware's features to the self-check.
UNTUNED = ["lanes", "matrix_units", "warp_groups", "block_reads", "assembly", "optimizer", "sub_group_size"]
LISTED = run(QWARC, "tune", "-m", "demo/model", "--device", "opencl", "--list").stdout
KNOBS = {
    name: values.split() for name, values in re.findall(r"(\w+)=\d+ +of (.*)", LISTED) if name not in UNTUNED
}
# Knobs that meet in one kernel. One that is in two pairs comes second in both, so that it has one value.
PAIRS = [
    ("gemm_row_tiles", "gemm_column_tiles"),
    ("dense_row_tiles", "gemm_column_tiles"),
    ("attention_read_ahead", "attention_prefetch"),
    ("attention_tokens", "attention_sub_groups"),
    ("attention_splits", "split_sub_groups"),
    ("state_lag", "delta_lane_columns"),
]


def variants():
    """Tunings that between them hold each value of each knob, and each combination within a pair."""
    groups = PAIRS + [(name,) for name in KNOBS if not any(name in pair for pair in PAIRS)]
    choices = [
        list(itertools.product(*([f"{name}={value}" for value in KNOBS[name]] for name in group)))
        for group in groups
    ]
    for i in range(max(map(len, choices))):
        yield ",".join(dict.fromkeys(knob for each in choices for knob in each[i % len(each)]))


@pytest.mark.parametrize("mode", MODES)
def test_the_whole_table_passes_at_the_real_widths(xe3, mode):
    xe3.check_table(f"{MODES[mode]} wide")


def test_the_quick_table_passes_at_the_real_sizes(xe3):
    xe3.check_table("--quick real")


@pytest.mark.parametrize("tuning", list(variants()))
@pytest.mark.parametrize(("mode", "shape"), [*((mode, "tiny") for mode in MODES), ("defaults", "wide")])
def test_every_variant_passes(xe3, tuning, mode, shape):
    xe3.check_table(f"--tuning {tuning} --quick {MODES[mode]} {shape}")


@pytest.mark.parametrize("feature", ["block_reads", "assembly"])
def test_the_self_checks_fallbacks_pass(xe3, feature):
    xe3.check_table(f"--tuning {feature}=0 --quick tiny")


# --fast has the same loop as two planes, so it takes only the formats that need the most registers.
@pytest.mark.parametrize(
    ("name", "mode"),
    [(name, "defaults") for name in FORMATS] + [(name, "fast") for name in ("F32", "Q8_0", "Q2_K")],
)
def test_every_format_passes_without_spills(xe3, name, mode):
    xe3.check_table(f"--formats {name} {MODES[mode]} --quick wide", env={"QWARC_TEST_XE3_NO_SPILL": "1"})
