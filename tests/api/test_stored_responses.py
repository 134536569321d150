import re

from tests.api.dialects import RESPONSES, prompt_of, respond
from tests.server.harness import Client

USER = {"role": "user", "content": "hi"}


def test_previous_response_id_carries_all_but_the_instructions(server):
    first = respond(server, input="one", instructions="Be brief.")
    second = respond(server, input="two", previous_response_id=first["id"], stream=True)
    assert server.get(f"{RESPONSES}/{second['id']}").json == second
    deleted = server.request("DELETE", f"{RESPONSES}/{first['id']}")
    assert deleted.json == {"id": first["id"], "object": "response", "deleted": True}
    for method in ("GET", "DELETE"):
        assert server.request(method, f"{RESPONSES}/{first['id']}").status == 404

    prompt = prompt_of(server, RESPONSES, {"input": "three", "previous_response_id": second["id"]})
    before = server.sessions()[1]
    assert prompt.startswith(before["prompt"] + before["output"])
    assert "Echo: one" in prompt and "Be brief." not in prompt


def test_an_item_reference_stands_for_the_item(server):
    output = respond(server, input=[USER])["output"]
    references = [{"type": "item_reference", "id": output[0]["id"]}, {"id": output[1]["id"]}]
    whole = prompt_of(server, RESPONSES, {"input": [USER, *output, USER]})
    assert prompt_of(server, RESPONSES, {"input": [USER, *references, USER]}) == whole
    assert server.post(RESPONSES, {"input": [{"id": output[0]["id"] + "7"}]}).status == 404


def check_is_unknown(client, response):
    assert client.get(f"{RESPONSES}/{response['id']}").status == 404
    assert client.request("DELETE", f"{RESPONSES}/{response['id']}").status == 404
    assert client.post(RESPONSES, {"input": [{"id": response["output"][0]["id"]}]}).status == 404
    reply = client.post(RESPONSES, {"input": "hi", "previous_response_id": response["id"]})
    assert (reply.status, reply.json["error"]["code"]) == (400, "previous_response_not_found")


def test_store_false_keeps_nothing(server):
    check_is_unknown(server, respond(server, input="hi", store=False))


def test_another_key_cannot_reach_a_response(serve, tmp_path):
    keys = ["first-key-0123456789", "second-key-0123456789"]
    (tmp_path / "keys").write_text("\n".join(keys))
    server = serve("--api-key-file", tmp_path / "keys")
    owner, other = (Client(server.port, key) for key in keys)
    response = respond(owner, input="hi")
    check_is_unknown(other, response)
    assert owner.get(f"{RESPONSES}/{response['id']}").json == response


def test_responses_survive_a_restart_and_a_damaged_one_is_skipped(serve, tmp_path):
    server = serve("--state-dir", tmp_path / "state")
    kept, damaged = respond(server, input="one"), respond(server, input="two")
    server.stop()
    for path in (tmp_path / "state" / "responses").glob(f"*{damaged['id'].removeprefix('resp_')}*"):
        path.write_bytes(path.read_bytes()[:-1])

    server = serve("--state-dir", tmp_path / "state")
    assert "its checksum is wrong" in server.log
    check_is_unknown(server, damaged)
    assert server.get(f"{RESPONSES}/{kept['id']}").json == kept
    assert "Echo: one" in prompt_of(server, RESPONSES, {"input": "hi", "previous_response_id": kept["id"]})


def test_a_conversation_is_stored_once_however_long_it_grows(serve, tmp_path):
    """An image of 4 MB, then 68 short turns, beside another key's one response."""
    keys = ["first-key-0123456789", "second-key-0123456789"]
    (tmp_path / "keys").write_text("\n".join(keys))
    flags = ["--api-key-file", tmp_path / "keys", "--state-dir", tmp_path / "state"]
    server = serve(*flags)
    heavy, light = (Client(server.port, key) for key in keys)
    kept = respond(light, input="hi")
    server.script("</think>", "ok", keep=True)
    image = {"type": "input_image", "image_url": "data:image/png;base64," + "A" * 4_000_000}
    last = respond(
        heavy, input=[{"role": "user", "content": [image, {"type": "input_text", "text": "turn 0"}]}]
    )
    for turn in range(1, 69):
        last = respond(heavy, input=f"turn {turn}", previous_response_id=last["id"])
    server.stop()
    assert sum(path.stat().st_size for path in (tmp_path / "state" / "responses").iterdir()) < 4_200_000

    server = serve(*flags, key=keys[0])
    assert Client(server.port, keys[1]).get(f"{RESPONSES}/{kept['id']}").json == kept
    prompt = prompt_of(server, RESPONSES, {"input": "turn 69", "previous_response_id": last["id"]})
    assert re.findall(r"turn (\d+)", prompt) == [str(turn) for turn in range(70)]


def test_a_response_outlives_the_deletion_of_its_parent_while_it_runs(server):
    first = respond(server, input="one")
    server.script("</think>", "a slow reply", token_seconds=0.03)
    running = server.send("POST", RESPONSES, {"input": "two", "previous_response_id": first["id"]})
    server.wait_for_queue(1, 0)
    assert server.request("DELETE", f"{RESPONSES}/{first['id']}").status == 200
    second = running.reply().json
    assert "Echo: one" in prompt_of(
        server, RESPONSES, {"input": "three", "previous_response_id": second["id"]}
    )


def test_references_cannot_make_a_small_body_large(server):
    server.script("</think>", "x" * 20_000)
    item = respond(server, input="hi")["output"][-1]
    reply = server.post(RESPONSES, {"input": [{"id": item["id"]}] * 2000})
    assert reply.status == 400 and "above 32 MiB" in reply.error["message"]
