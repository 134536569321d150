"""The engine on the kernels. They are slow on a CPU runtime, so only `make check-engine` runs these."""

import re

import pytest

from tests.engine.test_lengths import sweep
from tests.harness import BUILD, ROOT, c_cases, require_opencl, run
from tests.server.harness import TINY

ON_DRIVER = [
    "--device",
    "level-zero",
    "--exact",
    "--ctx",
    "1024",
    "--chunk",
    "8",
    "--speculate",
    "mtp",
    "--draft-depth",
    "1",
]


@pytest.mark.parametrize("case", c_cases(ROOT / "tests" / "unit" / "test_engine_on_models.c"))
@pytest.mark.parametrize("mode", ["default", "fast"])
def test_on_the_kernels(case, mode):
    require_opencl()
    run(BUILD / "tests" / "unit" / "test_engine_on_models", case, env={"QWARC_TEST_KERNELS": mode})


@pytest.mark.parametrize(
    ("program", "case"),
    [
        (name, case)
        for name in ("waits", "refusals", "chains")
        for case in c_cases(ROOT / f"tests/engine/{name}.c")
    ],
)
def test_at_the_drivers_door(program, case):
    require_opencl()
    run(BUILD / "tests" / "engine" / program, case)


# `make test` has time for the table's other forms.
@pytest.mark.parametrize("shape", ["--exact tiny", "--fast small"])
def test_the_kernel_table_in_the_other_modes(shape):
    require_opencl()
    lines = run(BUILD / "tests/kernels/table", *shape.split()).stdout.splitlines()
    assert sum(line.startswith("ok ") for line in lines) >= 65


def test_lengths_do_not_matter_on_the_kernels():
    require_opencl()
    report = sweep("--device", "opencl", "--every-until", "20").stdout
    print(report)
    assert report.count("ok  ") == 3


def test_no_neighbour_changes_a_reply_on_the_kernels():
    require_opencl()
    flags = ["--device", "opencl", "--chunk", "128", "--requests", "12", "--reply-tokens", "16"]
    report = run(BUILD / "bench/neighbours", "-m", TINY.with_name("tiny-wide"), *flags).stdout
    print(report)
    assert "0 of 24 replies differ" in report
    assert "\n0 pictures" not in report
    fallbacks, rows = map(int, re.search(r"fell back on (\d+) of (\d+) rows", report).groups())
    assert 0 < fallbacks < rows


def complete(server, prompt, **fields):
    body = {"prompt": prompt, "max_tokens": 4, "temperature": 0, "ignore_eos": True, **fields}
    return server.post("/v1/completions", body)


def test_unload_returns_the_device_memory_and_the_next_turn_is_a_hit(serve, level_zero):
    server = serve(*ON_DRIVER, model=TINY, env=level_zero.env)
    prompt = list(range(100, 150))
    first = complete(server, prompt).json
    assert level_zero.allocated_bytes() > 0
    assert server.post("/unload").status == 200
    assert level_zero.allocated_bytes() == 0
    again = complete(server, prompt).json
    assert again["usage"]["prompt_tokens_details"]["cached_tokens"] == len(prompt) - 1
    assert again["choices"][0]["text"] == first["choices"][0]["text"]
