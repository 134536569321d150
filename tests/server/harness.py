"""Starts `qwarc serve` on loopback, with the scripted engine of tests/fakes/engine.c or on a real model."""

import http.client
import json
import lzma
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from dataclasses import dataclass

import pytest

from tests.harness import BUILD, QWARC, ROOT

SCRIPTED = BUILD / "tests" / "qwarc-scripted"
TINY = ROOT / "build" / "models" / "tiny"
CHAT = "/v1/chat/completions"
PATIENCE = 60  # seconds; a limit for what should be prompt, wide enough for a busy machine

CONTROLS = ["<|endoftext|>", "<|im_start|>", "<|im_end|>", "<think>", "</think>"]
CONTROLS += ["<tool_call>", "</tool_call>", "<tool_response>", "</tool_response>"]
SPLIT = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?[\p{L}\p{M}]+|\p{N}| ?[^\s\p{L}\p{M}\p{N}]+[\r\n]*"
    r"|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def byte_tokenizer():
    """A tokenizer.json without merges: a byte's id is its value, and CONTROLS follow from 256."""
    unprintable = [byte for byte in range(256) if byte <= 32 or 127 <= byte <= 160 or byte == 173]
    vocab = {chr(256 + unprintable.index(b) if b in unprintable else b): b for b in range(256)}
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    byte_level = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False, "use_regex": False}
    split = {"type": "Split", "pattern": {"Regex": SPLIT}, "behavior": "Isolated", "invert": False}
    return {
        "version": "1.0",
        "added_tokens": [
            {"id": 256 + i, "content": text, "special": i < 3, **flags} for i, text in enumerate(CONTROLS)
        ],
        "normalizer": {"type": "NFC"},
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [split, byte_level]},
        "decoder": byte_level,
        "model": {"type": "BPE", "vocab": vocab, "merges": []},
    }


def wait_for(condition, seconds=PATIENCE):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.01)
    return value


def find_tool(name):
    return shutil.which(name) or pytest.skip(f"{name} could not be fetched")


def chat_body(text="hi", **fields):
    return {"messages": [{"role": "user", "content": text}], **fields}


def parse_events(lines):
    """The JSON of each SSE frame. `[DONE]` stays a string."""
    for line in lines:
        if line.startswith(b"data: "):
            data = line[6:].strip()
            yield "[DONE]" if data == b"[DONE]" else json.loads(data)


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def events(self):
        return list(parse_events(self.body.split(b"\n")))

    @property
    def error(self):
        """The body's, or that which ended a stream."""
        events = [event for event in self.events if event != "[DONE]"]
        return (events[-1] if events else self.json)["error"]

    @property
    def content(self):
        """Of a chat completion, streamed or not."""
        assert self.status == 200, self.body
        if self.headers.get_content_type() == "application/json":
            return self.json["choices"][0]["message"]["content"]
        chunks = [event for event in self.events if event != "[DONE]" and event.get("choices")]
        return "".join(chunk["choices"][0]["delta"].get("content") or "" for chunk in chunks)


class Call:
    """A request that has been sent. Read its reply whole, or event by event, or hang up."""

    def __init__(self, connection):
        self.connection = connection
        self.socket = connection.sock
        self._response = None

    @property
    def response(self):
        self._response = self._response or self.connection.getresponse()
        return self._response

    def events(self):
        return parse_events(iter(self.response.readline, b""))

    def reply(self):
        try:
            return Reply(self.response.status, self.response.headers, self.response.read())
        finally:
            self.close()

    def close(self):
        if self._response:
            self._response.close()
        self.connection.close()


class Client:
    def __init__(self, port, key=None, host="127.0.0.1"):
        self.host, self.port, self.key = host, port, key

    @property
    def url(self):
        return f"http://{self.host}:{self.port}"

    def send(self, method, path, body=None, headers=None):
        """`body` is bytes, or else goes as JSON. A header set to None is left out."""
        headers = {"Authorization": self.key and f"Bearer {self.key}"} | (headers or {})
        if isinstance(body, dict | list):
            body = json.dumps(body).encode()
            headers.setdefault("Content-Type", "application/json")
        connection = http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)
        connection.request(method, path, body, {name: value for name, value in headers.items() if value})
        return Call(connection)

    def request(self, method, path, body=None, headers=None):
        return self.send(method, path, body, headers).reply()

    def get(self, path, headers=None):
        return self.request("GET", path, None, headers)

    def post(self, path, body=None, headers=None):
        return self.request("POST", path, body, headers)

    def chat(self, text="hi", **fields):
        return self.post(CHAT, chat_body(text, **fields))

    def begin_chat(self, text="hi", **fields):
        return self.send("POST", CHAT, chat_body(text, **fields))

    def connect(self):
        return socket.create_connection((self.host, self.port), timeout=PATIENCE)

    def metrics(self):
        """Each sample by its name and labels, as written."""
        lines = self.get("/metrics").body.decode().splitlines()
        return {line.rpartition(" ")[0]: float(line.rpartition(" ")[2]) for line in lines if line[0] != "#"}

    def wait_for_queue(self, running, waiting):
        names = [f'qwarc_queue_requests{{state="{state}"}}' for state in ("running", "waiting")]
        wait_for(lambda: list(map(self.metrics().get, names)) == [running, waiting])


class Server(Client):
    """A running daemon. `folder` takes its log and, unless `model` names a real one, its scripted model.

    program: the words that start another build of qwarc.
    tokenizer: a tokenizer.json or .json.xz for the scripted model; the default is byte_tokenizer().
    engine: the scripted engine's settings: max_sessions, load_seconds, load_fault, reload_fault, record=0,
        context (its default), device_name, vision=1.
    """

    def __init__(
        self,
        folder,
        *flags,
        model=None,
        tokenizer=None,
        engine=None,
        key=None,
        env=None,
        port=0,
        ready=True,
        program=None,
    ):
        super().__init__(port, key)
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.log_path = folder, folder / "log"
        if not model:
            self._write_scripted_model(tokenizer, engine or {})
        program = program or [QWARC if model else SCRIPTED]
        command = [*program, "serve", "-m", model or folder, "--port", port, *flags]
        env = os.environ | ({"QWARC_API_KEY": key} if key else {}) | (env or {})
        with self.log_path.open("wb") as log:
            self.process = subprocess.Popen([str(word) for word in command], cwd=ROOT, env=env, stderr=log)
        try:
            self.port = int(self.wait_for_log(r"listening on http://\S+?:(\d+)\b(?!\])")[1])
            if ready:
                self.wait_for_log('"message":"ready"', seconds=600)
        except BaseException:
            self.kill()
            raise

    def _write_scripted_model(self, tokenizer, settings):
        if tokenizer:
            text = (lzma.decompress if tokenizer.suffix == ".xz" else bytes)(tokenizer.read_bytes())
        else:
            text = json.dumps(byte_tokenizer()).encode()
        (self.folder / "tokenizer.json").write_bytes(text)
        (self.folder / "engine.json").write_text(json.dumps(settings))
        for name in ("scripts.jsonl", "sessions.jsonl"):
            (self.folder / name).write_text("")

    def script(self, *pieces, **how):
        """Queues the output of one session. A piece is text, where control tokens count, or a token id.

        The end token follows by itself. With no pieces, or no script, the last user message is echoed.
        A token that a mask or a bias forbids gives way to a seeded pick; a forced token uses up no piece.
        when: only for a prompt with this text.  keep: never used up.  loop: the pieces repeat for ever.
        chunk_seconds: for each 256 prompt tokens.  token_seconds: for each output token.
        fault: "error", "memory", "broken" or "hang", after fault_at output tokens.
        """
        with (self.folder / "scripts.jsonl").open("a") as scripts:
            scripts.write(json.dumps({"pieces": pieces or None, **how}) + "\n")

    def sessions(self):
        """The closed sessions: prompt, prompt_tokens, output, output_tokens, cached, read, and sampling.

        Each of `pictures` has its position, rows, columns, and the mean of red, green and blue.
        """
        lines = (self.folder / "sessions.jsonl").read_bytes().split(b"\n")
        return [json.loads(line) for line in lines[:-1]]

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def wait_for_log(self, pattern, seconds=PATIENCE):
        def look():
            running = self.process.poll() is None
            match = re.search(pattern, self.log)
            assert match or running, f"exit {self.process.returncode}\n{self.log}"
            return match

        return wait_for(look, seconds)

    def stop(self):
        """SIGTERM, then expects a clean exit, which a sanitizer's finding would spoil."""
        self.process.send_signal(signal.SIGTERM)
        try:
            assert self.process.wait(PATIENCE) == 0, self.log[-8000:]
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            self.kill()
        elif self.process.returncode is None:
            self.stop()


@pytest.fixture
def serve(tmp_path):
    """Starts servers, as Server does less the folder, and stops them after the test."""
    servers = []

    def start(*flags, **options):
        servers.append(Server(tmp_path / f"server{len(servers)}", *flags, **options))
        return servers[-1]

    yield start
    try:
        for server in servers:
            if server.process.returncode is None:
                server.stop()
    finally:
        for server in servers:
            server.kill()


@pytest.fixture
def systemd():
    """A socket in systemd's place: `.env` leads the daemon to it, and `.read_until(text)` gives its lines."""

    class Listener(socket.socket):
        def read_until(self, wanted):
            lines = []
            while wanted not in lines:
                lines += self.recv(4096).decode().splitlines()
            return lines

    with Listener(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"\0qwarc-test-{os.getpid()}")
        listener.settimeout(PATIENCE)
        listener.env = {"NOTIFY_SOCKET": f"@qwarc-test-{os.getpid()}", "WATCHDOG_USEC": "400000"}
        yield listener
