"""The engine on the kernels. They are slow on a CPU runtime, so only `make check-engine` runs these."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.engine.test_lengths import sweep
from tests.harness import BUILD, ROOT, c_cases, require_opencl, run
from tests.server.harness import TINY, serve  # noqa: F401

LOSSES = 100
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


# `make test` has time for the table's other forms.
@pytest.mark.parametrize("shape", ["--exact tiny", "--fast small"])
def test_the_kernel_table_in_the_other_modes(shape):
    require_opencl()
    lines = run(BUILD / "tests/kernels/table", *shape.split()).stdout.splitlines()
    assert sum(line.startswith("ok ") for line in lines) >= 65


def test_lengths_do_not_matter_on_the_kernels():
    require_opencl()
    # The bar is that of --exact. With 8-bit activations a near-tied expert can flip, which the mean of a
    # short reply does not absorb.
    report = sweep("--device", "opencl", "--exact", "--every-until", "20").stdout
    print(report)
    assert report.count("ok  ") == 3


def complete(server, prompt, **fields):
    body = {"prompt": prompt, "max_tokens": 4, "temperature": 0, "ignore_eos": True, **fields}
    return server.post("/v1/completions", body)


def streamed_text(server, prompt):
    events = complete(server, prompt, stream=True).events
    assert events[-1] == "[DONE]" and events[-2]["choices"][0]["finish_reason"] == "length", events[-2:]
    return "".join(choice["text"] for event in events[:-1] for choice in event["choices"])


@pytest.mark.timeout(1500)
def test_every_request_outlasts_a_device_lost_at_random_moments(serve, level_zero):  # noqa: F811
    server = serve(*ON_DRIVER, "--cache-bytes", "0", model=TINY, env=level_zero.env)
    prompts = [list(range(100, 112)), list(range(500, 504))]

    def ask_both():  # one waits while the other runs
        with ThreadPoolExecutor() as clients:
            return list(clients.map(lambda prompt: streamed_text(server, prompt), prompts))

    expected = ask_both()
    chance = random.Random(1)
    for _ in range(LOSSES):
        level_zero.lose_after(chance.randrange(80))
        while level_zero.loss_is_pending():
            assert ask_both() == expected
    assert server.metrics()["qwarc_device_recoveries_total"] == LOSSES


def test_unload_returns_the_device_memory_and_the_next_turn_is_a_hit(serve, level_zero):  # noqa: F811
    server = serve(*ON_DRIVER, model=TINY, env=level_zero.env)
    prompt = list(range(100, 150))
    first = complete(server, prompt).json
    assert level_zero.allocated_bytes() > 0
    assert server.post("/unload").status == 200
    assert level_zero.allocated_bytes() == 0
    again = complete(server, prompt).json
    assert again["usage"]["prompt_tokens_details"]["cached_tokens"] == len(prompt) - 1
    assert again["choices"][0]["text"] == first["choices"][0]["text"]


def test_a_device_that_stays_lost_ends_the_daemon_for_systemd(serve, level_zero):  # noqa: F811
    server = serve(*ON_DRIVER, model=TINY, env=level_zero.env)
    level_zero.lose_after(3, for_good=True)
    assert complete(server, [1, 2, 3]).status >= 500
    assert server.process.wait(60) == 1
    assert "did not come back" in server.log
