"""A user of a scripted server, who has an empty home and no environment but what a test gives."""

import os
import shlex
import subprocess
import uuid

import pytest

from tests.harness import QWARC, run
from tests.server.harness import PATIENCE, find_tool, wait_for

KEY = "qw-a-key-for-the-clients"


class User:
    def __init__(self, home, program=QWARC, **identity):
        self.home, self.program, self.identity = home, program, identity
        self.env = {"PATH": os.defpath, "HOME": str(home), "ASAN_OPTIONS": os.environ["ASAN_OPTIONS"]}

    def give_key(self, url, key):
        """As `qwarc setup` does."""
        folder = self.home / ".config" / "qwarc"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "url").write_text(f"{url}\n")
        (folder / "api-key").write_text(f"{key}\n")

    def run(self, *command, env=None, status=0, input=""):
        options = {"input": input, "capture_output": True, "text": True, "timeout": PATIENCE, **self.identity}
        result = subprocess.run(list(map(str, command)), env=self.env | (env or {}), cwd=self.home, **options)
        assert result.returncode == status, result.stdout + result.stderr
        return result

    def qwarc(self, *words, **options):
        return self.run(self.program, *words, **options)


class Terminal:
    """A command in tmux, which draws what it is sent as a user's terminal would."""

    def __init__(self, user, *words):
        self.command = [
            find_tool("tmux"),
            "-u",
            "-f",
            "/dev/null",
            "-S",
            user.home / f"tmux-{uuid.uuid4().hex[:6]}",
        ]
        settings = [f"{name}={value}" for name, value in user.env.items()]
        program = shlex.join(map(str, ["env", "-i", "TERM=screen", *settings, user.program, *words]))
        script = f'trap : INT; {program}; echo "exit status $?"; read end'
        self.tmux("new-session", "-d", "-x", 100, "-y", 40, "-c", user.home, "sh", "-c", script)

    def tmux(self, *words, **options):
        return run(*self.command, *words, **options).stdout

    def screen(self, *how):
        return self.tmux("capture-pane", "-p", "-J", *how)

    def wait_until(self, is_shown):
        try:
            wait_for(lambda: is_shown(self.screen()))
        except AssertionError:
            pytest.fail(f"the screen stays as this:\n{self.screen()}")

    def wait_for(self, text, times=1):
        self.wait_until(lambda screen: screen.count(text) >= times)

    def wait_for_prompt(self):
        self.wait_until(lambda screen: screen.rstrip().endswith("\n>"))

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def paste(self, text):
        self.tmux("load-buffer", "-", input=text)
        self.tmux("paste-buffer", "-p")

    def say(self, text, until):
        """Sends a line from the prompt, and waits for some text to show once more than before."""
        self.wait_for_prompt()
        times = self.screen().count(until) + 1
        self.press("-l", text)
        self.press("Enter")
        self.wait_for(until, times)


@pytest.fixture
def server(serve):
    return serve("--ctx", 8000, key=KEY)


@pytest.fixture
def user(server, tmp_path):
    (tmp_path / "home").mkdir()
    user = User(tmp_path / "home")
    user.give_key(server.url, KEY)
    return user


@pytest.fixture
def terminal(user):
    opened = []

    def open_terminal(*words):
        opened.append(Terminal(user, *words))
        return opened[-1]

    yield open_terminal
    for each in opened:
        each.tmux("kill-server", check=False)
