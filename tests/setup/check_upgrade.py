"""`make check-upgrade`: dpkg installs today's package over the last release's, on a service that is in use.

It runs at the real paths, under overlays that only its own processes see. tests/setup/systemctl.py stands in
for systemd.
"""

import json
import re
import socket
import subprocess
import sys

import pytest

from tests.harness import ROOT, run
from tests.setup.clones import build_clone
from tests.setup.hub import Hub

RELEASE = "e7b2d312721703899fdb80823a2ba1cade9ab811"  # 0.1.0
MODEL = "/var/lib/qwarc-elsewhere"
KEPT = ("/etc/qwarc/api-key", "/etc/qwarc/qwarc.env", f"{MODEL}/qwarc.lock")

# Every process in the machine ends with this script, which waits for its input to close.
START_MACHINE = """
set -e
mount -t tmpfs tmpfs /run
mkdir -p /run/systemd/system /run/home /run/bin
for folder in etc usr var; do
    upper=/run/upper/$folder work=/run/work/$folder
    mkdir -p $upper $work
    mount -t overlay -o lowerdir=/$folder,upperdir=$upper,workdir=$work overlay /$folder
done
printf '#!/bin/sh\\nexec %s "$@"\\n' "$0" >/run/bin/systemctl
chmod +x /run/bin/systemctl
rm -rf /etc/qwarc /var/lib/qwarc /var/cache/qwarc
rm -rf /etc/dpkg/dpkg.cfg.d # which may answer dpkg's questions, as a user's machine does not
echo started
read -r _
"""


class Machine:
    def __init__(self, process):
        self.namespaces = f"/proc/{process.pid}/ns"

    def run(self, *command, **variables):
        variables |= {
            "PATH": "/run/bin:/usr/sbin:/usr/bin:/sbin:/bin",
            "HOME": "/run/home",
            "QWARC_TEST_ROOT": "/",
            "QWARC_TEST_UNIT": "/usr/lib/systemd/system/qwarc.service",
        }
        enter = ("nsenter", f"--mount={self.namespaces}/mnt", f"--pid={self.namespaces}/pid_for_children")
        words = (f"{name}={value}" for name, value in variables.items())
        return run(*enter, "env", "-i", *words, *command, stdin=subprocess.DEVNULL).stdout

    def ask(self, url, body=None):
        key = self.run("cat", "/etc/qwarc/api-key").strip()
        data = ("--json", json.dumps(body)) if body else ()
        return json.loads(self.run("curl", "-sS", "--fail-with-body", "--oauth2-bearer", key, *data, url))


@pytest.fixture
def machine():
    if run("unshare", "--mount", "--pid", "--fork", "true", check=False).returncode:
        pytest.skip("it needs root, to make a namespace")
    if run("dpkg", "--status", "qwarc", check=False).returncode == 0:
        pytest.skip("qwarc is installed here")
    unshare = ["unshare", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"]
    command = [*unshare, "sh", "-c", START_MACHINE, f"{sys.executable} {ROOT}/tests/setup/systemctl.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "started\n"
        yield Machine(process)


@pytest.fixture
def checkouts(tmp_path):
    if run("git", "cat-file", "-e", f"{RELEASE}^{{commit}}", check=False).returncode:
        pytest.skip("this clone lacks the last release, as a shallow one does: run `git fetch --unshallow`")
    build_clone(tmp_path / "old", "deb", revision=RELEASE)
    build_clone(tmp_path / "new", "deb")
    return tmp_path / "old", tmp_path / "new"


@pytest.fixture
def hub(checkouts):
    hub = Hub(checkouts[0] / "demo/model")
    yield hub
    hub.close()


def answer_of(response):
    return response["output"][-1]["content"][0]["text"]


def test_an_upgrade_keeps_the_key_settings_lock_and_stored_responses(machine, checkouts, hub):
    old, new = (next(checkout.glob("build/*.deb")) for checkout in checkouts)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"

    machine.run("dpkg", "--install", old)
    assert "qwarc 0.1.0" in machine.run("qwarc", "--version")
    machine.run("sh", "-c", f"printf 'QWARC_PORT={port}\\nQWARC_CTX=3000\\n' >>/etc/qwarc/qwarc.env")
    machine.run("qwarc", "setup", "--to", MODEL, **hub.env)
    first = machine.ask(f"{url}/v1/responses", {"input": "What is 17 + 25?", "temperature": 0})
    turn = {"input": "What is 48 + 37?", "temperature": 0}
    second = machine.ask(f"{url}/v1/responses", turn | {"previous_response_id": first["id"]})
    assert "42" in answer_of(first) and "85" in answer_of(second)
    kept = machine.run("sha256sum", *KEPT)

    def check_service():
        assert machine.run("sha256sum", *KEPT) == kept
        for stored in (first, second):
            assert machine.ask(f"{url}/v1/responses/{stored['id']}")["output"] == stored["output"]
        again = machine.ask(f"{url}/v1/responses", turn | {"previous_response_id": first["id"]})
        assert again["usage"]["input_tokens"] == second["usage"]["input_tokens"]
        assert answer_of(again) == answer_of(second)

    # Nobody can answer, so this fails if dpkg asks what to do with the edited settings.
    machine.run("dpkg", "--install", new)
    version = re.search(r"_(.*)_", new.name)[1]
    status = machine.ask(f"{url}/status")
    assert (status["version"], status["context"]) == (version, 3000) and version != "0.1.0"
    check_service()

    machine.run("qwarc", "setup", **hub.env)
    check_service()
    assert "42" in machine.run("qwarc", "chat", "--temp", "0", "What is 17 + 25?")
