"""Stands in for systemctl where systemd is not running. `restart` starts the unit's ExecStart as systemd
would: with its environment, credential and folders, as another user, and waiting for READY=1.

QWARC_TEST_UNIT names the unit. QWARC_TEST_ROOT goes in front of /etc, /usr and /var, and the service's
`pid` and `journal` go in its run/.
"""

import os
import pwd
import re
import select
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

root = Path(os.environ["QWARC_TEST_ROOT"])
runtime = root / "run"
unit = Path(os.environ["QWARC_TEST_UNIT"]).read_text().replace("\\\n", " ")


def values(key):
    return [
        re.sub(r"(?<![\w}])/(?=etc|usr|var)", f"{root}/", v) for v in re.findall(f"^{key}=(.*)", unit, re.M)
    ]


def stop():
    process = os.pidfd_open(int((runtime / "pid").read_text()))
    signal.pidfd_send_signal(process, signal.SIGTERM)
    select.select([process], [], [], 120)


def start():
    user = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
    settings = Path(values("EnvironmentFile")[0].lstrip("-")).read_text()
    env = dict(word.split("=", 1) for word in values("Environment") + shlex.split(settings, comments=True))
    folders = {
        "STATE": root / "var/lib" / values("StateDirectory")[0],
        "CACHE": root / "var/cache" / values("CacheDirectory")[0],
        "CREDENTIALS": runtime / "credentials",
    }
    for kind, folder in folders.items():
        env[f"{kind}_DIRECTORY"] = folder
        folder.mkdir(0o700, parents=True, exist_ok=True)
        os.chown(folder, user.pw_uid, user.pw_gid)
    name, source = values("LoadCredential")[0].split(":")
    shutil.copyfile(source, runtime / "credentials" / name)

    listener = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    listener.bind("")
    listener.settimeout(120)
    env["NOTIFY_SOCKET"] = "@" + listener.getsockname()[1:].decode()
    command = [
        re.sub(r"\$\{(\w+)\}", lambda m: str(env[m[1]]), word) for word in values("ExecStart")[0].split()
    ]
    identity = {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []} if os.getuid() == 0 else {}
    with (runtime / "journal").open("w") as journal:
        service = subprocess.Popen(command, env=env, cwd="/", stdout=journal, stderr=journal, **identity)
    (runtime / "pid").write_text(str(service.pid))
    while b"READY=1" not in listener.recv(4096):
        pass


os.umask(0o022)
runtime.mkdir(exist_ok=True)
with (runtime / "calls").open("a") as calls:
    print(*sys.argv[1:], file=calls)
is_running = (runtime / "pid").exists()
if sys.argv[1] == "restart" or (sys.argv[1] == "try-restart" and is_running):
    if is_running:
        stop()
    start()
