"""Shared fixtures, and the collector that makes each TEST of tests/unit/test_*.c a pytest case."""

import contextlib
import os
from pathlib import Path

import pytest

from tests import harness
from tests.server.harness import serve, systemd  # noqa: F401 (fixtures)

SKIPPED = 77


def make_cache():
    """Each variant of the build has a cache of its own, but all share the compiled kernels."""
    cache, kernels = harness.BUILD / "test-cache", harness.ROOT / "build/test-cache/kernels"
    for folder in (cache, kernels):
        folder.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(FileExistsError):
        (cache / "kernels").symlink_to(kernels)
    return cache


def pytest_configure():
    # No test may see the user's settings or caches, or a real GPU that it did not ask for.
    for name in list(os.environ):
        if name.startswith("QWARC_") and not name.startswith(("QWARC_TEST_", "QWARC_BUILD", "QWARC_TOOLS")):
            del os.environ[name]
    if data := os.environ.get("QWARC_TEST_DATA"):
        os.environ["QWARC_TEST_DATA"] = str(Path(data).resolve())
    for name in ("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN", "HF_HUB_OFFLINE", "HF_HUB_DISABLE_IMPLICIT_TOKEN"):
        os.environ.pop(name, None)
    for name in ("SUDO_USER", "DOAS_USER"):  # or `setup` would replace that user's copy of the key
        os.environ.pop(name, None)
    os.environ["HF_TOKEN_PATH"] = str(harness.BUILD / "no-token")
    os.environ["PATH"] += f"{os.pathsep}{harness.TOOLS / 'bin'}"
    os.environ["CACHE_DIRECTORY"] = str(make_cache())
    os.environ["OCL_ICD_VENDORS"] = str(harness.INTEL_CPU_VENDORS)
    os.environ["ZE_ENABLE_ALT_DRIVERS"] = str(harness.BUILD / "no-driver.so")
    # The CPU runtime's LLVM gives its caller a signal stack, which ASan would unmap when that thread ends.
    os.environ["ASAN_OPTIONS"] = "use_sigaltstack=0:" + os.environ.get("ASAN_OPTIONS", "")
    os.environ["LSAN_OPTIONS"] = f"suppressions={harness.ROOT / 'tests/leaks.supp'}:print_suppressions=0"


@pytest.fixture(scope="session")
def qwarc():
    """Runs the binary: qwarc("run", "-p", "hi", check=False, input="...", env={...})."""
    return lambda *arguments, **options: harness.run(harness.QWARC, *arguments, **options)


@pytest.fixture(scope="session")
def test_data():
    """The folder with the real model's config, template and tokenizer."""
    if not os.environ.get("QWARC_TEST_DATA"):
        pytest.skip("QWARC_TEST_DATA is not set")
    return Path(os.environ["QWARC_TEST_DATA"])


@pytest.fixture
def level_zero(tmp_path_factory):
    return harness.LevelZero(tmp_path_factory.mktemp("driver"))


def pytest_collect_file(file_path, parent):
    if file_path.parent.name == "unit" and file_path.match("test_*.c"):
        return CFile.from_parent(parent, path=file_path)
    return None


class CFile(pytest.File):
    def collect(self):
        names = harness.c_cases(self.path)
        assert names, f"{self.path} has no TEST"
        return [CCase.from_parent(self, name=name) for name in names]


class CCase(pytest.Item):
    def runtest(self):
        program = harness.BUILD / "tests" / "unit" / self.path.stem
        result = harness.run(program, self.name, check=False, errors="replace")
        if result.returncode == SKIPPED:
            pytest.skip(result.stderr.splitlines()[-1])
        if result.returncode != 0:
            pytest.fail(f"exit {result.returncode}\n{result.stdout}{result.stderr}", pytrace=False)

    def reportinfo(self):
        return self.path, 0, self.name
