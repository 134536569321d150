"""Builds from a fresh clone, which holds only what is committed."""

import os

from tests.harness import ROOT, run


def build_clone(folder, *arguments, revision="HEAD"):
    commit = run("git", "rev-parse", revision).stdout.strip()
    run("git", "clone", "--quiet", f"file://{ROOT}", folder)
    run("git", "checkout", "--quiet", commit, cwd=folder)
    run("make", f"-j{os.cpu_count()}", *arguments, cwd=folder, env={"MAKEFLAGS": "", "CCACHE_DISABLE": "1"})
