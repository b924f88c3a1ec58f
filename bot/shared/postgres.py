"""A pool of connections, with the interface of the SQLite `Database`. No error repeats any part of the URL."""

import logging
import re
import threading
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from bot.shared import Unavailable
from bot.shared.schema import MIGRATIONS
from retrieval.errors import EvibotError

CONNECTIONS = 8  # from one server, at most
WAIT_SECONDS, WAIT_WHEN_DOWN = 3.0, 0.05  # for a connection
DEFAULTS = {
    "application_name": "evibot",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}
DEFAULTS |= {"tcp_user_timeout": 10_000}
# The last frees the locks of a server that froze or vanished inside a transaction.
SESSION = (
    "SET search_path = evibot; SET lock_timeout = '30s'; SET idle_in_transaction_session_timeout = '20s'"
)

log = logging.getLogger(__name__)
logging.getLogger("psycopg.pool").setLevel(logging.CRITICAL)  # it names the host and the user


def _reason(error: psycopg.Error) -> str:
    """libpq's last word, less what it quotes: a mistyped URL can put the password anywhere."""
    line = error.diag.message_primary or str(error).partition("\n")[0]
    return re.sub(r"""["'].*["']""", "…", line.rpartition(" failed: ")[2]).strip(" .")


def _storable(value: Any) -> Any:
    """PostgreSQL's text has no NUL."""
    return value.replace("\0", " ") if isinstance(value, str) else value


class Rows(list[tuple[Any, ...]]):
    """A result that has been read, so that its connection is free again."""

    rowcount = 0

    def fetchall(self) -> "Rows":
        return self


class Postgres:
    def __init__(self, url: str) -> None:
        self.reachable = True
        self._local = threading.local()
        try:
            options: dict[str, Any] = {**DEFAULTS, **conninfo_to_dict(url), "autocommit": True}
            options["client_encoding"] = "utf8"
        except (psycopg.Error, UnicodeError):
            raise EvibotError(
                "database_url is not a PostgreSQL URL. Is its password percent-encoded?"
            ) from None
        try:
            with psycopg.connect(**options) as connection:
                _migrate(connection)
        except psycopg.Error as error:
            raise EvibotError(f"Could not use the PostgreSQL in database_url: {_reason(error)}.") from None
        self._pool: ConnectionPool = ConnectionPool(
            kwargs=options,
            min_size=1,
            max_size=CONNECTIONS,
            configure=_configure,
            reconnect_timeout=1,  # the next call tries again, sooner than the pool's own backing off would
            open=True,
        )
        self.close = weakref.finalize(self, self._pool.close)

    def _take(self) -> psycopg.Connection:
        """A restart of PostgreSQL breaks every idle connection, and the pool replaces those handed back."""
        while True:
            connection = self._pool.getconn(WAIT_SECONDS if self.reachable else WAIT_WHEN_DOWN)
            try:
                connection.execute("")
            except psycopg.OperationalError:
                connection.close()
                self._pool.putconn(connection)
            else:
                return connection

    @contextmanager
    def _connection(self) -> Iterator[psycopg.Connection]:
        """One thread keeps one connection through a transaction."""
        if held := getattr(self._local, "connection", None):
            yield held
            return
        try:
            self._local.connection = self._take()
            self._note(reachable=True)
            yield self._local.connection
        except psycopg.Error as error:
            if not error.sqlstate and isinstance(error, psycopg.OperationalError):
                self._note(reachable=False)
                raise Unavailable(
                    "The shared database cannot be reached. Please try again shortly."
                ) from None
            raise Unavailable(f"The shared database could not do that: {_reason(error)}.") from None
        finally:
            if connection := vars(self._local).pop("connection", None):
                self._pool.putconn(connection)

    def _note(self, reachable: bool) -> None:
        if reachable != self.reachable:
            self.reachable = reachable
            log.warning("The shared database %s.", "is back" if reachable else "cannot be reached")

    def execute(self, sql: str, *values: Any) -> Rows:
        with self._connection() as connection:
            cursor = connection.execute(sql.replace("?", "%s"), list(map(_storable, values)), binary=True)
            rows = Rows(cursor.fetchall() if cursor.description else ())
            rows.rowcount = cursor.rowcount
            return rows

    def value(self, sql: str, *values: Any) -> Any:
        """The first cell of the result, or None."""
        rows = self.execute(sql, *values)
        return rows[0][0] if rows else None

    def load(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        with self._connection() as connection, connection.cursor().copy(f"COPY {table} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(list(map(_storable, row)))

    @contextmanager
    def transaction(self, *locks: str) -> Iterator[None]:
        """Those that name the same lock run one at a time."""
        with self._connection() as connection, connection.transaction():
            for name in locks:
                _lock(connection, name)
            yield

    def store(self, name: str) -> "Store":
        return Store(self, name)


@dataclass(frozen=True)
class Store:
    """The tables of one SQLite file."""

    server: Postgres
    name: str

    def execute(self, sql: str, *values: Any) -> Rows:
        return self.server.execute(sql, *values)

    def value(self, sql: str, *values: Any) -> Any:
        return self.server.value(sql, *values)

    def transaction(self) -> AbstractContextManager[None]:
        return self.server.transaction(self.name)


def _configure(connection: psycopg.Connection) -> None:
    connection.execute(SESSION)


def _lock(connection: psycopg.Connection, name: str) -> None:
    connection.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [f"evibot {name}"])


def _migrate(connection: psycopg.Connection) -> None:
    _configure(connection)
    with connection.transaction():
        _lock(connection, "schema")
        if connection.execute("SELECT to_regnamespace('evibot')").fetchall() == [(None,)]:
            connection.execute("CREATE SCHEMA evibot")
        connection.execute("CREATE TABLE IF NOT EXISTS format AS SELECT 0 AS version")
        [(version,)] = connection.execute("SELECT version FROM format").fetchall()
        if version > len(MIGRATIONS):
            raise EvibotError(
                f"The PostgreSQL in database_url was written by a newer evibot (format {version}; this one "
                f"reads up to {len(MIGRATIONS)}). Upgrade evibot to open it."
            )
        for script in MIGRATIONS[version:]:
            connection.execute(script)
            connection.execute("UPDATE format SET version = version + 1")
