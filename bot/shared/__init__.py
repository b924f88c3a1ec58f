"""Where the state lives: in the home folder's SQLite files, or in a PostgreSQL that several servers share.

A store writes its queries once, in the SQL that both engines read. Nothing here imports psycopg or
cryptography unless `database_url` is set.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from retrieval.errors import EvibotError
from retrieval.library.store import Database

if TYPE_CHECKING:
    from bot.settings import Settings
    from bot.shared.postgres import Postgres

Place: TypeAlias = "Path | Postgres"
MARKER = "shared.json"  # in the home of a server that has shared its state
BRIEF_SECONDS = 2.0  # the longest that emergency advice waits for one step in the database


class Unavailable(EvibotError):
    """The shared database cannot be used now. The request can be sent again."""


class Sql(Protocol):
    def execute(self, sql: str, *values: Any) -> Any: ...

    def value(self, sql: str, *values: Any) -> Any: ...

    def transaction(self) -> AbstractContextManager[None]:
        """A store's transactions run one at a time, across all processes."""


def connect(settings: "Settings") -> "Postgres | None":
    if not settings.database_url:
        if (marker := settings.home / MARKER).exists():
            raise EvibotError(
                "This home keeps its votes in PostgreSQL, and database_url is not set. Set it, or to stop "
                f"sharing, delete {marker} and restore a backup. See docs/servers.md."
            )
        return None
    if not all(map(find_spec, ("psycopg", "psycopg_pool", "cryptography"))):
        raise EvibotError("database_url needs the postgres extra: pip install 'evibot[postgres]'.")
    from bot.shared.postgres import Postgres

    return Postgres(settings.database_url.get_secret_value())


def place_of(settings: "Settings") -> Place:
    return connect(settings) or settings.home


def open_store(
    place: Place, file: str, migrations: list[str], kind: Callable[[Path, list[str]], Database] = Database
) -> Sql:
    return kind(place / file, migrations) if isinstance(place, Path) else place.store(file)
