import hashlib
import json
import os
import re
import shutil

import pytest

from tests.harness import QWARC, ROOT, run

PINNED = sorted(path.name for path in (ROOT / "build/models/tiny").glob("*"))
RUN = ("run", "--device", "cpu", "-p", "hi", "-n", 1, "--require-lock")


def flip_bit(path, offset):
    data = bytearray(path.read_bytes())
    data[offset] ^= 1
    path.write_bytes(data)


def test_records_then_verifies(qwarc, model):
    assert json.loads(qwarc("lock", "-m", model, "--json").stdout) == {
        "model": str(model),
        "action": "recorded",
        "lock_file": str(model / "qwarc.lock"),
        "is_locked_copy": False,
    }
    lock = json.loads((model / "qwarc.lock").read_text())
    assert {file["name"]: file["sha256"] for file in lock["files"]} == {
        name: hashlib.sha256((model / name).read_bytes()).hexdigest() for name in PINNED
    }
    assert "matches" in qwarc("lock", "-m", model).stdout
    qwarc(*RUN, "-m", model.rename(model.with_name("moved")))


def test_one_flipped_bit_stops_the_start_and_names_the_file(qwarc, refusal, model):
    qwarc("lock", "-m", model)
    assert len(PINNED) == 9
    for name in PINNED:
        # In the tokenizer, a change that still parses: it is read before the engine starts.
        offset = (model / name).read_bytes().index(b"1.0") if name == "tokenizer.json" else -1
        flip_bit(model / name, offset)
        assert f"{name} has changed" in refusal(*RUN, "-m", model)
        assert f"{name} has changed" in refusal("lock", "-m", model)
        flip_bit(model / name, offset)
    qwarc(*RUN, "-m", model)


def test_server_refuses_a_changed_model(qwarc, model):
    qwarc("lock", "-m", model)
    flip_bit(model / "openvino_language_model.bin", 1_500_000)
    result = qwarc(
        "serve", "-m", model, "--port", 0, "--device", "cpu", "--require-lock", check=False, timeout=120
    )
    assert result.returncode == 1
    assert "openvino_language_model.bin has changed" in result.stderr


def test_added_and_removed_files_count_until_the_lock_is_updated(qwarc, refusal, model):
    qwarc("lock", "-m", model)
    for path in model.glob("openvino_mtp_model.*"):
        path.unlink()
    assert "openvino_mtp_model.xml has gone" in refusal(*RUN, "-m", model)
    qwarc("lock", "-m", model, "--update")
    (model / "README.md").write_text("qwarc does not read this")
    qwarc(*RUN, "-m", model)
    shutil.copy(ROOT / "build/models/tiny/openvino_mtp_model.bin", model)
    assert "openvino_mtp_model.bin has been added" in refusal(*RUN, "-m", model)


def test_unpinned_model_is_refused(refusal, model):
    assert "`qwarc lock` pins it" in refusal(*RUN, "-m", model)
    assert "has no lock" in refusal("lock", "-m", model, "--verify")
    assert not (model / "qwarc.lock").exists()


def test_broken_model_is_not_pinned(refusal, model):
    os.truncate(model / "openvino_language_model.bin", 100)
    assert "cut short" in refusal("lock", "-m", model)
    assert not (model / "qwarc.lock").exists()


def test_lock_file_elsewhere(qwarc, model, tmp_path):
    lock = tmp_path / "etc" / "model.lock"
    qwarc("lock", "-m", model, "--lock-file", lock)
    assert not (model / "qwarc.lock").exists()
    qwarc(*RUN, "-m", model, env={"QWARC_LOCK_FILE": str(lock)})


def test_read_only_folder(model, tmp_path):
    # Without this capability, root too must respect the folder's mode.
    program = ["setpriv", "--bounding-set=-dac_override", QWARC] if os.geteuid() == 0 else [QWARC]
    state = {"XDG_STATE_HOME": str(tmp_path / "state")}
    model.chmod(0o555)
    run(*program, "lock", "-m", model, env=state)
    assert len(list(tmp_path.glob("state/qwarc/locks/*.lock"))) == 1
    run(*program, *RUN, "-m", f"{model}/", env=state)
    flip_bit(model / "openvino_mtp_model.bin", 0)
    assert "has changed" in run(*program, *RUN, "-m", model, env=state, check=False).stderr
    model.chmod(0o755)


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        ('"version": 1', '"version": 2', "a newer qwarc"),
        ('"xxh3": "[0-9a-f]*"', '"xxh3": ""', "damaged"),
        ("config.json", "../other", "damaged"),
        (r"(?s)\[.*\]", "[]", "damaged"),
        (r"\]\}", "", "qwarc.lock"),
    ],
)
def test_unusable_lock(qwarc, refusal, model, pattern, replacement, cause):
    qwarc("lock", "-m", model)
    lock = model / "qwarc.lock"
    lock.write_text(re.sub(pattern, replacement, lock.read_text()))
    assert cause in refusal(*RUN, "-m", model)
    qwarc("lock", "-m", model, "--update")
    qwarc(*RUN, "-m", model)


def test_lock_command_also_checks_sha256(qwarc, refusal, model):
    qwarc("lock", "-m", model)
    lock = model / "qwarc.lock"
    lock.write_text(re.sub('"sha256": "[0-9a-f]*"', f'"sha256": "{"0" * 64}"', lock.read_text(), count=1))
    assert "config.json has changed" in refusal("lock", "-m", model)


def test_version_1_sample_still_verifies(qwarc, tmp_path):
    (tmp_path / "openvino_language_model.bin").write_text("abc")
    qwarc("lock", "-m", tmp_path, "--verify", "--lock-file", ROOT / "tests/model/version-1.lock")


def test_built_in_hashes_are_the_published_ones(test_data):
    published = {tuple(line.split()) for line in (test_data / "locked-copy.tsv").read_text().splitlines()}
    built_in = re.findall(
        r'\{"(\S+)",\s+(\d+),\s+"(\w+)"\}', (ROOT / "model/openvino/locked_copy.c").read_text()
    )
    assert len(built_in) == 7
    assert set(built_in) <= published
