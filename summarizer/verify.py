"""The check that every statement passes before it leaves."""

import re
from dataclasses import replace

from retrieval.text import plain
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Citation, Statement
from summarizer.findings import clauses, read_sentence

SHORTEST_QUOTE, LONGEST_QUOTE = 20, 2000  # letters and digits


def quotable(citation: Citation) -> bool:
    inside = 0 <= citation.start < citation.end <= len(citation.record.text)
    return inside and SHORTEST_QUOTE <= sum(map(str.isalnum, citation.quote)) <= LONGEST_QUOTE


def numbers(text: str) -> set[float]:
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text).replace("·", ".")
    return {float(number) for number in re.findall(r"\d*\.?\d+", text)}


def fault(statement: Statement, vocabulary: Vocabulary) -> str | None:
    """What the statement's sources do not bear out: its quote, a number or its direction."""
    if not statement.citations or not all(map(quotable, statement.citations)):
        return "quote"
    if statement.text == plain(statement.citations[0].quote):
        return None
    sources = [f"{citation.record.title} {citation.record.text}" for citation in statement.citations]
    if not numbers(statement.text) <= numbers(" ".join([*sources, *statement.computed])):
        return "number"
    said, found = (_directions(text, vocabulary) for text in (statement.text, statement.citations[0].quote))
    return "direction" if len(said) == len(found) == 1 and said != found else None


def _directions(text: str, vocabulary: Vocabulary) -> set[str]:
    found = {clause.direction for clause in clauses(read_sentence(text, vocabulary), vocabulary)}
    return {direction for direction in found if direction in ("higher", "lower", "same")}


def verified(statement: Statement, vocabulary: Vocabulary) -> Statement:
    """The statement if it passes; otherwise its first quote, word for word.

    A finding whose quote cannot stand is dropped when its study is read, before any verdict or grade.
    """
    if fault(statement, vocabulary) is None:
        return statement
    citations = tuple(filter(quotable, statement.citations))
    return replace(statement, text=plain(citations[0].quote), citations=citations, computed=(), risk=None)
