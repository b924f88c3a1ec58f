"""The posts that wait for a reply, as ids only. A settled id stays, so a repeated webhook adds nothing.

A worker claims a post by putting off the time when it is due, so the claim of one that dies lapses by itself.
Each later step names that time, and does nothing if another worker has moved it since.
"""

import time
from dataclasses import dataclass

from bot.shared import Place, open_store

FILE = "discourse.db"
CLAIM_SECONDS = 60.0  # twice the time that one call to the forum may take
FIRST_WAIT, LONGEST_WAIT = 30.0, 3600.0  # seconds
MOST_TRIES = 30  # about a day

# One script for each schema version. A released script never changes.
MIGRATIONS = [
    """
    CREATE TABLE posts (
        id INTEGER PRIMARY KEY, state TEXT NOT NULL DEFAULT 'waiting', tries INTEGER NOT NULL DEFAULT 0,
        due REAL NOT NULL DEFAULT 0);
    CREATE INDEX posts_waiting ON posts (due) WHERE state = 'waiting'
    """
]


@dataclass
class Claim:
    post: int
    tries: int
    until: float


class PostQueue:
    def __init__(self, place: Place) -> None:
        self._database = open_store(place, FILE, MIGRATIONS)

    def add(self, post: int) -> None:
        self._database.execute("INSERT INTO posts (id) VALUES (?) ON CONFLICT DO NOTHING", post)

    def claim(self) -> Claim | None:
        sql = "SELECT id, tries, due FROM posts WHERE state = 'waiting' AND due <= ? ORDER BY due, id LIMIT 1"
        while rows := self._database.execute(sql, time.time()).fetchall():
            if self.renew(claim := Claim(*rows[0])):
                return claim
        return None

    def renew(self, claim: Claim) -> bool:
        """False if the claim lapsed and another worker took the post."""
        return self._change(claim, CLAIM_SECONDS)

    def release(self, claim: Claim, seconds: float = 0) -> None:
        """Hand the post back, with no try counted."""
        self._change(claim, seconds)

    def settle(self, claim: Claim, state: str) -> None:
        self._change(claim, 0, state)

    def postpone(self, claim: Claim) -> None:
        state = "waiting" if claim.tries + 1 < MOST_TRIES else "failed"
        self._change(claim, min(LONGEST_WAIT, FIRST_WAIT * 2**claim.tries), state, tried=1)

    def _change(self, claim: Claim, seconds: float, state: str = "waiting", tried: int = 0) -> bool:
        due, held = time.time() + seconds, "id = ? AND due = ? AND state = 'waiting'"
        sql = f"UPDATE posts SET due = ?, state = ?, tries = tries + ? WHERE {held}"
        if changed := bool(self._database.execute(sql, due, state, tried, claim.post, claim.until).rowcount):
            claim.until = due
        return changed

    def counts(self) -> dict[str, int]:
        return dict(self._database.execute("SELECT state, count(*) FROM posts GROUP BY state"))
