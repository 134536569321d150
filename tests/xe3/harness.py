"""Runs programs with Intel's GPU driver as their compiler and the Xe3 interpreter as their device."""

from tests.harness import BUILD, TOOLS, run
from tests.xe3 import traffic
from tools.check_intel import DRY_B390, FOLDER

PROGRAMS = BUILD / "tests" / "xe3"
LAUNCHER = FOLDER / "on-testing"
# qwarc's own cache of native binaries, which is keyed by driver and source. Every checkout shares it.
COMPILED = TOOLS / "xe3-kernels"
MODES = {"defaults": "", "fast": "--fast", "exact": "--exact"}


class Xe3:
    """One device. `folder` takes its logs and its cache, so no self-check or tuning is remembered."""

    def __init__(self, folder):
        self.folder = folder
        COMPILED.mkdir(exist_ok=True)
        (folder / "kernels").symlink_to(COMPILED)
        self.env = DRY_B390 | {
            "ZE_ENABLE_ALT_DRIVERS": str(PROGRAMS / "libze_xe3_driver.so"),
            "CACHE_DIRECTORY": str(folder),
            "QWARC_TEST_XE3_LOG": str(folder / "executed"),
            "QWARC_TEST_XE3_DECLARED": str(folder / "declared"),
        }

    def run(self, program, *arguments, reverse=False, flush=False, env=None, **options):
        switches = {"QWARC_TEST_XE3_REVERSE": reverse, "QWARC_TEST_XE3_FLUSH": flush}
        env = self.env | {name: "1" for name, is_on in switches.items() if is_on} | (env or {})
        return run(LAUNCHER, PROGRAMS / program, *arguments, env=env, **options)

    def executed_kernels(self):
        """The kernel of each launch so far."""
        return [line.split()[0] for line in (self.folder / "executed").read_text().splitlines()]

    def launches(self):
        return traffic.read_launches(self.folder)

    def forget_launches(self):
        for name in ("executed", "declared"):
            (self.folder / name).write_text("")

    def table(self, words, **options):
        return self.run("table", "--level-zero", *words.split(), **options)

    def check_table(self, words, **options):
        """Requires right results and right byte counts. Returns the table's lines."""
        self.forget_launches()
        lines = self.table(words, **options).stdout.splitlines()
        assert "Xe3 interpreter" in lines[-1]
        assert sum(line.startswith("ok ") for line in lines) >= 12
        assert not traffic.misdeclared(self.launches())
        return lines
