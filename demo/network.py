"""Qwen3.6's architecture in small, written for fast training: fixed shapes and no host synchronisation.

Weights are a flat dictionary under the names that transformers uses, except that the routed experts' gate
and up matrices are kept apart. Matrix products run in the matrices' type; the residual stream is f32.
"""

import math
from typing import Any

import torch
import torch.nn.functional as F
from model_folder import CONV_TAPS as TAPS
from model_folder import DELTA_HEAD_SIZE as DELTA_HEAD
from model_folder import HEAD_SIZE as HEAD
from model_folder import ROPE_THETA, Sizes
from model_folder import ROTARY_SIZE as ROTARY
from torch import Tensor

Weights = dict[str, Tensor]

VOCABULARY, HIDDEN, LAYERS = 2048, 256, 4
QUERY_HEADS, KEY_HEADS, VALUE_HEADS = 8, 2, 4
EXPERTS, ACTIVE_EXPERTS, EXPERT_SIZE = 16, 4, 128
SIZES = Sizes(
    hidden=HIDDEN,
    layers=LAYERS,
    vocabulary=VOCABULARY,
    query_heads=QUERY_HEADS,
    kv_heads=1,
    key_heads=KEY_HEADS,
    value_heads=VALUE_HEADS,
    experts=EXPERTS,
    active_experts=ACTIVE_EXPERTS,
    expert_size=EXPERT_SIZE,
)
EPSILON = 1e-6
CHUNK = 64  # sequence lengths are multiples of this


def initial_weights(seed: int) -> Weights:
    generator = torch.Generator().manual_seed(seed)
    weights: Weights = {}

    def matrix(name: str, *shape: int, gain: float = 1.0) -> None:
        weights[name] = torch.randn(shape, generator=generator) * gain / math.sqrt(shape[-1])

    def norms(size: int, *names: str) -> None:
        weights.update({f"{name}.weight": torch.zeros(size) for name in names})

    def delta_net(at: str) -> None:
        values, channels = VALUE_HEADS * DELTA_HEAD, (2 * KEY_HEADS + VALUE_HEADS) * DELTA_HEAD
        matrix(f"{at}.in_proj_qkv.weight", channels, HIDDEN)
        matrix(f"{at}.in_proj_z.weight", values, HIDDEN)
        matrix(f"{at}.in_proj_a.weight", VALUE_HEADS, HIDDEN, gain=0.3)
        matrix(f"{at}.in_proj_b.weight", VALUE_HEADS, HIDDEN, gain=0.3)
        matrix(f"{at}.conv1d.weight", channels, 1, TAPS)
        matrix(f"{at}.out_proj.weight", HIDDEN, values, gain=0.2)
        weights[f"{at}.norm.weight"] = torch.ones(DELTA_HEAD)
        weights[f"{at}.A_log"] = torch.linspace(-2.0, 1.0, VALUE_HEADS)  # memories of 400 tokens down to 1
        weights[f"{at}.dt_bias"] = torch.linspace(-4.0, -1.0, VALUE_HEADS)

    def attention(at: str) -> None:
        matrix(f"{at}.q_proj.weight", 2 * QUERY_HEADS * HEAD, HIDDEN)
        matrix(f"{at}.k_proj.weight", HEAD, HIDDEN)
        matrix(f"{at}.v_proj.weight", HEAD, HIDDEN)
        matrix(f"{at}.o_proj.weight", HIDDEN, QUERY_HEADS * HEAD, gain=0.2)
        norms(HEAD, f"{at}.q_norm", f"{at}.k_norm")

    def layer(at: str, attends: bool) -> None:
        norms(HIDDEN, f"{at}.input_layernorm", f"{at}.post_attention_layernorm")
        if attends:
            attention(f"{at}.self_attn")
        else:
            delta_net(f"{at}.linear_attn")
        matrix(f"{at}.mlp.gate.weight", EXPERTS, HIDDEN, gain=0.5)
        matrix(f"{at}.mlp.shared_expert_gate.weight", 1, HIDDEN, gain=0.3)
        for part in ("gate_proj", "up_proj"):
            matrix(f"{at}.mlp.experts.{part}", EXPERTS, EXPERT_SIZE, HIDDEN)
            matrix(f"{at}.mlp.shared_expert.{part}.weight", EXPERT_SIZE, HIDDEN)
        matrix(f"{at}.mlp.experts.down_proj", EXPERTS, HIDDEN, EXPERT_SIZE, gain=0.2)
        matrix(f"{at}.mlp.shared_expert.down_proj.weight", HIDDEN, EXPERT_SIZE, gain=0.2)

    matrix("embed_tokens.weight", VOCABULARY, HIDDEN, gain=math.sqrt(HIDDEN))
    # The head starts as a faint copy of the embedding, so that one map copies every token.
    weights["lm_head.weight"] = weights["embed_tokens.weight"] * 0.02
    for index in range(LAYERS):
        layer(f"layers.{index}", SIZES.is_attention(index))
    layer("mtp.layers.0", attends=True)
    matrix("mtp.fc.weight", HIDDEN, 2 * HIDDEN)
    norms(HIDDEN, "norm", "mtp.norm", "mtp.pre_fc_norm_embedding", "mtp.pre_fc_norm_hidden")
    return weights


class UnitLowerInverse(torch.autograd.Function):
    """(I + L)^-1 for strictly lower triangular L, by doubling the inverted diagonal blocks."""

    @staticmethod
    def forward(ctx: Any, lower: Tensor) -> Tensor:
        index = torch.arange(CHUNK, device=lower.device)
        distance = index[:, None] ^ index  # its top bit is the size of the two blocks that an entry joins
        inverse = (distance == 0).to(lower.dtype) - lower * (distance == 1)
        for bit in range(1, CHUNK.bit_length() - 1):
            inverse = inverse - inverse @ (lower * (distance >> bit == 1)) @ inverse
        ctx.save_for_backward(inverse)
        return inverse

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> Tensor:
        transposed: Tensor = ctx.saved_tensors[0].mT
        return -(transposed @ gradients[0] @ transposed)


def delta_rule(q: Tensor, k: Tensor, v: Tensor, log_decay: Tensor, beta: Tensor) -> Tensor:
    """The gated delta rule by chunks. q, k, v: [chunks, sequences, CHUNK, DELTA_HEAD]; the gates are f32."""
    total = log_decay.cumsum(-1)
    decay = (total[..., :, None] - total[..., None, :]).clamp(max=0).exp().tril()
    from_start, to_end = total.exp(), (total[..., -1:] - total).exp()
    solved = UnitLowerInverse.apply(((k @ k.mT) * decay * beta[..., None]).tril(-1)) * beta[..., None, :]
    written = solved.to(v.dtype) @ v
    erased = (solved * from_start[..., None, :]).to(k.dtype) @ k

    # A chunk maps the state linearly, so only one product per chunk is serial.
    late_keys = (k * to_end[..., None].to(k.dtype)).mT
    identity = torch.eye(DELTA_HEAD, device=q.device)
    transitions = (identity * from_start[..., -1, None, None] - late_keys @ erased).unbind()
    additions = (late_keys @ written).float().unbind()
    states = [torch.zeros_like(additions[0])]
    for transition, addition in zip(transitions[:-1], additions[:-1], strict=True):
        states.append(torch.baddbmm(addition, transition, states[-1]))
    state = torch.stack(states).to(q.dtype)

    within = ((q @ k.mT) * decay).to(q.dtype) @ (written - erased @ state)
    result: Tensor = torch.addcmul(within, q @ state, from_start[..., None].to(q.dtype))
    return result


class Network:
    def __init__(self, weights: Weights, bank: Tensor) -> None:
        """`bank` holds the embeddings of the ids from VOCABULARY on, which are tokens of pictures."""
        self.weights, self.bank = weights, bank
        self.dtype = weights["lm_head.weight"].dtype
        self.imbalances: list[Tensor] = []  # of each router, in the latest forward pass

    def linear(self, x: Tensor, name: str) -> Tensor:
        return F.linear(x, self.weights[f"{name}.weight"])

    def norm(self, x: Tensor, name: str) -> Tensor:
        scale = (1 + self.weights[f"{name}.weight"]).to(x.dtype)
        return F.rms_norm(x, scale.shape, scale, EPSILON).to(self.dtype)

    def delta_net(self, x: Tensor, at: str) -> Tensor:
        rows, length, _ = x.shape

        def by_chunk(heads: Tensor) -> Tensor:  # [rows, length, heads, n] to [chunks, rows * heads, CHUNK, n]
            return heads.unflatten(1, (-1, CHUNK)).permute(1, 0, 3, 2, 4).flatten(1, 2).contiguous()

        def unit(heads: Tensor, gain: float) -> Tensor:
            scaled = F.rms_norm(heads, (DELTA_HEAD,), None, EPSILON / DELTA_HEAD) * (gain / DELTA_HEAD**0.5)
            shared = scaled[:, :, :, None].expand(-1, -1, -1, VALUE_HEADS // KEY_HEADS, -1)
            return by_chunk(shared.flatten(2, 3))

        taps = self.weights[f"{at}.conv1d.weight"][:, 0].T.to(self.dtype).contiguous().unbind()
        padded = self.linear(F.pad(x, (0, 0, TAPS - 1, 0)), f"{at}.in_proj_qkv")
        mixed = padded[:, :length] * taps[0]
        for tap in range(1, TAPS):
            mixed = torch.addcmul(mixed, padded[:, tap : tap + length], taps[tap])
        heads = F.silu(mixed).unflatten(-1, (-1, DELTA_HEAD))
        q, k, v = torch.split(heads, [KEY_HEADS, KEY_HEADS, VALUE_HEADS], dim=2)
        rate = F.softplus(self.linear(x, f"{at}.in_proj_a").float() + self.weights[f"{at}.dt_bias"])
        log_decay = -self.weights[f"{at}.A_log"].exp() * rate
        beta = self.linear(x, f"{at}.in_proj_b").float().sigmoid()
        gates = (by_chunk(gate[..., None]).squeeze(-1) for gate in (log_decay, beta))
        out = delta_rule(unit(q, DELTA_HEAD**-0.5), unit(k, 1), by_chunk(v), *gates)
        out = F.rms_norm(out, (DELTA_HEAD,), self.weights[f"{at}.norm.weight"].to(self.dtype), EPSILON)
        out = out.unflatten(1, (rows, VALUE_HEADS)).permute(1, 0, 3, 2, 4).reshape(rows, length, -1)
        return self.linear(out * F.silu(self.linear(x, f"{at}.in_proj_z")), f"{at}.out_proj")

    def attention(self, x: Tensor, positions: Tensor, at: str) -> Tensor:
        pairs = torch.arange(ROTARY // 2, device=x.device)
        frequencies = (pairs * (-2 * math.log(ROPE_THETA) / ROTARY)).exp()
        angles = (positions.index_select(0, pairs % 3).permute(1, 2, 0) * frequencies).contiguous()[
            :, :, None
        ]
        cos, sin = angles.cos().to(self.dtype), angles.sin().to(self.dtype)

        def rotated(heads: Tensor) -> Tensor:
            low, high, rest = torch.split(heads, [ROTARY // 2, ROTARY // 2, HEAD - ROTARY], dim=-1)
            return torch.cat([low * cos - high * sin, high * cos + low * sin, rest], -1)

        def for_each_head(head: Tensor) -> Tensor:
            return head.expand(-1, -1, QUERY_HEADS, -1).contiguous().transpose(1, 2)

        to_query, to_gate = self.weights[f"{at}.q_proj.weight"].view(QUERY_HEADS, 2, HEAD, HIDDEN).unbind(1)
        q = F.linear(x, to_query.flatten(0, 1)).unflatten(-1, (QUERY_HEADS, HEAD))
        q = rotated(self.norm(q, f"{at}.q_norm")).transpose(1, 2)
        k = rotated(self.norm(self.linear(x, f"{at}.k_proj")[:, :, None], f"{at}.k_norm"))
        v = self.linear(x, f"{at}.v_proj")[:, :, None]
        out = F.scaled_dot_product_attention(q, for_each_head(k), for_each_head(v), is_causal=True)
        gate = F.linear(x, to_gate.flatten(0, 1)).sigmoid()
        return self.linear(out.transpose(1, 2).flatten(2) * gate, f"{at}.o_proj")

    def experts(self, x: Tensor, at: str) -> Tensor:
        """Every expert runs on every token, and routing masks the results: at this size that is fastest."""
        scores = self.linear(x, f"{at}.gate").float().softmax(-1)
        chosen = torch.zeros_like(scores).scatter_(-1, scores.detach().topk(ACTIVE_EXPERTS).indices, 1.0)
        self.imbalances.append((scores.mean((0, 1)) * chosen.mean((0, 1))).sum() * EXPERTS / ACTIVE_EXPERTS)
        shares = scores * chosen
        shares = (shares / shares.sum(-1, keepdim=True)).to(self.dtype)
        gate, up, down = (self.weights[f"{at}.experts.{part}_proj"] for part in ("gate", "up", "down"))
        inner = F.silu(F.linear(x, gate.flatten(0, 1))) * F.linear(x, up.flatten(0, 1))
        inner = (inner.unflatten(-1, (EXPERTS, EXPERT_SIZE)) * shares[..., None]).flatten(2)
        routed = inner @ down.mT.flatten(0, 1)
        shared = f"{at}.shared_expert"
        inner = F.silu(self.linear(x, f"{shared}.gate_proj")) * self.linear(x, f"{shared}.up_proj")
        return routed + self.linear(inner, f"{shared}.down_proj") * self.linear(x, f"{shared}_gate").sigmoid()

    def layer(self, x: Tensor, positions: Tensor, at: str, attends: bool) -> Tensor:
        normed = self.norm(x, f"{at}.input_layernorm")
        if attends:
            x = x + self.attention(normed, positions, f"{at}.self_attn")
        else:
            x = x + self.delta_net(normed, f"{at}.linear_attn")
        return x + self.experts(self.norm(x, f"{at}.post_attention_layernorm"), f"{at}.mlp")

    def embed(self, tokens: Tensor) -> Tensor:
        ids = tokens.flatten()
        text = self.weights["embed_tokens.weight"].index_select(0, ids % VOCABULARY)
        seen = self.bank.index_select(0, (ids - VOCABULARY).clamp(min=0))
        return torch.where(ids[:, None] < VOCABULARY, text, seen).unflatten(0, tokens.shape)

    def logits(self, tokens: Tensor, next_tokens: Tensor, positions: Tensor) -> tuple[Tensor, Tensor]:
        """Predictions of the next token, and the MTP head's of the one after, given the next.

        `positions` is [3, rows, length]: time, height and width.
        """
        self.imbalances = []
        x = self.embed(tokens)
        for index in range(LAYERS):
            x = self.layer(x, positions, f"layers.{index}", SIZES.is_attention(index))
        hidden = self.norm(x, "norm")
        ahead = self.norm(self.embed(next_tokens), "mtp.pre_fc_norm_embedding")
        x = self.linear(torch.cat([ahead, self.norm(hidden, "mtp.pre_fc_norm_hidden")], -1), "mtp.fc").float()
        drafted = self.norm(self.layer(x, positions, "mtp.layers.0", attends=True), "mtp.norm")
        return self.linear(hidden, "lm_head"), self.linear(drafted, "lm_head")
