"""Several GPUs by layer, with Intel's CPU runtime opened more than once."""

import os

import pytest

from tests.harness import BUILD, require_opencl, run
from tests.server.harness import TINY, wait_for

READY = '"message":"ready"'


@pytest.mark.parametrize(
    "case", ["every_cut_gives_the_bits_of_the_whole", "either_device_can_be_lost_while_both_read"]
)
def test_stages(case):
    require_opencl()
    run(BUILD / "tests/gpus/split", case)


@pytest.mark.skipif("QWARC_TEST_LONG" not in os.environ, reason="it takes minutes: make check-gpus-long")
def test_no_neighbour_changes_a_reply_on_two_devices():
    require_opencl()
    flags = ["--gpu", "0,0", "--chunk", "64"]
    assert "0 of 80 replies differ" in run(BUILD / "bench/neighbours", "-m", TINY, *flags).stdout


def complete(server):
    body = {"prompt": list(range(100, 130)), "max_tokens": 4, "temperature": 0, "logprobs": 1}
    return server.post("/v1/completions", body | {"ignore_eos": True})


def test_saved_state_outlives_a_change_of_split_and_a_lost_device(serve, level_zero, tmp_path):
    flags = ["--device", "level-zero", "--ctx", "1K", "--chunk", "8", "--state-dir", tmp_path / "state"]
    whole = serve(*flags, model=TINY, env=level_zero.env)
    expected = complete(whole).json["choices"]
    whole.stop()

    divided = serve(*flags, "--gpu", "0,0", model=TINY, env=level_zero.env)
    assert "for layers 1 to 1" in divided.log
    reply = complete(divided).json
    assert reply["choices"] == expected and reply["usage"]["prompt_tokens_details"]["cached_tokens"] == 29

    level_zero.lose_after(3)
    assert complete(divided).status == 503
    wait_for(lambda: divided.log.count(READY) == 2)
    assert complete(divided).json["choices"] == expected
