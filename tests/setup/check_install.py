"""`make check-install`: from a clone and from the .deb to an answer, with the checkout deleted."""

import json
import os
import re
import shutil
import signal
import socket
import sys
import tempfile
from pathlib import Path

import pytest

from tests.harness import BUILD, ROOT, run
from tests.setup.clones import build_clone
from tests.setup.hub import Hub


@pytest.fixture(scope="module")
def products():
    """Two packages, and the trees that `make install` and dpkg leave."""
    with tempfile.TemporaryDirectory() as name:
        place = Path(name)
        place.chmod(0o755)
        build_clone(place / "first", "deb")
        run("make", "install", f"DESTDIR={place / 'clone'}", cwd=place / "first", env={"MAKEFLAGS": ""})
        build_clone(place / "second checkout", "deb")
        for checkout in ("first", "second checkout"):
            next((place / checkout).glob("build/*.deb")).rename(place / f"{checkout}.deb")
            shutil.rmtree(place / checkout)
        run("dpkg", "--extract", place / "first.deb", place / "deb")
        yield place


def test_two_clean_builds_are_identical(products):
    assert (products / "first.deb").read_bytes() == (products / "second checkout.deb").read_bytes()


@pytest.fixture(params=[("deb", "usr"), ("clone", "usr/local")], ids=["deb", "clone"])
def installed(request, products):
    root = products / request.param[0]
    prefix = root / request.param[1]
    (root / "stand-ins").mkdir()
    for name, command in (
        ("systemctl", f"{sys.executable} {ROOT}/tests/setup/systemctl.py"),
        ("systemd-sysusers", "true"),
    ):
        (root / "stand-ins" / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (root / "stand-ins" / name).chmod(0o755)
    hub = Hub(prefix / "share/qwarc/demo")
    env = hub.env | {
        "PATH": f"{root / 'stand-ins'}:{os.environ['PATH']}",
        "HOME": str(root / "home"),  # setup puts its copy of the key there
        "QWARC_TEST_ROOT": str(root),
        "QWARC_TEST_UNIT": str(prefix / "lib/systemd/system/qwarc.service"),
    }
    with tempfile.TemporaryDirectory(dir="/dev/shm") as models:  # setup refuses a model under /tmp
        Path(models).chmod(0o755)
        yield root, prefix, env, Path(models, "the model")
    hub.close()
    if (root / "run/pid").exists():
        os.kill(int((root / "run/pid").read_text()), signal.SIGTERM)


def test_setup_leads_to_an_answer(installed):
    root, prefix, env, model = installed
    qwarc, config = prefix / "bin/qwarc", root / "etc/qwarc"
    assert "42" in run(qwarc, "run", "-p", "What is 17 + 25?", "--temp", "0", cwd="/").stdout

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (config / "qwarc.env").open("a") as settings:
        settings.write(f"QWARC_PORT={port}\nQWARC_CTX=3000\n")
    printed = run(qwarc, "setup", "--to", model, "--config-dir", config, env=env, umask=0o077).stdout
    assert re.search(r"Context window +3000 tokens", printed)
    assert re.search(r"stored unencrypted in /var/lib/qwarc,\sfor 30 days.*qwarc forget", printed, re.DOTALL)
    assert "enable qwarc.service" in (root / "run/calls").read_text()
    assert (config / "api-key").stat().st_mode & 0o777 == 0o600
    assert Path("/proc", (root / "run/pid").read_text()).stat().st_uid != 0

    url = re.search(r"OpenAI base URL +(\S+)", printed)[1] + "/chat/completions"
    body = json.dumps({"messages": [{"role": "user", "content": "What is 17 + 25?"}], "temperature": 0})
    curl = ["curl", "--silent", "--fail", url, "-H", "Content-Type: application/json", "-d", body]
    assert "401" in run(*curl, "--show-error", check=False).stderr
    key = (config / "api-key").read_text().strip()
    reply = json.loads(run(*curl, "-H", f"Authorization: Bearer {key}").stdout)
    assert "42" in reply["choices"][0]["message"]["content"]
    assert "42" in run(qwarc, "chat", "--temp", "0", input="What is 17 + 25?", env=env, cwd="/").stdout


def test_a_real_repository_downloads(tmp_path):
    endpoint = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
    if run("curl", "--silent", "--head", "--max-time", "20", endpoint, check=False).returncode:
        pytest.skip(f"{endpoint} cannot be reached")
    run(BUILD / "tests/setup/download", "sentence-transformers/all-MiniLM-L6-v2", tmp_path)
    assert json.loads((tmp_path / "config.json").read_text())["model_type"] == "bert"
    assert (tmp_path / "model.safetensors").stat().st_size > 10**7
