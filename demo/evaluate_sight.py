"""The demo model's accuracy on drawings, sent as files through OpenAI's and Anthropic's own packages.

Nothing here is shared with training: Pillow draws the shapes, their colours come from ranges of hue, and real
codecs compress them.
"""

import argparse
import base64
import collections
import colorsys
import contextlib
import io
import itertools
import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import anthropic
import openai
from PIL import Image, ImageDraw

from gate.qwarc import Build, Server
from gate.report import table

VIVID = ((0.75, 1), (0.85, 1))
RANGES = {  # of hue in degrees, saturation and value
    "red": ((-8, 6), *VIVID),
    "orange": ((26, 38), (0.8, 1), (0.93, 1)),
    "yellow": ((52, 62), (0.7, 1), (0.92, 1)),
    "green": ((100, 145), (0.6, 1), (0.45, 1)),
    "blue": ((205, 240), (0.6, 1), (0.6, 1)),
    "purple": ((270, 295), (0.55, 1), (0.5, 0.85)),
    "pink": ((325, 345), (0.28, 0.58), (0.95, 1)),
    "brown": ((20, 32), (0.6, 0.9), (0.38, 0.58)),
    "black": ((0, 0), (0, 0), (0, 0.1)),
    "grey": ((0, 0), (0, 0), (0.42, 0.62)),
    "white": ((0, 0), (0, 0), (0.96, 1)),
}
CORNERS = {"circle": 0, "square": 4, "triangle": 3, "star": 10}
ASPECTS = (1, 1, 4 / 3, 3 / 4, 3 / 2, 16 / 9, 9 / 16, 2)
SMALLEST_SIDE, LARGEST_SIDE = 64, 2560  # the longer side, in pixels
CODECS = ("png", "jpeg", "webp")


@dataclass(frozen=True)
class Drawing:
    colour: str
    shape: str
    size: tuple[int, int]
    codec: str
    file: str  # base64

    @property
    def url(self) -> str:
        return f"data:image/{self.codec};base64,{self.file}"


def make_drawing(seed: int, codec: str, largest_side: int = LARGEST_SIDE) -> Drawing:
    """One shape, filled or in outline, upright or turned, anywhere on a plain ground."""
    chooser = random.Random(f"drawing {seed}")
    colour, shape = chooser.choice(list(RANGES)), chooser.choice(list(CORNERS))
    hue, saturation, value = (chooser.uniform(*each) for each in RANGES[colour])
    ink = tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value))
    is_dark = colour == "white" or (colour != "black" and chooser.random() < 0.15)
    paper = chooser.choice(
        ["black", "#1e1e1e"] if is_dark else ["white", "white", "white", "#f0f0f0", "ivory"]
    )

    longer, aspect = (
        SMALLEST_SIDE * (largest_side / SMALLEST_SIDE) ** chooser.random(),
        chooser.choice(ASPECTS),
    )
    size = round(longer * min(aspect, 1)), round(longer / max(aspect, 1))
    radius = min(size) * chooser.uniform(0.18, 0.48)
    x, y = (chooser.uniform(radius, side - radius) for side in size)
    turn = chooser.uniform(0, 2 * math.pi) if chooser.random() < 0.3 else math.pi / 4 * (shape == "square")
    pen: dict[str, Any] = {"fill": ink}
    if chooser.random() < 0.2:
        pen = {"outline": ink, "width": max(2, round(radius * chooser.uniform(0.03, 0.12)))}

    image = Image.new("RGB", size, paper)
    corners = []
    for corner in range(CORNERS[shape]):
        angle = turn + 2 * math.pi * corner / CORNERS[shape]
        reach = radius * (0.4 if shape == "star" and corner % 2 else 1)
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    if corners:
        ImageDraw.Draw(image).polygon(corners, **pen)
    else:
        ImageDraw.Draw(image).circle((x, y), radius, **pen)
    file = io.BytesIO()
    image.save(file, codec, quality=chooser.randint(50, 95))
    return Drawing(colour, shape, size, codec, base64.b64encode(file.getvalue()).decode())


class Client:
    def __init__(self, url: str) -> None:
        self.openai = openai.OpenAI(base_url=f"{url}/v1", api_key="none", max_retries=0)
        self.anthropic = anthropic.Anthropic(base_url=url, api_key="none", max_retries=0)

    def chat(self, messages: Any) -> str:
        reply = self.openai.chat.completions.create(model="any", messages=messages, max_tokens=200)
        return reply.choices[0].message.content or ""

    def responses(self, messages: Any) -> str:
        return self.openai.responses.create(model="any", input=messages, max_output_tokens=200).output_text

    def messages(self, messages: Any) -> str:
        reply = self.anthropic.messages.create(model="any", messages=messages, max_tokens=200)
        return "".join(block.text for block in reply.content if block.type == "text")


PICTURE_PARTS: dict[str, Callable[[Drawing], dict[str, Any]]] = {
    "chat": lambda drawing: {"type": "image_url", "image_url": {"url": drawing.url}},
    "responses": lambda drawing: {"type": "input_image", "image_url": drawing.url},
    "messages": lambda drawing: {
        "type": "image",
        "source": {"type": "base64", "media_type": f"image/{drawing.codec}", "data": drawing.file},
    },
}


def ask_both(client: Client, api: str, drawing: Drawing, seed: int) -> dict[str, str]:
    """The answers by topic. One question comes before or after the picture, and one in the next turn."""
    chooser, messages, answers = random.Random(seed), list[dict[str, Any]](), {}
    for topic in chooser.sample(["colour", "shape"], 2):
        parts = [{"type": "input_text" if api == "responses" else "text", "text": f"What {topic} is this?"}]
        if not messages:
            parts.insert(chooser.randrange(2), PICTURE_PARTS[api](drawing))
        messages.append({"role": "user", "content": parts})
        answers[topic] = getattr(client, api)(messages).strip()
        messages.append({"role": "assistant", "content": answers[topic]})
    return answers


def right_answers(drawing: Drawing) -> dict[str, str]:
    return {"colour": f"It is {drawing.colour}.", "shape": f"It is a {drawing.shape}."}


def size_class(drawing: Drawing) -> str:
    side = max(drawing.size)
    return (
        "up to 255 pixels"
        if side < 256
        else "256 to 1,023 pixels"
        if side < 1024
        else "1,024 pixels and more"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("qwarc", help="the binary, and any flags for it")
    parser.add_argument("--model", type=Path, default=Path(__file__).parent / "model")
    parser.add_argument("--drawings", type=int, default=108)
    options = parser.parse_args()
    marks = collections.defaultdict(list)
    with contextlib.closing(Server(Build(options.qwarc, options.model), [])) as server:
        print(server.description, flush=True)
        client = Client(f"http://127.0.0.1:{server.port}")
        routes = itertools.cycle(itertools.product(PICTURE_PARTS, CODECS))
        for seed, (api, codec) in zip(range(options.drawings), routes, strict=False):
            drawing = make_drawing(seed, codec)
            answers, right = ask_both(client, api, drawing, seed), right_answers(drawing)
            if answers != right:
                print(
                    f"drawing {seed}, {drawing.size}, {drawing.colour} {drawing.shape}: {answers}", flush=True
                )
            for group in enumerate(["all", api, codec, size_class(drawing)]):
                marks[group].append([*(answers[topic] == right[topic] for topic in right), answers == right])
    rows = (
        [name, str(len(marked)), *(str(sum(column)) for column in zip(*marked, strict=True))]
        for (_, name), marked in sorted(marks.items())
    )
    print(table("drawings|sent|colour right|shape right|both right", rows))


if __name__ == "__main__":
    main()
