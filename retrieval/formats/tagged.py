"""RIS and its relatives, which put a tag before each value: MEDLINE, Ovid, Web of Science and EndNote."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import IO

from rispy import RisParser

from retrieval.formats.citations import Row, citation
from retrieval.formats.decoding import read_text
from retrieval.formats.entries import Entry, Skipped, attempt
from retrieval.formats.limits import ENTRY_CHARACTERS, OVERLONG_ENTRY


@dataclass(frozen=True)
class Dialect:
    name: str
    start: str  # how a record's first line begins
    tag: str
    sign: str = ""  # a line that the file must also have
    closed: bool = False  # each record ends with ER
    wrapped: bool = False  # an indented line goes on with the value above it


DIALECTS = (
    Dialect("ris", r"TY[ \t]{0,2}[-–][ \t]*\w", r"([A-Z][A-Z0-9])(?: [-–](?: |$)|  [-–]|\t-)", closed=True),
    Dialect("medline", r"PMID ?[-–] *\d", r"([A-Z]{2,4}) {0,2}[-–](?: |$)", wrapped=True),
    Dialect("ovid", r"<\d+\.? ?>", r"([A-Z]{2}) +-(?: |$)", sign=r"^TI +- ", wrapped=True),
    Dialect("web of science", r"PT [A-Z][ \t]*$", r"([A-Z][A-Z0-9])(?: |$)", sign=r"^TI ", closed=True),
    Dialect("endnote", r"%0 ", r"(%\S)(?: |$)"),
)


class _Parser(RisParser):
    """Keeps every tag under its own name, as a list, since each tool uses them in its own way."""

    START_TAG = END_TAG = "\0"

    def __init__(self, dialect: Dialect) -> None:
        super().__init__(mapping={"\0": "start", "UK": "tags"}, list_tags=[], delimiter_tags_mapping={})
        self._tag = re.compile(dialect.tag)

    def parse_line(self, line: str) -> tuple[str, str] | tuple[None, str]:
        if line == "\0":
            return line, ""
        match = self._tag.match(line)
        return (match[1], line[match.end() :].strip()) if match else (None, line.strip())

    def row(self, lines: list[str]) -> Row:
        return self.parse_lines(iter(["\0", *lines, "\0"]))[0].get("tags", {})


def find_dialect(text: str) -> Dialect | None:
    fitting = (d for d in DIALECTS if re.search(rf"(?m)^ *{d.start}", text) and re.search(d.sign, text, re.M))
    return next(fitting, None)


def read(name: str, file: IO[bytes]) -> Iterator[Entry]:
    text = read_text(file).replace("\0", " ")
    dialect = find_dialect(text[:40_000].lstrip()) or find_dialect(text) or DIALECTS[0]
    parser, line = _Parser(dialect), 1
    starts = (found.span() for found in re.finditer(rf"(?m)^ *(?={dialect.start})", text))
    counted = 0
    for (_, start), (end, _) in pairwise(chain(starts, [(len(text), 0)])):  # a tool's preamble is passed over
        line, counted = line + text.count("\n", counted, start), start
        place = f"{name}:{line}"
        if end - start > ENTRY_CHARACTERS:
            yield Skipped(place, OVERLONG_ENTRY)
            continue
        block = text[start:end]
        body, *rest = re.split(r"(?m)^ER(?:[ \t]*[-–]|[ \t]*$)", block) if dialect.closed else [block]
        if dialect.closed and not rest and end == len(text):
            yield Skipped(place, 'the last record has no "ER" line, so the file may be cut off')
            continue
        lines = (re.sub(r"\n {2,}", " ", body) if dialect.wrapped else body).split("\n")
        yield attempt(place, citation, parser.row(lines), dialect.name)
        for _ in rest[1:]:
            yield Skipped(place, "the record after this one lacks its first line, which gives its type")
