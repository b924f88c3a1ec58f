"""The records, in SQLite. Every index is derived from here.

A changed record is deleted and inserted under a new id, and ids only grow. So an index, in any
process, catches up by reading what lies past the last id and the last removal that it has seen.
"""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from retrieval.errors import EvibotError
from retrieval.records import Record, Section

# One script for each schema version. A released script never changes.
MIGRATIONS = [
    """
    CREATE TABLE records (
        id INTEGER PRIMARY KEY AUTOINCREMENT, digest INTEGER NOT NULL, series TEXT, version INTEGER,
        body TEXT NOT NULL);
    CREATE INDEX records_by_series ON records (series) WHERE series IS NOT NULL;
    CREATE INDEX records_by_digest ON records (digest);
    CREATE TABLE identifiers (
        name TEXT NOT NULL, record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        PRIMARY KEY (name, record)) WITHOUT ROWID;
    CREATE INDEX identifiers_by_record ON identifiers (record);
    CREATE TABLE vectors (record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE, vector BLOB);
    CREATE TABLE removals (id INTEGER PRIMARY KEY AUTOINCREMENT, record INTEGER NOT NULL);
    CREATE TABLE words (word TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE abbreviations (
        short TEXT, long TEXT, count INTEGER NOT NULL, PRIMARY KEY (short, long)) WITHOUT ROWID;
    CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
    "CREATE TABLE searches (query TEXT PRIMARY KEY, most INTEGER, finished TEXT)",
    "CREATE TABLE blocked (name TEXT PRIMARY KEY, key TEXT NOT NULL, label TEXT NOT NULL) WITHOUT ROWID",
]
LARGE = 50_000  # records
YEAR, BARE = "json_extract(body, '$.year')", "json_array_length(body, '$.sections') = 0"
# No query needs these to be right, so they are not part of the schema's version.
_LARGE_INDEXES = {
    "records_by_year": f"records ({YEAR}) WHERE NOT digest",
    "records_without_abstract": f"records (digest) WHERE {BARE}",
    "established_words": "words (length(word), word, count) WHERE count > 2",
}
_ADVICE = {
    sqlite3.SQLITE_FULL: "Free some space and try again; what was saved before is unharmed.",
    sqlite3.SQLITE_IOERR: "Check that the disk has room and is working.",
    sqlite3.SQLITE_BUSY: "Another process is writing to it. Try again when that has finished.",
    sqlite3.SQLITE_READONLY: "Check that this user may write to the file and its folder.",
    sqlite3.SQLITE_CANTOPEN: "Check that this user may write to the file and its folder.",
    sqlite3.SQLITE_CORRUPT: "The file is damaged. Move it away and restore a backup.",
    sqlite3.SQLITE_NOTADB: "The file is damaged. Move it away and restore a backup.",
}


def _named(error: sqlite3.DatabaseError, path: Path) -> EvibotError:
    advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "")  # the low byte is the kind
    return EvibotError(f"Could not use {path}: {error}. {advice}".strip())


def _naming_errors(read: Any) -> Any:
    def named(cursor: "_Cursor", *arguments: Any) -> Any:
        try:
            return read(cursor, *arguments)
        except sqlite3.DatabaseError as error:
            raise _named(error, cursor.path) from error

    return named


class _Cursor(sqlite3.Cursor):
    """SQLite does a query's work as its rows are read, so that is where it may fail."""

    path: Path
    __next__ = _naming_errors(sqlite3.Cursor.__next__)
    fetchone = _naming_errors(sqlite3.Cursor.fetchone)
    fetchmany = _naming_errors(sqlite3.Cursor.fetchmany)
    fetchall = _naming_errors(sqlite3.Cursor.fetchall)


class Database:
    """An SQLite file with a schema version, and a connection for each thread."""

    def __init__(self, path: Path, migrations: list[str]) -> None:
        self.path = path
        self._local = threading.local()
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if self._version(len(migrations)) < len(migrations):
            with self.transaction():
                for script in migrations[self._version(len(migrations)) :]:
                    for statement in script.split(";"):
                        self.execute(statement)
                self.execute(f"PRAGMA user_version = {len(migrations)}")

    def _version(self, newest: int) -> int:
        version: int = self.value("PRAGMA user_version")
        if version > newest:
            raise EvibotError(
                f"{self.path} was written by a newer evibot (format {version}; this one reads up to "
                f"{newest}). Upgrade evibot to open it."
            )
        return version

    @property
    def _connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "connection"):
            connection = sqlite3.connect(self.path, timeout=30, isolation_level=None)
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")
            self._local.connection = connection
        return self._local.connection

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise _named(error, self.path) from error

    def execute(self, sql: str, *values: Any) -> sqlite3.Cursor:
        with self._named_errors():
            cursor = self._connection.cursor(_Cursor)
            cursor.path = self.path
            return cursor.execute(sql, values)

    def execute_many(self, sql: str, rows: Iterable[Any]) -> None:
        with self._named_errors():
            self._connection.executemany(sql, rows)

    def value(self, sql: str, *values: Any) -> Any:
        """The first cell of the result, or None."""
        rows = self.execute(sql, *values).fetchall()
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.execute("BEGIN IMMEDIATE")
        with self._named_errors(), self._connection:
            yield


class Store(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(path, MIGRATIONS)

    def tune(self) -> None:
        """Give a large library the indexes that spare it from reading every row."""
        if self.last() > LARGE:
            for name, definition in _LARGE_INDEXES.items():
                self.execute(f"CREATE INDEX IF NOT EXISTS {name} ON {definition}")

    def last(self) -> int:
        return self.value("SELECT max(id) FROM records") or 0

    def last_encoded(self) -> int:
        """Records are encoded in order, so every one up to this id has a vector."""
        return self.value("SELECT max(record) FROM vectors") or 0

    def last_removal(self) -> int:
        return self.value("SELECT max(id) FROM removals") or 0

    def count(self, after: int, up_to: int) -> int:
        """The records with ids in this range, counted in an index so that none of them is read."""
        narrow = "records INDEXED BY records_by_digest WHERE digest IN (0, 1)"
        return self.value(f"SELECT count(*) FROM {narrow} AND id > ? AND id <= ?", after, up_to)

    def insert(self, record: Record) -> int:
        series, version = record.edition or (None, None)
        sql = "INSERT INTO records (digest, series, version, body) VALUES (?, ?, ?, ?) RETURNING id"
        number: int = self.value(sql, record.digest, series, version, _dump(record))
        self.name(number, record.identifiers)
        return number

    def name(self, number: int, names: Iterable[str]) -> None:
        self.execute_many("INSERT OR IGNORE INTO identifiers VALUES (?, ?)", [(n, number) for n in names])

    def names(self, number: int) -> list[str]:
        return [name for (name,) in self.execute("SELECT name FROM identifiers WHERE record = ?", number)]

    def delete(self, number: int) -> None:
        self.execute("DELETE FROM records WHERE id = ?", number)
        self.execute("INSERT INTO removals (record) VALUES (?)", number)

    def select(self, clause: str, *values: Any) -> dict[int, Record]:
        rows = self.execute(f"SELECT id, body FROM records {clause}", *values)
        return {number: _load(body) for number, body in rows}

    def named(self, identifiers: Iterable[str]) -> dict[int, Record]:
        holders = "SELECT record FROM identifiers WHERE name IN (SELECT value FROM json_each(?))"
        return self.select(f"WHERE id IN ({holders})", json.dumps(list(identifiers)))

    def current(self, numbers: Iterable[int]) -> dict[int, Record]:
        """Those of these records that no newer version replaces and no reviewer has blocked."""
        newer = "SELECT 1 FROM records AS r WHERE r.series = records.series AND r.version > records.version"
        blocked = "SELECT 1 FROM identifiers JOIN blocked USING (name) WHERE record = records.id"
        clause = f"WHERE id IN (SELECT value FROM json_each(?)) AND NOT EXISTS ({newer} UNION ALL {blocked})"
        return self.select(clause, json.dumps(list(numbers)))

    def containing(
        self, words: Iterable[str], digests: bool, limit: int, among: list[int] | None = None
    ) -> list[Record]:
        """The last added of the records, or of the digests, that have all these words anywhere."""
        lacking = "SELECT 1 FROM json_each(?) WHERE NOT instr(lower(body), lower(value))"
        clause = f"digest = ? AND NOT EXISTS ({lacking}) ORDER BY id DESC LIMIT ?"
        values: tuple[Any, ...] = digests, json.dumps(list(words)), limit
        if among is not None:
            clause, values = (
                f"id IN (SELECT value FROM json_each(?)) AND {clause}",
                (json.dumps(among), *values),
            )
        return list(self.select(f"WHERE {clause}", *values).values())

    def known_by(self) -> tuple[list[str], list[str]]:
        """The PMIDs of the records, and the DOIs of those without one."""
        rows = self.execute("SELECT json_extract(body, '$.pmid'), json_extract(body, '$.doi') FROM records")
        pairs = rows.fetchall()
        return [pmid for pmid, _ in pairs if pmid], [doi for pmid, doi in pairs if doi and not pmid]

    def after(self, number: int, limit: int) -> dict[int, Record]:
        return self.select("WHERE id > ? ORDER BY id LIMIT ?", number, limit)

    def batches(self, number: int, size: int) -> Iterator[dict[int, Record]]:
        """Every record past this id, in order."""
        while records := self.after(number, size):
            yield records
            number = max(records)

    def removals_after(self, removal: int) -> list[tuple[int, int]]:
        return self.execute("SELECT id, record FROM removals WHERE id > ? ORDER BY id", removal).fetchall()

    def note(self, name: str) -> str | None:
        return self.value("SELECT value FROM notes WHERE name = ?", name)

    def set_note(self, name: str, value: str) -> None:
        self.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, value)


def _dump(record: Record) -> str:
    body = {field.name: value for field in fields(record) if (value := getattr(record, field.name))}
    return json.dumps(body | {"sections": [[s.label, s.text] for s in record.sections]}, ensure_ascii=False)


def _load(body: str) -> Record:
    values: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in json.loads(body).items()}
    values["sections"] = tuple(Section(*pair) for pair in values["sections"])
    return Record(**values)
