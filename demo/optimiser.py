"""Muon for the large matrices and Adam for the rest, with 4-bit rounding in the loop.

It owns f32 master weights, stacked by shape so that a step is few kernels. The network sees copies.
Late in training those are rounded as the export will round them, so the model learns to live with it.
"""

import collections
from dataclasses import dataclass

import torch
from torch import Tensor

from demo.network import Weights

MUON_STEPS = {"matrix": 6e-4, "tower": 1e-3}  # the root mean square of an update
MUON_DECAY, MUON_MOMENTUM = 4e-4, 0.95
ADAM_BETAS = (0.9, 0.98)
ADAM_STEPS = {"embedding": 1.5e-2, "head": 1.5e-3, "gate": 7e-4, "vector": 3e-3}
GROUP = 128


def kind_of(name: str, weight: Tensor) -> str:
    if name.startswith("visual."):
        return "vector" if weight.ndim == 1 or "pos_embed" in name else "tower"
    if name in ("embed_tokens.weight", "lm_head.weight"):
        return "embedding" if name.startswith("embed") else "head"
    if weight.ndim == 1 or "conv1d" in name:
        return "vector"
    return "matrix" if weight.shape[-2] >= GROUP else "gate"


def is_four_bit(kind: str) -> bool:
    return kind in ("matrix", "gate")


def rounded_to_four_bits(weight: Tensor) -> Tensor:
    """NNCF's asymmetric rounding, in groups along the last axis."""
    groups = weight.unflatten(-1, (-1, GROUP))
    low, high = groups.amin(-1, keepdim=True), groups.amax(-1, keepdim=True)
    scale = ((high - low) / 15).clamp(min=1e-8)
    zero = (-low / scale).round().clamp(0, 15)
    return ((((groups / scale).round() + zero).clamp(0, 15) - zero) * scale).flatten(-2)


def orthogonalised(update: Tensor, dtype: torch.dtype) -> Tensor:
    """Newton-Schulz iteration towards the nearest matrices with all singular values 1."""
    tall = update.shape[-2] > update.shape[-1]
    x = (update.mT if tall else update).flatten(0, -3)
    x = (x / (x.square().sum((-2, -1), keepdim=True).sqrt() + 1e-12)).to(dtype)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return (x.mT if tall else x).reshape(update.shape)


@dataclass
class Stack:
    kind: str
    names: list[str]
    master: Tensor
    working: Tensor
    mean: Tensor
    variance: Tensor


class Optimiser:
    def __init__(self, weights: Weights, device: torch.device, dtype: torch.dtype) -> None:
        self.dtype = dtype
        self.rate = torch.zeros((), device=device)  # the schedule, 0 to 1
        self.rounding = torch.zeros((), dtype=torch.bool, device=device)
        alike = collections.defaultdict(list)
        for name, weight in weights.items():
            alike[kind_of(name, weight), weight.shape].append(name)
        self.stacks = []
        self.working: Weights = {}
        for (kind, _), names in alike.items():
            master = torch.stack([weights[name] for name in names]).to(device, torch.float32)
            working = master.to(torch.float32 if kind in ("vector", "embedding") else dtype, copy=True)
            self.stacks.append(Stack(kind, names, master, working, master * 0, master * 0))
            self.working.update({name: working[i].detach().requires_grad_() for i, name in enumerate(names)})

    def masters(self) -> Weights:
        return {name: stack.master[i] for stack in self.stacks for i, name in enumerate(stack.names)}

    def step(self, loss: Tensor) -> None:
        by_name = dict(zip(self.working, torch.autograd.grad(loss, list(self.working.values())), strict=True))
        gradients = [
            torch.stack([by_name[name] for name in stack.names]).float().nan_to_num(0, 0, 0)
            for stack in self.stacks
        ]
        clip = 1 / torch.stack([gradient.square().sum() for gradient in gradients]).sum().sqrt().clamp(min=1)
        for stack, gradient in zip(self.stacks, gradients, strict=True):
            self.update(stack, gradient * clip)

    def update(self, stack: Stack, gradient: Tensor) -> None:
        if stack.kind in MUON_STEPS:
            stack.mean.lerp_(gradient, 1 - MUON_MOMENTUM)
            direction = orthogonalised(gradient.lerp(stack.mean, MUON_MOMENTUM), self.dtype).float()
            step = MUON_STEPS[stack.kind] * max(gradient.shape[-2:]) ** 0.5
            change = direction * step + stack.master * MUON_DECAY
        else:
            stack.mean.lerp_(gradient, 1 - ADAM_BETAS[0])
            stack.variance.lerp_(gradient.square(), 1 - ADAM_BETAS[1])
            change = stack.mean / (stack.variance.sqrt() + 1e-9) * ADAM_STEPS[stack.kind]
            if stack.kind != "vector":
                change += stack.master * (MUON_DECAY / 2)
        stack.master.sub_(change * self.rate)
        if is_four_bit(stack.kind):
            stack.working.copy_(torch.where(self.rounding, rounded_to_four_bits(stack.master), stack.master))
        else:
            stack.working.copy_(stack.master)
