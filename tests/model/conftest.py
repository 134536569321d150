import json
import shutil

import pytest

from tests.harness import ROOT


@pytest.fixture
def model(tmp_path):
    """A private copy of the smallest model, free to damage."""
    return shutil.copytree(ROOT / "build/models/tiny", tmp_path / "model")


@pytest.fixture
def refusal(qwarc):
    """Runs a command that must fail with one line, and returns the line."""

    def run(*arguments, **options):
        result = qwarc(*arguments, check=False, **options)
        assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.stderr
        return result.stderr

    return run


@pytest.fixture
def inspect(qwarc):
    return lambda folder, *more: json.loads(
        qwarc("inspect", "-m", folder, "--json", "--device", "cpu", *more).stdout
    )
