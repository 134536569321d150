"""Runs an export on OpenVINO's CPU plugin in f32, with activation and KV quantisation off."""

from pathlib import Path

import numpy as np
import openvino
from openvino import opset13

from tests.oracle.driver import read_config

SETTINGS = {
    "INFERENCE_PRECISION_HINT": "f32",
    "EXECUTION_MODE_HINT": "ACCURACY",
    "KV_CACHE_PRECISION": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
}


def use_exact_frequencies(graph, theta):
    """An export may round its RoPE frequencies to f16 or to 8 bits, which the trained model never had."""
    (node,) = (
        op
        for op in graph.get_ordered_ops()
        if op.get_type_name() == "Constant" and "rotary_emb" in op.friendly_name and np.prod(op.shape) == 32
        if not op.friendly_name.endswith(("/scale", "/zero_point"))
    )
    if node.get_element_type() == openvino.Type.f32:
        return
    exact = (float(theta) ** (np.arange(32) / -32)).astype(np.float32).reshape(list(node.shape))
    while node.get_element_type() != openvino.Type.f32:  # to the end of the operations that decompress them
        (user,) = node.output(0).get_target_inputs()
        node = user.get_node()
    node.output(0).replace(opset13.constant(exact).output(0))


class Graph:
    """One stateful graph. Each call goes on from the last."""

    def __init__(self, path, prepare=lambda graph: None):
        core = openvino.Core()
        graph = core.read_model(path)
        prepare(graph)
        self.inputs = {name for port in graph.inputs for name in port.names}
        self.request = core.compile_model(graph, "CPU", SETTINGS).create_infer_request()
        self.length = 0

    def restart(self):
        self.request.reset_state()
        self.length = 0

    def advance(self, embedded, rope=None, **more):
        """`rope` is [time, height, width][1][rows], where those are not the rows' indices."""
        positions = np.arange(self.length, self.length + len(embedded))[None]
        self.length += len(embedded)
        inputs = {
            "inputs_embeds": embedded[None],
            "attention_mask": np.ones((1, self.length), np.int64),
            "position_ids": np.tile(positions, (1, 1) if more else (4, 1, 1)),
            "beam_idx": np.zeros(1, np.int32),
        }
        if rope is not None:
            inputs["position_ids"][1:] = rope
        outputs = self.request.infer(inputs | {name: value[None] for name, value in more.items()})
        return [output.reshape(len(embedded), -1) for output in outputs.to_tuple()]


def embed(model, tokens):
    table = openvino.Core().compile_model(Path(model, "openvino_text_embeddings_model.xml"), "CPU", SETTINGS)
    return table(np.asarray(tokens, np.int64)[None])[0][0]


def language_model(model, tokens, prefill, exact_frequencies=True):
    """Returns logits, final hidden states, and the routers' probabilities [layers][positions][experts]."""

    def prepare(graph):
        if exact_frequencies:
            use_exact_frequencies(graph, read_config(model)["rope_parameters"]["rope_theta"])
        operations = graph.get_ordered_ops()
        (head,) = (
            op for op in operations if op.get_type_name() == "MatMul" and "lm_head" in op.friendly_name
        )
        routers = [op.input_value(0) for op in operations if op.get_type_name() == "TopK"]
        graph.add_outputs([head.input_value(0), *routers])

    graph = Graph(Path(model, "openvino_language_model.xml"), prepare)
    calls = [graph.advance(rows) for rows in np.split(embed(model, tokens), range(prefill, len(tokens)))]
    logits, hidden, *routers = map(np.concatenate, zip(*calls, strict=True))
    return logits, hidden, np.stack(routers)


def spliced_logits(model, embedded, rope, prefill):
    """For rows that are already embedded, each with its three positions."""
    theta = read_config(model)["rope_parameters"]["rope_theta"]
    graph = Graph(
        Path(model, "openvino_language_model.xml"), lambda graph: use_exact_frequencies(graph, theta)
    )
    calls = np.split(np.arange(len(embedded)), range(prefill, len(embedded)))
    return np.concatenate([graph.advance(embedded[rows], rope[..., rows])[0] for rows in calls])


def mtp_head(model):
    theta = read_config(model)["rope_parameters"]["rope_theta"]
    return Graph(Path(model, "openvino_mtp_model.xml"), lambda graph: use_exact_frequencies(graph, theta))
