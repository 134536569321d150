"""`qwarc setup` with GGUF files, against the hub of hub.py."""

import json
import shutil

import pytest

from tests.model.gguf_files import TINY, TOWER, Contents, change_record, read
from tests.setup.hub import Reply

MODEL = "Qwen3.6-35B-A3B-UD-IQ2_XXS.gguf"
HEADER = f"bytes=0-{(32 << 20) - 1}"


@pytest.fixture(autouse=True)
def gguf_repository(hub):
    hub.repository = "unsloth/Qwen3.6-35B-A3B-GGUF"
    others = [
        "Qwen3.6-35B-A3B-Q8_0.gguf",
        "Qwen3.6-35B-A3B-UD-Q8_0.gguf",
        "mmproj-BF16.gguf",
        "mtp-x-Q8_0.gguf",
    ]
    files = {MODEL: TINY.read_bytes(), "mmproj-F16.gguf": TOWER.read_bytes()}
    hub.publish(files | {name: b"not " + name.encode() for name in others})


def names_in(folder):
    return {path.name for path in folder.iterdir()} - {"qwarc.lock", "qwarc.origin"}


def test_a_quant_is_downloaded_with_its_tower_locked_and_mended(setup, hub, folder, qwarc):
    setup("--quant", "iq2_xxs")
    assert names_in(folder) == {MODEL, "mmproj-F16.gguf"}  # its MTP head is inside
    qwarc("inspect", "-m", folder / MODEL, "--require-lock")
    hub.requests.clear()
    setup()
    assert not hub.requests
    (folder / MODEL).write_bytes(b"damaged")
    assert "mending it" in setup()
    assert (folder / MODEL).read_bytes() == TINY.read_bytes()


def test_a_second_run_goes_on_with_the_same_quant(setup, hub, folder):
    hub.faults[MODEL] = [None, "cut", Reply(403)]
    setup("--quant", "UD-IQ2_XXS", check=False)
    hub.publish({MODEL: b"a later commit"})
    setup()
    assert hub.ranges_asked(MODEL)[-1] == f"bytes={TINY.stat().st_size // 3}-"
    assert (folder / MODEL).read_bytes() == TINY.read_bytes()


def test_parts_and_a_head_beside_them_are_downloaded(setup, hub, folder, tmp_path, qwarc):
    contents = read()
    head = Contents(dict(contents.keys), contents.drop_mtp()).write(tmp_path / "mtp-model.gguf")
    hub.publish({path.name: path.read_bytes() for path in [head, *contents.write_parts(tmp_path, 3)]})
    setup("--quant", "model")
    assert names_in(folder) == set(hub.files)
    assert json.loads(qwarc("inspect", "-m", folder, "--json", "--require-lock").stdout)["mtp"]


def test_the_quants_are_listed_for_one_who_names_none_of_them(setup, hub):
    listed = "; give --quant one of UD-IQ2_XXS, Q8_0, UD-Q8_0"
    assert f"has no Q4_K_M{listed}" in setup("--quant", "Q4_K_M", check=False)
    assert f"has GGUF models{listed}" in setup("--repo", hub.repository, check=False)
    assert "/Qwen3.6-35B-A3B-Q8_0.gguf: not a GGUF" in setup("--quant", "Q8_0", check=False)


def test_what_cannot_run_is_refused_from_its_header(setup, hub, folder, tmp_path):
    spoiled = shutil.copy(TINY, tmp_path / MODEL)
    change_record(spoiled, "output.weight", "type", 29)
    hub.publish({MODEL: spoiled.read_bytes()})
    assert "output.weight is stored as IQ1_M" in setup("--quant", "UD-IQ2_XXS", check=False)
    assert hub.ranges_asked(MODEL) == [HEADER] and not list(folder.iterdir())


@pytest.mark.parametrize("fault", [None, "no range"])
def test_a_file_that_is_longer_than_what_is_fetched_as_its_header(setup, hub, folder, tmp_path, fault):
    contents = read()
    data, kind = contents.tensors["output_norm.weight"]
    contents.tensors = {"v.filling": (data.repeat(33 << 10), kind)} | contents.tensors
    hub.publish({MODEL: contents.write(tmp_path / MODEL).read_bytes()})
    hub.faults[MODEL] = [fault]
    assert ("cannot be checked before its download" in setup("--quant", "UD-IQ2_XXS")) == bool(fault)
    assert names_in(folder) == {MODEL}


def test_another_quant_never_replaces_the_one_that_is_there(setup, hub, folder):
    hub.publish(hub.files | {"Qwen-Q4_0.gguf": TINY.read_bytes()})
    setup("--quant", "UD-IQ2_XXS")
    assert "holds another copy" in setup("--quant", "Q4_0", check=False)
    assert names_in(folder) == {MODEL, "mmproj-F16.gguf"}


@pytest.mark.parametrize(("name", "copy"), [(MODEL, MODEL), ("sha256-0123", "model.gguf")])
def test_a_file_is_copied_through_its_link_with_its_tower(setup, folder, tmp_path, name, copy):
    for link, target in ((name, TINY), ("other.gguf", TINY), ("mmproj-F16.gguf", TOWER)):
        (tmp_path / link).symlink_to(target)
    setup("--from", tmp_path / name)
    assert names_in(folder) == {copy, "mmproj-F16.gguf"}


def test_a_file_is_locked_where_it_lies(qwarc, hub, tmp_path):
    file = shutil.copy(TINY, tmp_path / MODEL)
    qwarc("setup", "--no-service", "--to", file, env=hub.env)
    qwarc("inspect", "-m", file, "--require-lock")
    assert not hub.requests
