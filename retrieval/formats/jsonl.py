"""Records as JSON: one a line, or an array of them."""

import json
from collections.abc import Callable, Iterator
from typing import IO, Any, TypeVar

from retrieval.errors import EvibotError
from retrieval.formats import identifiers
from retrieval.formats.entries import Entry, Skipped, attempt
from retrieval.formats.limits import LINE_BYTES, MB, check_density, check_size, json_parts, whole
from retrieval.records import Record, Section

T = TypeVar("T")


def parse_record(row: Any) -> Record:
    """Raises EvibotError, naming the field that is wrong. Unknown fields are ignored."""
    if not isinstance(row, dict):
        raise EvibotError("a record must be a JSON object")
    row = {str(name).lower(): value for name, value in row.items()}
    record = Record(
        sections=_sections(row.get("abstract")),
        title=_text(row.get("title"), "title"),
        pmid=_parsed(row, "pmid", identifiers.pmid, "a PMID such as 31684684"),
        doi=_parsed(row, "doi", identifiers.doi, "a DOI such as 10.1000/xyz123"),
        url=_parsed(row, "url", identifiers.url, "an address that starts with http:// or https://"),
        pmcid=_parsed(row, "pmcid", identifiers.pmcid, "a PMCID such as PMC6820858"),
        year=_parsed(row, "year", identifiers.year, "a year such as 2019"),
        journal=_text(row.get("journal"), "journal"),
        authors=_texts(row, "authors"),
        publication_types=_texts(row, "publication_types"),
        mesh=_texts(row, "mesh"),
    )
    if not (record.text or record.title or record.pmid or record.doi or record.url):
        raise EvibotError('a record needs an "abstract", a "title", or a "pmid", "doi" or "url"')
    return check_size(record)


def _text(value: Any, name: str) -> str:
    """JSON can carry a NUL or half of a surrogate pair, which no tokenizer or database accepts."""
    if not isinstance(value, str | None):
        raise EvibotError(f'"{name}" must be text')
    return (value or "").encode(errors="replace").decode().replace("\0", " ").strip()


def _texts(row: dict[str, Any], name: str) -> tuple[str, ...]:
    value = row.get(name)
    items = [value] if isinstance(value, str | None) else value
    if not isinstance(items, list) or not all(isinstance(item, str | None) for item in items):
        raise EvibotError(f'"{name}" must be a list of texts')
    return tuple(dict.fromkeys(text for item in items if (text := _text(item, name))))


def _parsed(row: dict[str, Any], name: str, parse: Callable[[str], T | None], expected: str) -> T | None:
    value = row.get(name)
    text = _text(str(value) if type(value) in (int, float) else value, name)
    parsed = parse(text)
    if text and parsed is None:
        raise EvibotError(f'"{name}" must be {expected}')
    return parsed


def _sections(abstract: Any) -> tuple[Section, ...]:
    parts = [abstract] if isinstance(abstract, str | None) else abstract
    if isinstance(parts, list):
        parts = [{"text": part} if isinstance(part, str | None) else part for part in parts]
    if not isinstance(parts, list) or not all(isinstance(part, dict) and "text" in part for part in parts):
        raise EvibotError('"abstract" must be text, or a list of {"label", "text"}')
    sections = (Section(_text(part.get("label"), "label"), _text(part["text"], "text")) for part in parts)
    return tuple(section for section in sections if section.text)


def read_lines(name: str, file: IO[bytes]) -> Iterator[Entry]:
    for number, line in enumerate(lines(file), 1):
        if line is None:
            yield Skipped(f"{name}:{number}", f"the line is longer than {LINE_BYTES // MB} MB")
        elif line.strip():
            yield attempt(f"{name}:{number}", lambda data: parse_record(_decoded(data)), line)


def read_document(name: str, file: IO[bytes]) -> Iterator[Entry]:
    """An array of records, or one record, laid out in any way."""
    data = whole(file)
    check_density(json_parts(data), len(data))
    rows = _decoded(data)
    for number, row in enumerate(rows if isinstance(rows, list) else [rows], 1):
        yield attempt(f"{name}, record {number}", parse_record, row)


def lines(file: IO[bytes], limit: int = LINE_BYTES) -> Iterator[bytes | None]:
    """None stands for a line past the limit, which is never held whole."""
    while line := file.readline(limit + 1):
        yield line if len(line) <= limit else None
        while line and not line.endswith(b"\n"):
            line = file.readline(LINE_BYTES)


def _decoded(data: bytes) -> Any:
    try:
        return json.loads(data, strict=False, parse_constant=lambda _: None)  # pandas writes NaN for "none"
    except json.JSONDecodeError as error:
        where = f" on line {error.lineno}" if error.lineno > 1 else ""
        raise EvibotError(f"not valid JSON{where}: {error.msg.removesuffix(' at').lower()}") from error
    except UnicodeDecodeError as error:
        raise EvibotError("not UTF-8 text") from error
    except (RecursionError, ValueError) as error:
        raise EvibotError("the JSON is nested too deeply, or has an overlong number") from error
