"""Ways to change a synthetic model's files into those of another recipe, or of a bad download."""

import math
import re

LFS_POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 18646205498\n"
ADVICE = "`qwarc setup` downloads"
BITS = {"u4": 4, "u8": 8, "f16": 16}


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(), count=1)
    assert count == 1
    path.write_text(text)


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def store_as(graph, name, kind, shape):
    """Stores a constant as u4 or u8, in new bytes with scales and zero points, and returns its whole name."""
    weights, text = graph.with_suffix(".bin"), graph.read_text()
    number, name = re.search(rf'id="(\d+)" name="([^"]*{name}[^"]*)" type="Const"', text).groups()
    text = re.sub(rf'<layer id="\d+" name="{re.escape(name)}(/scale|/zero_point)?" .*\n', "", text)
    groups = [*shape[:-1], 1]
    parts = [(number, "", kind, shape), (9001, "/zero_point", kind, groups), (9002, "/scale", "f16", groups)]
    for index, suffix, part_kind, sizes in parts:
        offset, size = weights.stat().st_size, math.prod(sizes) * BITS[part_kind] // 8
        overwrite(weights, offset, b"\x11" * size)
        data = f'element_type="{part_kind}" shape="{str(sizes)[1:-1]}" offset="{offset}" size="{size}"'
        layer = f'<layer id="{index}" name="{name}{suffix}" type="Const"><data {data} /></layer>\n'
        text = text.replace("</layers>", layer + "</layers>")
    graph.write_text(text)
    return name
