"""`qwarc status`, and how every client finds its server."""

import json
import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.clients.conftest import KEY
from tests.harness import ROOT
from tests.server.harness import wait_for

DIRECT = build_opener(ProxyHandler({}))


def test_it_shows_the_load_and_where_requests_spent_their_time(server, user):
    assert "Speed" not in user.qwarc("status").stdout
    question = "A long question. " * 40
    server.script(
        "Hm.\n</think>\n\nSlowly.", chunk_seconds=0.05, token_seconds=0.005, keep=True, when=question
    )
    first = server.chat(question)
    answer = first.json["choices"][0]["message"]
    turns = [{"role": "user", "content": question}, answer, {"role": "user", "content": "Go on."}]
    second = server.post("/v1/chat/completions", {"messages": turns}).json
    server.script("on and ", loop=True, token_seconds=0.01)
    endless = server.begin_chat(stream=True)
    server.wait_for_queue(running=1, waiting=0)

    status = json.loads(user.qwarc("status", "--json").stdout)
    shown = user.qwarc("status").stdout
    endless.close()
    assert f"qwarc {status['version']}\n" in user.qwarc("--version").stdout
    assert (status["state"], status["context"], status["memory"]["weight_bytes"]) == ("ready", 8000, 1 << 20)
    assert (status["cache"]["hits"], status["cache"]["misses"]) == (1, 1)
    latest, earliest = status["recent"]
    assert latest["cached_tokens"] == second["timings"]["cache_n"] > 600 > latest["read_tokens"]
    assert earliest["output_tokens"] == first.json["usage"]["completion_tokens"]
    rates = sorted(reply["timings"]["predicted_per_second"] for reply in (first.json, second))
    assert rates[0] - 0.1 <= status["speed"]["output_tokens_per_second"] <= rates[1] + 0.1
    for text in ("qwen3.6-35b-a3b", status["device"], "8000 tokens", "1 running, 0 waiting; 2 completed"):
        assert text in shown
    assert "hit by 1 of 2 requests" in shown and first.headers["X-Request-Id"][:8] in shown

    wait_for(lambda: server.post("/unload").status == 200)
    assert "the model is unloaded" in user.qwarc("status").stdout


def test_status_answers_while_the_model_loads_and_env_waits_for_it(serve, user):
    loading = serve(engine={"load_seconds": 1.5}, ready=False)
    assert ": loading, up for" in user.qwarc("status", "--url", loading.url).stdout
    assert "Context window" in user.qwarc("env", "--url", loading.url).stdout


def test_the_copy_of_the_key_goes_only_to_its_own_url(serve, server, user):
    """The other server has the same key, so it would answer if it were sent."""
    other = serve(key=KEY)
    for command in (["status"], ["env"], ["chat", "Hi"]):
        complaint = user.qwarc(*command, "--url", other.url, status=1).stderr
        assert "needs a key: set QWARC_API_KEY" in complaint and f"goes only to {server.url}" in complaint
    user.qwarc("status", env={"QWARC_URL": other.url}, status=1)
    user.qwarc("status", "--url", f"127.1:{server.port}", status=1)  # not even by another name
    user.qwarc("status", "--url", other.url, env={"QWARC_API_KEY": KEY})
    user.qwarc("status", "--url", f"127.0.0.1:{server.port}/v1/")

    (user.home / ".curlrc").write_text(f'proxy = "{other.url}"\n')
    seen = other.metrics()
    user.qwarc("chat", "Hi", env={"http_proxy": other.url, "ALL_PROXY": other.url})
    asked = {
        name
        for name, count in other.metrics().items()
        if "http_responses" in name and count != seen.get(name)
    }
    assert asked == {'qwarc_http_responses_total{route="/metrics",status="200"}'}


def test_a_damaged_copy_of_the_key_matters_only_where_it_is_used(serve, server, user):
    user.give_key(server.url, "")
    assert "holds no key; `sudo qwarc setup` renews it" in user.qwarc("status", status=1).stderr
    user.qwarc("status", env={"QWARC_API_KEY": KEY})
    user.qwarc("status", "--url", serve().url)


def test_status_needs_the_key_and_holds_no_text(server):
    server.chat("A secret question")
    for method, path in (("GET", "/status"), ("GET", "/tokenizer_info"), ("POST", "/infill")):
        with pytest.raises(HTTPError, match="401"):
            DIRECT.open(Request(server.url + path, method=method))
    status = DIRECT.open(Request(f"{server.url}/status", headers={"X-Api-Key": KEY})).read()
    assert len(json.loads(status)["recent"]) == 1 and b"secret" not in status


def test_the_version_is_the_changelogs_latest(user):
    latest = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(), re.M)[1]
    assert user.qwarc("--version").stdout.startswith(f"qwarc {latest}\n")


def test_failures_name_the_next_step(server, user):
    def complaint(*words, **options):
        return user.qwarc("status", *words, status=1, **options).stderr

    assert "refused the key in QWARC_API_KEY" in complaint(env={"QWARC_API_KEY": "wrong"})
    assert "is not a server's URL" in complaint("--url", "ftp://127.0.0.1")
    assert "is not a server's URL" in complaint("--url", f"{server.url}/$(id)")
    assert "so it is not qwarc" in complaint("--url", f"{server.url}/elsewhere", env={"QWARC_API_KEY": KEY})
    user.give_key(server.url, "stale")
    assert "`sudo qwarc setup` renews it" in complaint()
    server.stop()
    assert "`sudo systemctl start qwarc`" in complaint()
