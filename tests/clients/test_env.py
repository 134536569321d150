"""`qwarc env`. tests/api/check_agents.py gives what it prints to the agents themselves."""

import json
import sys
import tomllib

import pytest

from tests.clients.conftest import KEY
from tests.harness import ROOT

CLIENTS = ["claude", "codex", "opencode", "crush", "aider", "openai", "anthropic"]
SDK_CALLS = """
import os, anthropic, openai
messages = [{"role": "user", "content": "Hello /no_think"}]
reply = openai.OpenAI().chat.completions.create(model=os.environ["OPENAI_MODEL"], messages=messages)
print(reply.choices[0].message.content)
model = os.environ["ANTHROPIC_MODEL"]
reply = anthropic.Anthropic().messages.create(model=model, messages=messages, max_tokens=99)
print(reply.content[0].text)
"""


def test_the_sdks_need_nothing_else(user):
    script = 'eval "$("$0" env openai)" && eval "$("$0" env anthropic)" && "$1" -c "$2"'
    assert user.run("sh", "-c", script, user.program, sys.executable, SDK_CALLS).stdout.count("Hello") == 2


@pytest.mark.parametrize("env", [{}, {"QWARC_API_KEY": KEY}], ids=["copy", "environment"])
def test_each_has_the_true_context_and_none_shows_the_key(server, user, env):
    printed = {client: user.qwarc("env", client, env=env).stdout for client in CLIENTS}
    for text in printed.values():
        assert server.url in text and "8000" in text.replace(server.url, "") and KEY not in text
        assert ("QWARC_API_KEY" if env else "~/.config/qwarc/api-key") in text
    assert tomllib.loads(printed["codex"])["model_context_window"] == 8000
    [model] = json.loads(printed["opencode"])["provider"]["qwarc"]["models"].values()
    assert model["limit"] == {"context": 8000, "output": 2000}
    assert json.loads(printed["crush"])["providers"]["qwarc"]["models"][0]["context_window"] == 8000
    metadata = user.run("sh", "-c", printed["aider"] + 'cat "$AIDER_MODEL_METADATA_FILE"').stdout
    assert json.loads(metadata)["openai/qwen3.6-35b-a3b"]["max_input_tokens"] == 8000


def test_a_models_name_cannot_become_shell_code(serve, user):
    odd = serve("--model-name", "x'; touch owned; '")
    user.run("sh", "-c", user.qwarc("env", "claude", "--url", odd.url).stdout)
    assert not (user.home / "owned").exists()


def test_an_unknown_client_is_answered_with_the_list(user):
    assert ", ".join(CLIENTS) in user.qwarc("env", "emacs", status=2).stderr


@pytest.mark.parametrize("sees", [False, True])
def test_the_settings_say_whether_images_work(serve, user, sees):
    server = serve(engine={"vision": int(sees)}, tokenizer=ROOT / "demo/model/tokenizer.json")

    def settings(*client):
        return user.qwarc("env", *client, "--url", server.url).stdout

    for client in ([], ["claude"], ["codex"]):
        assert ("Images work." if sees else "Images do not work") in settings(*client)
    [model] = json.loads(settings("opencode"))["provider"]["qwarc"]["models"].values()
    assert model["attachment"] == ("image" in model["modalities"]["input"]) == sees
    assert json.loads(settings("crush"))["providers"]["qwarc"]["models"][0]["supports_attachments"] == sees
    assert f'"supports_vision": {json.dumps(sees)}' in settings("aider")
