"""The manual's links lead somewhere, and its users' part stays short."""

import re

from tests.harness import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
SOURCE_SUFFIXES = {".c", ".h", ".cl", ".py", ".mk", ".js", ".html", ".env", ".service", ".cfg"}
OTHER_PROJECTS_PAGES = "ggml's "


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, folder, page=None):
    path, _, anchor = link.partition("#")
    target = folder / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def sources():
    yield ROOT / "Makefile"
    for entry in ROOT.iterdir():
        if not entry.name.startswith((".", "build")):
            files = entry.rglob("*") if entry.is_dir() else [entry]
            yield from (file for file in files if file.suffix in SOURCE_SUFFIXES)


def test_every_relative_link_and_anchor_exists():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))]
    assert len(links) > 100
    assert not [(page, link) for page, link in links if not leads_somewhere(link, page.parent, page)]


def test_every_page_that_the_source_names_exists():
    pattern = re.compile(rf"(?<!{OTHER_PROJECTS_PAGES})\bdocs/[\w/-]+\.md(?:#[\w-]+)?")
    names = [(file, name) for file in [*sources(), *PAGES] for name in pattern.findall(file.read_text())]
    assert len(names) > 15
    assert not [(file, name) for file, name in names if not leads_somewhere(name, ROOT)]


def test_the_user_manual_is_under_10000_words():
    assert 0 < sum(len(page.read_text().split()) for page in ROOT.glob("docs/*.md")) < 10_000
