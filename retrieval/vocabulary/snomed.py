"""A SNOMED CT release in RF2, as a zip or a folder."""

import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import IO

from retrieval.errors import EvibotError
from retrieval.formats import limits
from retrieval.formats.zips import open_zip
from retrieval.vocabulary.imported import Entry

SOURCE = "SNOMED CT"
IS_A, FULL_NAME = "116680003", "900000000000003001"
# By the tag that ends a concept's full name. Other concepts, such as body structures, are left out.
_KINDS = {
    "disorder": "disease",
    "finding": "finding",
    "procedure": "procedure",
    "regime/therapy": "procedure",
    "substance": "drug",
    "product": "drug",
    "medicinal product": "drug",
    "organism": "organism",
}
_TAGGED = re.compile(r"(.+) \(([^()]+)\)")

File = Path | zipfile.Path


def read(path: Path) -> Iterator[Entry]:
    try:
        if path.is_dir():
            yield from _entries(path, list(path.rglob("sct2_*.txt")))
        else:
            with path.open("rb") as file, _archive(path, file) as archive:
                yield from _entries(path, [zipfile.Path(archive, name) for name in archive.namelist()])
    except (OSError, EOFError, UnicodeDecodeError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise EvibotError(f"{path} could not be read as a SNOMED CT release: {error}") from error


def _archive(path: Path, file: IO[bytes]) -> zipfile.ZipFile:
    try:
        archive = open_zip(file)
        limits.check_packing(sum(member.file_size for member in archive.infolist()), path.stat().st_size)
    except EvibotError as error:
        raise EvibotError(f"{path}: {error}.") from None
    return archive


def _entries(path: Path, files: list[File]) -> Iterator[Entry]:
    concepts, descriptions, relationships = (
        _tables(path, files, t) for t in ("Concept", "Description", "Relationship")
    )
    active = _active(concepts, "id")
    names, terms, parents = {}, defaultdict(list), defaultdict(list)
    for concept, kind, term in _active(
        descriptions, "conceptId", "typeId", "term", languageCode="en"
    ).values():
        if kind != FULL_NAME:
            terms[concept].append(term)
        elif tagged := _TAGGED.fullmatch(term):
            names[concept] = tagged.groups()
    for child, parent in _active(relationships, "sourceId", "destinationId", typeId=IS_A).values():
        if parent in active:
            parents[child].append(parent)
    for concept, (name, tag) in names.items():
        if concept in active and tag in _KINDS:
            yield Entry(SOURCE, concept, name, _KINDS[tag], tuple(terms[concept]), tuple(parents[concept]))


def _tables(path: Path, files: list[File], table: str) -> list[File]:
    """The Snapshot's files, or else the Full release's. A Delta alone is not a vocabulary."""
    for view in ("Snapshot", "Full"):
        if found := [file for file in files if re.match(rf"sct2_{table}_[A-Za-z]*{view}.*\.txt$", file.name)]:
            return found
    raise EvibotError(
        f"{path} is not a whole SNOMED CT release: it has no sct2_{table} Snapshot or Full file."
    )


def _active(files: list[File], *columns: str, **only: str) -> dict[str, tuple[str, ...]]:
    """The columns of each id's latest row, if that row is active."""
    latest: dict[str, tuple[str, ...]] = {}
    for file in files:
        for row in _rows(file, ("id", "effectiveTime", "active", *only, *columns)):
            if row[3 : 3 + len(only)] == tuple(only.values()) and row[1] >= latest.get(row[0], ("", ""))[1]:
                latest[row[0]] = row
    return {key: row[3 + len(only) :] for key, row in latest.items() if row[2] == "1"}


def _lines(name: str, text: IO[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(partial(text.readline, limits.LINE_BYTES + 1), ""), 1):
        if len(line) > limits.LINE_BYTES:
            raise EvibotError(f"{name}, line {number}: longer than {limits.LINE_BYTES // limits.MB} MB.")
        if line.strip() and not line.startswith("#"):
            yield number, line


def _rows(file: File, columns: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    with file.open("r", encoding="utf-8-sig") as text:
        lines = _lines(file.name, text)
        header = next(lines, (0, ""))[1].rstrip("\n").split("\t")
        if missing := [column for column in columns if column not in header]:
            raise EvibotError(f"{file.name} has no column named {missing[0]}.")
        pick = itemgetter(*map(header.index, columns))
        for number, line in lines:
            cells = line.rstrip("\n").split("\t")
            if len(cells) < len(header):
                raise EvibotError(
                    f"{file.name}, line {number}: {len(cells)} columns, and {len(header)} are needed."
                )
            yield pick(cells)
