"""Training pairs: read from the owner's file, or made from the library's abstracts."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, StringConstraints, ValidationError, field_validator

from retrieval.abstracts import sentence_spans, sentences
from retrieval.errors import EvibotError
from retrieval.records import Record
from retrieval.text import stems
from summarizer import centroid

RANKED = 12  # more sentences than a source has room for
LONGEST = 100_000  # characters in a field
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST)]
_LAYOUT = 'Each line is {"question": "…", "source": "…", "summary": "…"}; the question may be left out.'


@dataclass(frozen=True)
class Pair:
    question: str
    sentences: tuple[str, ...]  # best first
    summary: str


class Line(BaseModel):
    source: list[Text]
    summary: Text
    question: Annotated[str, StringConstraints(max_length=LONGEST)] = ""

    @field_validator("source", mode="before")
    @classmethod
    def _listed(cls, source: object) -> object:
        return source if isinstance(source, list) and source else [source]


def ranked(question: str, texts: Iterable[str]) -> tuple[str, ...]:
    """The sentences that MEAD would choose, in its order."""
    items = [
        centroid.Item(text[start:end], 1 / (1 + place))
        for text in texts
        for place, (start, end) in enumerate(sentence_spans(text))
    ]
    return tuple(items[place].text for place in centroid.select(items, question, RANKED))


def read_pairs(path: Path) -> list[Pair]:
    pairs = []
    with path.open("rb") as file:
        for number, text in enumerate(file, 1):
            if not text.strip():
                continue
            try:
                line = Line.model_validate(json.loads(text))
            except ValidationError as error:
                first = error.errors()[0]
                problem = f'"{first["loc"][0]}": {first["msg"]}' if first["loc"] else "not a JSON object"
                raise EvibotError(f"{path.name}, line {number}: {problem}. {_LAYOUT}") from error
            except (ValueError, RecursionError) as error:
                raise EvibotError(f"{path.name}, line {number}: not JSON in UTF-8. {_LAYOUT}") from error
            pairs.append(Pair(line.question, ranked(line.question, line.source), line.summary))
    if not pairs:
        raise EvibotError(f"{path.name} holds no pairs. {_LAYOUT}")
    return pairs


def support(summary: str, source: Iterable[str]) -> float:
    """The share of a summary's content words that its source holds."""
    said, found = stems(summary), set(stems(" ".join(source)))
    return sum(word in found for word in said) / len(said) if said else 0.0


def library_pairs(records: Iterable[Record]) -> Iterator[Pair]:
    """An abstract's results with the first sentence of its conclusion, where they hold most of its words."""
    for record in records:
        results, conclusion = (
            [sentence.text for sentence in sentences(record) if sentence.part == part]
            for part in ("results", "conclusion")
        )
        if results and conclusion and not record.digest:
            pair = Pair(record.title, ranked(record.title, ["\n".join(results)]), conclusion[0])
            if support(pair.summary, [pair.question, *pair.sentences]) >= 0.5:
                yield pair
