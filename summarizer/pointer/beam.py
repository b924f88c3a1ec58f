"""Beam search over the extended vocabulary, in which a word of several pieces can only be a source's own."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from retrieval.models.runtime import Floats
from retrieval.text import STOP_WORDS
from summarizer.pointer.runtime import Decoder, Exported
from summarizer.pointer.source import END, START, SUMMARY_TOKENS, TASK, UNKNOWN, Piece, Source

WIDTH = 4
TRIED = 8  # pieces that may follow each hypothesis
SHORTEST = 12  # pieces
WORD = re.compile(r"\w+(?:-\w+|(?<=\d)[.,]\d\w*)*")  # "PD-L1" and "0.05" are one word each
_OPEN_WORD = re.compile(rf"({WORD.pattern})(?:-|(?<=\d)[.,])?$")


@dataclass(frozen=True)
class Written:
    piece: Piece
    attention: Floats  # over the source's pieces
    copied: float  # the share of its chance that came from copying


@dataclass(frozen=True)
class Hypothesis:
    written: tuple[Written, ...] = ()
    text: str = ""
    score: float = 0.0
    row: int = 0  # of the hypothesis that it grew from

    @property
    def mean(self) -> float:
        return self.score / len(self.written)


class Names:
    """The source's words, so that none is left half copied, or finished with another's ending."""

    def __init__(self, text: str) -> None:
        self._whole = set(WORD.findall(text))
        self._whole |= {word[0].upper() + word[1:] for word in self._whole}
        self._begun = {word[:end] for word in self._whole for end in range(1, len(word) + 1)}

    def allow(self, text: str, last: str, following: str) -> bool:
        """Whether a piece may follow the text, which ends with the piece `last`. A space ends any word."""
        tail = text[text.rfind(" ") + 1 :]
        if not (open_word := _OPEN_WORD.search(tail)):
            return True
        word = open_word[1]
        grown = WORD.match(tail + following, open_word.start())
        assert grown
        if grown[0] != word:
            return grown[0] in self._begun
        if open_word[0] + following in self._begun or word in self._whole:
            return True
        return last == f" {word}" and word.islower() and (word in STOP_WORDS or word not in self._begun)


def _asks(text: str, opening: str) -> bool:
    """Whether a summary is turning into the question, which starts with that word."""
    return "?" in text or (text == opening and opening.strip().lower() in STOP_WORDS)


def search(network: Exported, source: Source) -> tuple[Written, ...]:
    """The likeliest summary for its length, without the end mark."""
    decoder, names = Decoder(network, source), Names("".join(piece.text for piece in source.pieces))
    ids, live, ended = np.array(source.ids), [Hypothesis()], list[Hypothesis]()
    first = len(network.speller.split(TASK))
    opening = source.pieces[first].text if source.place(first) is None else ""

    def grown(
        row: int, old: Hypothesis, words: Floats, attention: Floats, gate: Floats
    ) -> Iterator[Hypothesis]:
        copied = np.bincount(ids, (1 - gate) * attention, network.speller.size)
        chances = copied.astype(float)
        chances[: len(words)] += gate * words
        chances[[START, UNKNOWN] + [END] * (len(old.written) < SHORTEST)] = 0
        last = old.written[-1].piece.text if old.written else ""
        likely = np.flatnonzero(chances > 1e-4)
        for number in likely[np.argsort(-chances[likely])[:TRIED]].tolist():
            piece = source.by_id.get(number) or network.speller.piece(number)
            if _asks(old.text + piece.text, opening):
                continue
            if names.allow(old.text, last, " " if number == END else piece.text):
                step = Written(piece, attention, copied[number] / chances[number])
                score = old.score + math.log(chances[number])
                yield Hypothesis((*old.written, step), old.text + piece.text, score, row)

    for _ in range(SUMMARY_TOKENS):
        tokens = [old.written[-1].piece.token if old.written else START for old in live]
        outputs = zip(live, *decoder.advance([old.row for old in live], tokens), strict=True)
        found = [new for row, output in enumerate(outputs) for new in grown(row, *output)]
        best = sorted(found, key=lambda new: -new.score)[:WIDTH]
        ended += [new for new in best if new.written[-1].piece.token == END]
        going = [new for new in best if new.written[-1].piece.token != END]
        if not going or (ended and max(new.mean for new in ended) >= going[0].mean):
            break
        live = going
    return max(ended, key=lambda new: new.mean).written[:-1] if ended else live[0].written
