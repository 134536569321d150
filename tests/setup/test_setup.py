"""How `qwarc setup` brings the model. check_install.py goes on to the service."""

import json
import shutil

import pytest

from tests.harness import ROOT
from tests.model.damage import ADVICE, edit
from tests.setup.conftest import assert_whole
from tests.setup.hub import WEIGHTS, Reply

OTHER_MODEL = ROOT / "build" / "models" / "tiny-l"


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def export(tmp_path):
    """A model to change, and then to publish or copy."""
    return shutil.copytree(ROOT / "build/models/tiny", tmp_path / "export")


def test_downloads_the_model_once_and_locks_it(setup, hub, folder):
    assert "its context is" in setup()
    assert_whole(folder, hub.files)
    assert (folder / "openvino_mtp_model.bin").exists()
    assert not [path for path, *_ in hub.requests if "detokenizer" in path]
    hub.requests.clear()
    setup()
    assert not hub.requests


def test_a_dropped_connection_resumes_by_itself(setup, hub, folder):
    hub.faults[WEIGHTS] = ["cut", Reply(503, body=b"not part of the file"), "cut"]
    setup()
    third = len(hub.files[WEIGHTS]) // 3
    assert hub.ranges_asked(WEIGHTS) == [None, f"bytes={third}-", f"bytes={third}-", f"bytes={2 * third}-"]
    assert_whole(folder, hub.files)


def test_a_second_run_resumes_the_same_commit(setup, hub, folder):
    hub.faults[WEIGHTS] = ["cut", Reply(403)]
    assert "Run this again" in setup(check=False)
    assert not (folder / "qwarc.lock").exists()
    first = hub.files
    hub.publish(files_of(OTHER_MODEL))
    setup()
    assert hub.ranges_asked(WEIGHTS)[-1] == f"bytes={len(first[WEIGHTS]) // 3}-"
    assert_whole(folder, first)


def test_a_server_without_ranges_starts_the_file_again(setup, hub, folder):
    hub.faults[WEIGHTS] = ["cut", "no range"]
    setup()
    assert_whole(folder, hub.files)


@pytest.mark.parametrize("name", [WEIGHTS, "tokenizer.json"])
def test_a_corrupt_download_is_refused(setup, hub, folder, name):
    hub.faults[name] = ["corrupt"]
    assert f"{name} arrived corrupt" in setup(check=False)
    assert not list(folder.glob(f"{name}*")) and not (folder / "qwarc.lock").exists()
    setup()
    assert_whole(folder, hub.files)


def test_a_file_that_went_bad_is_mended_and_not_locked_as_it_is(setup, hub, folder):
    setup()
    (folder / WEIGHTS).write_bytes(hub.files[WEIGHTS][:-4] + b"oops")
    assert "mending" in setup()
    assert_whole(folder, hub.files)


def test_the_token_goes_to_the_hub_alone(setup, hub):
    hub.token = "hf_secret"
    assert "set HF_TOKEN" in setup(check=False)
    hub.env["HF_TOKEN"] = hub.token
    assert hub.token not in setup()
    assert {head["Authorization"] for _, head, is_storage in hub.requests if is_storage} == {None}


def test_free_disk_is_checked_first(setup, hub):
    hub.claims[WEIGHTS] = {"size": 10**15}
    assert "GB free" in setup(check=False)
    assert not [path for path, *_ in hub.requests if "/resolve/" in path]


def test_a_wrong_repository_or_revision_is_named(setup, hub):
    assert "HTTP 404" in setup("--revision", "nope", check=False)
    del hub.files[WEIGHTS]
    assert f"has no {WEIGHTS}" in setup(check=False)


def test_a_folder_is_copied_through_its_links(setup, hub, folder, tmp_path):
    for path in OTHER_MODEL.iterdir():
        (tmp_path / path.name).symlink_to(path)
    setup("--from", tmp_path)
    assert not (folder / WEIGHTS).is_symlink() and not hub.requests
    assert_whole(folder, {WEIGHTS: (OTHER_MODEL / WEIGHTS).read_bytes()})


def test_a_model_from_elsewhere_is_never_overwritten(setup, hub, folder):
    shutil.copytree(OTHER_MODEL, folder)
    assert "holds another copy" in setup("--revision", "main", check=False)
    setup()
    assert "holds another copy" in setup("--from", ROOT / "build/models/tiny", check=False)
    assert_whole(folder, {WEIGHTS: (OTHER_MODEL / WEIGHTS).read_bytes()})


def test_a_folder_that_the_service_cannot_see_is_refused_before_the_download(qwarc, hub, tmp_path):
    result = qwarc("setup", "--to", tmp_path / "model", "--config-dir", tmp_path, env=hub.env, check=False)
    assert result.returncode == 1 and "the service" in result.stderr and not hub.requests


def store_a_projection_in_3_bits(export):
    edit(export / "openvino_language_model.xml", '"u4"', '"u3"')
    return ["in_proj_qkv._openvino_orig_weight is stored as u3", ADVICE]


def give_another_architecture(export):
    edit(export / "config.json", '"qwen3_5_moe"', '"llama"')
    return ["model_type is llama"]


def add_a_token_without_a_row(export):
    tokenizer = json.loads((export / "tokenizer.json").read_text())
    tokenizer["added_tokens"].append({"id": 2048, "content": "<extra>"})
    (export / "tokenizer.json").write_text(json.dumps(tokenizer))
    return ["the tokenizer has 2049 tokens"]


@pytest.mark.parametrize(
    "spoil", [store_a_projection_in_3_bits, give_another_architecture, add_a_token_without_a_row]
)
def test_what_cannot_run_is_refused_before_any_weights_move(qwarc, setup, hub, folder, export, spoil):
    causes, sound = spoil(export), hub.files
    hub.publish(files_of(export))
    inspected = qwarc("inspect", "-m", export, check=False).stderr
    for said in (setup(check=False), setup("--from", export, check=False), inspected):
        assert [cause for cause in causes if cause not in said] == []
    assert not [path for path, *_ in hub.requests if path.endswith(".bin")] and not list(folder.iterdir())
    hub.publish(sound)
    setup()
    assert_whole(folder, sound)


@pytest.mark.parametrize("locked", [False, True])
def test_a_model_that_cannot_run_is_refused_where_it_lies_and_kept(qwarc, hub, export, locked):
    causes = add_a_token_without_a_row(export)
    if locked:
        qwarc("lock", "-m", export)
    before = files_of(export)
    result = qwarc("setup", "--no-service", "--to", export, env=hub.env, check=False)
    assert result.returncode == 1 and causes[0] in result.stderr and files_of(export) == before


@pytest.mark.parametrize("source", ["hub", "folder"])
def test_an_unusable_mtp_file_does_not_stop_setup(setup, hub, folder, export, source):
    edit(export / "openvino_mtp_model.xml", "o_proj", "x_proj")
    hub.publish(files_of(export))
    (export / "openvino_mtp_model.bin").unlink()
    (export / "openvino_mtp_model.bin").symlink_to("gone")
    said = setup(*(["--from", export] if source == "folder" else []))
    assert said.count("the MTP head cannot be used") == 1
    assert_whole(folder, hub.files)
