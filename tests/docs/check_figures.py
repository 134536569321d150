"""`make check-figures`: from bench/measure to the tables and the plot, on small models."""

import os
import shutil
import sys

from tests.harness import ROOT, run


def test_a_trial_fills_a_copy_of_the_manual(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    shutil.copy(ROOT / "README.md", tmp_path)
    run(
        "bench/measure",
        tmp_path / "results",
        env={"TRIAL": "1", "QWARC_DEVICE": "cpu", "PYTHON": sys.executable},
    )
    if "LLAMA" not in os.environ:  # then an earlier trial's figures stand in for llama.cpp
        for file in (ROOT / "tests/docs/results/reference").glob("*.llama-*"):
            shutil.copy(file, tmp_path / "results")

    report = (sys.executable, "-m", "bench.report", tmp_path / "results", "--root", tmp_path)
    assert "docs/performance.png" in run(*report, "--check", check=False).stderr
    run(*report)
    assert (tmp_path / "docs/performance.png").read_bytes() != (ROOT / "docs/performance.png").read_bytes()
    run(*report, "--check")
