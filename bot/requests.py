"""A question as JSON: a line of a batch, or the body of an API request."""

import json
from collections.abc import Iterable
from typing import Any

from bot.app import Evibot
from retrieval.errors import EvibotError
from retrieval.formats import Entry, Skipped
from retrieval.formats.jsonl import parse_record
from retrieval.formats.limits import MB, check_density, json_parts
from retrieval.records import Record
from summarizer.query import Query

MOST_DOCUMENTS = 200
BATCH_LINE_BYTES = 60 * MB  # room for the largest patient and documents together
MOST_PASSED_OVER = 10_000  # records in the user's files that are no use


def parse_line(line: bytes | None) -> Any:
    """None stands for a line past the limit."""
    if line is None:
        raise EvibotError(f"it is longer than {BATCH_LINE_BYTES // MB} MB")
    check_density(json_parts(line), len(line))
    return json.loads(line)


def parse_query(row: Any, app: Evibot) -> Query:
    if not isinstance(row, dict):
        raise EvibotError("A question must be a JSON object.")
    if not isinstance(row.get("question"), str):
        raise EvibotError('The field "question" must be there, and must be text.')
    for name in ("role", "patient"):
        if not isinstance(row.get(name), str | None):
            raise EvibotError(f'The field "{name}" must be text.')
    patient = app.read_patient(row["patient"]) if (row.get("patient") or "").strip() else None
    return Query(row["question"], row.get("role") or "consumer", patient, _documents(row.get("documents")))


def _documents(rows: Any) -> tuple[Record, ...] | None:
    if rows is None:
        return None
    if not isinstance(rows, list) or len(rows) > MOST_DOCUMENTS:
        raise EvibotError(f'The field "documents" must be a list of at most {MOST_DOCUMENTS} records.')
    records = []
    for number, row in enumerate(rows, 1):
        try:
            records.append(parse_record(row))
        except EvibotError as error:
            raise EvibotError(f"Document {number}: {error}") from error
    return tuple(records)


def own_articles(entries: Iterable[Entry]) -> tuple[tuple[Record, ...], list[str]]:
    """The articles in the user's files, and a line for each thing that could not be read."""
    records, skipped = [], []
    for count, entry in enumerate(entries, 1):
        if isinstance(entry, Skipped):
            skipped.append(f"{entry.place}: {entry.reason}")
        elif isinstance(entry, Record) and entry.text:
            records.append(entry)
        if len(records) > MOST_DOCUMENTS:
            raise EvibotError(
                f"That is more than {MOST_DOCUMENTS} articles. Add them to the library instead."
            )
        if count - len(records) > MOST_PASSED_OVER:
            raise EvibotError(f"More than {MOST_PASSED_OVER:,} records have no abstract, or cannot be read.")
    if not records:
        raise EvibotError(" ".join(["No article with an abstract was found.", *skipped[:3]]))
    return tuple(records), skipped
