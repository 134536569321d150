"""`qwarc doctor` on models and devices. tests/unit/test_doctor.c covers what it says about machines."""

import json
import re
import shutil

import pytest

from tests.harness import ROOT

DEMO = ROOT / "demo" / "model"
TINY = ROOT / "build" / "models" / "tiny"
ANSWERS = ["continuation", "fact", "tool call", "recall", "sight"]


@pytest.fixture
def doctor(qwarc):
    def run(model, *arguments, **options):
        result = qwarc("doctor", "--json", "--model", model, *arguments, check=False, **options)
        report = json.loads(result.stdout)
        assert result.returncode == (0 if report["passed"] else 1)
        return {check["check"]: check for check in report["checks"]} | {"passed": report["passed"]}

    return run


def test_the_demo_model_makes_sense(doctor):
    report = doctor(DEMO, "--device", "cpu")
    assert [report[name]["result"] for name in ANSWERS] == ["ok"] * len(ANSWERS), report
    assert int(re.search(r"after (\d+) tokens", report["recall"]["detail"])[1]) >= 4096


def test_two_swapped_tensors_are_caught(doctor, tmp_path):
    shutil.copytree(DEMO, tmp_path, dirs_exist_ok=True)
    graph = tmp_path / "openvino_language_model.xml"
    names = ["layers.3.self_attn.k_proj", "layers.3.self_attn.v_proj"]
    swapped = re.sub("|".join(names), lambda found: names[found[0] == names[0]], graph.read_text())
    graph.write_text(swapped)
    report = doctor(tmp_path, "--device", "cpu", "--ctx", "1K")
    assert report["loading"]["result"] == "ok"
    assert (
        report["continuation"]["result"] == "failed" and "do not serve it" in report["continuation"]["remedy"]
    )
    assert not report["passed"]


def test_level_zero_is_examined_down_to_the_kernels(doctor, level_zero):
    report = doctor(TINY, "--device", "level-zero", env=level_zero.env)
    assert "test NPU, which is not a GPU" in report["Level Zero"]["detail"]
    assert [report[name]["result"] for name in ("device", "memory", "kernels", "loading")] == ["ok"] * 4, (
        report
    )
    assert report["answers"]["result"] == "skipped"


def test_the_vision_tower_is_described_or_missed(doctor):
    seeing = ROOT / "build" / "models" / "seeing"
    assert "a tower of 2 blocks" in doctor(seeing, "--device", "cpu")["vision"]["detail"]
    assert doctor(seeing, "--device", "cpu", "--image-tokens", 0)["vision"]["result"] == "skipped"
    missed = doctor(TINY, "--device", "cpu")["vision"]
    assert missed["result"] == "warning" and "has no vision tower" in missed["detail"] and missed["remedy"]


def test_a_missing_driver_comes_with_its_remedy(doctor):
    report = doctor(TINY, "--device", "level-zero")
    assert (
        not report["passed"] and report["Level Zero"]["result"] == "failed" and report["Level Zero"]["remedy"]
    )


def test_a_wrong_folder_is_named(doctor, tmp_path):
    (tmp_path / "qwen.gguf").write_bytes(b"GGUF")
    report = doctor(tmp_path, "--device", "cpu")
    assert not report["passed"] and "qwen.gguf: cut short" in report["model"]["detail"]
