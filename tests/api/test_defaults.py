"""What a request leaves open: whether the model thinks, for how long, and how it samples."""

import pytest

from tests.api.dialects import MESSAGES, RESPONSES, THOUGHT, chat_tools, checked, function, respond
from tests.api.test_history import tokens_read_again
from tests.server.harness import CHAT, chat_body


def thinks(server, path, body):
    checked(server.post(path, body))
    return server.sessions()[-1]["prompt"].endswith("<think>\n")


def test_a_short_reply_or_no_think_thinks_only_when_asked(server):
    system = {"messages": [{"role": "system", "content": "Be brief. /no_think"}, *chat_body()["messages"]]}
    for body in (
        chat_body(max_tokens=40),
        chat_body(n_predict=1000),
        chat_body("Title?\n/no_think\n"),
        system,
    ):
        assert not thinks(server, CHAT, body)
        for asked in ({"enable_thinking": True}, {"reasoning_effort": "low"}, {"think": True}):
            assert thinks(server, CHAT, body | asked)
    assert not thinks(server, RESPONSES, {"input": "hi", "max_output_tokens": 40})
    assert thinks(server, MESSAGES, chat_body(max_tokens=40, thinking={"type": "adaptive"}))
    for body in (chat_body(max_tokens=1024), chat_body("What is in docs/no_think"), chat_body("/no_think?")):
        assert thinks(server, CHAT, body)


def test_the_owners_budget_caps_every_spelling_of_effort(serve):
    server = serve("--thinking-budget", 100)
    server.script("x" * 400, keep=True)
    for path, body in (
        (CHAT, chat_body(reasoning_effort="high")),
        (CHAT, chat_body(think="low")),
        (RESPONSES, {"input": "hi", "reasoning": {"effort": "max"}}),
        (MESSAGES, chat_body(thinking={"type": "adaptive"}, output_config={"effort": "high"})),
    ):
        checked(server.post(path, body))
        assert server.sessions()[-1]["output"].startswith("x" * 100 + "\n</think>")


def test_without_that_flag_an_effort_may_pass_the_default_budget(serve):
    server = serve(engine={"record": 0})
    server.script("x" * 17000 + "</think>ok")
    usage = checked(server.chat(reasoning_effort="high")).json["usage"]
    assert usage["completion_tokens_details"]["reasoning_tokens"] == 17001


def sampling_of(server, path, body):
    checked(server.post(path, body))
    return [
        round(server.sessions()[-1][key], 3) for key in ("temperature", "top_p", "top_k", "presence_penalty")
    ]


def test_each_mode_samples_as_the_model_card_says(serve):
    server = serve()
    assert sampling_of(server, CHAT, chat_body()) == [1, 0.95, 20, 1.5]
    for path, body in (
        (CHAT, chat_body(model="a-nothink")),
        (CHAT, chat_body(max_tokens=9)),
        (MESSAGES, chat_body()),
    ):
        assert sampling_of(server, path, body) == [0.7, 0.8, 20, 1.5]
    assert sampling_of(server, CHAT, chat_body(tools=chat_tools(function("f")))) == [1, 0.95, 20, 0]
    assert sampling_of(server, CHAT, chat_body(model="a-nothink", temperature=0)) == [0, 0.8, 20, 0]
    assert sampling_of(server, "/v1/completions", {"prompt": "hi"}) == [1, 0.95, 20, 0]
    assert respond(server, input="hi", model="a-nothink")["temperature"] == 0.7
    server = serve("--temp", 0.5, "--presence-penalty", 0)
    assert sampling_of(server, CHAT, chat_body(model="a-nothink")) == [0.5, 0.8, 20, 0]


def test_headers_come_at_once_and_the_role_with_the_first_token(serve):
    server = serve()
    server.script(fault="hang", fault_at=0)
    call = server.begin_chat(stream=True)
    assert call.response.status == 200
    call.close()
    server.kill()
    server = serve()
    server.script(THOUGHT + "ok", keep=True)
    choices = [event["choices"][0] for event in server.chat(stream=True, n=2).events[:-1]]
    firsts = [(choice["index"], choice["delta"]) for choice in choices if "role" in choice["delta"]]
    assert firsts == [(index, {"role": "assistant", "reasoning_content": "H"}) for index in (0, 1)]


class DropsReasoning:
    def __init__(self):
        self.messages = []

    def ask(self, server, text):
        self.messages.append({"role": "user", "content": text})
        answer = checked(server.post(CHAT, {"messages": self.messages})).content
        self.messages.append({"role": "assistant", "content": answer})
        return answer


class ChainsResponses:
    previous = None

    def ask(self, server, text):
        response = respond(server, input=text, previous_response_id=self.previous)
        self.previous = response["id"]
        return response["output"][-1]["content"][0]["text"]


@pytest.mark.parametrize("kind", [DropsReasoning, ChainsResponses])
def test_reasoning_that_we_put_back_gives_way_oldest_first(serve, kind):
    server, client = serve("--ctx", 8192), kind()
    for turn in range(20):
        server.script(f"<{turn}>" + "x" * 1500 + f"\n</think>\n\nAnswer {turn}.")
        assert client.ask(server, f"Question {turn}?") == f"Answer {turn}."
    sessions = server.sessions()
    for turn, session in enumerate(sessions[1:], 1):
        kept = [earlier for earlier in range(turn) if f"<{earlier}>" in session["prompt"]]
        assert kept == list(range(kept[0], turn))
        assert all(f"Answer {earlier}." in session["prompt"] for earlier in range(turn))
    # Room is made in large steps, so most turns still read only what is new.
    pairs = [
        pair
        for pair in zip(sessions[1:], sessions, strict=False)
        if pair[0]["prompt"].startswith(pair[1]["prompt"])
    ]
    assert len(pairs) >= 10 and {tokens_read_again(*pair) for pair in pairs} == {1}


def test_thinking_can_be_hidden_from_the_client(server):
    server.script(THOUGHT + "ok", keep=True)
    for stream in (False, True):
        for path, body in (
            (CHAT, chat_body(include_reasoning=False)),
            (RESPONSES, {"input": "hi", "reasoning": {"exclude": True}}),
        ):
            reply = checked(server.post(path, body | {"stream": stream}))
            assert b'"H' not in reply.body and b'"o' in reply.body
            assert server.sessions()[-1]["output"].startswith("Hm.")
