"""Copy whole tables between a home and the shared database: for a move, a backup and a restore."""

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.console import templates, usage
from bot.feedback import store as feedback
from bot.forums import queue
from bot.settings import Settings
from bot.shared import mirror
from bot.shared.decisions import TOKEN, Key, kinds_in, read_all
from retrieval.errors import EvibotError
from retrieval.library.store import Database

if TYPE_CHECKING:
    from bot.shared.postgres import Postgres

Tables = dict[str, list[tuple[Any, ...]]]
FILES = {
    feedback.FILE: (
        feedback.MIGRATIONS,
        ("votes", "tallies", "voters", "lessons", "likings", "choices", "shares"),
    ),
    usage.FILE: (usage.MIGRATIONS, ("answers", "speeds", "gaps")),
    queue.FILE: (queue.MIGRATIONS, ("posts",)),
    templates.FILE: (templates.MIGRATIONS, ("earlier",)),
}
TABLES = [table for _, tables in FILES.values() for table in tables]
NUMBERED = {"lessons": "place", "shares": "id", "earlier": "id"}


def _in_home(home: Path, limit: int = -1) -> Tables:
    found: Tables = {table: [] for table in TABLES}
    for file, (migrations, tables) in FILES.items():
        if (home / file).exists():
            database = Database(home / file, migrations)
            with database.transaction():
                for table in tables:
                    found[table] = database.execute(f"SELECT * FROM {table} LIMIT ?", limit).fetchall()
    return found


def _in_server(server: "Postgres") -> Tables:
    return {table: server.execute(f"SELECT * FROM {table}") for table in TABLES}


def _fingerprint(tables: Tables, decisions: dict[Key, str]) -> str:
    """The token is left out, because a server makes one merely by starting."""
    rows = [repr((table, row)) for table in tables for row in tables[table]]
    rows += [repr(item) for item in decisions.items() if item[0][0] != TOKEN]
    return hashlib.sha256("\n".join(sorted(rows)).encode()).hexdigest()


def _write(server: "Postgres", tables: Tables, fingerprint: str) -> None:
    with server.transaction(*FILES):
        server.execute(f"LOCK {', '.join(TABLES)} IN EXCLUSIVE MODE")
        for table, rows in tables.items():
            server.execute(f"DELETE FROM {table}")
            server.load(table, rows)
        for table, column in NUMBERED.items():
            counter = f"pg_get_serial_sequence('{table}', '{column}')"
            server.execute(
                f"SELECT setval({counter}, greatest(max({column}), nextval({counter}))) FROM {table}"
            )
        server.execute("DELETE FROM moved")
        server.execute("INSERT INTO moved VALUES (?)", fingerprint)
        server.execute(f"ANALYZE {', '.join(TABLES)}")


def move(settings: Settings, copies: Path, server: "Postgres", replace: bool) -> dict[str, int] | None:
    """How many rows of each table and kind were copied, or None if this home has been moved already.

    The tables are read from `copies` of the files, because opening an older file upgrades it.
    """
    tables, decisions = _in_home(copies), read_all(kinds_in(settings.home, settings.console))
    fingerprint, empty = _fingerprint(tables, decisions), _fingerprint({}, {})
    if fingerprint == empty:
        raise EvibotError(f"There is nothing to move in {settings.home}. Is EVIBOT_HOME right?")
    with server.transaction(*FILES, "decisions"):
        moved = server.value("SELECT fingerprint FROM moved")
        if moved == fingerprint and not replace:
            return None
        there = {key: value for key, value in mirror.held(server).items() if value is not None}
        if not replace and _fingerprint(_in_server(server), there) not in (moved, empty):
            raise EvibotError(
                "The shared database is in use, and holds votes or other state that this home lacks. Nothing "
                "was changed. To discard that state, back it up and run: evibot move --replace"
            )
        _write(server, tables, fingerprint)
        mirror.publish(server, {**{key: None for key in there if key[0] != TOKEN}, **decisions})
    kinds = [kind for kind, _ in decisions]
    return {table: len(rows) for table, rows in tables.items()} | {kind: kinds.count(kind) for kind in kinds}


def check_moved(home: Path, server: "Postgres") -> None:
    """The first server must not start on an empty database and leave its votes behind."""
    used = any(server.value(f"SELECT 1 FROM {table} LIMIT 1") for table in ("moved", *TABLES))
    if not used and any(_in_home(home, limit=1).values()):
        raise EvibotError(
            f"The shared database is empty, and {home} holds votes or counts. Run `evibot move` first, or "
            "`evibot restore` if the database was lost."
        )


def export(server: "Postgres", folder: Path) -> list[str]:
    """The shared tables at one moment, as the files of a home."""
    with server.transaction():
        server.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        found = _in_server(server)
    for file, (migrations, tables) in FILES.items():
        database = Database(folder / file, migrations)
        with database.transaction():
            for table in filter(found.get, tables):
                marks = ", ".join("?" * len(found[table][0]))
                database.execute_many(f"INSERT INTO {table} VALUES ({marks})", found[table])
    return list(FILES)


def restore(server: "Postgres", folder: Path) -> None:
    _write(server, _in_home(folder), "restored")
