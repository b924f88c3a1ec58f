"""A page that shows, for each word of a draft, where the network looked and whether it copied."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from domain_data import load_yaml
from summarizer.answer import Citation
from summarizer.pointer.beam import Written
from summarizer.pointer.source import Piece
from summarizer.pointer.writing import Draft

FAINTEST = 0.02  # a smaller share of the attention is not shown
_PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)


@dataclass(frozen=True)
class Word:
    text: str
    copied: float
    attended: list[tuple[int, float]]  # source words by number, with their shares, the largest first


def word_spans(pieces: Sequence[Piece]) -> Iterator[slice]:
    """A word runs from one space to the next. A piece with no text, such as the end mark, is part of none."""
    marks = "".join("s" if piece.text.startswith(" ") else "c" if piece.text else "-" for piece in pieces)
    return (slice(*match.span()) for match in re.finditer(r"[sc](?:-*c)*", marks))


def _spelt(pieces: Sequence[Piece]) -> str:
    return "".join(piece.text for piece in pieces).strip()


def words(written: Sequence[Written], source: Sequence[slice]) -> Iterator[Word]:
    for span in word_spans([step.piece for step in written]):
        steps = written[span]
        attention = np.mean([step.attention for step in steps], axis=0)
        shares = [(number, round(float(attention[word].sum()), 2)) for number, word in enumerate(source)]
        yield Word(
            _spelt([step.piece for step in steps]),
            fmean(step.copied for step in steps),
            sorted((share for share in shares if share[1] >= FAINTEST), key=lambda share: -share[1]),
        )


def attention_page(question: str, offered: Sequence[Citation], draft: Draft) -> str:
    source = draft.source
    spans = list(word_spans(source.pieces))
    passages: dict[Citation | None, list[int]] = {}
    for number, span in enumerate(spans):
        place = source.place(span.start)
        passages.setdefault(None if place is None else offered[place], []).append(number)
    return _PAGES.get_template("view.html").render(
        question=question,
        source=[_spelt(source.pieces[span]) for span in spans],
        passages=passages,
        numbers={citation: number for number, citation in enumerate(passages)},
        sentences=[(sentence, list(words(sentence.written, spans))) for sentence in draft.sentences],
        reasons=load_yaml("language/pointer.yml")["reasons"],
    )
