"""After `sudo qwarc setup`, the user who ran it needs neither sudo nor a URL."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

from tests.clients.conftest import KEY, User
from tests.harness import QWARC, ROOT

UID = 54321  # of a user whom only nss_wrapper knows, so that this machine gets no new account


@pytest.fixture
def place():
    if os.getuid() != 0:
        pytest.skip("only root can act as two users")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as name:  # setup refuses a model under /tmp
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture
def alice(place):
    (place / "alice").mkdir()
    os.chown(place / "alice", UID, UID)
    (place / "passwd").write_text(f"alice:x:{UID}:{UID}::{place / 'alice'}:/bin/sh\n")
    (place / "group").write_text(f"alice:x:{UID}:\n")
    program = shutil.copy(QWARC, place)  # the checkout may be closed to her
    return User(place / "alice", program, user=UID, group=UID, extra_groups=[])


@pytest.fixture
def sudo_setup(place, server, alice):
    """The service is already up, so systemd's programs need do nothing."""
    for folder in ("etc", "bin", "root"):
        (place / folder).mkdir()
    for name in ("systemctl", "systemd-sysusers"):
        (place / "bin" / name).symlink_to(shutil.which("true"))
    (place / "etc/qwarc.env").write_text(f"QWARC_PORT={server.port}\n")
    (place / "etc/api-key").write_text(f"# the first is the one that is copied\n{KEY}\nanother\n")
    (place / "etc/api-key").chmod(0o600)
    root = User(place / "root", extra_groups=[0])  # sudo gives it those of root
    root.env |= {
        "SUDO_USER": "alice",
        "PATH": f"{place / 'bin'}:{os.defpath}",
        "LD_PRELOAD": "libnss_wrapper.so",
    }
    root.env |= {"NSS_WRAPPER_PASSWD": str(place / "passwd"), "NSS_WRAPPER_GROUP": str(place / "group")}
    root.env |= {"NSS_WRAPPER_DISABLE_DEEPBIND": "1"}
    root.env["ASAN_OPTIONS"] += ":verify_asan_link_order=0"
    source = ROOT / "build/models/tiny"
    return lambda: root.qwarc(
        "setup", "--from", source, "--to", place / "model", "--config-dir", place / "etc"
    )


def test_she_gets_a_private_copy_and_every_client_works(place, server, alice, sudo_setup):
    alice.run("cat", place / "etc/api-key", status=1)
    assert "needs a key" in alice.qwarc("status", "--url", server.url, status=1).stderr
    printed = sudo_setup().stdout
    assert alice.qwarc("env").stdout in printed and "8000 tokens" in printed and KEY not in printed
    for path, mode in ((".config", 0o700), (".config/qwarc", 0o700), (".config/qwarc/api-key", 0o600)):
        status = (alice.home / path).stat()
        assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (UID, UID, mode)
    assert not list((place / "root").rglob("api-key"))
    assert alice.qwarc("chat", "--nothink", input="Hello").stdout == "Echo: Hello\n"
    assert "1 completed" in alice.qwarc("status").stdout
    settings = alice.qwarc("env", "claude").stdout
    assert alice.run("sh", "-c", settings + 'echo "$ANTHROPIC_AUTH_TOKEN"').stdout == f"{KEY}\n"


def test_a_link_in_her_home_gives_her_none_of_roots_rights(place, alice, sudo_setup):
    (place / "root").chmod(0o770)
    alice.run("ln", "-s", place / "root", ".config")
    assert "you have no copy of the key" in sudo_setup().stderr
    assert not (place / "root/qwarc").exists()
