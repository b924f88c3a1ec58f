"""The answers that readers shared, waiting for the owner."""

import json
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any, Literal, get_args

from bot.feedback.model import Draft, digest, digester
from bot.shared import Sql
from retrieval.errors import EvibotError

Status = Literal["new", "confirmed", "fixed", "dismissed"]
STATUSES: tuple[Status, ...] = get_args(Status)
MAX_NOTE, MAX_NEW = 2000, 10_000  # characters in a note; shares that nobody has looked at


@dataclass(frozen=True)
class Share:
    id: int
    day: str  # ISO
    status: Status
    note: str  # the owner's
    kept: Draft  # a user's words: escape them


class ReviewQueue:
    def __init__(self, store: Sql) -> None:
        self._store = store

    def add(self, user: str, answer: str, kept: Draft) -> None:
        """A user's second share of an answer replaces their first."""
        if self.counts()["new"] >= MAX_NEW:
            raise EvibotError("The review queue is full, so this was not shared. Your vote still counts.")
        sql = """INSERT INTO shares (answer, sharer, day, body) VALUES (?, ?, ?, ?)
            ON CONFLICT (sharer) DO UPDATE SET day = excluded.day, body = excluded.body, status = 'new'"""
        body = json.dumps(asdict(kept))
        self._store.execute(sql, answer, digest("share", user, answer), date.today().isoformat(), body)

    def list(self, status: Status | None = None, limit: int = 50, offset: int = 0) -> tuple[Share, ...]:
        """The newest first."""
        return self._select(
            "status = coalesce(?, status) ORDER BY id DESC LIMIT ? OFFSET ?", status, limit, offset
        )

    def counts(self) -> dict[Status, int]:
        found = dict(self._store.execute("SELECT status, count(*) FROM shares GROUP BY status"))
        return {status: found.get(status, 0) for status in STATUSES}

    def mark(self, share: int, status: Status) -> None:
        if status not in STATUSES:
            raise EvibotError(f"A status is one of: {', '.join(STATUSES)}.")
        self._set(share, "status", status)

    def note(self, share: int, text: str) -> None:
        if len(text) > MAX_NOTE:
            raise EvibotError(f"A note may have {MAX_NOTE:,} characters at most.")
        self._set(share, "note", text.encode(errors="replace").decode())

    def _keys(self, user: str) -> tuple[int, ...]:
        own, rows = (
            digester("share", user),
            self._store.execute("SELECT id, answer, sharer FROM shares").fetchall(),
        )
        return tuple(sorted(share for share, answer, sharer in rows if sharer == own(answer)))

    def of(self, user: str) -> tuple[Share, ...]:
        return tuple(share for key in self._keys(user) for share in self._select("id = ?", key))

    def erase(self, user: str) -> None:
        for key in self._keys(user):
            self._store.execute("DELETE FROM shares WHERE id = ?", key)

    def _set(self, share: int, column: str, value: str) -> None:
        sql = f"UPDATE shares SET {column} = ? WHERE id = ?"
        if not (0 < share < 2**63 and self._store.execute(sql, value, share).rowcount):
            raise EvibotError("There is no such share. Its reader may have erased it.")

    def _select(self, where: str, *values: Any) -> tuple[Share, ...]:
        rows = self._store.execute(f"SELECT id, day, status, note, body FROM shares WHERE {where}", *values)
        return tuple(Share(n, day, status, note, Draft(**json.loads(b))) for n, day, status, note, b in rows)
