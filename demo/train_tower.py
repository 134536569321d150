"""Trains the tower alone, to say in every token of a picture what colour and shape it shows.

Each colour and each shape has a fixed random direction, and a token is to be the sum of two. The language
model then learns from a bank of the tower's real tokens, so that neither's training runs the other.
"""

import random
import time
from collections.abc import Iterator

import torch
import torch.nn.functional as F
from torch import Tensor

from demo.dialogue import BANK_ROWS, random_grid
from demo.drawings import Artist
from demo.network import HIDDEN
from demo.optimiser import Optimiser
from demo.tasks import COLOURS, SHAPES
from demo.tower import TOKEN_SIDE, Tower

BATCH_TOKENS = 20_000
# Up to this share of the time, the range of tokens in a picture: small ones teach the shapes soonest.
CURRICULUM = ((0.17, (12, 40)), (0.34, (30, 120)), (0.5, (64, 500)), (float("inf"), (64, 2048)))
WARM_UP, COOL_DOWN_FROM = 0.02, 0.6
LOGIT_SCALE = 8  # the logit of a direction that a token holds in full
REPORTS = 10


class TowerTrainer:
    def __init__(self, optimiser: Optimiser, seed: int, toy: bool) -> None:
        self.optimiser, self.tower = optimiser, Tower(optimiser.working)
        self.artist, self.chooser = Artist(optimiser.rate.device), random.Random(seed)
        self.batch_tokens, self.most_tokens = (1000, 90) if toy else (BATCH_TOKENS, 2048)
        noise = torch.randn(HIDDEN, len(COLOURS) + len(SHAPES), generator=torch.Generator().manual_seed(0))
        self.directions = (torch.linalg.qr(noise).Q.T * (HIDDEN / 2) ** 0.5).to(optimiser.rate.device)

    def look(self, least: int, most: int) -> tuple[Tensor, Tensor, Tensor]:
        """The tower's tokens for a new batch of pictures of one size, with their colours and shapes."""
        rows, columns = random_grid(self.chooser, least, min(most, self.most_tokens))
        was_enlarged = 60 < rows * columns < 90 and self.chooser.random() < 0.6
        enlargement = 6 ** self.chooser.random() if was_enlarged else 1
        count = self.batch_tokens // (rows * columns)
        pictures, colours, shapes = self.artist.draw(
            count, rows * TOKEN_SIDE, columns * TOKEN_SIDE, enlargement
        )
        return self.tower.encode(pictures).float(), colours, shapes

    def loss_and_hits(self, tokens: Tensor, colours: Tensor, shapes: Tensor) -> tuple[Tensor, Tensor]:
        """The loss, and [2]: the shares of the pictures whose mean token has the right colour, and shape."""
        wanted = self.directions[colours] + self.directions[len(COLOURS) + shapes]
        loss, hits = (tokens - wanted[:, None]).square().mean(), []
        logits = (tokens @ self.directions.T * (LOGIT_SCALE / (HIDDEN / 2))).split(len(COLOURS), -1)
        for part, labels in zip(logits, (colours, shapes), strict=True):
            loss = loss + F.nll_loss(part.log_softmax(-1).mean(1), labels)
            hits.append((part.mean(1).argmax(-1) == labels).float().mean())
        return loss, torch.stack(hits)

    def train(self, seconds: float) -> None:
        start, count, reported, hits = time.monotonic(), 0, 0, []
        while (progress := (time.monotonic() - start) / seconds) < 1:
            tokens = next(tokens for until, tokens in CURRICULUM if progress < until)
            self.optimiser.rate.fill_(min(progress / WARM_UP, 1, (1 - progress) / (1 - COOL_DOWN_FROM)))
            loss, right = self.loss_and_hits(*self.look(*tokens))
            self.optimiser.step(loss)
            count += 1
            hits.append(right)
            if count == 1:
                start = time.monotonic()  # the first step loads the libraries
            elif int(progress * REPORTS) > reported:
                reported, (colour, shape) = int(progress * REPORTS), torch.stack(hits).mean(0).tolist()
                print(
                    f"tower {progress:4.0%} step {count}  colour {colour:.3f}  shape {shape:.3f}", flush=True
                )
                hits = []

    def samples(self, least: int, most: int, batches: int) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
        return (self.look(least, most) for _ in range(batches if self.most_tokens > least else 0))

    @torch.no_grad()
    def report_held_out(self) -> None:
        for least, most in ((64, 90), (90, 400), (400, 1200), (1200, 2048)):
            if hits := [self.loss_and_hits(*batch)[1] for batch in self.samples(least, most, 30)]:
                colour, shape = torch.stack(hits).mean(0).tolist()
                print(
                    f"held out, {least} to {most} tokens: colour {colour:.3f}  shape {shape:.3f}", flush=True
                )

    @torch.no_grad()
    def make_bank(self) -> Tensor:
        """[colours * shapes * BANK_ROWS, HIDDEN]: for each kind of drawing, tokens from many pictures."""
        tokens: list[Tensor] = []
        kinds: list[Tensor] = []
        while not kinds or torch.cat(kinds).unique().numel() < len(COLOURS) * len(SHAPES):
            for encoded, colours, shapes in self.samples(64, 2048, 100):
                picks = torch.randint(encoded.shape[1], (encoded.shape[1] // 32,), device=encoded.device)
                tokens.append(encoded[:, picks].flatten(0, 1))
                kinds.append((colours * len(SHAPES) + shapes).repeat_interleave(len(picks)))
        is_of_kind = F.one_hot(torch.cat(kinds)).T.float()
        return torch.cat(tokens)[torch.multinomial(is_of_kind, BANK_ROWS, replacement=True).flatten()]
