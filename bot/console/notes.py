"""Reviewers' notes, shown to everyone whose answer on the same topic cites the same source."""

import json
from collections.abc import Sequence
from pathlib import Path

from bot.feedback.model import digest, topic_id
from retrieval.errors import EvibotError
from retrieval.library.store import Database
from summarizer.answer import Answer, Source, Topic

WORDING = "A reviewer's note on source {number}: “{text}”"
FILE = "notes.db"
_COLUMNS = "topic, source, about, label, text"
# One script for each schema version. A released script never changes.
MIGRATIONS = [
    """
    CREATE TABLE notes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, topic TEXT NOT NULL, source TEXT NOT NULL,
        about TEXT NOT NULL, label TEXT NOT NULL, text TEXT NOT NULL);
    CREATE INDEX notes_by_topic ON notes (topic)
    """
]


def concepts(topic: Topic) -> str:
    return " + ".join([*topic.interventions, *topic.problems])


class Notes:
    def __init__(self, home: Path) -> None:
        self._database = Database(home / FILE, MIGRATIONS)

    def add(self, topic: Topic, source: Source, text: str) -> None:
        if not concepts(topic):
            raise EvibotError("This question names no concept in the vocabulary, so a note has no topic.")
        if not (text := " ".join(text.split())):
            raise EvibotError("The note is empty.")
        self.insert((topic_id(topic), source.record.key, concepts(topic), source.label, text))

    def insert(self, row: Sequence[str]) -> None:
        self._database.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?)", *row)

    def rows(self) -> dict[int, tuple[str, ...]]:
        """The oldest first, each under an id that comes from its content, and so is the same on every server."""
        rows = self._database.execute(f"SELECT {_COLUMNS} FROM notes ORDER BY id").fetchall()
        return {int(digest(*row), 16) % 10**12: row for row in rows}

    def remove(self, note: int) -> None:
        if row := self.rows().get(note):
            self._database.execute(f"DELETE FROM notes WHERE ({_COLUMNS}) = (?, ?, ?, ?, ?)", *row)

    def all(self) -> list[dict[str, object]]:
        rows = reversed(self.rows().items())
        return [
            {"id": n, "topic": about, "source": label, "text": text} for n, (*_, about, label, text) in rows
        ]

    def on(self, answer: Answer) -> tuple[str, ...]:
        sql = "SELECT DISTINCT text FROM notes WHERE topic = ? AND source IN (SELECT value FROM json_each(?))"
        topic = topic_id(answer.topic)
        return tuple(
            WORDING.format(number=number, text=text)
            for number, source in enumerate(answer.sources, 1)
            for (text,) in self._database.execute(sql, topic, json.dumps(source.record.identifiers))
        )
