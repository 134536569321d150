"""What the downloader makes of a hub's replies, and of huggingface_hub's settings."""

import json
import re
import time
from email.utils import formatdate

import pytest

from tests.setup.conftest import assert_whole
from tests.setup.hub import OLD_NAME, WEIGHTS, Reply

TOKEN = "hf_secret"


def waits_in(said):
    return [int(seconds) for seconds in re.findall(r"trying again in (\d+) s", said)]


@pytest.mark.parametrize(
    ("subject", "reply"),
    [
        ("revision", Reply(429, {"Retry-After": 1})),
        (WEIGHTS, Reply(429, {"ratelimit": '"resolvers";r=0;t=1', "Retry-After": 9}, b"slow down")),
    ],
)
def test_it_waits_as_long_as_the_hub_asks(setup, hub, folder, subject, reply):
    hub.faults[subject] = [reply]
    assert waits_in(setup()) == [2]
    times = [at for at, (path, *_) in zip(hub.times, hub.requests, strict=True) if subject in path]
    assert times[-1] - times[0] >= 2
    assert_whole(folder, hub.files)


@pytest.mark.parametrize(
    "headers",
    [
        lambda: {"Retry-After": 7230},
        lambda: {"Retry-After": formatdate(time.time() + 7259, usegmt=True)},
        lambda: {"RateLimit": '"api"; r=0; t=7230'},
        lambda: {"RateLimit": '"api";r=5;t=1', "Retry-After": 7230},
    ],
)
def test_a_wait_of_hours_is_reported_and_not_sat_out(setup, hub, headers):
    hub.faults["revision"] = [Reply(429, headers())]
    assert "a wait of 120 minutes" in setup(check=False)


def test_it_backs_off_and_gives_up_after_five_more_tries(setup, hub):
    at_once = [Reply(status, {"Retry-After": 0}) for status in (502, 503, 429, 504)]
    hub.faults["tree"] = [Reply(500), Reply(408), *at_once]
    said = setup(check=False)
    assert waits_in(said) == [1, 2, 1, 1, 1] and "HTTP 504" in said.splitlines()[-1]


@pytest.mark.parametrize("subject", ["revision", WEIGHTS])
@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply(403, {"X-Error-Message": "Over quota", "X-Request-Id": "R=1"}), '"Over quota" (request R=1)'),
        (Reply(403, {"x-error-message": "No"}, b'{"error": "No"}'), 'HTTP 403, "No";'),
        (Reply(400, {}, b'{"error": ["one", "two"], "errors": [{"message": "3"}]}'), '"one; two; 3"'),
        (Reply(403, {}, b"Request has expired\n"), '"Request has expired"'),
        (Reply(403, {"Content-Type": "text/html"}, b"<html>"), "HTTP 403;"),
        (Reply(401, {"X-Error-Code": "GatedRepo"}), "ask for access"),
        (Reply(404, {"X-Error-Code": "RevisionNotFound"}), "no such branch"),
        (Reply(403, {"X-Error-Message": "\x1b[2Jgone"}), '"\\x1b[2Jgone"'),
        (Reply(300), "HTTP 300"),
    ],
)
def test_a_refusal_gives_the_servers_reason(setup, hub, folder, subject, reply, words):
    hub.faults[subject] = [reply]
    said = setup(check=False)
    assert words in said and not waits_in(said)
    assert not [part for part in folder.glob("*.part") if part.stat().st_size]


def test_a_refusal_in_mid_file_gives_its_reason_and_keeps_the_part(setup, hub, folder):
    hub.faults[WEIGHTS] = ["cut", Reply(403, {"X-Error-Message": "Over quota"}, b"{}")]
    assert "Over quota" in setup(check=False)
    assert (folder / f"{WEIGHTS}.part").read_bytes() == hub.files[WEIGHTS][: len(hub.files[WEIGHTS]) // 3]


@pytest.mark.parametrize("faults", [["cut, no length"], ["cut", Reply(416)], ["silent"]])
def test_a_transfer_that_went_wrong_is_tried_again(setup, hub, folder, faults):
    hub.env["HF_HUB_DOWNLOAD_TIMEOUT"] = "1"
    hub.faults[WEIGHTS] = faults
    setup()
    assert_whole(folder, hub.files)


def test_the_hubs_notices_are_shown_once(setup, hub):
    notice = {"X-HF-Warning": "token; It expires soon"}
    hub.faults["revision"] = [Reply(200, notice, json.dumps({"sha": hub.main}).encode())]
    hub.faults["config.json"] = [Reply(200, notice, hub.files["config.json"])]
    assert setup().count("the hub says: It expires soon") == 1


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_listing_is_read_to_its_last_page(setup, hub, folder, elsewhere):
    hub.token = hub.env["HF_TOKEN"] = TOKEN
    hub.page_size, hub.pages_at = 2, hub.storage if elsewhere else hub.front
    setup()
    assert_whole(folder, hub.files)
    assert {head["Authorization"] for _, head, is_storage in hub.requests if is_storage} == {None}


def test_a_renamed_repository_is_followed_with_the_token(setup, hub, folder):
    hub.token = hub.env["HF_TOKEN"] = TOKEN
    setup("--repo", OLD_NAME)
    assert_whole(folder, hub.files)


@pytest.mark.parametrize(
    ("variable", "file"),
    [
        ("HF_TOKEN", None),
        ("HUGGING_FACE_HUB_TOKEN", None),
        ("HF_TOKEN_PATH", ""),
        ("HF_HOME", "token"),
        ("XDG_CACHE_HOME", "huggingface/token"),
        ("HOME", ".cache/huggingface/token"),
    ],
)
def test_the_token_is_found_where_huggingface_hub_keeps_it(setup, hub, tmp_path, variable, file):
    hub.token, pasted, place = TOKEN, f" {TOKEN}\r\n", tmp_path / "place"
    hub.env |= {"HF_TOKEN_PATH": "", "HF_HOME": "", "XDG_CACHE_HOME": "", "HOME": str(tmp_path)}
    hub.env[variable] = pasted if file is None else str(place)
    if file is not None:
        (place / file).parent.mkdir(parents=True, exist_ok=True)
        (place / file).write_text(pasted)
    hub.env["HF_HUB_DISABLE_IMPLICIT_TOKEN"] = "1"
    assert "HTTP 401" in setup(check=False)
    del hub.env["HF_HUB_DISABLE_IMPLICIT_TOKEN"]
    setup()


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("HF_HUB_OFFLINE", "True"),
        ("HF_TOKEN", f"{TOKEN}\nX-Other: header"),
        ("HF_ENDPOINT", "127.0.0.1:{port}"),
        ("HF_HUB_DOWNLOAD_TIMEOUT", "5m"),
    ],
)
def test_a_setting_that_stops_the_download_is_named(setup, hub, variable, value):
    hub.env[variable] = value.format(port=hub.front.server_port)
    said = setup(check=False)
    assert variable in said and TOKEN not in said and not hub.requests


@pytest.mark.parametrize("name", ["https://hub.example/OpenVINO/model", "OpenVINO/a model", "a/b?c"])
def test_what_is_no_repositorys_name_is_refused(setup, hub, name):
    assert "OWNER/MODEL" in setup("--repo", name, check=False) and not hub.requests
