"""The export command that a refusal advises, run as printed. `make check-export-command` runs it.

A small random checkpoint with the real tokenizer, template and defaults stands in for Qwen's. The exporter
takes it for the repository because it lies in a folder of that name.
"""

import dataclasses
import importlib.metadata
import json
import lzma
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from tests.harness import ROOT, run
from tests.model.damage import EXPORT_COMMAND, store_as


def advice(qwarc, folder):
    shutil.copytree(ROOT / "build/models/tiny", folder)
    store_as(folder / "openvino_language_model.xml", "layers.1.self_attn.k_proj", "u8", [256, 256])
    return qwarc("inspect", "-m", folder, check=False).stderr


def test_the_advised_command_makes_a_model_that_runs(qwarc, test_data, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    from export_models import SMALL, save_checkpoint

    said = advice(qwarc, tmp_path / "refused")
    pins = dict(re.findall(r"([\w-]+)==([\d.]*\d)", said))
    assert pins == {name: importlib.metadata.version(name) for name in ("optimum-intel", "transformers")}
    command = shlex.split(said[said.index(EXPORT_COMMAND) :])
    checkpoint = tmp_path / command[command.index("-m") + 1]
    save_checkpoint(checkpoint, dataclasses.replace(SMALL, layers=2, vocabulary=248_320), with_mtp=True)
    for name in ("chat_template.jinja", "generation_config.json", "tokenizer_config.json"):
        shutil.copyfile(test_data / name, checkpoint / name)
    tokenizer = lzma.decompress((test_data / "tokenizer.json.xz").read_bytes())
    (checkpoint / "tokenizer.json").write_bytes(tokenizer)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run(*command, cwd=tmp_path, env={"PATH": path, "HF_HUB_OFFLINE": "1"})

    model = tmp_path / "model"
    assert "warning" not in qwarc("setup", "--no-service", "--from", tmp_path / "DIR", "--to", model).stderr
    assert json.loads(qwarc("inspect", "-m", model, "--json").stdout)["mtp"]
    text = "Hello wörld, नमस्ते<|im_end|><think>"
    ids = [qwarc("tokenize", "-m", folder, input=text).stdout for folder in (model, checkpoint)]
    assert ids[0] == ids[1]
    reply = qwarc("run", "-m", model, "--device", "cpu", "-p", "hi", "-n", 3, "--ignore-eos", "--json")
    assert len(json.loads(reply.stdout)["tokens"]) == 3
