"""Real coding agents drive a scripted model on loopback. `make check-agents` installs them and runs this."""

import contextlib
import json
import os
import re
import select
import subprocess
import termios

import pytest

from tests.api.dialects import THOUGHT, call
from tests.api.test_history import tokens_read_again
from tests.api.test_images import BLUE, RED, SEEING, outline, plain
from tests.clients.conftest import User
from tests.harness import QWARC, TOOLS
from tests.server.harness import wait_for

MODEL, CONTEXT = "qwen3.6-35b-a3b", 262144


class Sandbox:
    """A server, an empty home and a project. An agent gets only the environment that it is given here."""

    def __init__(self, serve, folder, **options):
        self.server = serve("--ctx", CONTEXT, key="a-key-for-the-agents-test", **options)
        self.home, self.project = folder / "home", folder / "project"
        self.home.mkdir()
        self.project.mkdir()
        self.environment = {"PATH": os.defpath, "HOME": str(self.home)}
        User(self.home).give_key(self.server.url, self.server.key)
        # A check for updates, or the like, ends at our own server.
        self.environment |= {"HTTPS_PROXY": self.server.url, "NO_PROXY": self.server.host}

    def configure(self, client, path):
        (self.home / path).parent.mkdir(parents=True)
        (self.home / path).write_text(self.run(QWARC, "env", client).stdout)

    def in_shell_for(self, client):
        """The words that run a program after `eval "$(qwarc env CLIENT)"`."""
        return ["sh", "-c", f'eval "$("$0" env {client})" && exec "$@"', QWARC]

    def run(self, *command):
        result = subprocess.run(
            command,
            cwd=self.project,
            env=self.environment,
            input="",
            capture_output=True,
            text=True,
            timeout=180,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    def script(self, question, *outputs):
        for output in outputs:
            self.server.script(THOUGHT + output, when=question)

    def turns(self, question):
        return [session for session in self.server.sessions() if question in session["prompt"]]


def assert_read_once(turns, count):
    """The one token is <|im_end|>, which was chosen but never fed back."""
    assert list(map(tokens_read_again, turns[1:], turns)) == [1] * (count - 1)


def program(name, pattern):
    return next(TOOLS.glob(pattern), None) or pytest.skip(f"{name} could not be fetched")


@pytest.fixture
def place(serve, tmp_path):
    return Sandbox(serve, tmp_path)


def codex_command(place):
    codex = program("Codex", "agents/lib/*/site-packages/codex_cli_bin/bin/codex")
    place.configure("codex", ".codex/config.toml")
    settings = ["--config", "check_for_update_on_startup=false", "--config", "analytics.enabled=false"]
    return [codex, "exec", "--skip-git-repo-check", *settings]


def claude_command(place):
    claude = program("Claude Code", "agents/lib/*/site-packages/claude_agent_sdk/_bundled/claude")
    return [
        *place.in_shell_for("claude"),
        claude,
        "--print",
        "--permission-mode",
        "acceptEdits",
        "--output-format",
        "json",
    ]


def test_codex_runs_commands_and_resumes(place):
    codex = codex_command(place)
    (place.project / "notes.txt").write_bytes(b"before\0after\n")
    question = "What is in the notes?"
    for command in ("cat notes.txt", "expr 40 + 2"):
        place.script(question, "Looking.\n\n" + call("exec_command", cmd=command, yield_time_ms="9000.0"))
    place.script(question, "It has a NUL.", "You are welcome.")

    first = place.run(*codex, question)
    assert first.stdout.strip() == "It has a NUL." and "Hm." in first.stderr
    assert place.run(*codex, "resume", "--last", "Thanks.").stdout.strip() == "You are welcome."
    turns = place.turns(question)
    assert "before\0after" in turns[1]["prompt"] and "\n42\n" in turns[2]["prompt"]
    assert_read_once(turns, 4)


def test_claude_code_edits_delegates_loads_a_tool_and_resumes(place):
    command = claude_command(place)
    notes, book = place.project / "notes.txt", place.project / "book.ipynb"
    notes.write_text("The cat is grey.\n")
    cell = {"id": "a", "cell_type": "markdown", "metadata": {}, "source": "old"}
    book.write_text(json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}))
    question, errand = "Please recolour the cat.", "Report the colour in the notes."
    place.script(
        question,
        "Reading.\n\n" + call("Read", file_path=notes) + "\n" + call("Read", file_path=book),
        call("Edit", file_path=notes, old_string="grey", new_string="black"),
        call(
            "Agent",
            description="Check",
            prompt=errand,
            subagent_type="general-purpose",
            run_in_background="false",
        ),
        call("ToolSearch", query="select:NotebookEdit"),
        call("NotebookEdit", notebook_path=book, cell_id="a", new_source="new"),
        "The cat is done.",
        call("Write", file_path=place.project / "thanks.txt", content="Welcome.\n"),
        "You are welcome.",
    )
    place.script(errand, call("Read", file_path=notes), "It is jet black.")

    first = json.loads(place.run(*command, question).stdout)
    second = json.loads(place.run(*command, "--resume", first["session_id"], "Thanks.").stdout)
    assert [first["result"], second["result"]] == ["The cat is done.", "You are welcome."]
    assert first["modelUsage"][MODEL]["contextWindow"] == CONTEXT
    assert (
        notes.read_text() == "The cat is black.\n"
        and (place.project / "thanks.txt").read_text() == "Welcome.\n"
    )
    assert json.loads(book.read_text())["cells"][0]["source"] == "new"
    turns = place.turns(question)
    assert "It is jet black." in turns[3]["prompt"]
    assert ['"name": "NotebookEdit"' in turn["prompt"] for turn in turns[3:5]] == [False, True]
    assert_read_once(turns, 8)
    assert_read_once([turn for turn in place.turns(errand) if turn not in turns], 2)


@pytest.mark.parametrize("agent", ["codex", "claude"])
def test_an_agent_looks_at_screenshots(serve, tmp_path, agent):
    place = Sandbox(serve, tmp_path, **SEEING)
    red, blue = place.project / "first.png", place.project / "second.png"
    red.write_bytes(plain(RED, (640, 480)))
    blue.write_bytes(plain(BLUE, (2880, 1800)))
    question = "Compare the screenshots."
    if agent == "codex":
        place.script(
            question, call("view_image", path=blue), call("exec_command", cmd="true"), "They differ."
        )
        place.run(*codex_command(place), question, "--image", red)
    else:
        place.script(question, call("Read", file_path=red), call("Read", file_path=blue), "They differ.")
        place.run(*claude_command(place), question)
    turns = place.turns(question)
    means = [picture["mean"] for picture in turns[-1]["pictures"]]
    assert means == [pytest.approx(RED, abs=2), pytest.approx(BLUE, abs=2)]
    assert "<tool_response>\n@" in outline(turns[-1]["prompt"])
    assert_read_once(turns, 3)


class Terminal:
    """A full-screen program in a pseudo-terminal."""

    def __init__(self, place, *command):
        self.keyboard, screen = os.openpty()
        termios.tcsetwinsize(screen, (50, 160))
        environment = place.environment | {"TERM": "xterm-256color"}
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *command],
            cwd=place.project,
            env=environment,
            stdin=screen,
            stdout=screen,
            stderr=screen,
        )
        os.close(screen)

    def type(self, keys, until):
        """Types, and then reads the screen until some text is drawn, or until a function is true."""
        os.write(self.keyboard, keys.encode())
        drawn = bytearray()

        def is_done():
            while select.select([self.keyboard], [], [], 0)[0]:
                drawn.extend(os.read(self.keyboard, 65536))
            return (
                until()
                if callable(until)
                else until.encode() in re.sub(rb"\x1b\[[0-9;?]*[a-zA-Z]", b"", drawn)
            )

        wait_for(is_done)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)


def test_crush_edits_delegates_and_resumes(place):
    """Crush has no tool search, and resumes only from its full-screen interface."""
    crush = program("Crush", "crush/bin/crush")
    place.configure("crush", ".config/crush/crush.json")
    notes = place.project / "notes.txt"
    notes.write_text("The cat is grey.\n")
    (place.project / "AGENTS.md").write_text("Be kind to cats.\n")
    question, errand = "Please recolour the cat.", "Report the colour in the notes."
    place.server.script("Recolouring", when="concise title", keep=True)
    place.script(
        question,
        "Reading.\n\n" + call("view", file_path=notes),
        call("edit", file_path=notes, old_string="grey", new_string="black"),
        call("agent", prompt=errand),
        "The cat is done.",
        "You are welcome.",
    )
    place.script(errand, call("view", file_path=notes), "It is jet black.")

    assert place.run(crush, "run", "--quiet", question).stdout.split("\n")[-2].endswith("The cat is done.")
    with contextlib.closing(Terminal(place, crush)) as terminal:
        terminal.type("", until="ctrl+c")
        terminal.type("\x13", until="Recolouring")  # ctrl+s lists the sessions
        terminal.type("\r", until="done.")
        terminal.type("Thanks.\r", until=lambda: place.turns("Thanks."))
    assert notes.read_text() == "The cat is black.\n"
    titles = place.turns("concise title")
    assert titles and all(title["prompt"].endswith("</think>\n\n") for title in titles)
    turns = [turn for turn in place.turns(question) if turn not in titles]
    assert "It is jet black." in turns[3]["prompt"]
    assert_read_once(turns, 5)
    assert_read_once([turn for turn in place.turns(errand) if turn not in turns + titles], 2)
