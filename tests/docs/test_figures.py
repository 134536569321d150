"""The manual's figures are those of bench/results.

results/ holds what `TRIAL=1 bench/measure` wrote on a CPU: reference/ with `--device cpu` and llama.cpp, and
kernels/ on an OpenCL runtime.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

from bench import report, tables
from bench.results import Mismatch, Results
from tests.harness import ROOT

TRIALS = Path(__file__).parent / "results"
BLANK = "\n".join(f"<!-- figures: {name} -->\n?\n<!-- end -->" for name in tables.PASSAGES)


def rows(text):
    return [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("| ")]


@pytest.fixture
def results(tmp_path):
    return Results(Path(shutil.copytree(TRIALS / "reference", tmp_path / "results")))


def change(results, file, **fields):
    (results.folder / file).write_text(json.dumps(results.read(file) | fields))


def test_the_manual_is_as_measured():
    assert report.update(ROOT, Results(ROOT / "bench/results"), only_checks=True) == []


def test_every_passage_stands_once_in_the_manual():
    text = "".join((ROOT / page).read_text() for page in report.PAGES)
    assert sorted(passage[0] for passage in report.PASSAGE.findall(text)) == sorted(tables.PASSAGES)
    assert text.count("<!-- figures") == text.count("<!-- end -->") == len(tables.PASSAGES)


def test_a_check_names_what_differs_from_the_results_and_changes_nothing(results, tmp_path):
    root = tmp_path / "checkout"
    shutil.copytree(ROOT / "docs", root / "docs")
    shutil.copy(ROOT / "README.md", root)
    assert report.update(root, results, only_checks=True) == [*report.PAGES, report.PLOT]
    assert all(
        (root / file).read_bytes() == (ROOT / file).read_bytes() for file in (*report.PAGES, report.PLOT)
    )


def test_an_edited_cell_is_put_back(results):
    text = report.rewritten(BLANK, results)
    assert "?" not in text
    cell = f"| {results.rates('export', 'decode')[64]:,.0f} |"
    assert cell in text
    assert report.rewritten(text.replace(cell, "| 9,999 |"), results) == text


def test_each_cell_has_one_figure(results):
    text = report.rewritten(BLANK, results) + tables.kernels(Results(TRIALS / "kernels"))
    bodies = re.findall(r"^\|---.*\n((?:\| .*\n?)+)", text, re.M)
    cells = [cell for body in bodies for row in rows(body) for cell in row[1:]]
    assert len(bodies) >= len(tables.PASSAGES)
    assert not [cell for cell in cells if not re.fullmatch(r"[\d,.]+[K%]?", cell)]


def test_the_peer_gets_its_median_and_its_warm_batches(results):
    (ours,) = (run for run in results.read("UD-Q4_K_M.json")["runs"] if run["length"] == 64)
    (theirs,) = (test for test in results.read("UD-Q4_K_M.llama-decode.json") if test["n_depth"] == 64)
    median = sorted(theirs["samples_ts"])[1]
    ratio = ours["decode"]["tokens_per_second"] / median
    assert rows(tables.peer(results))[-1][-2:] == [f"{median:,.0f}", f"{ratio:.2f}"]
    warm = results.read("UD-Q4_K_M.llama-batches.jsonl")[2:]
    assert rows(tables.batches(results))[-1][1:] == [f"{run['speed_tg']:,.0f}" for run in warm]


def test_a_kernel_at_the_peak_bandwidth_is_at_its_roofline():
    work = Results(TRIALS / "kernels").runs("export")[32]["decode"]
    slowest = max(work["kernels"], key=lambda kernel: kernel["kernel_ms"])
    bandwidth = slowest["bytes"] / slowest["kernel_ms"] / 1e6
    row = rows(tables.kernel_table("decode", work, (bandwidth, 643)))[1]
    assert slowest["name"] in row[0] and row[-1] == "100%"


def test_a_passage_without_results_names_the_missing_file(results):
    (results.folder / "export.http.jsonl").unlink()
    with pytest.raises(Mismatch, match=r"needs .*export.http.jsonl"):
        report.rewritten(BLANK, results)


@pytest.mark.parametrize("key", ["device", "kernels"])
def test_a_table_does_not_mix_runs(results, key):
    change(results, "export.portable.json", **{key: "another"})
    with pytest.raises(Mismatch, match=f"two kinds of {key}.*export.portable has another"):
        tables.files(results)


def test_a_peer_that_fell_back_to_the_cpu_is_not_compared(results):
    change(results, "UD-Q4_K_M.json", device="a GPU", driver="1.0")
    with pytest.raises(Mismatch, match="used no GPU"):
        tables.peer(results)
