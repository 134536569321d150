"""Routing, uploads and their limits, defaults, logs and metrics."""

import contextlib
import http.client
import json
import os
import pty
import re
import select
import subprocess

import pytest

from tests.harness import run
from tests.server.harness import CHAT, PATIENCE, SCRIPTED, chat_body, find_tool, wait_for


def head(*headers):
    return "\r\n".join([f"POST {CHAT} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def read_to_end(connection):
    received = b""
    with contextlib.suppress(ConnectionResetError):
        while piece := connection.recv(65536):
            received += piece
    return received


def test_routing(serve):
    server = serve()
    for path in ("/v1/models", "/v1/models/", "/v1//models", "/v1/models?a=b"):
        assert server.get(path).json["data"][0]["id"] == "qwen3.6-35b-a3b"
    assert server.request("HEAD", "/healthz").status == 200
    assert server.get("/v1/nothing").error["code"] == "unknown_url"
    wrong = server.get(CHAT)
    assert (wrong.status, wrong.headers["Allow"]) == (405, "POST")


def test_model_name_may_hold_a_slash(serve):
    server = serve("--model-name", "Qwen/Qwen3.6")
    for path in ("/v1/models/Qwen/Qwen3.6", "/v1/models/Qwen%2FQwen3.6"):
        assert server.get(path).json["id"] == "Qwen/Qwen3.6"


def test_one_connection_outlives_errors_and_streams(serve):
    connection = http.client.HTTPConnection("127.0.0.1", serve().port)
    sockets = set()
    for body, status in [("{", 400), (json.dumps(chat_body(stream=True)), 200), ("", 400)]:
        connection.request("POST", CHAT, body, {"Content-Type": "application/x-www-form-urlencoded"})
        response = connection.getresponse()
        response.read()
        assert response.status == status
        sockets.add(connection.sock)
    assert len(sockets) == 1 and None not in sockets


def test_body_limit_is_exact_however_the_body_is_sent(serve):
    server = serve("--max-body", "4K")
    body = json.dumps(chat_body()).encode().ljust(4096)
    assert server.post(CHAT, body).status == 200
    assert server.post(CHAT, iter([body[:9], body[9:]])).status == 200
    for large in (body + b" ", iter([body, b" "]), body * 2000):
        assert server.post(CHAT, large).error["code"] == "request_too_large"
    with server.connect() as connection:
        connection.sendall(head("Content-Length: 5000", "Expect: 100-continue"))
        assert read_to_end(connection).startswith(b"HTTP/1.1 413")


def test_compressed_body_is_refused_by_name(serve):
    reply = serve().post(CHAT, b"\x1f\x8b", {"Content-Encoding": "gzip"})
    assert reply.status == 415 and "gzip" in reply.error["message"]


@pytest.mark.parametrize(
    ("opening", "answer"), [(head("Content-Length: 99999"), b"HTTP/1.1 408"), (b"GET / HTTP/1.1\r\nX: ", b"")]
)
def test_trickle_does_not_outlast_the_upload_timeout(serve, opening, answer):
    server = serve("--upload-timeout", "0.3")
    with server.connect() as connection:
        connection.sendall(opening)

        def trickle():
            return select.select([connection], [], [], 0)[0] or not connection.send(b"x")

        wait_for(trickle, seconds=20)
        assert read_to_end(connection)[:12] == answer


def test_health_is_answered_beside_many_idle_connections(serve):
    server = serve()
    with contextlib.ExitStack() as stack:
        for _ in range(300):
            stack.enter_context(server.connect())
        assert server.metrics()["qwarc_connections"] > 300
        assert server.chat().content == "Echo: hi"


def test_flags_set_the_defaults_and_requests_override_them(serve):
    server = serve("--temp", "0", "--top-k", "0", "--nothink", env={"QWARC_PRESENCE_PENALTY": "1.5"})
    server.chat()
    server.chat(temperature=0.5, chat_template_kwargs={"enable_thinking": True})
    plain, asked = wait_for(lambda: len(server.sessions()) == 2 and server.sessions())
    assert [plain[name] for name in ("temperature", "top_k", "top_p", "presence_penalty")] == [
        0,
        0,
        0.8,  # the default without thinking
        1.5,
    ]
    assert plain["prompt"].endswith("</think>\n\n")
    assert asked["temperature"] == 0.5 and asked["prompt"].endswith("<think>\n")


def test_thinking_budget_flag(serve):
    server = serve("--thinking-budget", "20")
    server.script("x" * 100)
    message = server.chat().json["choices"][0]["message"]
    assert message["reasoning_content"].count("x") <= 20 < message["content"].count("x")


def test_log_is_json_lines_with_ids_and_no_prompt_text(serve):
    server = serve()
    reply = server.chat("swordfish")
    server.post(CHAT, {"messages": [{"role": "swordfish", "content": "swordfish"}]})
    server.post(CHAT, b'{"swordfish": swordfish}')
    server.get("/a%0A%22%FF%1B")
    server.stop()
    lines = [json.loads(line) for line in server.log_path.read_bytes().splitlines()]
    assert all({"time", "level", "message"} <= set(line) for line in lines)
    assert "swordfish" not in server.log
    (line,) = [line for line in lines if line.get("status") == 200]
    assert line["request"] == reply.headers["X-Request-Id"]
    assert line["output_tokens"] == reply.json["usage"]["completion_tokens"]
    assert '/a\n"\ufffd\x1b' in [line.get("path") for line in lines]


def test_log_is_plain_and_inert_on_a_terminal(serve):
    folder = serve().folder
    screen, terminal = pty.openpty()
    process = subprocess.Popen([SCRIPTED, "serve", "-m", folder, "--port", "0"], stderr=terminal)
    shown = b""

    def read_until(pattern):
        nonlocal shown
        while not (match := re.search(pattern, shown)):
            assert select.select([screen], [], [], PATIENCE)[0]
            shown += os.read(screen, 4096)
        return match

    try:
        port = int(read_until(rb"qwarc: listening on http://127.0.0.1:(\d+)\s")[1])
        connection = http.client.HTTPConnection("127.0.0.1", port)
        connection.request("GET", "/%1B[2J%0Aqwarc:")
        read_until(rb"status=404")
        assert b"\x1b[2J" not in shown and b"/\\x1b[2J\r\n    qwarc:" in shown
    finally:
        process.kill()
        process.wait()
        os.close(screen)
        os.close(terminal)


def test_metrics_count_what_happened(serve):
    server = serve()
    usages = [server.chat("the same words").json["usage"] for _ in range(2)]
    server.get('/x"y')
    metrics = server.metrics()
    cached = usages[1]["prompt_tokens_details"]["cached_tokens"]
    output = sum(usage["completion_tokens"] for usage in usages)
    assert metrics['qwarc_prompt_tokens_total{source="cache"}'] == cached > 0
    assert metrics['qwarc_prompt_tokens_total{source="read"}'] == 2 * usages[0]["prompt_tokens"] - cached
    assert metrics["qwarc_output_tokens_total"] == output
    assert metrics['qwarc_cache_lookups_total{result="hit"}'] == 1
    assert metrics["qwarc_time_to_first_token_seconds_count"] == 2
    assert metrics["qwarc_time_per_token_seconds_count"] == output - 2
    assert metrics['qwarc_http_responses_total{route="other",status="404"}'] == 1
    assert metrics["process_resident_memory_bytes"] > 1e6


def test_metrics_pass_promtool(serve):
    promtool, server = find_tool("promtool"), serve()
    server.chat()
    text = server.get("/metrics").body.decode()
    run(promtool, "check", "metrics", input=text)
    spoiled = text.replace("qwarc_output_tokens_total", "qwarc_output_tokens")
    assert run(promtool, "check", "metrics", input=spoiled, check=False).returncode != 0
