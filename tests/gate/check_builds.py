"""`make check-gate`: the quick gate against OpenVINO on the CPU, with a sound build and a faulty one."""

from tests.gate.harness import run_gate
from tests.harness import BUILD, QWARC, require_opencl


def test_a_sound_build_is_correct_and_gets_timed(tmp_path):
    report = run_gate(tmp_path, "--size", "quick", "--candidate", f"{QWARC} --device cpu")
    assert report["verdicts"]["correctness"] == "pass", report["correctness"]
    [sentinel] = [result for result in report["correctness"] if result["class"] == "sentinel"]
    assert sentinel["we_find_sentinel"] and sentinel["stock_finds_sentinel"]
    # The speed verdict is the machine's business.
    [timed] = report["speed"]
    assert len(timed["decode"]["ratios"]) == 8 and "OpenVINO GenAI" in timed["baseline"]["engine"]
    assert report["candidate"]["binary"] in (tmp_path / "report.md").read_text()
    assert (tmp_path / "speed.svg").exists()


def test_the_kernels_pass_at_their_defaults(tmp_path):
    require_opencl()
    workload = ["--only", "correctness", "--lengths", 300, "--classes", "varied", "--tokens", 48]
    report = run_gate(tmp_path, *workload, "--strict", "--candidate", f"{QWARC} --device opencl")
    assert report["verdicts"]["correctness"] == "pass", report["correctness"]
    # With 8-bit or bf16 activations, stock would be ten times as far off.
    assert report["correctness"][0]["stock_against_truth"]["mean_kld"] < 2e-5


def test_a_planted_numerical_fault_fails_and_gets_no_speed_figure(tmp_path):
    report = run_gate(tmp_path, "--size", "quick", "--candidate", f"{BUILD}/tests/qwarc-wrong --device cpu")
    assert report["verdicts"]["correctness"] == "fail" and report["verdicts"]["speed"] == "withheld"
    assert "tok/s" not in (tmp_path / "report.md").read_text()
