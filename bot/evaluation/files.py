"""Cases from a file: JSON lines or the Clinical Inquiries corpus's XML, gzipped or not."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from pathlib import Path

from bot.evaluation.cases import Case, Cases, parse_case
from bot.evaluation.inquiries import read_inquiries
from retrieval.errors import EvibotError
from retrieval.formats.limits import whole
from retrieval.formats.markup import one_line


def read_cases(path: Path) -> Cases:
    """Raises EvibotError for a file with no case to run. A bad case among good ones keeps its error."""
    name = one_line(path.name)
    try:
        data = _contents(path)
    except EvibotError as error:
        raise EvibotError(f"{name}: {error}.") from error
    if data.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<"):
        found = read_inquiries(name, data, path.parent)
    else:
        found = Cases(name, tuple(_lines(name, data)))
    if not found.cases:
        raise EvibotError(f"{name}: no cases in it. Give JSON lines, or the Clinical Inquiries XML.")
    if all(case.error for case in found.cases):
        raise EvibotError(f"No case can be read. {found.cases[0].place}: {found.cases[0].error}")
    return found


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        if not file.peek(2).startswith(b"\x1f\x8b"):
            return whole(file)
        try:
            with gzip.open(file) as unpacked:
                return whole(io.BufferedReader(unpacked))
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise EvibotError("the gzip file is damaged or cut off") from error


def _lines(name: str, data: bytes) -> Iterator[Case]:
    for number, line in enumerate(data.splitlines(), 1):
        if line.strip():
            yield _case(f"{name}:{number}", line)


def _case(place: str, line: bytes) -> Case:
    try:
        row = json.loads(line.decode("utf-8-sig"), parse_constant=lambda _: None)  # NaN is pandas's "none"
    except UnicodeDecodeError:
        return Case(place, error="The line is not UTF-8 text. Save the file as UTF-8.")
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
        return Case(place, error=f"The line is not JSON: {cause}. Write each case as one object on one line.")
    except (RecursionError, ValueError):
        return Case(place, error="The line is nested too deeply, or has an overlong number.")
    return parse_case(place, row)
