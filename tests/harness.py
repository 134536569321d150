"""Where the build and the downloaded tools are, and the environments that select a stand-in device."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("QWARC_BUILD", "build")
QWARC = BUILD / "qwarc"
TOOLS = Path(os.environ.get("QWARC_TOOLS", Path.home() / ".cache" / "qwarc"))
INTEL_CPU_VENDORS = TOOLS / "intel-cpu" / "etc" / "OpenCL" / "vendors"
NEW_LOADER = TOOLS / "level-zero" / "lib"


def run(*command, env=None, check=True, **options):
    """Runs a command from the repository root. `env` adds to the environment; output is captured text."""
    options = {"cwd": ROOT, "text": True, "capture_output": True} | options
    result = subprocess.run([str(word) for word in command], env=os.environ | (env or {}), **options)
    assert not check or result.returncode == 0, f"exit {result.returncode}\n{result.stdout}{result.stderr}"
    return result


def require_opencl():
    """A developer may do without the kernels' tests. CI may not: it would pass with no kernel run."""
    if not INTEL_CPU_VENDORS.is_dir():
        stop = pytest.fail if os.environ.get("QWARC_TEST_NEEDS_KERNELS") else pytest.skip
        stop("Intel's CPU OpenCL runtime could not be fetched")


def c_cases(path):
    return re.findall(r"^TEST\((\w+)\)", path.read_text(), re.MULTILINE)


class LevelZero:
    """The test driver under the real loader: give `env` to a process, then steer it from outside."""

    def __init__(self, folder):
        require_opencl()
        self.folder = folder
        self.env = {
            "ZE_ENABLE_ALT_DRIVERS": str(BUILD / "tests" / "libze_test_driver.so"),
            "QWARC_TEST_DRIVER": str(folder),
        }
        # Debian 12's own loader is too old to validate an in-order list.
        if NEW_LOADER.is_dir():
            self.env["LD_LIBRARY_PATH"] = str(NEW_LOADER)
            for check in ("VALIDATION_LAYER", "PARAMETER_VALIDATION", "HANDLE_LIFETIME"):
                self.env[f"ZE_ENABLE_{check}"] = "1"

    def lose_after(self, moments, quietly=False):
        """Loses the device, for the life of the process image, after this many more submissions and waits."""
        (self.folder / "quiet").unlink(missing_ok=True)
        if quietly:
            (self.folder / "quiet").touch()
        (self.folder / "lose").write_text(str(moments))

    def bring_loss_forward(self):
        """Moves a loss that is still to come to the next moment, and says whether there was one."""
        try:
            with (self.folder / "lose").open("r+") as file:  # never makes a file that the driver has removed
                file.write("0 ")
        except FileNotFoundError:
            return False
        return True

    def hang(self):
        (self.folder / "hang").touch()

    def allocated_bytes(self):
        return int((self.folder / "bytes").read_text())
