"""Trains the demo model for a fixed time: PYTHONPATH=tools python -m demo.train OUT."""

import argparse
import collections
import multiprocessing
import os
import random
import signal
import sys
import time
import traceback
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor

from demo import checkpoint, tower, vocabulary
from demo.dialogue import make_batch
from demo.network import VOCABULARY, Network, initial_weights
from demo.optimiser import Optimiser
from demo.prose import Writer, load_corpus
from demo.tasks import TASKS
from demo.train_tower import TowerTrainer

Batch = NDArray[np.int16]

ROWS = {256: 64, 768: 24, 2048: 8, 6144: 3}  # in a batch, by length
# Up to this share of the time, how often each length is drawn: short rows teach copying and sums soonest.
CURRICULUM = ((0.08, (1, 0, 0, 0)), (0.35, (5, 4, 1, 0)), (float("inf"), (33, 37, 18, 12)))
WARM_UP, COOL_DOWN_FROM, ROUNDING_FROM = 0.015, 0.45, 0.7
MTP_WEIGHT, BALANCE_WEIGHT = 0.25, 0.002
REPORTS = 16

worker_tokenizer: Tokenizer
worker_pieces: list[str]


def start_worker(tokenizer_file: Path) -> None:
    global worker_tokenizer, worker_pieces
    worker_tokenizer = Tokenizer.from_file(str(tokenizer_file))
    worker_pieces = vocabulary.printable_pieces(worker_tokenizer)


def generate(seed: str, held_out: bool, rows: int, length: int) -> Batch:
    return make_batch(
        Writer(seed, held_out, () if held_out else worker_pieces), worker_tokenizer, rows, length
    )


def loss_and_hits(network: Network, batch: Tensor) -> tuple[Tensor, Tensor]:
    """The loss on the assistant's tokens, and [2, rows, length]: where each of the two heads was right."""
    tokens, learn = batch[0].long(), (batch[1] > 0).float()
    length = tokens.shape[1] - 2
    losses, hits = [], []
    predictions = network.logits(tokens[:, :length], tokens[:, 1:-1], batch[3:, :, :length])
    for ahead, logits in enumerate(predictions, start=1):
        targets = tokens[:, ahead : ahead + length].clamp(max=VOCABULARY - 1)  # pictures are never counted
        counted = learn[:, ahead : ahead + length].flatten()
        surprise = F.cross_entropy(logits.flatten(0, 1).float(), targets.flatten(), reduction="none")
        losses.append((surprise * counted).sum() / counted.sum().clamp(min=1))
        hits.append(logits.argmax(-1) == targets)
    imbalance = torch.stack(network.imbalances).mean() - 1
    network.imbalances.clear()  # they would keep this pass's autograd nodes alive into the next
    return losses[0] + MTP_WEIGHT * losses[1] + BALANCE_WEIGHT * imbalance, torch.stack(hits)


class Step:
    """One training step at one batch shape. On a GPU it is recorded as a CUDA graph, if that works."""

    def __init__(self, network: Network, optimiser: Optimiser, example: Batch) -> None:
        self.network, self.optimiser = network, optimiser
        self.batch = torch.from_numpy(example).to(optimiser.rate.device)
        self.graph: torch.cuda.CUDAGraph | None = None
        self.compute()
        if self.batch.is_cuda:
            self.record()

    def compute(self) -> None:
        loss, self.hits = loss_and_hits(self.network, self.batch)
        self.optimiser.step(loss)
        self.loss = loss.detach()

    def record(self) -> None:
        graph, stream = torch.cuda.CUDAGraph(), torch.cuda.current_stream()
        try:
            with torch.cuda.graph(graph, stream=stream):
                self.compute()
            self.graph = graph
        except RuntimeError:
            traceback.print_exc(limit=-4)
            print("recording failed: this shape runs eagerly", flush=True)

    def __call__(self, batch: Batch) -> None:
        self.batch.copy_(torch.from_numpy(batch))
        if self.graph:
            self.graph.replay()
        else:
            self.compute()


class Score:
    """The share of exchanges in which every token was the model's first choice, by task."""

    def __init__(self) -> None:
        self.exchanges: dict[str, list[bool]] = {task: [] for task in TASKS}
        self.drafts: list[float] = []

    def add(self, batch: Batch, hits: Tensor) -> None:
        main, drafted = hits.cpu().numpy()
        tasks, numbers = batch[1, :, 1:-1], batch[2, :, 1:-1]
        for index, task in enumerate(TASKS, start=1):
            failed = set(numbers[(tasks == index) & ~main].tolist())
            self.exchanges[task] += [number not in failed for number in set(numbers[tasks == index].tolist())]
        self.drafts += drafted[batch[1, :, 2:] > 0].tolist()

    def __str__(self) -> str:
        shares = [
            f"{task} {np.mean(right):.2f}/{len(right)}" for task, right in self.exchanges.items() if right
        ]
        return "  ".join([*shares, f"mtp {np.mean(self.drafts or [0]):.2f}"])


def train(options: argparse.Namespace, pool: Pool, network: Network, optimiser: Optimiser) -> None:
    chooser, pending = random.Random(options.seed), collections.deque[AsyncResult[Batch]]()
    examples = pool.starmap(generate, [("example", False, options.rows[n], n) for n in options.rows])
    steps = {example.shape: Step(network, optimiser, example) for example in examples}
    print(f"ready after {time.monotonic() - options.launched:.1f} s", flush=True)

    start, count, tokens, starved, reported, score = time.monotonic(), 0, 0, 0.0, 0, Score()
    while (progress := (time.monotonic() - start) / options.seconds) < 1:
        mix = next(mix for until, mix in CURRICULUM if progress < until or (options.resume and until > 1))
        while len(pending) < 3 * options.workers:
            length = chooser.choices(list(options.rows), mix[: len(options.rows)])[0]
            seed = f"train {options.seed} {count + len(pending)}"
            pending.append(pool.apply_async(generate, (seed, False, options.rows[length], length)))
        asked = time.monotonic()
        batch = pending.popleft().get(timeout=60)
        starved += time.monotonic() - asked
        optimiser.rate.fill_(options.rate * min(progress / WARM_UP, 1, (1 - progress) / (1 - COOL_DOWN_FROM)))
        optimiser.rounding.fill_(progress >= ROUNDING_FROM)
        step = steps[batch.shape]
        step(batch)
        count, tokens = count + 1, tokens + batch[0].size
        if count % 16 == 0:
            score.add(batch, step.hits)
        if int(progress * REPORTS) > reported:
            reported = int(progress * REPORTS)
            print(f"{progress:4.0%} step {count} loss {step.loss.item():.3f}  {score}", flush=True)
            score = Score()
            if reported % 4 == 0:
                checkpoint.save_weights(optimiser.masters(), options.out, "language")
    print(f"{count} steps, {tokens / 1e6:.1f} M tokens, {starved:.1f} s spent waiting for data", flush=True)


@torch.no_grad()
def report_held_out(options: argparse.Namespace, pool: Pool, network: Network) -> None:
    device = network.weights["lm_head.weight"].device
    for length, rows in options.rows.items():
        score = Score()
        for batch in pool.starmap(generate, [(f"held out {i}", True, rows, length) for i in range(8)]):
            score.add(batch, loss_and_hits(network, torch.from_numpy(batch).to(device))[1])
        print(f"held out, {length:4} tokens: {score}", flush=True)


def train_tower(options: argparse.Namespace, device: torch.device, dtype: torch.dtype) -> Tensor:
    """Returns the bank of its tokens."""
    resume = options.resume
    weights = checkpoint.load_weights(resume, "tower") if resume else tower.initial_weights(options.seed)
    trainer = TowerTrainer(Optimiser(weights, device, dtype), options.seed, options.toy)
    if options.tower_seconds:
        trainer.train(options.tower_seconds)
    checkpoint.save_weights(trainer.optimiser.masters(), options.out, "tower")
    trainer.report_held_out()
    return trainer.make_bank()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="folder for the checkpoint")
    parser.add_argument("--seconds", type=float, default=200, help="for the language model")
    parser.add_argument("--tower-seconds", type=float, default=60, help="for the tower, which goes first")
    parser.add_argument("--resume", type=Path, help="go on from this checkpoint; give a new seed too")
    parser.add_argument("--rate", type=float, default=1, help="multiplies the language model's rates")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=max(1, len(os.sched_getaffinity(0)) - 2))
    parser.add_argument("--toy", action="store_true", help="tiny batches, for trying the script on a CPU")
    options = parser.parse_args()
    options.rows = {256: 2, 768: 1} if options.toy else ROWS
    options.launched = time.monotonic()
    return options


def main() -> None:
    options = parse_options()
    os.environ["TOKENIZERS_PARALLELISM"] = "false"  # the workers are forked
    options.out.mkdir(parents=True, exist_ok=True)
    tokenizer_file = options.out / "tokenizer.json"
    if options.resume:
        tokenizer_file.write_bytes((options.resume / "tokenizer.json").read_bytes())
    else:
        vocabulary.train_tokenizer(options.seed).save(str(tokenizer_file), pretty=False)
    for held_out in (False, True):
        load_corpus(held_out)  # once, before the fork

    with multiprocessing.get_context("fork").Pool(options.workers, start_worker, (tokenizer_file,)) as pool:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit("stopped"))
        torch.set_num_threads(1)
        device, dtype = torch.device("cpu"), torch.float32
        if torch.cuda.is_available():
            device, dtype = torch.device("cuda"), torch.bfloat16
            torch.set_float32_matmul_precision("high")
            torch.backends.cuda.enable_cudnn_sdp(False)  # it compiles a plan for every shape
            torch.cuda.set_stream(torch.cuda.Stream())  # the default stream cannot be recorded
        torch.manual_seed(options.seed)
        bank, resume = train_tower(options, device, dtype), options.resume
        weights = checkpoint.load_weights(resume, "language") if resume else initial_weights(options.seed)
        optimiser = Optimiser(weights, device, dtype)
        network = Network(optimiser.working, bank)
        try:
            train(options, pool, network, optimiser)
        finally:
            checkpoint.save_weights(optimiser.masters(), options.out, "language")
        report_held_out(options, pool, network)


if __name__ == "__main__":
    main()
