"""Running text, from a text file or a PDF: a study if it reads as one, and otherwise background."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import IO

from retrieval.errors import EvibotError
from retrieval.formats import headings, identifiers
from retrieval.formats.citations import RULES, publication_types
from retrieval.formats.decoding import read_text
from retrieval.formats.entries import EXTRACTED, WEB_PAGE, Entry
from retrieval.formats.limits import ABSTRACT_CHARACTERS, PAGE_BYTES, check_size
from retrieval.formats.markup import one_line, tidy
from retrieval.records import Record, Section

FRONT = 6_000  # characters in which an article's abstract starts
_ABSTRACT = re.compile(r"(?m)^(?:Abstract|ABSTRACT|A B S T R A C T)(?:[:.—]\s*|\n| (?=[A-Z]))")
_AFTER = re.compile(r"(?im)^(?:key ?words\b|(?:\d\.? )?introduction$|references$|citation:|doi:|pmid:)")
_REFERENCES = re.compile(r"(?im)^(?:references|bibliography)$")
_LONG_LINE, _WIDEST_LINE = 40, 140  # a line of another length was not broken for lack of room


def read(name: str, file: IO[bytes]) -> Iterator[Entry]:
    text = read_text(file, PAGE_BYTES)
    if len(re.findall(r"(?m)^PMID: \d+", text)) > 1:
        raise EvibotError('a printed list of PubMed results; save it from PubMed with "Format: PubMed"')
    yield record(name, text)


def record(name: str, raw: str, title: str = "") -> Record:
    heading, text = _titled(raw)
    title = title or heading or PurePath(name).stem.replace("_", " ")
    sections = abstract(text)
    if not (sections or text):
        raise EvibotError("no text in it")
    if not sections:
        text = text if len(raw) <= 2 * ABSTRACT_CHARACTERS else raw  # refused whole, never kept in part
        return check_size(Record((Section("", text),), title, publication_types=(WEB_PAGE,)))
    doi = _own_doi(_REFERENCES.split(text)[0][:FRONT])
    types = (*publication_types((), (), doi), EXTRACTED)
    return check_size(Record(sections, title, doi=doi, publication_types=types))


def is_settled(raw: str) -> bool:
    """Whether this opening holds a whole abstract, so that no text after it could change the record."""
    text = _titled(raw)[1].rpartition("\n")[0]  # the last line may yet go on
    start = _ABSTRACT.search(text, 0, FRONT)
    return bool(
        len(text) > FRONT + 20 and start and _AFTER.search(text, start.end() + 100) and abstract(text)
    )


def _titled(raw: str) -> tuple[str, str]:
    """The first line if it is a title, and the rest."""
    text = _unwrapped(raw[: 2 * ABSTRACT_CHARACTERS])
    first, _, rest = text.partition("\n")
    if rest and len(first) < 300 and not first.endswith(".") and not _opens_abstract(first):
        return first.lstrip("# "), rest
    return "", text


def abstract(text: str) -> tuple[Section, ...]:
    """The part of a text that reports a study. Nothing, if it reports none."""
    if start := _ABSTRACT.search(text, 0, FRONT):
        end = _AFTER.search(text, start.end() + 100)
        return _to_conclusion(headings.sections(text[start.end() : end.start() if end else None].strip()))
    sections = headings.sections(_REFERENCES.split(text)[0].strip())
    labels = " ".join(section.label.lower() for section in sections)
    if re.search(r"method|design", labels) and re.search(r"result|finding", labels):
        return _to_conclusion(tuple(section for section in sections if section.label))
    return sections if re.search(RULES["own_study"], text[:FRONT], re.I) else ()


def _opens_abstract(line: str) -> bool:
    return bool(_ABSTRACT.match(line + "\n")) or headings.is_heading(line.partition(":")[0])


def _to_conclusion(sections: tuple[Section, ...]) -> tuple[Section, ...]:
    """The article's body may follow its abstract with no sign but headings that start again."""
    ends = (
        n for n, part in enumerate(sections, 1) if re.search(r"(?i)conclusion|interpretation", part.label)
    )
    return sections[: next(ends, None)]


def _own_doi(front: str) -> str | None:
    """Only if the opening names just one: a second may be either the article's or one that it cites."""
    found = re.findall(r"(?i)(?:doi:? ?|doi\.org/)(10\.\d{4,9}/\S*[^\s.,;)])", front)
    return identifiers.doi(found[0]) if len({doi.lower() for doi in found}) == 1 else None


def _unwrapped(text: str) -> str:
    """Join the lines that were broken to fit a page, since a line's end also ends a sentence."""
    joined: list[str] = []
    previous = ""
    for line in map(one_line, text.split("\n")):
        stands_alone = _opens_abstract(line) or _AFTER.match(line) or re.match(r"[-*•] ", line)
        full = _LONG_LINE <= len(previous) <= _WIDEST_LINE
        if previous and line and ((line[0].islower() or (full and len(joined) > 1)) and not stands_alone):
            joined[-1] += line if re.search(r"\w-$", previous) else f" {line}"
        else:
            joined.append(line)
        previous = line
    return tidy("\n".join(joined))
