"""Keep a home's copy of the owner's decisions in step with the shared database.

Answers read the copy, so they wait for no network, and the command line on each machine sees the same.
A removal stays in the database as a NULL, so that an old home cannot bring the thing back.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from bot.console.templates import write_file
from bot.settings import Settings
from bot.shared import MARKER, Unavailable
from bot.shared.decisions import ROLE, TOKEN, Key, kinds_in, read_all
from retrieval.errors import EvibotError

if TYPE_CHECKING:
    from bot.shared.postgres import Postgres

BY_HAND = (ROLE, TOKEN)  # files that an owner may edit. A library that is copied in must not undo blocks.
WAIT_SECONDS = 10


def _digest(value: str | None) -> str | None:
    return None if value is None else hashlib.sha256(value.encode()).hexdigest()


def held(server: "Postgres") -> dict[Key, str | None]:
    rows = server.execute("SELECT kind, name, value FROM decisions ORDER BY place")
    return {(kind, name): value for kind, name, value in rows}


def publish(server: "Postgres", changes: Mapping[Key, str | None]) -> None:
    sql = (
        "INSERT INTO decisions VALUES (?, ?, ?) ON CONFLICT (kind, name) DO UPDATE SET value = excluded.value"
    )
    with server.transaction("decisions"):
        for key, value in changes.items():
            server.execute(sql, *key, value)


class Mirror:
    def __init__(self, settings: Settings, server: "Postgres") -> None:
        settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._server, self._kinds = server, kinds_in(settings.home, settings.console)
        self._marker, self._lock = (
            settings.home / MARKER,
            FileLock(settings.home / "shared.lock", WAIT_SECONDS),
        )

    def sync(self) -> None:
        """One kind's fault, such as a mistake in a role's file, does not hold up the others."""
        with self._locked():
            self._sync()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """What is changed in the home inside this block is changed for every server."""
        with self._locked():
            self._sync()
            before = read_all(self._kinds)
            yield
            after = read_all(self._kinds)
            changed = (key for key in after | before if before.get(key) != after.get(key))
            publish(self._server, {key: after.get(key) for key in changed})
            self._sync()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            self._lock.acquire()
        except Timeout:
            raise Unavailable("A restore is under way in this home. Please try again shortly.") from None
        try:
            yield
        finally:
            self._lock.release()

    def _sync(self) -> None:
        shared, faults = held(self._server), []
        marker = self._marker.read_text() if self._marker.exists() else ""
        last = json.loads(marker or "{}")  # a digest of each file, as it was last in step
        for kind in self._kinds:
            try:
                there = {name: value for (its, name), value in shared.items() if its == kind}
                agreed = self._settle(kind, there, last.get(kind))
            except EvibotError as fault:
                faults.append(fault)
            else:
                if kind in BY_HAND:
                    last[kind] = {name: _digest(value) for name, value in agreed.items()}
        if marker != (text := json.dumps(last, sort_keys=True)):
            write_file(self._marker, text)
        if faults:
            raise faults[0]

    def _settle(
        self, kind: str, there: dict[str, str | None], last: dict[str, str | None] | None
    ) -> dict[str, str | None]:
        """The database wins, unless it has never heard of the thing, or only the file here has changed."""
        here, agreed = self._kinds[kind].read(), {}
        for name in there | here:
            own, theirs = here.get(name), there.get(name)
            edited = last is not None and last.get(name) == _digest(theirs)
            if own != theirs and (name not in there or edited):
                sql = """INSERT INTO decisions VALUES (?, ?, ?) ON CONFLICT (kind, name)
                    DO UPDATE SET value = excluded.value WHERE decisions.value IS NOT DISTINCT FROM ?"""
                self._server.execute(sql, kind, name, own, theirs)  # if another server was first, it wins
                theirs = own
            elif own != theirs:
                self._kinds[kind].write(name, theirs)
            agreed[name] = theirs
        return agreed
