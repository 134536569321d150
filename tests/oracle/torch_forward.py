"""The forward pass in f32 PyTorch, for models too large for OpenVINO or the C reference to check in time.

It shares no code with qwarc: it reads the IR itself. It holds one layer at a time, on CUDA if there is one.
"""

import re
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from tests.oracle.driver import Pass, read_config

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# The kernels draft only the commonest tokens and the control tokens: engine/gpu/step_launches.c.
DRAFT_TOKENS = 48 * 1024
TYPES = {
    "u8": torch.uint8,
    "i8": torch.int8,
    "f16": torch.float16,
    "bf16": torch.bfloat16,
    "f32": torch.float32,
}


class Weights:
    def __init__(self, stem):
        net = ElementTree.parse(stem.with_suffix(".xml")).getroot()
        self.bytes = np.memmap(stem.with_suffix(".bin"), mode="c")
        layers = {layer.get("id"): layer for layer in net.find("layers")}
        self.constants = {
            it.get("name"): it.find("data") for it in layers.values() if it.get("type") == "Const"
        }
        self.stems = {
            re.sub(r"(\.weight|\._openvino_orig_weight)?(_compressed)?$", "", it): it for it in self.constants
        }
        edges = [(layers[edge.get("from-layer")], layers[edge.get("to-layer")]) for edge in net.find("edges")]
        converted = {to: source for source, to in edges if to.get("type") == "Convert"}
        edges = [(converted.get(source, source), to) for source, to in edges]
        arrays = {name for name, data in self.constants.items() if int(data.get("size")) > 4}
        self.inputs = {
            to.get("name"): source.get("name") for source, to in edges if source.get("name") in arrays
        }

    def tensor(self, name):
        data = self.constants[name]
        shape = [int(size) for size in data.get("shape").split(",")]
        raw = torch.from_numpy(self.bytes[int(data.get("offset")) :][: int(data.get("size"))]).to(
            DEVICE, copy=True
        )
        if data.get("element_type") == "u4":
            return torch.stack((raw & 15, raw >> 4), -1).flatten()[: np.prod(shape)].reshape(shape).float()
        return raw.view(TYPES[data.get("element_type")]).reshape(shape).float()

    def matrix(self, ending):
        (name,) = (name for stem, name in self.stems.items() if stem.endswith(ending))
        values = self.tensor(name)
        if f"{name}/zero_point" in self.constants:
            values -= self.tensor(f"{name}/zero_point")
        if f"{name}/scale" in self.constants:
            values *= self.tensor(f"{name}/scale")
        return values.flatten(-2) if self.constants[name].get("element_type") == "u4" else values

    def vector(self, *endings):
        """The constant that the operation with such a name takes."""
        (name,) = (name for user, name in self.inputs.items() if user.endswith(endings))
        return self.tensor(name).flatten()


class Network:
    def __init__(self, stem, config, precision=torch.float32):
        """The inputs, weights and outputs of every matrix but the router's are rounded to `precision`."""
        self.weights, self.config, self.precision = Weights(stem), config, precision

    def rounded(self, x):
        return x.to(self.precision).float()

    def linear(self, x, module):
        return self.rounded(self.rounded(x) @ self.rounded(self.weights.matrix(f".{module}")).mT)

    def norm(self, x, module):
        scale = self.weights.vector(f"{module}/aten::mul/Multiply_1", f"{module}/aten::type_as/ConvertLike")
        return x * torch.rsqrt(x.square().mean(-1, keepdim=True) + self.config["rms_norm_eps"]) * scale

    def delta_net(self, x, module):
        key_heads, heads = self.config["linear_num_key_heads"], self.config["linear_num_value_heads"]
        taps = self.weights.matrix(f".{module}/aten::_convolution/Reshape").flatten(1)
        padded = functional.pad(self.linear(x, f"{module}.in_proj_qkv"), (0, 0, 3, 0))
        mixed = functional.silu((padded.unfold(0, 4, 1) * taps).sum(-1)).unflatten(-1, (-1, 128))
        q, k, v = mixed.split([key_heads, key_heads, heads], 1)
        q, k = (it * torch.rsqrt(it.square().sum(-1, keepdim=True) + 1e-6) for it in (q, k))
        q, k = (it.repeat_interleave(heads // key_heads, 1) for it in (q * 128**-0.5, k))
        beta = self.linear(x, f"{module}.in_proj_b").sigmoid()
        step = self.linear(x, f"{module}.in_proj_a") + self.weights.vector(f".{module}/aten::add/Add_2")
        decay = torch.exp(-self.weights.vector(f".{module}/aten::neg/Multiply_1") * functional.softplus(step))

        state, outputs = x.new_zeros(heads, 128, 128), []
        for t in range(len(x)):
            state *= decay[t, :, None, None]
            delta = (v[t, :, None] - k[t, :, None] @ state) * beta[t, :, None, None]
            state += k[t, :, :, None] * delta
            outputs.append((q[t, :, None] @ state)[:, 0])
        gate = functional.silu(self.linear(x, f"{module}.in_proj_z"))
        return self.linear(
            self.norm(torch.stack(outputs), f".{module}.norm").flatten(1) * gate, f"{module}.out_proj"
        )

    def rotate(self, x):
        exponents = torch.arange(32, dtype=torch.float64, device=DEVICE) / -32
        angles = (
            torch.arange(len(x), device=DEVICE)[:, None, None]
            * self.config["rope_parameters"]["rope_theta"] ** exponents
        )
        turned = torch.complex(x[..., :32], x[..., 32:64]) * torch.complex(
            angles.cos().float(), angles.sin().float()
        )
        return torch.cat((turned.real, turned.imag, x[..., 64:]), -1)

    def attention(self, x, module):
        q, gate = self.linear(x, f"{module}.q_proj").unflatten(-1, (-1, 512)).chunk(2, -1)
        k, v = (self.linear(x, f"{module}.{name}_proj").unflatten(-1, (-1, 256)) for name in "kv")
        q, k = self.rotate(self.norm(q, f".{module}.q_norm")), self.rotate(self.norm(k, f".{module}.k_norm"))
        k, v = (it.repeat_interleave(q.shape[1] // it.shape[1], 1) for it in (k, v))
        future = torch.full((len(x), len(x)), -torch.inf, device=DEVICE).triu(1)
        shares = (torch.einsum("thd,shd->hts", q, k) / 16 + future).softmax(-1)
        return self.linear(
            (torch.einsum("hts,shd->thd", shares, v) * gate.sigmoid()).flatten(1), f"{module}.o_proj"
        )

    def experts(self, x, module, forced):
        scores = (x @ self.weights.matrix(f".{module}.gate").T).softmax(-1)
        chosen = scores.topk(self.config["num_experts_per_tok"]).indices if forced is None else forced
        best = scores.gather(1, chosen)
        shares = x.new_zeros(len(x), self.config["num_experts"]).scatter(
            1, chosen, best / best.sum(-1, keepdim=True)
        )
        # Every expert on every token, with most shares zero: on a GPU that beats a loop over experts.
        gate, up = (self.linear(x, f"{module}/prim::ListUnpack/VariadicSplit.{half}") for half in "01")
        outputs = self.linear(functional.silu(gate) * up, f"{module}.experts.down_proj")
        shared = f"{module}.shared_expert"
        inner = functional.silu(self.linear(x, f"{shared}.gate_proj")) * self.linear(x, f"{shared}.up_proj")
        always = self.linear(inner, f"{shared}.down_proj") * self.linear(x, f"{shared}_gate").sigmoid()
        return torch.einsum("te,eth->th", shares, outputs) + always, chosen

    def layer(self, x, index, kind, forced=None):
        normed = self.norm(x, f".layers.{index}.input_layernorm")
        if kind == "full_attention":
            x = x + self.attention(normed, f"layers.{index}.self_attn")
        else:
            x = x + self.delta_net(normed, f"layers.{index}.linear_attn")
        update, chosen = self.experts(
            self.norm(x, f".layers.{index}.post_attention_layernorm"), f"layers.{index}.mlp", forced
        )
        return x + update, chosen


@torch.inference_mode()
def torch_forward(model, tokens, short_list, precision=torch.float32, forced=None):
    """Its drafts are the MTP head's first guesses: from the kernels' tokens, if `short_list`.

    `forced` holds experts [layers][positions][active], to use in place of the routers' choices.
    """
    torch.set_float32_matmul_precision("highest")
    config = read_config(model)
    network = Network(Path(model, "openvino_language_model"), config, precision)
    embedded = Weights(Path(model, "openvino_text_embeddings_model")).matrix("self")[tokens.tolist()]
    x, residuals, experts = embedded[:-1], [], []
    for index, kind in enumerate(config["layer_types"]):
        given = None if forced is None else torch.as_tensor(forced[index], dtype=torch.long, device=DEVICE)
        x, chosen = network.layer(x, index, kind, given)
        residuals.append(x)
        experts.append(chosen)
    hidden, head = network.norm(x, "language_model.norm"), network.weights.matrix(".lm_head")

    drafts = torch.full((len(x), 1), -1)
    if Path(model, "openvino_mtp_model.xml").exists():
        mtp = Network(Path(model, "openvino_mtp_model"), config)
        joined = mtp.norm(embedded[1:], "pre_fc_norm_embedding"), mtp.norm(hidden, "pre_fc_norm_hidden")
        x, _ = mtp.layer(mtp.linear(torch.cat(joined, -1), "fc"), 0, "full_attention")
        guesses = mtp.norm(x, "__module.norm") @ head.T
        if short_list:
            guesses[:, DRAFT_TOKENS:] = -torch.inf
        drafts = guesses.argmax(-1, keepdim=True)
    arrays = (torch.stack(experts), torch.stack(residuals), hidden @ head.T, drafts)
    return Pass(f"PyTorch {torch.__version__} on {DEVICE}", *(array.cpu().numpy() for array in arrays))
