"""The real binary on a 32 GB laptop, where 14 GiB of freed GPU pages are missing from MemAvailable.

The model has the real layers, 17 GiB of them, and a small vocabulary. Its files are nearly all holes, which
the CPU device maps without reading. tests/unit/test_system_memory.c has the arithmetic.
"""

import re
import shutil
import sys

import pytest

from tests.harness import run
from tests.machine import Machine
from tests.server.harness import PATIENCE

KERNELS = pytest.mark.parametrize("lists_the_pool", [True, False], ids=["GPUReclaim", "Linux-6.17"])
REFUSAL = r"not enough memory.* and 13\.0 GiB are available"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hollow")
    run(sys.executable, "tools/synthetic_model.py", folder, "--hollow", "--vocabulary", 2048)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path / "machine")


@pytest.fixture
def start(serve, model, machine):
    return lambda **options: serve("--device", "cpu", model=model, env=machine.env, **options)


def contexts(server):
    return [int(size) for size in re.findall(r'"message":"ready".*"context":(\d+)', server.log)]


def wake(server):
    return server.send("POST", "/v1/completions", {"prompt": [1], "max_tokens": 1})


@KERNELS
def test_a_wake_and_a_start_after_an_unload_get_the_same_context(start, machine, lists_the_pool):
    machine.show_memory(lists_the_pool)
    first = start()
    assert first.post("/unload").status == 200
    machine.show_memory(lists_the_pool, pool=14)
    waking = wake(first)
    first.wait_for_log("loaded on .* again")
    first.kill()  # before it reads the weights
    waking.close()
    assert contexts(start()) == contexts(first)
    assert contexts(first)[0] < 262144, "memory did not decide the context"


@KERNELS
@pytest.mark.parametrize("holder", ["gpu_buffers", "programs"])
def test_the_same_figures_are_refused_when_the_memory_is_held(start, machine, lists_the_pool, holder):
    machine.show_memory(lists_the_pool, **{holder: 14})
    server = start(ready=False)
    assert server.process.wait(PATIENCE) == 1
    assert re.search(REFUSAL, server.log) and "loaded on" not in server.log


def test_a_reload_that_keeps_failing_ends_in_a_restart_which_plans_afresh(start, machine):
    machine.show_memory(True)
    server = start()
    assert server.post("/unload").status == 200
    machine.show_memory(True, programs=14)
    for code in ("out_of_memory", "out_of_memory", "device_failed"):
        reply = wake(server).reply()
        assert (reply.status, reply.error["code"], reply.headers["Retry-After"]) == (503, code, "2")
        assert re.search(REFUSAL, reply.error["message"])
    server.wait_for_log("try again .* not enough memory")  # the next image, which asked for the same context
    machine.show_memory(True, programs=4)
    server.wait_for_log('(?s)("message":"ready".*){2}')
    before, after = contexts(server)
    assert after < before
