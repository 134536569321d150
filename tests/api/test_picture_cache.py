"""What the real engine remembers of pictures, as a client and the state folder show it."""

import base64
import os
import shutil

import pytest

from tests.api.dialects import RESPONSES, checked
from tests.harness import QWARC, run
from tests.image.samples import noise, saved
from tests.server.harness import TINY, chat_body

TOKENS = 16
EMBEDDINGS_FILE_BYTES = 40 + TOKENS * 256 * 4


def question(seed, before=""):
    url = "data:image/png;base64," + base64.b64encode(saved(noise(64, 64, seed=seed))).decode()
    parts = [{"type": "input_text", "text": before}, {"type": "input_image", "image_url": url}]
    return [{"role": "user", "content": parts}]


class Seeing:
    def __init__(self, serve, state):
        self.serve, self.state = serve, state
        self.start()

    def start(self):
        flags = ["--device", "cpu", "--ctx", "2K", "--image-tokens", TOKENS, "--state-dir", self.state]
        self.server = self.serve(*flags, model=TINY.with_name("seeing"))

    def respond(self, items, **fields):
        body = {"input": items, "max_output_tokens": 8, "temperature": 0, **fields}
        return checked(self.server.post(RESPONSES, body)).json

    def work(self):
        metrics = self.server.metrics()
        return [metrics[f"qwarc_pictures_{done}_total"] for done in ("decoded", "encoded")]

    def saved_files(self):
        assert self.server.post("/unload").status == 200
        return [path for path in self.state.glob("*/*") if path.is_file()]

    def saved_pictures(self):
        return sum(path.stat().st_size == EMBEDDINGS_FILE_BYTES for path in self.saved_files())


@pytest.fixture
def seeing(serve, tmp_path):
    return Seeing(serve, tmp_path / "state")


def unread(response):
    return response["usage"]["input_tokens"] - response["usage"]["input_tokens_details"]["cached_tokens"]


def test_a_resent_picture_costs_nothing_also_after_a_restart(seeing):
    first = seeing.respond(question(1))
    assert unread(seeing.respond(question(2))) > TOKENS
    assert unread(seeing.respond(question(1))) == 1
    assert seeing.work() == [2, 2]
    seeing.server.stop()
    seeing.start()
    assert (
        unread(seeing.respond("And now?", previous_response_id=first["id"])) < first["usage"]["input_tokens"]
    )
    assert unread(seeing.respond(question(2, before="In another conversation: "))) > TOKENS
    assert seeing.work() == [0, 0]


def test_store_false_delete_and_forget_reach_pictures(seeing):
    seeing.respond(question(1), store=False)
    assert not seeing.saved_files()
    deleted = seeing.respond(question(2))
    assert seeing.saved_pictures() == 1
    assert seeing.server.request("DELETE", f"{RESPONSES}/{deleted['id']}").status == 200
    assert not seeing.saved_files()
    seeing.respond(question(2))
    assert seeing.saved_pictures() == 1
    run(QWARC, "forget", "--state-dir", seeing.state)
    assert not seeing.saved_files()
    assert seeing.work() == [3, 3]

    # An unload has emptied the memory so far. Now the picture is still there.
    seeing.respond(question(2))
    seeing.respond(question(2))
    assert seeing.work() == [4, 4]
    run(QWARC, "forget", "--state-dir", seeing.state)
    seeing.respond(question(2))
    assert seeing.work() == [5, 5]


def test_the_note_about_a_damaged_tower_names_no_path(serve, tmp_path):
    model = shutil.copytree(TINY.with_name("seeing"), tmp_path / "private-folder")
    os.truncate(model / "openvino_vision_embeddings_merger_model.bin", 1000)
    server = serve("--device", "cpu", "--ctx", "2K", model=model)
    image = {"type": "image_url", "image_url": question(1)[0]["content"][1]["image_url"]}
    tokens = checked(server.post("/tokenize", chat_body([image]))).json["tokens"]
    prompt = checked(server.post("/detokenize", {"tokens": tokens})).json["prompt"]
    assert "the vision tower cannot be used" in prompt and "private-folder" not in prompt
    assert "private-folder/openvino_vision_embeddings_merger_model.bin" in server.log
