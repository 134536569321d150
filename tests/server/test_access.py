"""Keys, listen addresses, and the Host, Origin and CORS rules."""

import socket

import pytest

from tests.harness import run
from tests.server.harness import CHAT, SCRIPTED, Client, chat_body

KEY = "sk-test-0123456789"


def refusal(*flags, env=None):
    result = run(SCRIPTED, "serve", "-m", ".", "--port", "0", *flags, env=env, check=False, timeout=60)
    assert result.returncode == 1, result.stderr
    assert "listening" not in result.stderr
    return result.stderr


def test_only_health_and_the_page_are_open(serve):
    server = serve(key=KEY)
    stranger = Client(server.port)
    for path in ("/healthz", "/readyz", "/", "/chat.js", "/chat.css"):
        assert stranger.get(path).status == 200
    for method, path in [
        ("GET", "/metrics"),
        ("GET", "/v1/models"),
        ("POST", "/unload"),
        ("GET", "/nowhere"),
    ]:
        reply = stranger.request(method, path)
        assert (reply.status, reply.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert stranger.chat("x" * 3_000_000).error["code"] == "invalid_api_key"
    assert server.chat().content == "Echo: hi"


def test_only_the_whole_key_passes_and_none_is_logged(serve):
    server = serve(key=KEY)
    for wrong in (
        KEY,
        "Bearer",
        f"Bearer {KEY[:-1]}",
        f"Bearer {KEY}0",
        f"Bearer {KEY.upper()}",
        f"Basic {KEY}",
    ):
        assert server.get("/v1/models", {"Authorization": wrong}).status == 401
    assert server.get("/v1/models", {"Authorization": f"bearer  {KEY}"}).status == 200
    assert server.get(f"/v1/models?key={KEY}", {"Authorization": None, "x-api-key": KEY}).status == 200
    server.stop()
    assert KEY[:-1].lower() not in server.log.lower()


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n"), ("utf-8", "\r")]
)
def test_key_file_however_it_was_saved(serve, tmp_path, encoding, line_end):
    keys = tmp_path / "keys"
    keys.write_text("alice\n\n# the build machine\n# José\n  bob ", encoding, newline=line_end)
    server = serve("--api-key-file", keys, key=KEY)
    passes = {key: Client(server.port, key).get("/v1/models").status == 200 for key in ("alice", "bob", KEY)}
    assert all(passes.values()), passes
    assert Client(server.port, "# the build machine").get("/v1/models").status == 401


def test_keys_share_no_cached_prefix(serve, tmp_path):
    (tmp_path / "keys").write_text("alice\nbob\n")
    server = serve("--api-key-file", tmp_path / "keys")
    replies = [Client(server.port, key).chat("a secret " * 50).json for key in ("alice", "bob", "alice")]
    assert [reply["usage"]["prompt_tokens_details"]["cached_tokens"] > 0 for reply in replies] == [0, 0, 1]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (None, "No such file"),
        (b"\n# none\n", "holds no key"),
        ("carol".encode("utf-16-le"), "line 1: a key must be printable ASCII"),
        ("carol\xa0".encode(), "its byte 6 is not"),
        (b"alice\r\n\r\ncarol # laptop\r\n", "line 3: a comment follows the key"),
        (b"carol\t#laptop", "a comment follows the key"),
        (b'"carol"', "in quotes"),
        (b"Bearer carol", "begins with Bearer"),
        (b"export OPENAI_API_KEY=carol", "sets a variable"),
    ],
)
def test_bad_key_file_stops_the_start(tmp_path, contents, cause):
    if contents:
        (tmp_path / "keys").write_bytes(contents)
    message = refusal("--api-key-file", tmp_path / "keys")
    assert cause in message and str(tmp_path / "keys") in message
    assert "carol" not in message.replace(str(tmp_path), "")


def test_a_key_in_the_environment_is_checked_alike():
    assert "QWARC_API_KEY: a comment follows" in refusal(env={"QWARC_API_KEY": "carol # laptop"})


def test_unusual_keys_work_and_one_that_looks_like_two_gets_a_warning(serve, tmp_path):
    keys = ["a#b", "it's", "QUJD==", "alice, bob"]
    (tmp_path / "keys").write_text("\n".join(keys))
    server = serve("--api-key-file", tmp_path / "keys")
    assert [Client(server.port, key).get("/v1/models").status for key in [*keys, "bob"]] == [200] * 4 + [401]
    (warning,) = [line for line in server.log.splitlines() if "one key" in line]
    assert "line 4" in warning and "alice" not in warning


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_listening_beyond_loopback_needs_a_key(host):
    assert "--allow-no-key" in refusal("--host", host, env={"QWARC_API_KEY": ""})


@pytest.mark.parametrize(("flags", "env"), [(["--allow-no-key"], {}), ([], {"QWARC_API_KEY": KEY})])
def test_a_key_or_the_flag_lifts_that(flags, env):
    # No machine has this address, so getting as far as bind() shows that the rule let it through.
    assert "Cannot assign requested address" in refusal("--host", "192.0.2.1", *flags, env=env)


def test_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: Address already in use" in refusal("--port", port)


def test_further_listen_addresses(serve):
    server = serve("--host", "127.0.0.1", "--host", "127.0.0.2", "--host", "localhost")
    for host in ("127.0.0.1", "127.0.0.2"):
        assert Client(server.port, host=host).chat().content == "Echo: hi"


def test_without_a_key_a_foreign_host_is_refused(serve):
    server = serve("--allow-host", "host.docker.internal")
    for host in ("localhost:9", "LOCALHOST.", "[::1]:9", "app.localhost", "Host.Docker.Internal:8000"):
        assert server.get("/v1/models", {"Host": host}).status == 200, host
    for host in ("evil.example", "localhost.evil.example", "127.0.0.1.evil.example", "192.0.2.1:8000"):
        for path in ("/v1/models", "/", "/metrics"):
            assert server.get(path, {"Host": host}).error["code"] == "foreign_host"
    assert server.get("/readyz", {"Host": "proxy.example"}).status == 200


def test_without_a_key_a_foreign_origin_is_refused(serve):
    server = serve()
    for origin in ("https://evil.example", "null", "http://localhost:1", f"{server.url}.evil.example"):
        reply = server.post(CHAT, chat_body(), {"Origin": origin, "Content-Type": "text/plain"})
        assert reply.error["code"] == "foreign_origin"
        assert "Access-Control-Allow-Origin" not in reply.headers
    assert not server.sessions()
    assert server.post(CHAT, chat_body(), {"Origin": server.url}).status == 200


def test_with_a_key_any_host_passes_but_gets_no_cors(serve):
    reply = serve(key=KEY).get("/v1/models", {"Host": "box.example", "Origin": "https://other.example"})
    assert reply.status == 200
    assert "Access-Control-Allow-Origin" not in reply.headers


def test_cors_for_listed_origins(serve):
    browser = Client(serve("--cors-origin", "http://ui.example:3000/", key=KEY).port)
    asks = {"Origin": "http://ui.example:3000", "Access-Control-Request-Headers": "authorization, x-extra"}
    preflight = browser.request("OPTIONS", CHAT, headers=asks)
    assert preflight.status == 204
    assert preflight.headers["Access-Control-Allow-Headers"] == "authorization, x-extra"
    refused = browser.post(CHAT, chat_body(), asks)
    assert (refused.status, refused.headers["Access-Control-Allow-Origin"]) == (401, asks["Origin"])
    assert browser.request("OPTIONS", CHAT, headers={"Origin": "http://ui.example:300"}).status == 403
    assert "is no origin" in refusal("--cors-origin", "ui.example")


def test_page_has_a_strict_policy(serve):
    reply = serve().get("/")
    policy = reply.headers["Content-Security-Policy"]
    assert reply.headers.get_content_type() == "text/html"
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy
