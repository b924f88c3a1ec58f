"""The feedback tables. No table but `shares` has a place for a user's words."""

import sqlite3
from typing import Any

from bot.shared import Place, Sql, open_store
from retrieval.library.store import Database

FILE = "feedback.db"
# One script for each schema version. A released script never changes.
MIGRATIONS = [
    """
    CREATE TABLE votes (
        answer TEXT NOT NULL, voter TEXT NOT NULL, thumb TEXT NOT NULL CHECK (thumb IN ('up', 'down')),
        PRIMARY KEY (answer, voter)) WITHOUT ROWID
    """,
    """
    ALTER TABLE votes ADD COLUMN reason TEXT;
    ALTER TABLE votes ADD COLUMN source TEXT NOT NULL DEFAULT '';
    ALTER TABLE votes ADD COLUMN role TEXT;
    ALTER TABLE votes ADD COLUMN topic TEXT;
    ALTER TABLE votes ADD COLUMN steps TEXT;
    CREATE INDEX votes_by_audience ON votes (role, source, topic, steps, thumb, reason);
    CREATE TABLE lessons (
        place INTEGER PRIMARY KEY, user TEXT NOT NULL, vote TEXT NOT NULL, steps TEXT NOT NULL,
        thumb TEXT NOT NULL, reason TEXT, UNIQUE (user, vote));
    CREATE TABLE likings (
        user TEXT NOT NULL, vote TEXT NOT NULL, source TEXT NOT NULL, thumb TEXT NOT NULL,
        PRIMARY KEY (user, vote)) WITHOUT ROWID;
    CREATE TABLE choices (
        user TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (user, name)) WITHOUT ROWID;
    CREATE TABLE shares (
        id INTEGER PRIMARY KEY AUTOINCREMENT, answer TEXT NOT NULL, sharer TEXT NOT NULL UNIQUE,
        day TEXT NOT NULL, body TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'new',
        note TEXT NOT NULL DEFAULT '')
    """,
    """
    DROP INDEX votes_by_audience;
    CREATE INDEX votes_by_topic ON votes (topic, role, source, steps, thumb, reason);
    CREATE INDEX shares_by_status ON shares (status, id);
    CREATE TABLE tallies (
        role TEXT, steps TEXT, thumb TEXT, reason TEXT, count INTEGER NOT NULL,
        PRIMARY KEY (role, steps, thumb, reason)) WITHOUT ROWID;
    INSERT INTO tallies SELECT coalesce(role, ''), coalesce(steps, ''), thumb, coalesce(reason, ''), count(*)
        FROM votes WHERE source = '' GROUP BY 1, 2, 3, 4;
    CREATE TABLE voters (user TEXT PRIMARY KEY) WITHOUT ROWID;
    INSERT INTO voters SELECT 'anyone' FROM votes LIMIT 1
    """,
]


class FeedbackFile(Database):
    def execute(self, sql: str, *values: Any) -> sqlite3.Cursor:
        if not hasattr(self._local, "prepared"):
            self._local.prepared = True
            super().execute("PRAGMA secure_delete = ON")
        return super().execute(sql, *values)

    def drop_old_pages(self) -> None:
        """What was deleted would otherwise stay readable in the write-ahead log."""
        self.value("PRAGMA wal_checkpoint(TRUNCATE)")


def open_feedback(place: Place) -> Sql:
    return open_store(place, FILE, MIGRATIONS, FeedbackFile)
