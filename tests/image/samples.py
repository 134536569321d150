"""Picture files of every kind, what Pillow makes of them, and what qwarc does."""

import io
import struct
import zlib

import numpy as np
from PIL import Image, ImageOps

from tests.harness import BUILD, run

DECODE = BUILD / "tests" / "image" / "decode"
FORMATS = ["JPEG", "PNG", "WEBP", "GIF"]


def noise(width=75, height=53, mode="RGB", seed=0):
    values = np.random.default_rng(seed).bytes(width * height * Image.getmodebands(mode))
    return Image.frombytes(mode, (width, height), values)


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def exif(orientation, endian=">"):
    tags = Image.Exif()
    tags.endian = endian
    tags.update({0x010F: "maker", 0x0112: orientation})
    return tags.tobytes()


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def raw_png(width, height, depth, colour_type, rows, interlaced=False, before=b"", after=b""):
    """For what Pillow reads but does not write."""
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, interlaced)
    pixels = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows), 1))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + before + pixels + after + chunk(b"IEND", b"")


def png_of(values, colour_type, **options):
    return raw_png(*values.shape[1::-1], values.itemsize * 8, colour_type, map(bytes, values), **options)


def blank_png(width, height):
    """A few kilobytes, whatever its size."""
    return raw_png(width, height, 1, 0, [bytes((width + 7) // 8)] * height)


def interlaced_png(values):
    passes = [
        (0, 0, 8, 8),
        (0, 4, 8, 8),
        (4, 0, 8, 4),
        (0, 2, 4, 4),
        (2, 0, 4, 2),
        (0, 1, 2, 2),
        (1, 0, 2, 1),
    ]
    rows = [row.tobytes() for y, x, down, across in passes for row in values[y::down, x::across]]
    return raw_png(*values.shape[1::-1], 8, 2, rows, interlaced=True)


def varieties():
    rgb, rgba, palette = noise(), noise(mode="RGBA"), noise().quantize(200)
    deep = np.random.default_rng(1).integers(0, 65536, (53, 75, 4)).astype(">u2")
    more_frames = {"save_all": True, "append_images": [noise(seed=2)]}
    files = {
        "jpeg 4:2:0": saved(rgb, "JPEG"),
        "jpeg 4:2:2": saved(rgb, "JPEG", subsampling=1),
        "jpeg 4:4:4": saved(rgb, "JPEG", subsampling=0, quality=95),
        "jpeg progressive": saved(rgb, "JPEG", progressive=True),
        "jpeg restarts": saved(rgb, "JPEG", restart_marker_blocks=3),
        "jpeg rgb": saved(rgb, "JPEG", keep_rgb=True),
        "jpeg grey": saved(noise(mode="L"), "JPEG"),
        "jpeg cmyk": saved(noise(mode="CMYK"), "JPEG"),
        "jpeg with a second picture": saved(rgb, "MPO", **more_frames),
        "jpeg with xmp": saved(rgb, "JPEG", xmp=b"<x/>", exif=exif(6, "<")),
        "png rgb": saved(rgb),
        "png rgba": saved(rgba),
        "png grey": saved(noise(mode="L")),
        "png grey and alpha": saved(noise(mode="LA")),
        "png one bit": saved(noise(mode="1")),
        "png palette": saved(palette),
        "png four bits": saved(rgb.quantize(16), bits=4),
        "png palette with alpha": saved(palette, transparency=bytes(range(200))),
        "png clear grey": saved(noise(mode="L"), transparency=7),
        "png clear colour": saved(rgb, transparency=rgb.getpixel((3, 3))),
        "png 16 bits": png_of(deep[..., :3].copy(), 2),
        "png 16 bits with alpha": png_of(deep, 6),
        "png interlaced": interlaced_png(np.asarray(rgb)),
        "png gamma": png_of(np.asarray(rgb), 2, before=chunk(b"gAMA", struct.pack(">I", 100000))),
        "png exif last": png_of(np.asarray(rgb), 2, after=chunk(b"eXIf", exif(8)[6:])),
        "png animated": saved(rgb, **more_frames),
        "webp lossy": saved(rgb, "WEBP"),
        "webp lossy with alpha": saved(rgba, "WEBP"),
        "webp lossless": saved(rgba, "WEBP", lossless=True),
        "webp animated": saved(rgb, "WEBP", **more_frames),
        "webp animated, small frame": saved(
            ImageOps.expand(rgba, 20),
            "WEBP",
            save_all=True,
            append_images=[noise(115, 93, "RGBA")],
            lossless=True,
        ),
        "gif": saved(palette, "GIF", interlace=False),
        "gif interlaced": saved(palette, "GIF", interlace=True, comment="text"),
        "gif clear": saved(palette, "GIF", transparency=5),
        "gif animated": saved(rgb, "GIF", loop=0, **more_frames),
    }
    for kind in FORMATS[:3]:
        files |= {f"{kind} turned {code}": saved(rgb, kind, exif=exif(code)) for code in range(10)}
    sizes = [(1, 1), (256, 256), (320, 720), (1280, 333), (33, 900), (3000, 20), (20, 3100)]
    return files | {f"{size}": saved(noise(*size), compress_level=0) for size in sizes}


def upright_on_white(file):
    """As Qwen's own loader does it."""
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(file))).convert("RGBA")
    ground = Image.new("RGB", image.size, "white")
    ground.paste(image, mask=image.getchannel("A"))
    return ground


def decoded(folder, files, most_tokens=2048, wrapper=()):
    """For each file, qwarc's pixels [height][width][3], or its reason for having none."""
    paths = [folder / str(number) for number in range(len(files))]
    for path, file in zip(paths, files, strict=True):
        path.write_bytes(file)
    lines = run(*wrapper, DECODE, most_tokens, *paths).stdout.splitlines()
    return [
        np.fromfile(f"{path}.rgb", np.uint8).reshape(*(int(side) * 32 for side in line.split()), 3)
        if line[0].isdigit()
        else line
        for path, line in zip(paths, lines, strict=True)
    ]


def fitted(sizes, most_tokens):
    """Rows and columns of tokens for each width and height."""
    text = "".join(f"{width} {height}\n" for width, height in sizes)
    return [
        tuple(map(int, line.split())) for line in run(DECODE, most_tokens, input=text).stdout.splitlines()
    ]
