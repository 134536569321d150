"""Rewrites the manual's measured passages and its plot from the JSON of bench/measure: `make figures`.

A passage stands between `<!-- figures: NAME -->` and `<!-- end -->`.
"""

import argparse
import json
import re
import sys
from pathlib import Path

from PIL import Image

from bench.results import PEER_MIX, Mismatch, NotMeasured, Results
from bench.tables import PASSAGES, source

PAGES = ("README.md", "docs/performance.md", "docs/internals/performance.md")
PLOT = "docs/performance.png"
PASSAGE = re.compile(r"<!-- figures: (\w+) -->(\s*).*?(\s*)<!-- end -->", re.S)


def rewritten(text: str, results: Results) -> str:
    def rewrite(passage: re.Match[str]) -> str:
        name, before, after = passage.groups()
        try:
            body = PASSAGES[name](results)
        except NotMeasured as file:
            raise Mismatch(f'the passage "{name}" needs {results.folder / str(file)}') from None
        return f"<!-- figures: {name} -->{before}{body}{after}<!-- end -->"

    return PASSAGE.sub(rewrite, text)


def update_plot(path: Path, results: Results, only_checks: bool) -> bool:
    """Says whether it was stale. Its bytes depend on matplotlib's version, so it carries its own data."""
    with Image.open(path) as picture:
        shown = picture.info.get("Description")
    try:
        curves = results.curves()
    except NotMeasured as file:
        raise Mismatch(f"the plot needs {results.folder / str(file)}") from None
    title = source(results.machine(*results.measured(["export", PEER_MIX]))).replace("`", "")
    description = json.dumps([title, curves])
    if shown != description and not only_checks:
        from bench.plot import draw  # a check needs no matplotlib

        draw(curves, title, description, path)
    return shown != description


def update(root: Path, results: Results, only_checks: bool) -> list[str]:
    """Gives the files that were stale. After a mismatch, none has been changed."""
    texts = {page: rewritten((root / page).read_text(), results) for page in PAGES}
    stale = [page for page, text in texts.items() if text != (root / page).read_text()]
    plot_was_stale = update_plot(root / PLOT, results, only_checks)
    if not only_checks:
        for page in stale:
            (root / page).write_text(texts[page])
    return stale + [PLOT] * plot_was_stale


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("results", type=Path, help="the folder that bench/measure has filled")
    parser.add_argument("--root", type=Path, default=Path(), help="the checkout (default: this folder)")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if anything would")
    options = parser.parse_args()
    try:
        stale = update(options.root, Results(options.results), options.check)
    except Mismatch as error:
        sys.exit(str(error))
    if stale and options.check:
        sys.exit(f"not as measured in {options.results}: {', '.join(stale)}. Run `make figures`.")
    print(f"rewrote {', '.join(stale)}" if stale else "nothing to rewrite")


if __name__ == "__main__":
    main()
