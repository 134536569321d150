"""`qwarc run --image`, on a tiny model with a vision tower."""

import json

import pytest

from tests.harness import ROOT
from tests.image.samples import noise, saved

MODELS = ROOT / "build" / "models"


@pytest.fixture
def run(qwarc, tmp_path):
    files = {"a.png": saved(noise()), "a, mislabelled.jpg": saved(noise(), "WEBP", lossless=True)}
    files |= {"b.png": saved(noise(seed=1)), "cut.png": saved(noise())[:900], "notes.txt": b"text"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    flags = ["--device", "cpu", "--image-tokens", 6, "-p", "What?", "-n", 1, "--temp", 0]
    return lambda *words, model="seeing", **options: qwarc(
        "run", "-m", MODELS / model, *flags, *words, cwd=tmp_path, **options
    )


def test_the_answer_follows_the_pixels(run, tmp_path):
    def ask(*names):
        result = run(
            "--json", "--dump-logits", "logits", *(word for name in names for word in ("--image", name))
        )
        return len(json.loads(result.stdout)["prompt_tokens"]), (tmp_path / "logits").read_bytes()

    first, other = ask("a.png"), ask("b.png")
    assert first == ask("a, mislabelled.jpg") and first[1] != other[1]
    assert first[0] == other[0] == ask()[0] + 2 * 2 + 2 == ask("a.png", "b.png")[0] - 2 * 2 - 2


def test_an_image_that_cannot_be_seen_is_an_error(run, tmp_path):
    with (tmp_path / "film.png").open("wb") as file:
        file.truncate(300 << 20)
    for words, model, cause in [
        (["gone.png"], "seeing", "cannot read gone.png"),
        (["film.png"], "seeing", "film.png is larger than 256 MiB"),
        (["notes.txt"], "seeing", "notes.txt: it is not a JPEG, PNG, WebP or GIF file"),
        (["a.png", "--image", "cut.png"], "seeing", "1 of the images: its PNG data is damaged or cut short"),
        (["a.png"], "tiny", "has no vision tower"),
        (["a.png", "--raw"], "seeing", "--image needs the chat template"),
    ]:
        result = run("--image", *words, model=model, check=False)
        assert result.returncode and cause in result.stderr and not result.stdout
