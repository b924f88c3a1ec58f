"""CSV in which no cell can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

# Where a cell may start: some spreadsheets split at semicolons or tabs, whatever the quotes say.
_FORMULA = re.compile(r"[;\t\r\n](?=[\s\"]*[=+\-@＝＋－＠])")


def as_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _cell(value: object) -> object:
    if isinstance(value, int):
        return value
    return _FORMULA.sub(r"\g<0>'", ";" + str(value or "").replace("\0", ""))[1:]  # its own start counts too
