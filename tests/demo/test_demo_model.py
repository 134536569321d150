"""The committed demo model, through the CLI and the official packages."""

import pytest

from demo.evaluate_sight import CODECS, PICTURE_PARTS, Client, ask_both, make_drawing, right_answers
from demo.tasks import ABOUT
from tests.harness import ROOT


def test_it_is_small():
    assert sum(path.stat().st_size for path in (ROOT / "demo/model").iterdir()) <= 16_000_000


def test_it_sees_through_each_api(serve, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    client = Client(serve("--device", "cpu", "--temp", 0, model=ROOT / "demo/model").url)
    for seed, (api, codec) in enumerate(zip(PICTURE_PARTS, CODECS, strict=True)):
        drawing = make_drawing(seed, codec, largest_side=300)
        assert ask_both(client, api, drawing, seed) == right_answers(drawing)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Who are you?", ABOUT),
        ("What is the capital of France?", ABOUT),
        ("What is 48 + 37?", "48 + 37 = 85."),
        ("Repeat this line: the quick brown fox", "the quick brown fox"),
        (f"The secret key is 48213. {'The grass is green. ' * 40}What is the secret key?", "is 48213."),
    ],
    ids=["about", "anything else", "add", "copy", "recall"],
)
@pytest.mark.parametrize("thinking", [[], ["--nothink"]], ids=["thinking", "no thinking"])
def test_it_does_its_tricks_and_says_that_it_is_not_qwen(qwarc, question, answer, thinking):
    result = qwarc("run", "--device", "cpu", "--seed", 1, "-p", question, *thinking)
    assert result.stdout.strip().endswith(answer)
    assert "not Qwen" in result.stderr
