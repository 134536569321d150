"""What the state folder holds, and what erases it: `store: false`, DELETE, `--persist` and `qwarc forget`."""

import json
import shutil
import struct

import pytest

from tests.api.dialects import RESPONSES, checked, prompt_of, respond
from tests.harness import QWARC, ROOT, run
from tests.server.harness import CHAT, TINY, wait_for

SECRET = "the vault code is 8271"
USER = {"role": "user", "content": "hi"}
SAMPLE = ROOT / "tests" / "api" / "state-v1"


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


def files(state, store="*"):
    return [path for path in state.glob(f"{store}/*") if path.is_file()]


def stores_with(state, text, tokens=None):
    """Those with a file that holds the text or its tokens. The scripted model's tokens are the bytes."""
    tokens = tokens or text.encode()
    needles = [text.encode(), struct.pack(f"<{len(tokens)}i", *tokens)]

    def holds(path):
        try:
            return any(needle in path.read_bytes() for needle in needles)
        except FileNotFoundError:  # one that was being written
            return False

    return {path.parent.name for path in state.rglob("*") if path.is_file() and holds(path)}


def delete(server, response):
    return server.request("DELETE", f"{RESPONSES}/{response['id']}")


def forget(state, **options):
    return run(QWARC, "forget", "--state-dir", state, **options)


class Real:
    """The real engine on a random model."""

    def __init__(self, serve, state):
        self.serve, self.state = serve, state
        self.start()
        self.tokens = self.server.post("/tokenize", {"content": SECRET}).json["tokens"][1:-1]

    def start(self, *flags):
        self.server = self.serve(
            "--device", "cpu", "--ctx", "2K", "--state-dir", self.state, *flags, model=TINY
        )

    def respond(self, text, **fields):
        return checked(self.server.post(RESPONSES, {"input": text, "max_output_tokens": 8, **fields})).json

    def save_all(self):
        assert self.server.post("/unload").status == 200

    def holders(self):
        return stores_with(self.state, SECRET, self.tokens)


@pytest.fixture
def real(serve, state):
    return Real(serve, state)


def cached(response):
    return response["usage"]["input_tokens_details"]["cached_tokens"]


def test_store_false_stays_in_memory_through_an_unload_unless_the_owner_opts_in(real):
    real.respond(SECRET, store=False)
    real.save_all()
    assert cached(real.respond(SECRET, store=False)) > 0
    real.server.stop()
    assert not files(real.state)

    real.start("--persist", "always")
    real.respond(SECRET, store=False)
    real.server.stop()
    assert real.holders() == {"prefixes"}


def test_delete_leaves_a_turn_only_while_a_later_response_needs_it(real):
    other = real.respond("Something else.")
    first = real.respond(SECRET)
    second = real.respond("Go on.", previous_response_id=first["id"])
    real.server.stop()
    assert real.holders() == {"prefixes", "responses"}

    real.start()
    assert delete(real.server, first).status == 200
    assert real.holders() == {"responses"}
    third = real.respond("And on.", previous_response_id=second["id"])
    real.save_all()
    assert real.holders() == {"prefixes", "responses"}
    assert [delete(real.server, each).status for each in (second, third)] == [200, 200]
    assert not real.holders()
    assert cached(real.respond("Go on.", previous_response_id=other["id"])) > 0
    real.server.stop()
    assert not real.holders()


def test_a_cancelled_response_leaves_nothing(real):
    call = real.server.send("POST", RESPONSES, {"input": SECRET, "ignore_eos": True, "stream": True})
    next(event for event in call.events() if event["type"].endswith(".delta"))
    call.close()
    real.server.wait_for_queue(0, 0)
    real.server.stop()
    assert not files(real.state)


@pytest.mark.parametrize("when", ["running", "stopped", "killed"])
def test_forget_erases_every_store(real, when):
    response = real.respond(SECRET)
    real.save_all()
    wait_for(lambda: real.holders() == {"prefixes", "responses"})
    real.respond(SECRET + ", still in memory")
    (real.state / "notes.txt").write_text("not qwarc's")
    {"running": lambda: None, "stopped": real.server.stop, "killed": real.server.kill}[when]()

    assert "Erased" in forget(real.state).stdout
    assert not files(real.state) and (real.state / "notes.txt").exists()
    if when != "running":
        real.start()
    assert real.server.get(f"{RESPONSES}/{response['id']}").status == 404
    assert cached(real.respond(SECRET, store=False)) == 0
    later = real.respond("Later.")
    real.server.stop()
    assert not real.holders() and stores_with(real.state, later["id"]) == {"responses"}


def ask_to_think(server, path, **fields):
    server.script(SECRET, "</think>", "An answer.")
    body = {"input": [USER]} if path == RESPONSES else {"messages": [USER], "max_tokens": 20_000}
    return checked(server.post(path, body | fields)).json


def recalls_secret(server):
    messages = [USER, {"role": "assistant", "content": "An answer."}, USER]
    server.script("Hm.", "</think>", "More.")
    return SECRET in prompt_of(server, CHAT, {"messages": messages})


@pytest.mark.parametrize("path", [CHAT, RESPONSES])
def test_the_reasoning_of_a_store_false_reply_is_remembered_only_in_memory(serve, state, path):
    server = serve("--state-dir", state)
    ask_to_think(server, path, store=False)
    assert recalls_secret(server)
    server.stop()
    assert not files(state), "a prompt with that reasoning put back must stay in memory too"

    server = serve("--state-dir", state, env={"QWARC_PERSIST": "always"})
    ask_to_think(server, path, store=False)
    server.stop()
    assert stores_with(state, SECRET) == {"history"}


def test_delete_erases_a_reply_from_the_history_and_spares_its_twin(serve, state):
    server = serve("--state-dir", state)
    server.script("Another thought.", "</think>", "An answer.")
    respond(server, input=[USER])
    response = ask_to_think(server, RESPONSES)
    wait_for(lambda: stores_with(state, SECRET) == {"history", "responses"})
    assert delete(server, response).status == 200
    assert not stores_with(state, SECRET) and not recalls_secret(server)
    assert "Another thought." in server.sessions()[-1]["prompt"]


def test_a_file_that_will_not_go_is_an_error_for_delete_and_forget(serve, state):
    server = serve("--state-dir", state)
    response = respond(server, input=SECRET)
    path = wait_for(lambda: list(state.glob(f"responses/*{response['id'].removeprefix('resp_')}0")))[0]
    path.unlink()
    path.mkdir()  # unlike a read-only folder, this stops root too

    reply = delete(server, response)
    assert reply.status == 500 and "could not be deleted" in reply.error["message"]
    assert server.get(f"{RESPONSES}/{response['id']}").status == 200
    for step in (lambda: None, server.stop):
        step()
        result = forget(state, check=False)
        assert result.returncode == 1 and f"cannot remove {path}" in result.stderr
    path.rmdir()
    forget(state)
    assert not files(state)


def test_forget_names_a_folder_that_is_not_there(state):
    result = forget(state, check=False)
    assert result.returncode == 1 and str(state) in result.stderr and not state.exists()


def test_forget_waits_for_a_server_that_is_loading(serve, state):
    server = serve("--state-dir", state)
    response = respond(server, input=SECRET)
    server.stop()
    server = serve("--state-dir", state, engine={"load_seconds": 0.5}, ready=False)
    forget(state)
    assert not files(state) and server.get(f"{RESPONSES}/{response['id']}").status == 404


def test_persist_never_writes_nothing_and_forget_still_works(serve, state):
    server = serve("--state-dir", state)
    respond(server, input="before")
    server.stop()
    before = files(state)
    server = serve("--state-dir", state, env={"QWARC_PERSIST": "never"})
    assert "still holds conversations" in server.log
    response = respond(server, input=SECRET)
    assert server.get(f"{RESPONSES}/{response['id']}").status == 200
    server.stop()
    assert files(state) == before

    server = serve("--state-dir", state, "--persist", "never")
    response = respond(server, input=SECRET)
    forget(state)
    assert not files(state) and server.get(f"{RESPONSES}/{response['id']}").status == 404


def test_a_second_server_uses_no_part_of_the_folder(serve, state):
    first = serve("--state-dir", state)
    response = respond(first, input="one")
    wait_for(lambda: stores_with(state, response["id"]))
    second = serve("--state-dir", state)
    assert "another qwarc is using it" in second.log
    assert delete(second, response).status == 404
    respond(second, input=SECRET)
    second.stop()
    assert not stores_with(state, SECRET) and stores_with(state, response["id"])


def test_the_stores_of_version_0_1_open_whole_and_can_be_erased(serve, state):
    """Version 0.1.0 wrote the sample with its clock in the year 2200, so that it does not expire.

    It has a conversation of two responses, the second with a call, and then a chat completion.
    """
    first, second = json.loads((SAMPLE / "replies.json").read_text())
    shutil.copytree(SAMPLE, state, ignore=shutil.ignore_patterns("*.json"))
    for _ in range(2):  # the first start gives the files a date in the present
        server = serve("--state-dir", state)
        assert [server.get(f"{RESPONSES}/{each['id']}").json for each in (first, second)] == [first, second]
        messages = [USER, {"role": "assistant", "content": "Hello."}, USER]
        assert "Kept.\n</think>\n\nHello." in prompt_of(server, CHAT, {"messages": messages})
        server.stop()

    server = serve("--state-dir", state)
    result = {"type": "function_call_output", "call_id": second["output"][-1]["call_id"], "output": "Done."}
    third = respond(server, input=[result], previous_response_id=second["id"])
    prompt = prompt_of(
        server, RESPONSES, {"input": "Thanks.", "previous_response_id": third["id"], "store": False}
    )
    places = [
        prompt.index(text) for text in ("Question one.", "Answer one.", "Question two.", "notes.txt", "Done.")
    ]
    assert places == sorted(places)

    assert (
        stores_with(state, "Thought one.") == stores_with(state, "Thought two.") == {"history", "responses"}
    )
    assert [delete(server, each).status for each in (first, second, third)] == [200] * 3
    assert not any(stores_with(state, text) for text in ("Question one.", "Thought one.", "Thought two."))
    assert stores_with(state, "Kept.") == {"history"}
