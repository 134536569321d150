"""bench/neighbours.c on the reference and on the fake backend. check_kernels.py runs it on the kernels."""

import re

import pytest

from tests.harness import BUILD, run
from tests.server.harness import TINY


def test_no_neighbour_changes_a_reply_on_the_reference():
    flags = ["--device", "cpu", "--chunk", "128", "--requests", "24"]
    report = run(BUILD / "bench/neighbours", "-m", TINY.with_name("seeing"), *flags).stdout
    assert "0 of 48 replies differ" in report
    assert "\n0 pictures" not in report


# It is fast enough for long prompts and replies, which outgrow the memory again and again.
@pytest.mark.parametrize("seed", range(1, 5))
def test_no_neighbour_changes_a_reply_on_the_fake_backend(seed):
    flags = ["--seed", str(seed), "--chunk", "256", "--prompt-tokens", "1000", "--reply-tokens", "300"]
    assert "0 of 80 replies differ" in run(BUILD / "tests/neighbours-on-fake", "-m", TINY, *flags).stdout


# With this seed a prompt is often read to its end from two starts, and others go on from the second.
def test_a_lone_run_starts_from_the_state_that_the_original_had():
    flags = ["--seed", "8", "--requests", "48", "--chunk", "1024", "--speculate", "mtp"]
    flags += ["--prompt-tokens", "2048", "--reply-tokens", "300"]
    assert "0 of 96 replies differ" in run(BUILD / "tests/neighbours-on-fake", "-m", TINY, *flags).stdout


def test_a_reply_that_differs_is_placed():
    result = run(
        BUILD / "tests/neighbours-on-fake", "-m", TINY, env={"QWARC_TEST_STEPS_LEAK": "1"}, check=False
    )
    assert result.returncode == 1
    assert "a neighbour changed a reply" in result.stderr
    misses = re.findall(
        r"FAIL request \d+ of --seed 1: (\d+) tokens.*\n(?:  .*\n)*?"
        r"  token (\d+) differs first, at position (\d+)\n"
        r"  side by side: (id .*), by .* in a step of (\d+) sessions, (\d+) rows.*\n"
        r"  alone: (id .*), by .* in a step of 1 sessions, 1 rows",
        result.stdout,
    )
    assert misses
    for prompt, token, position, beside, sessions, rows, alone in misses:
        assert int(prompt) + int(token) == int(position)
        assert beside != alone
        assert 1 <= int(sessions) <= int(rows) <= 32
