"""CSV and TSV, with columns known by their names."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, Final

from retrieval.errors import EvibotError
from retrieval.formats.citations import RULES, citation, column
from retrieval.formats.decoding import read_text
from retrieval.formats.entries import Entry, Skipped, attempt
from retrieval.formats.limits import ENTRY_CHARACTERS, MB

PREAMBLE_LINES = 30
CELL_CHARACTERS = csv.field_size_limit()
_OVERLONG = (
    f"a cell is longer than {CELL_CHARACTERS:,} characters, the row is longer than {ENTRY_CHARACTERS // MB} MB, "
    "or a quotation mark is not closed"
)
_FIELDS = {name: field for field, names in RULES["fields"]["named"].items() for name in names}


def find_header(text: str) -> tuple[int, str] | None:
    """The number of lines above the header, and the delimiter."""
    for number, line in enumerate(text.lstrip().split("\n", PREAMBLE_LINES)[:PREAMBLE_LINES]):
        for delimiter in ",\t;|":
            known = {_FIELDS.get(column(cell)) for cell in line[:20_000].split(delimiter)} - {None}
            if len(known) > 1 and known & {"title", "abstract"} and not line.endswith((".", "},")):
                return number + text[: len(text) - len(text.lstrip())].count("\n"), delimiter
    return None


def read(name: str, file: IO[bytes]) -> Iterator[Entry]:
    text = read_text(file)
    above, delimiter = find_header(text) or (0, ",")
    lines = islice(_lines(text), above, None)
    first = next(lines)
    if len(first) > CELL_CHARACTERS:
        raise EvibotError(f"the header is longer than {CELL_CHARACTERS:,} characters")
    header = [column(cell) for cell in next(csv.reader([first], delimiter=delimiter, skipinitialspace=True))]
    unquoted = delimiter == "\t" and first.startswith("PT\t")  # Web of Science never quotes
    quoting: Final = csv.QUOTE_NONE if unquoted else csv.QUOTE_MINIMAL
    rows = csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True)
    while True:
        place = f"{name}:{above + rows.line_num + 2}"
        try:
            cells = [cell.strip() for cell in next(rows)]
        except StopIteration:
            return
        except csv.Error as error:
            broken = f"a quotation mark is out of place or the row is cut off ({error})"
            yield Skipped(place, _OVERLONG if "field limit" in str(error) else broken)
            continue
        if any(cells[len(header) :]):
            yield Skipped(place, "the row has more cells than the header")
        elif any(cells[1:]) and len(cells) < len(header) / 2:
            yield Skipped(place, "the row has too few cells")
        elif any(cells) and not _repeats(header, cells):
            yield _entry(place, header, cells)


def _lines(text: str) -> Iterator[str]:
    """A line past the limit becomes one overlong cell, which the csv module refuses without splitting it."""
    for line in re.finditer(r".+\n?|\n", text):
        yield line[0] if line.end() - line.start() <= ENTRY_CHARACTERS else "-" * (CELL_CHARACTERS + 1)


def _repeats(header: list[str], cells: list[str]) -> bool:
    same = (column(cell[:100]) == name for name, cell in zip(header, cells, strict=True))
    return len(cells) == len(header) and all(same)


def _entry(place: str, header: list[str], cells: list[str]) -> Entry:
    if sum(map(bool, cells)) == 1 and len(cells) < len(header):
        return Skipped(place, "a note, not a row of the table")
    row: dict[str, list[str]] = {}
    for key, cell in zip(header, cells, strict=False):
        row.setdefault(key, []).append(cell)
    return attempt(place, citation, row, "named")
