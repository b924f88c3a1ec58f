"""The owner's role files, with the earlier versions that undo brings back."""

import re
from pathlib import Path

from bot.shared import Place, open_store
from domain_data import FOLDER
from retrieval.errors import EvibotError
from summarizer.roles import own_role_files, parse_role, shipped_roles

NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
FILE = "roles.db"
# One script for each schema version. A released script never changes.
MIGRATIONS = ["CREATE TABLE earlier (id INTEGER PRIMARY KEY, role TEXT NOT NULL, text TEXT)"]


def write_file(path: Path, text: str | None, mode: int = 0o666) -> None:
    """Whole or not at all. None removes the file."""
    if text is None:
        return path.unlink(missing_ok=True)
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{path.name}")
    draft.touch(mode)
    draft.write_text(text, "utf-8", newline="")
    draft.replace(path)


class Templates:
    def __init__(self, home: Path, place: "Place | None" = None) -> None:
        self._home, self._database = home, open_store(place or home, FILE, MIGRATIONS)

    def _files(self) -> dict[str, Path]:
        return {path.stem: path for path in own_role_files(self._home)}

    def _own(self, name: str) -> str | None:
        path = self._files().get(name)
        return path.read_text("utf-8-sig") if path else None

    def texts(self) -> dict[str, str]:
        shipped = {name: FOLDER / "roles" / f"{name}.yml" for name in shipped_roles()}
        return {name: path.read_text("utf-8-sig") for name, path in (shipped | self._files()).items()}

    def undoable(self, name: str) -> int:
        return int(self._database.value("SELECT count(*) FROM earlier WHERE role = ?", name))

    def save(self, name: str, text: str) -> None:
        if not (NAME.fullmatch(name) or name in self._files()):
            raise EvibotError("A role's name has up to 40 small letters, digits, - or _, a letter first.")
        parse_role(text, name)
        with self._database.transaction():
            if text != self.texts().get(name):
                self._database.execute(
                    "INSERT INTO earlier (role, text) VALUES (?, ?)", name, self._own(name)
                )
                self._write(name, text)

    def undo(self, name: str) -> None:
        with self._database.transaction():
            sql = "DELETE FROM earlier WHERE id = (SELECT max(id) FROM earlier WHERE role = ?) RETURNING text"
            if not (rows := self._database.execute(sql, name).fetchall()):
                raise EvibotError("There is no earlier version of this role.")
            if (text := rows[0][0]) is not None:
                parse_role(text, name)
            self._write(name, text)

    def _write(self, name: str, text: str | None) -> None:
        write_file(self._files().get(name, self._home / "roles" / f"{name}.yml"), text)
