"""Train the pointer-generator into a folder, from which a stopped run carries on."""

import hashlib
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch
from safetensors.torch import save

from retrieval.errors import EvibotError
from retrieval.models.exporters import not_found
from retrieval.models.lowrank import trained, tunable
from summarizer.pointer.loss import Example, examples, losses
from summarizer.pointer.network import PointerGenerator
from summarizer.pointer.pairs import Pair
from summarizer.pointer.plot import History, loss_plot
from summarizer.pointer.shelf import WEIGHTS
from summarizer.pointer.source import BASE

CHECKPOINT, PLOT = "checkpoint.pt", "loss.svg"
RANK, RATE, COPIER_RATE, COVERAGE = 16, 1.5e-3, 1e-2, 1.0
FEWEST_PAIRS, MOST_HELD = 10, 48
CHECKS = 6  # times that the held-out pairs are scored, besides at the start
SAVE_EVERY = 10  # steps


@dataclass(frozen=True)
class Recipe:
    epochs: int = 2
    batch: int = 6
    seed: int = 0
    copying: bool = True  # without it, this is plain fine-tuning of T5


def batches(taught: Sequence[Example], recipe: Recipe) -> list[list[Example]]:
    """Every step of the run: shuffled, with examples of like length together."""
    chance, steps = random.Random(recipe.seed), []
    for _ in range(recipe.epochs):
        rows = sorted(chance.sample(taught, len(taught)), key=lambda e: (len(e.fed) // 16, len(e.ids) // 24))
        epoch = [rows[start : start + recipe.batch] for start in range(0, len(rows), recipe.batch)]
        steps += chance.sample(epoch, len(epoch))
    return steps


class Run:
    def __init__(self, base: str, pairs: Sequence[Pair], folder: Path, recipe: Recipe, device: str) -> None:
        torch.manual_seed(recipe.seed)
        torch.set_flush_denormal(True)  # the smallest attentions would otherwise slow a CPU down
        self.folder, self.recipe, self.model = folder, recipe, _tunable(base, recipe.copying).to(device)
        usable = examples(pairs, self.model.speller)
        if len(usable) < FEWEST_PAIRS:
            raise EvibotError(f"Training needs {FEWEST_PAIRS} usable pairs or more, and has {len(usable)}.")
        random.Random(recipe.seed).shuffle(usable)
        held = min(MOST_HELD, len(usable) // 10)
        self.held, self.taught = sorted(usable[:held], key=lambda e: len(e.fed)), usable[held:]
        self.steps, self.history = batches(self.taught, recipe), History()
        self._stamp = hashlib.sha256(repr((recipe, usable)).encode()).hexdigest()
        self._tuned = {name: p for name, p in self.model.named_parameters() if p.requires_grad}
        groups = [
            {"params": [p for name, p in self._tuned.items() if name.startswith(part)], "peak": rate}
            for part, rate in (("body", RATE), ("copier", COPIER_RATE))
        ]
        self._optimiser = torch.optim.AdamW(groups, weight_decay=0.0, fused=True)
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / CHECKPOINT).exists():
            self._resume()

    @property
    def done(self) -> int:
        return len(self.history.taught)

    def finish(self, progress: Callable[[int], None]) -> Path:
        """Take the steps that remain, and write the weights."""
        self.history.held = self.history.held or {0: self._held_loss()}
        while self.done < len(self.steps):
            self._step()
            last = self.done == len(self.steps)
            if last or self.done % -(-len(self.steps) // CHECKS) == 0:
                self.history.held[self.done] = self._held_loss()
            if last or self.done % SAVE_EVERY == 0:
                self._save()
            progress(self.done)
        self._write(WEIGHTS, lambda path: path.write_bytes(save(trained(self.model))))
        return self.folder / WEIGHTS

    def _step(self) -> None:
        share = min((self.done + 1) / (0.05 * len(self.steps)), 1 - self.done / len(self.steps))
        for group in self._optimiser.param_groups:
            group["lr"] = share * group["peak"]
        likelihood, coverage = losses(self.model, self.steps[self.done], self.recipe.copying)
        (likelihood + COVERAGE * coverage).backward()
        torch.nn.utils.clip_grad_norm_(self._tuned.values(), 1.0)
        self._optimiser.step()
        self._optimiser.zero_grad()
        self.history.taught.append(likelihood.item())

    def _held_loss(self) -> float:
        size, total = self.recipe.batch, 0.0
        with torch.no_grad():
            for batch in (self.held[start : start + size] for start in range(0, len(self.held), size)):
                tokens = sum(len(example.fed) for example in batch)
                total += losses(self.model, batch, self.recipe.copying)[0].item() * tokens
        return total / sum(len(example.fed) for example in self.held)

    def _save(self) -> None:
        state = {"stamp": self._stamp, "tuned": self._tuned, "optimiser": self._optimiser.state_dict()}
        self._write(CHECKPOINT, lambda path: torch.save(state | {"history": vars(self.history)}, path))
        self._write(PLOT, lambda path: path.write_text(loss_plot(self.history), encoding="utf-8"))

    def _write(self, name: str, write: Callable[[Path], Any]) -> None:
        """Whole or not at all, whenever the run is stopped."""
        write(partial := self.folder / f"{name}.partial")
        partial.replace(self.folder / name)

    def _resume(self) -> None:
        try:
            state = torch.load(self.folder / CHECKPOINT, map_location="cpu", weights_only=True)
        except (RuntimeError, EOFError, LookupError, UnpicklingError) as error:
            raise EvibotError(f"{self.folder / CHECKPOINT} is damaged. Delete it to start again.") from error
        if state.get("stamp") != self._stamp:
            raise EvibotError(
                f"{self.folder} holds a run with other pairs or options. Repeat those, or choose a new folder."
            )
        self.model.load_state_dict(state["tuned"], strict=False)
        self._optimiser.load_state_dict(state["optimiser"])
        self.history = History(**state["history"])


def _tunable(base: str, copying: bool) -> PointerGenerator:
    try:
        model = PointerGenerator(base)
    except OSError as error:
        raise not_found(BASE) from error
    for parameter in model.body.parameters():
        parameter.requires_grad = parameter.dim() == 1
    model.copier.requires_grad_(copying)
    for stack in (model.body.encoder, model.body.decoder):
        tunable(stack, RANK, merged=False)
    return model
