"""The Level Zero back end under the real loader, and the test driver's own strictness."""

import signal

import pytest

from tests.harness import BUILD, NEW_LOADER, QWARC, ROOT, c_cases, run

SCENARIOS = BUILD / "tests" / "level_zero" / "scenarios"


@pytest.mark.parametrize("case", c_cases(ROOT / "tests/unit/test_device.c"))
def test_device_promises(case, level_zero):
    run(BUILD / "tests/unit/test_device", case, env=level_zero.env | {"QWARC_TEST_LEVEL_ZERO": "1"})


def test_a_run_leaves_no_memory(level_zero):
    run(SCENARIOS, "memory_starts_as_nan_and_work_runs_at_the_wait", env=level_zero.env)
    assert level_zero.allocated_bytes() == 0


@pytest.mark.parametrize("quietly", [False, True])
@pytest.mark.parametrize("moments", [0, 1], ids=["at_a_submission", "at_a_wait"])
def test_a_lost_device_is_reported_and_stays_lost(moments, quietly, level_zero):
    level_zero.lose_after(moments, quietly)
    run(SCENARIOS, "a_lost_device_is_reported_and_stays_lost", env=level_zero.env)
    assert level_zero.allocated_bytes() == 0


def test_a_hung_device_ends_the_wait(level_zero):
    run(SCENARIOS, "a_hung_device_ends_the_wait", env=level_zero.env)
    assert level_zero.allocated_bytes() == 80


@pytest.mark.parametrize("flags", [[], ["--gpu-priority", "normal"]], ids=["default", "normal"])
def test_the_queue_has_normal_priority_only_when_asked(flags, level_zero):
    (level_zero.folder / "normal-priority").touch()
    level_zero.lose_after(0)  # the queue is all that is wanted
    words = ["run", "-m", "demo/model", "--device", "level-zero", *flags, "Hello"]
    complaints = run(QWARC, *words, env=level_zero.env, check=False).stderr
    assert ("lost" if flags else "not of the expected priority") in complaints


def test_validation_is_on(level_zero):
    if not NEW_LOADER.is_dir():
        pytest.skip("a Level Zero loader that validates in-order lists could not be fetched")
    run(SCENARIOS, "validation_is_on", env=level_zero.env)


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        ("write_in_flight", "the host wrote to a buffer in flight"),
        ("plain_pointer", "plain host pointer"),
        ("resubmit", "submitted while running"),
        ("freed_buffer", "uses a freed buffer"),
        ("write_past_the_end", "wrote outside a buffer"),
    ],
)
def test_the_driver_punishes(mistake, complaint, level_zero):
    result = run(SCENARIOS, f"mistake_{mistake}", env=level_zero.env, check=False)
    assert result.returncode == -signal.SIGABRT
    assert complaint in result.stderr
