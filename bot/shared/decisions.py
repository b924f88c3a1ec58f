"""The owner's decisions, as named texts in a home: roles, notes, blocked sources and the console's token."""

import json
import re
from functools import cached_property
from pathlib import Path
from typing import Protocol

from bot.console import notes
from bot.console.templates import write_file
from retrieval.errors import EvibotError
from retrieval.library.store import Store
from summarizer.roles import own_role_files, read_role

ROLE, NOTE, BLOCK, TOKEN = "role", "note", "block", "token"
TOKEN_FILE = "console.token"
ROLE_FILE = r"[^/\\.][^/\\]*\.ya?ml"
Key = tuple[str, str]  # a kind, and a name


class Kind(Protocol):
    def read(self) -> dict[str, str]: ...

    def write(self, name: str, value: str | None) -> None:
        """None removes it."""


class Roles:
    def __init__(self, home: Path) -> None:
        self._home, self._sound = home, dict[str, str]()

    def read(self) -> dict[str, str]:
        """A file with a mistake is an error here, so that it never reaches the other servers."""
        found = {}
        for path in own_role_files(self._home):
            found[path.name] = path.read_bytes().decode("utf-8-sig", "replace")
            if found[path.name] != self._sound.get(path.name):
                read_role(path)
        self._sound = found
        return found

    def write(self, name: str, value: str | None) -> None:
        if not re.fullmatch(ROLE_FILE, name):
            raise EvibotError(f"The shared database holds a role with a bad name: {name!r}.")
        write_file(self._home / "roles" / name, value)


class Token:
    def __init__(self, home: Path) -> None:
        self._path = home / TOKEN_FILE

    def read(self) -> dict[str, str]:
        return {TOKEN_FILE: self._path.read_text("utf-8", "replace")} if self._path.exists() else {}

    def write(self, name: str, value: str | None) -> None:
        write_file(self._path, value, 0o600)


class Notes:
    def __init__(self, home: Path) -> None:
        self._home = home

    @cached_property
    def _notes(self) -> notes.Notes:
        return notes.Notes(self._home)

    def read(self) -> dict[str, str]:
        rows = self._notes.rows() if (self._home / notes.FILE).exists() else {}
        return {str(number): json.dumps(row) for number, row in rows.items()}

    def write(self, name: str, value: str | None) -> None:
        self._notes.insert(json.loads(value)) if value else self._notes.remove(int(name))


class Blocks:
    def __init__(self, home: Path) -> None:
        self._path = home / "library.db"

    @cached_property
    def _store(self) -> Store:
        return Store(self._path)

    def read(self) -> dict[str, str]:
        rows = self._store.execute("SELECT name, key, label FROM blocked") if self._path.exists() else ()
        return {name: json.dumps(rest) for name, *rest in rows}

    def write(self, name: str, value: str | None) -> None:
        if value:
            self._store.execute("INSERT OR REPLACE INTO blocked VALUES (?, ?, ?)", name, *json.loads(value))
        else:
            self._store.execute("DELETE FROM blocked WHERE name = ?", name)


def kinds_in(home: Path, console: bool) -> dict[str, Kind]:
    """A server with no console is not given the token."""
    kinds: dict[str, Kind] = {BLOCK: Blocks(home), NOTE: Notes(home), ROLE: Roles(home)}
    return kinds | {TOKEN: Token(home)} if console else kinds


def read_all(kinds: dict[str, Kind]) -> dict[Key, str]:
    return {(kind, name): value for kind, held in kinds.items() for name, value in held.read().items()}
