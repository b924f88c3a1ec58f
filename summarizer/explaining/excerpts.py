"""Pasted excerpts have no conclusion to speak for them, so the summariser's sentences follow their verdict."""

from collections.abc import Iterable
from dataclasses import replace

from retrieval.abstracts import sentences
from retrieval.records import Record
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Effect, Part, Statement
from summarizer.findings import read_sentence
from summarizer.verdict import CARRIES

LONGEST = 8  # sentences


def is_whole(record: Record) -> bool:
    return bool(record.title) or len(record.sections) > 1


def is_excerpt(record: Record) -> bool:
    return not is_whole(record) and len(sentences(record)) <= LONGEST


def agreeing(
    explained: Iterable[Statement], effect: Effect | None, vocabulary: Vocabulary
) -> list[Statement]:
    """A sentence that takes another side is left to the findings, which mark it as dissent."""
    return [
        statement
        for statement in explained
        if not effect
        or read_sentence(statement.citations[0].quote, vocabulary).stance in (None, *CARRIES[effect])
    ]


def led_by(explained: Iterable[Statement], part: Part) -> Part:
    """The findings stay whole. One that the summariser also chose moves to the front."""
    findings = {s.citations[0]: s for s in part.statements if s.purpose == "evidence"}
    opening = [findings.get(statement.citations[0], statement) for statement in explained]
    return replace(part, statements=(*opening, *(s for s in part.statements if s not in opening)))
