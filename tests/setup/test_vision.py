"""How `qwarc setup` brings the vision tower, also to a folder that it made without one."""

import json
import shutil

import pytest

from tests.api.dialects import RESPONSES, respond
from tests.harness import ROOT
from tests.setup.hub import Reply
from tests.setup.test_setup import OTHER_MODEL, files_of

SEEING = ROOT / "build" / "models" / "seeing"
TOWER = sorted(path.name for path in SEEING.glob("*_vision_*"))
BLOCKS = "openvino_vision_embeddings_merger_model.bin"


def pinned(folder):
    lock = json.loads((folder / "qwarc.lock").read_text())
    return lock["files"], sorted(file["name"] for file in lock.get("vision_files", []))


def fetched(hub):
    return sorted({path.rpartition("/")[2] for path, *_ in hub.requests if "/resolve/" in path})


@pytest.fixture
def text_only(setup, hub, folder):
    """A folder as a qwarc that knew no tower left it, whose commit on the hub has one."""
    hub.publish({name: data for name, data in files_of(SEEING).items() if name not in TOWER})
    setup()
    hub.files.update(files_of(SEEING))
    hub.publish(files_of(OTHER_MODEL))  # main has moved on
    hub.requests.clear()
    return folder


def test_the_tower_is_downloaded_pinned_and_mended(qwarc, setup, hub, folder):
    hub.publish(files_of(SEEING))
    setup()
    assert len(TOWER) == 6 and pinned(folder)[1] == TOWER
    (folder / BLOCKS).write_bytes(hub.files[BLOCKS][:-4] + b"oops")
    assert f"{BLOCKS} has changed" in qwarc("lock", "-m", folder, check=False).stderr
    assert "mending" in setup() and (folder / BLOCKS).read_bytes() == hub.files[BLOCKS]
    hub.requests.clear()
    setup()
    assert not hub.requests


def test_adding_the_tower_keeps_the_lock_and_all_that_was_stored(setup, hub, text_only, serve, tmp_path):
    flags = ["--device", "cpu", "--ctx", "2K", "--require-lock", "--state-dir", tmp_path / "state"]
    question = {"input": "Tell me about lighthouses. " * 20, "max_output_tokens": 16}
    server = serve(*flags, model=text_only)
    first = respond(server, **question)
    server.stop()
    entries, _ = pinned(text_only)

    setup()
    assert fetched(hub) == TOWER and pinned(text_only) == (entries, TOWER)
    server = serve(*flags, model=text_only)
    assert server.get("/v1/models/m").json["input_modalities"] == ["text", "image"]
    assert server.get(f"{RESPONSES}/{first['id']}").json == first
    usage = respond(server, **question)["usage"]
    assert usage["input_tokens_details"]["cached_tokens"] > 0.9 * usage["input_tokens"]
    assert '"level":"warn' not in server.log


def test_a_failed_addition_leaves_a_model_that_runs_and_is_finished_later(qwarc, setup, hub, text_only):
    lock = (text_only / "qwarc.lock").read_bytes()
    hub.faults[BLOCKS] = ["cut", Reply(403)]
    assert "cannot see images yet" in setup()
    assert (text_only / "qwarc.lock").read_bytes() == lock
    qwarc("run", "-m", text_only, "--device", "cpu", "--require-lock", "-p", "hi", "-n", 1)
    setup()
    assert hub.ranges_asked(BLOCKS)[-1] and pinned(text_only)[1] == TOWER


def test_a_copy_gets_the_tower_from_its_source_if_that_is_the_same_model(setup, hub, folder, tmp_path):
    source = shutil.copytree(SEEING, tmp_path / "source", ignore=lambda *_: TOWER)
    setup("--from", source)
    assert "has none that can be used" in setup()
    shutil.copytree(SEEING, source, dirs_exist_ok=True)
    weights = source / "openvino_text_embeddings_model.bin"
    weights.write_bytes(b"x" + weights.read_bytes()[1:])
    assert "now holds another model" in setup()
    shutil.copytree(SEEING, source, dirs_exist_ok=True)
    setup()
    assert pinned(folder)[1] == TOWER and not hub.requests


def test_a_lock_from_before_the_tower_was_read_still_holds(qwarc, tmp_path):
    model = shutil.copytree(SEEING, tmp_path / "model", ignore=lambda *_: TOWER)
    qwarc("lock", "-m", model)
    shutil.copytree(SEEING, model, dirs_exist_ok=True)
    assert qwarc("lock", "-m", model, "--verify").stderr.count("does not cover the vision tower") == 1
    qwarc("lock", "-m", model, "--update")
    (model / BLOCKS).unlink()
    assert f"{BLOCKS} has gone" in qwarc("lock", "-m", model, check=False).stderr
