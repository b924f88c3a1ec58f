"""Running the reader, and turning its scores into probabilities."""

import numpy as np

from retrieval.models import Network
from summarizer.reader.heads import COLUMNS, HEADS

Odds = dict[str, float]


def likeliest(odds: Odds) -> str:
    return max(odds, key=odds.__getitem__)


class Scores:
    """The reader works in the background, and the first look at a score waits for it."""

    def __init__(self, network: Network, question: str, passage: str | None = None) -> None:
        encoding = network.tokenizer.encode(question, passage)
        self._scores = network.start(encoding)
        self._ends = np.array([end for _, end in encoding.offsets])
        self._last_text = np.array(encoding.sequence_ids) == (0 if passage is None else 1)

    def whole(self, head: str) -> Odds:
        return _odds(head, self._scores()[0])

    def span(self, head: str, start: int, end: int) -> Odds:
        """For a stretch of the passage, or of a lone question. Empty if it was too far in to be read."""
        inside = self._last_text & (self._ends > start) & (self._ends <= end)
        return _odds(head, self._scores()[inside].mean(axis=0)) if inside.any() else {}


def _odds(head: str, scores: np.ndarray) -> Odds:
    raised = np.exp(scores[COLUMNS[head]].astype(float))
    return dict(zip(HEADS[head], (raised / (raised.sum() + (len(raised) == 1))).tolist(), strict=True))
