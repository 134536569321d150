"""`make check-figures`: from bench/measure to the tables and the plot, on small models."""

import os
import re
import shutil
import sys

from tests.harness import ROOT, run

NEED_LLAMA = {"claim", "headline", "peer"}


def test_a_trial_fills_a_copy_of_the_manual(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    shutil.copy(ROOT / "README.md", tmp_path)
    for page in tmp_path.rglob("*.md"):
        page.write_text(page.read_text().replace(", generated -->", ", transcribed -->"))
    run(
        "bench/measure",
        tmp_path / "results",
        env={"TRIAL": "1", "QWARC_DEVICE": "cpu", "PYTHON": sys.executable},
    )

    report = (sys.executable, "-m", "bench.report", tmp_path / "results", "--root", tmp_path)
    assert "docs/performance.png" in run(*report, "--check", check=False).stderr
    left = set(re.findall(r'"(\w+)" stays as transcribed', run(*report).stdout))
    assert left == (set() if "LLAMA" in os.environ else NEED_LLAMA)
    assert (tmp_path / "docs/performance.png").read_bytes() != (ROOT / "docs/performance.png").read_bytes()
    run(*report, "--check")
