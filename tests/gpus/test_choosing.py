"""`--gpu` and what `doctor` lists. tests/unit/test_placement.c has machines with several GPUs."""

import json

import pytest

from tests.harness import require_opencl

TINY = ("-m", "build/models/tiny")


@pytest.mark.parametrize("text", ["first", "0,", ",0", "-1", "0;1", "1.5", "", "1000", "0," * 8 + "0"])
def test_a_wrong_list_is_named(qwarc, text):
    result = qwarc("bench", *TINY, "--gpu", text, check=False)
    assert result.returncode != 0 and f"such as 0,1, not '{text}'" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--gpu", "0, 7"), "no usable GPU 7"),
        (("--gpu", "0,0,0"), "2 layers cannot be divided among 3"),
        (("--gpu", "0", "--device", "cpu"), "rules out --gpu"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(qwarc, arguments, message):
    require_opencl()
    result = qwarc("run", *TINY, *arguments, "hello", check=False)
    assert result.returncode != 0 and message in result.stderr


def test_doctor_lists_each_gpu_with_its_path(qwarc, level_zero):
    result = qwarc("doctor", "--json", *TINY, "--gpu", "1", env=level_zero.env, check=False)
    details = {check["check"]: check["detail"] for check in json.loads(result.stdout)["checks"]}
    assert "through Level Zero; it takes the portable path" in details["GPU 0"]
    assert "no usable GPU 1" in details["device"] and result.returncode == 1
