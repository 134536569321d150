import subprocess
import sys

from tests.harness import ROOT


def test_the_committed_codebooks_are_the_packages():
    written = subprocess.check_output([sys.executable, ROOT / "tools/codebooks.py"], text=True)
    assert written == (ROOT / "model/codebooks.c").read_text()
