import pytest

from tests.harness import ROOT
from tests.setup.hub import WEIGHTS, Hub


@pytest.fixture
def hub():
    started = Hub(ROOT / "build" / "models" / "tiny")
    yield started
    started.close()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "my models" / "qwen"


@pytest.fixture
def setup(qwarc, hub, folder):
    def run(*arguments, check=True):
        result = qwarc("setup", "--no-service", "--to", folder, *arguments, env=hub.env, check=check)
        assert check or result.returncode == 1
        return result.stdout + result.stderr

    return run


def assert_whole(folder, files):
    assert (folder / "qwarc.lock").exists()
    assert (folder / WEIGHTS).read_bytes() == files[WEIGHTS]
    assert not list(folder.glob("*.part"))
