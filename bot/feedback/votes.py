"""Everyone's thumbs, stored as ids and the reason, and what they add up to.

A row names its voter by a digest that differs in each row, so that a user's votes are not linked to each
other. Digests are made here, never by the database: a user's id may be the key to their conversation.
"""

import json
from collections import defaultdict
from typing import Any

from bot.feedback import learning
from bot.feedback.learning import Lesson, Steps, steps_of
from bot.feedback.model import Reason, Shown, Thumb, Vote, digest, digester, topic_id
from bot.shared import Sql
from summarizer.answer import Topic

Key = tuple[str, str]  # answer, voter
ANYONE = "anyone"  # among the voters, it stands for those who voted before they were listed
_ONE = "answer = ? AND voter = ?"


class Votes:
    """Changes run inside the caller's transaction, which keeps `tallies` equal to the votes on answers."""

    def __init__(self, store: Sql) -> None:
        self._store = store

    def cast(self, user: str, vote: Vote, shown: Shown | None) -> None:
        """One vote for each user and answer or source. Without `shown` it is counted, and teaches nothing."""
        key = vote.answer, digest(user, vote.answer, vote.source)
        if not vote.thumb:
            return self._remove(key)
        audience: tuple[str | None, ...] = (None, None, None)
        if shown:
            audience = (shown.answer.role, topic_id(shown.answer.topic), json.dumps(steps_of(shown.style)))
        sql = """INSERT INTO votes (answer, voter, thumb, reason, source, role, topic, steps)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (answer, voter) DO UPDATE SET thumb = excluded.thumb, reason = excluded.reason"""
        self._count(key, -1)
        self._store.execute(sql, *key, vote.thumb, vote.reason, vote.source, *audience)
        self._count(key, 1)
        self._store.execute("INSERT INTO voters VALUES (?) ON CONFLICT DO NOTHING", digest(user))

    def _remove(self, key: Key) -> None:
        self._count(key, -1)
        self._store.execute(f"DELETE FROM votes WHERE {_ONE}", *key)

    def _count(self, key: Key, change: int) -> None:
        sql = f"""INSERT INTO tallies SELECT coalesce(role, ''), coalesce(steps, ''), thumb, coalesce(reason, ''), ?
            FROM votes WHERE {_ONE} AND source = ''
            ON CONFLICT (role, steps, thumb, reason) DO UPDATE SET count = tallies.count + excluded.count"""
        self._store.execute(sql, change, *key)

    def tally(self, answer: str, source: str = "") -> dict[Thumb, int]:
        sql = "SELECT thumb, count(*) FROM votes WHERE answer = ? AND source = ? GROUP BY thumb"
        return {"up": 0, "down": 0, **dict(self._store.execute(sql, answer, source))}

    def totals(self) -> list[tuple[str | None, Thumb, Reason | None, int]]:
        """Votes on answers, counted by role, thumb and reason."""
        sql = """SELECT nullif(role, ''), thumb, nullif(reason, ''), sum(count) FROM tallies
            WHERE count > 0 GROUP BY 1, 2, 3"""
        return self._store.execute(sql).fetchall()

    def steps(self, role: str, topic: Topic | None) -> Steps:
        """How readers in this role like their answers: on the topic, or else on all."""

        def counted(sql: str, *values: str) -> list[tuple[Lesson, int]]:
            rows = self._store.execute(sql, role, *values).fetchall()
            return [(Lesson(json.loads(steps), thumb, reason), n) for steps, thumb, reason, n in rows]

        on_all = "SELECT steps, thumb, nullif(reason, ''), count FROM tallies WHERE role = ?"
        on_topic = """SELECT steps, thumb, reason, count(*) FROM votes
            WHERE role = ? AND topic = ? AND source = '' GROUP BY 1, 2, 3"""
        return learning.community(counted(on_all), counted(on_topic, topic_id(topic)) if topic else ())

    def likings(self, role: str, topic: Topic) -> dict[str, float]:
        sql = """SELECT source, thumb, count(*) FROM votes
            WHERE role = ? AND source > '' AND topic = ? GROUP BY 1, 2"""
        counts: dict[str, dict[str, int]] = defaultdict(lambda: {"up": 0, "down": 0})
        for source, thumb, count in self._store.execute(sql, role, topic_id(topic)):
            counts[source][thumb] = count
        return {source: learning.liking(**thumbs) for source, thumbs in counts.items()}

    def _keys(self, user: str) -> list[Key]:
        """Every row must be tried, unless the user never voted: "New chat" erases one who has not."""
        if not self._store.value('SELECT 1 FROM voters WHERE "user" IN (?, ?)', digest(user), ANYONE):
            return []
        own, rows = digester(user), self._store.execute("SELECT answer, source, voter FROM votes").fetchall()
        return sorted((answer, voter) for answer, source, voter in rows if voter == own(answer, source))

    def of(self, user: str) -> list[dict[str, Any]]:
        sql = f"SELECT answer, source, thumb, reason FROM votes WHERE {_ONE}"
        rows = [row for key in self._keys(user) for row in self._store.execute(sql, *key).fetchall()]
        return [dict(zip(("answer_id", "source", "thumb", "reason"), row, strict=True)) for row in rows]

    def erase(self, user: str) -> None:
        for key in self._keys(user):
            self._remove(key)
        self._store.execute('DELETE FROM voters WHERE "user" = ?', digest(user))
