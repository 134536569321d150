"""Prints model/codebooks.c from the data in llama.cpp's `gguf` package."""

from gguf import quants

LINE_LENGTH = 110
HEADER = """\
// Written by tools/codebooks.py. The values are ggml's, under the MIT licence in NOTICE.
#include "model/codebooks.h"

// clang-format off"""


def table(kind: type[quants.IQ2_XXS | quants.IQ2_XS | quants.IQ2_S | quants.IQ3_XXS | quants.IQ3_S]) -> str:
    kind.init_grid()  # type: ignore[no-untyped-call]
    assert kind.grid is not None
    count, width = kind.grid_shape
    lines = [f"const uint8_t {kind.__name__.lower()}_grid[{count}][{width}] = {{", ""]
    for entry in kind.grid.reshape(count, width):
        text = "{" + ",".join(str(int(value)) for value in entry) + "},"
        if len(lines[-1]) + len(text) > LINE_LENGTH:
            lines.append("")
        lines[-1] += text
    return "\n".join([*lines, "};"])


if __name__ == "__main__":
    print(HEADER)
    for grid_type in quants.IQ2_XXS, quants.IQ2_XS, quants.IQ2_S, quants.IQ3_XXS, quants.IQ3_S:
        print(table(grid_type))
