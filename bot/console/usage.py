"""Daily counts of the answers served. No row stands for one question, and none holds a user's words."""

import json
import logging
import math
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.shared import Place, Unavailable, open_store
from retrieval.errors import EvibotError
from summarizer.answer import Answer
from summarizer.replies import say

Row = dict[str, Any]
MOST_GAPS = 500
FILE = "usage.db"
_KEYS = {"answers": "channel, role, status", "speeds": "milliseconds", "gaps": "kind, concepts"}

# One script for each schema version. A released script never changes.
MIGRATIONS = [
    """
    CREATE TABLE answers (
        day TEXT, channel TEXT, role TEXT, status TEXT, count INTEGER NOT NULL,
        PRIMARY KEY (day, channel, role, status)) WITHOUT ROWID;
    CREATE TABLE speeds (
        day TEXT, milliseconds INTEGER, count INTEGER NOT NULL,
        PRIMARY KEY (day, milliseconds)) WITHOUT ROWID;
    CREATE TABLE gaps (
        day TEXT, kind TEXT, concepts TEXT, count INTEGER NOT NULL,
        PRIMARY KEY (day, kind, concepts)) WITHOUT ROWID
    """
]

log = logging.getLogger(__name__)


def day(ago: int = 0) -> str:
    return (datetime.now(UTC).date() - timedelta(ago)).isoformat()


def _is_gap(answer: Answer) -> bool:
    """Not when the studies were only too old, unfit for the patient, or sought in the user's own articles."""
    elsewhere = answer.set_aside or answer.summary in (say("nothing_newer"), say("not_reported"))
    return answer.status == "no_evidence" and not elsewhere


class Usage:
    def __init__(self, place: Place) -> None:
        self._database = open_store(place, FILE, MIGRATIONS)

    def record(self, channel: str, answer: Answer, seconds: float) -> None:
        """A count that cannot be written never costs a reader the answer."""
        # These two come before the role is checked, so it could be any text.
        role = "" if answer.status in ("urgent", "error") else answer.role
        concepts = [*answer.topic.interventions, *answer.topic.problems]
        try:
            with self._database.transaction():
                self._count("answers", channel, role, answer.status)
                if answer.status in ("answered", "no_evidence"):
                    self._count("speeds", int(float(f"{seconds * 1000:.2g}")))
                if concepts and _is_gap(answer):
                    self._count("gaps", answer.topic.kind, json.dumps(concepts))
        except Unavailable:  # the server logs the loss of the shared database once
            pass
        except EvibotError as error:
            log.error("%s", error)

    def _count(self, table: str, *key: object) -> None:
        sql = f"INSERT INTO {table} VALUES (?, {'?, ' * len(key)}1) ON CONFLICT (day, {_KEYS[table]})"
        self._database.execute(f"{sql} DO UPDATE SET count = {table}.count + 1", day(), *key)

    def answers(self, days: int) -> list[Row]:
        rows = self._database.execute("SELECT * FROM answers WHERE day > ? ORDER BY 1, 2, 3, 4", day(days))
        return [dict(zip(("day", "channel", "role", "status", "count"), row, strict=True)) for row in rows]

    def milliseconds(self, days: int, share: float) -> int | None:
        """The time within which this share of the searches were answered, to two figures."""
        sql = "SELECT milliseconds, sum(count) FROM speeds WHERE day > ? GROUP BY 1 ORDER BY 1"
        rows = self._database.execute(sql, day(days)).fetchall()
        left = math.ceil(share * sum(count for _, count in rows))
        for milliseconds, count in rows:
            if (left := left - count) <= 0:
                return int(milliseconds)
        return None

    def gaps(self, days: int) -> list[Row]:
        sql = "SELECT concepts, kind, sum(count) FROM gaps WHERE day > ? GROUP BY 1, 2 ORDER BY 3 DESC, 1"
        rows = self._database.execute(f"{sql} LIMIT ?", day(days), MOST_GAPS)
        return [{"topic": " + ".join(json.loads(names)), "kind": kind, "count": n} for names, kind, n in rows]
