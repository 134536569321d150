"""Measures what pictures cost the server before the vision tower: `make bench-images`.

It counts tokens on the scripted model, which decodes each picture once and remembers none. Each input gets a
new server with 1 GB of data memory.
"""

import base64
import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from bench.expansion import cpu_seconds, resident_megabytes
from tests.harness import ROOT
from tests.image.samples import blank_png, exif, noise, saved
from tests.server.harness import SCRIPTED, Server, chat_body

MEMORY_BYTES = 1 << 30


def picture(width: int, height: int, kind: str, **options: object) -> bytes:
    """Blurred noise, which compresses about as a photograph does."""
    return saved(
        noise(width // 16, height // 16).resize((width, height), Image.Resampling.BICUBIC), kind, **options
    )


# The files of one request, and how many clients send it at once.
INPUTS: dict[str, tuple[Callable[[], list[bytes]], int]] = {
    "PNG, 1920 x 1080": (lambda: [picture(1920, 1080, "PNG")], 1),
    "WebP, 1920 x 1080": (lambda: [picture(1920, 1080, "WEBP")], 1),
    "JPEG, 4032 x 3024, turned": (lambda: [picture(4032, 3024, "JPEG", exif=exif(6))], 1),
    "progressive JPEG, 8192 x 8192": (
        lambda: [picture(8192, 8192, "JPEG", progressive=True, subsampling=0)],
        1,
    ),
    "PNG, 8192 x 8192, 8 clients": (lambda: [blank_png(8192, 8192)], 8),
    "1,000 of those in one request": (
        lambda: [blank_png(8192, 8192)[:-12] + b"%d" % i for i in range(1000)],
        1,
    ),
    "PNG, 30000 x 30000": (lambda: [blank_png(30000, 30000)], 1),
    "20 small PNGs padded to 2 MB": (
        lambda: [picture(256, 256, "PNG").ljust(2_000_000 + i) for i in range(20)],
        1,
    ),
}


def measure(name: str, files: list[bytes], clients: int) -> None:
    parts = [{"type": "image", "data": base64.b64encode(file).decode()} for file in files]
    body = json.dumps(chat_body(parts)).encode()
    program = ["prlimit", f"--data={MEMORY_BYTES}", SCRIPTED]
    tokenizer = ROOT / "demo" / "model" / "tokenizer.json"
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(
            Path(folder), "--ctx", 131072, tokenizer=tokenizer, engine={"vision": 1}, program=program
        ) as server,
    ):
        cpu, memory = cpu_seconds(server), resident_megabytes(server, "VmRSS")
        calls = [server.send("POST", "/tokenize", body) for _ in range(clients)]
        (tokens,) = {call.reply().json["count"] for call in calls}
        cpu, memory = cpu_seconds(server) - cpu, resident_megabytes(server, "VmHWM") - memory
    print(f"{name:32}{len(body) / 1e6:9.1f}{tokens:8}{cpu:7.2f}{memory:9.0f}", flush=True)


if __name__ == "__main__":
    print(f"{'input':32}  body MB  tokens  CPU s  peak MB")
    for name, (make, clients) in INPUTS.items():
        measure(name, make(), clients)
