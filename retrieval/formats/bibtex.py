"""BibTeX."""

import logging
import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import IO

import bibtexparser
from bibtexparser import model
from bibtexparser.middlewares import RemoveEnclosingMiddleware
from pylatexenc.latex2text import LatexNodes2Text

from retrieval.errors import EvibotError
from retrieval.formats.citations import RULES, citation, column
from retrieval.formats.decoding import read_text
from retrieval.formats.entries import Entry, Skipped, attempt
from retrieval.formats.limits import ABSTRACT_CHARACTERS, ENTRY_CHARACTERS, OVERLONG_ENTRY, check_density
from retrieval.records import Record

for _library in ("bibtexparser", "pylatexenc"):  # their warnings quote the file
    logging.getLogger(_library).setLevel(logging.CRITICAL)

_PROSE = {name for f in ("title", "abstract", "authors", "journal") for name in RULES["fields"]["named"][f]}
_SYMBOLS = {"textless": "<", "textgreater": ">", "textpm": "±", "textasciitilde": "∼", "textpercent": r"\%"}
_MATH = re.compile(r"(?<!\\)\$(?!\d[\d,.]*[ ,;)])(?=[^$]*[\\^_<>=])([^$]{1,80})\$")
_LATEX = LatexNodes2Text()


def read(name: str, file: IO[bytes]) -> Iterator[Entry]:
    text = read_text(file)
    for start, end in reversed(_overlong(text)):
        line, blank = text.count("\n", 0, start) + 1, "\n" * text.count("\n", start, end)
        text = text[:start] + blank + text[end:]
        yield Skipped(f"{name}:{line}", OVERLONG_ENTRY)
    check_density(sum(map(text.count, "{=@")), len(text))
    for block in bibtexparser.parse_string(text).blocks:
        place = f"{name}:{(block.start_line or 0) + 1}"
        entry = block
        while isinstance(entry, model.DuplicateFieldKeyBlock | model.DuplicateBlockKeyBlock):
            entry = entry.ignore_error_block or model.ImplicitComment("")  # Scopus repeats keys and fields
        if isinstance(entry, model.Entry):
            yield attempt(place, _record, entry, entry is not block)
        elif isinstance(entry, model.ParsingFailedBlock):
            yield Skipped(place, "not valid BibTeX; check its braces and commas")


def _overlong(text: str) -> list[tuple[int, int]]:
    starts = (found.start() for found in re.finditer(r"@[A-Za-z]{1,30}[ \t]{0,9}[{(]", text))
    return [
        (start, end) for start, end in pairwise(chain(starts, [len(text)])) if end - start > ENTRY_CHARACTERS
    ]


def _record(entry: model.Entry, enclosed: bool) -> Record:
    if enclosed:
        RemoveEnclosingMiddleware().transform(bibtexparser.Library([entry]))
    row: dict[str, list[str]] = {}
    for field in entry.fields:
        key, value = column(field.key), str(field.value)
        row.setdefault(key, []).append(_plain(value) if key in _PROSE else re.sub(r"[\\{}]", "", value))
    return citation(row, "named")


def _plain(latex: str) -> str:
    """Exports leave %, $, & and ~ unescaped, where LaTeX would drop them or the text after them."""
    text = " ".join(latex.split())
    if not re.search(r"[\\{$]", text) or len(text) > 2 * ABSTRACT_CHARACTERS:
        return text
    text = _MATH.sub(lambda math: re.sub(r"([_^])(\w)", r"\1{\2}", math[1]), text)
    text = re.sub(r"(?:\^|\\textsuperscript)\{([^{}]*)\}", r"<sup>\1</sup>", text)
    text = re.sub(r"(?:(?<!\\)_|\\textsubscript)\{([^{}]*)\}", r"<sub>\1</sub>", text)
    text = re.sub(r"\\(text[a-z]+)", lambda macro: _SYMBOLS.get(macro[1], macro[0]), text)
    text = re.sub(r"(?<!\\)([%$&#])", r"\\\1", re.sub(r"(?<![\w\\.])~", "∼", text))
    try:
        return _LATEX.latex_to_text(text)
    except (RecursionError, LookupError, AttributeError, TypeError) as error:
        raise EvibotError("its LaTeX cannot be read") from error
