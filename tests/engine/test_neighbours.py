"""bench/neighbours.c on the reference and on the fake backend. check_kernels.py runs it on the kernels."""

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
