"""Worker: logits from OpenVINO, at its defaults or in plain f32. GenAI's pipeline does not give logits."""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray
from openvino import opset13 as ops

from gate.process import serve_requests

CHUNK = 1024
F32_ACTIVATIONS = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0}
PLAIN_F32 = F32_ACTIVATIONS | {"KV_CACHE_PRECISION": "f32"}
PRECISIONS = {"default": {}, "f32 activations": F32_ACTIVATIONS, "f32": PLAIN_F32}


def device_name(device: str) -> str:
    core = ov.Core()
    try:
        return str(core.get_property(device, "FULL_DEVICE_NAME"))
    except RuntimeError:
        sys.exit(
            f"OpenVINO has no device {device}; --stock-device can be {', '.join(core.available_devices)}"
        )


def keep_last_row(model: Any) -> None:
    """Runs the head on the last position alone, as GenAI does."""
    node = model.output("logits").get_node()
    while node.get_type_name() != "MatMul":
        node = node.input_value(0).get_node()
    node.input(0).replace_source_output(
        ops.gather(node.input_value(0), np.array([-1]), np.array(1)).output(0)
    )
    model.validate_nodes_and_infer_types()


class Logits:
    def __init__(self, model: str, device: str, precision: str) -> None:
        core = ov.Core()
        name = device_name(device)
        language = core.read_model(Path(model, "openvino_language_model.xml"))
        keep_last_row(language)
        self.language = core.compile_model(language, device, PRECISIONS[precision])
        embeddings = Path(model, "openvino_text_embeddings_model.xml")
        self.embed = core.compile_model(embeddings, "CPU", PLAIN_F32)
        self.description = f"OpenVINO {ov.get_version()} on {name}"

    def read(self, request: Any, tokens: list[int], position: int) -> NDArray[np.float32]:
        end = position + len(tokens)
        inputs = {
            "inputs_embeds": self.embed(np.array([tokens]))[0],
            "attention_mask": np.ones((1, end), np.int64),
            "position_ids": np.tile(np.arange(position, end), (4, 1, 1)),
            "beam_idx": np.zeros(1, np.int32),
        }
        return np.array(request.infer(inputs)["logits"][0, -1], np.float32)

    def run(
        self, tokens: list[int], count: int, forced: list[int], banned: list[int], path: str
    ) -> list[int]:
        """Writes a row of logits per step to `path`, and follows `forced`, or else its own greedy tokens."""
        request = self.language.create_infer_request()
        for start in range(0, len(tokens), CHUNK):
            logits = self.read(request, tokens[start : start + CHUNK], start)
        chosen: list[int] = []
        with open(path, "wb") as rows:
            for step in range(count):
                if chosen:
                    logits = self.read(request, chosen[-1:], len(tokens) + step - 1)
                rows.write(logits.tobytes())
                logits[banned] = -np.inf
                chosen.append(forced[step] if forced else int(logits.argmax()))
        return chosen


if __name__ == "__main__":
    serve_requests(Logits)
