"""Scores a passage by its words and its sentence vector. training/safety.py fits the weights."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot.safety.passages import Passage
from domain_data import FOLDER

WEIGHTS = FOLDER / "weights" / "safety.npz"
KIND_CONFIDENCE = 0.5  # below this, the advice is general
CRISIS_CONFIDENCE = 0.25
STEPS = 127  # the training cases' vectors are kept as whole numbers, this many to the unit
NEIGHBOURS = 3
BLOCK = 256  # cases turned into floats at a time, which stay in the processor's cache
# How the linear score and the neighbours' vote are blended, chosen by cross-validation.
LINEAR_SHARE, NEIGHBOUR_WEIGHT, OFFSET = 0.7, 6.0, -0.3
Floats = NDArray[np.float32]


def word_weight(passage: Passage) -> float:
    """What each hashed feature counts for: less in a long passage, but not so little as to hide a danger."""
    return len(passage.buckets) ** -0.25


def _nearness(vectors: Floats, cases: NDArray[np.int8]) -> Floats:
    """Each vector's mean cosine with the cases that are most like it."""
    blocks = (cases[start : start + BLOCK].astype(np.float32) for start in range(0, len(cases), BLOCK))
    cosines = np.hstack([vectors @ block.T for block in blocks])
    return np.partition(cosines, -NEIGHBOURS)[:, -NEIGHBOURS:].mean(axis=1) / STEPS


@dataclass(frozen=True)
class Classifier:
    """`words`, `meaning` and `bias` have two rows: one for any emergency, and one for a crisis alone."""

    words: Floats
    meaning: Floats
    bias: Floats
    urgent_cases: NDArray[np.int8]
    harmless_cases: NDArray[np.int8]
    kinds: NDArray[np.str_]
    kind_meaning: Floats
    kind_bias: Floats

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> "Classifier":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(**arrays)

    def save(self, path: Path = WEIGHTS) -> None:
        np.savez_compressed(path, **{field.name: getattr(self, field.name) for field in fields(self)})

    def word_scores(self, passage: Passage) -> Floats:
        """The part of the two scores that needs no encoder."""
        return self.words[:, passage.buckets].sum(axis=1) * word_weight(passage)

    def scores(self, passages: Sequence[Passage], vectors: Floats, floor: float) -> tuple[Floats, Floats]:
        """Roughly the log odds of any emergency, and of a crisis. Under `floor` the first may be too high."""
        words = np.array([self.word_scores(each) for each in passages])
        emergency, crisis = (words + vectors @ self.meaning.T + self.bias).T
        against = LINEAR_SHARE * emergency + NEIGHBOUR_WEIGHT * _nearness(vectors, self.urgent_cases) + OFFSET
        # More harmless cases can only lower a score, so a sample of them clears most messages.
        sample = self.harmless_cases[:: len(self.harmless_cases) // BLOCK + 1]
        scores = against - NEIGHBOUR_WEIGHT * _nearness(vectors, sample)
        if scores.max() >= floor:
            scores = against - NEIGHBOUR_WEIGHT * _nearness(vectors, self.harmless_cases)
        return scores, crisis

    def kind(self, vector: Floats) -> str:
        odds = np.exp(self.kind_meaning @ vector + self.kind_bias)
        shares = odds / odds.sum()
        if shares.max() >= KIND_CONFIDENCE:
            return str(self.kinds[shares.argmax()])
        return "crisis" if shares[self.kinds == "crisis"].sum() >= CRISIS_CONFIDENCE else "general"
