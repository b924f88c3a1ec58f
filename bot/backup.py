"""One zip of all that cannot be made again. A server may keep running through a backup and a restore.

State that lives in PostgreSQL is saved as the files that a lone server keeps, so either kind of home can restore it.
"""

import re
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Callable, Iterable
from contextlib import closing, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from bot.app import Evibot
from bot.console.notes import Notes
from bot.console.templates import Templates
from bot.console.usage import Usage
from bot.feedback import Feedback
from bot.forums.queue import PostQueue
from bot.settings import Settings
from bot.shared import connect, moving
from bot.shared.decisions import ROLE_FILE
from bot.shared.mirror import Mirror
from retrieval.errors import EvibotError
from retrieval.library.store import Database, Store
from retrieval.vocabulary import imported
from summarizer.roles import load_roles

if TYPE_CHECKING:
    from bot.shared.postgres import Postgres

LABEL = b"evibot backup 1"
LIBRARY, SETTINGS = "library.db", "evibot.toml"
RESTORED = "restored"  # a running server watches this file
_MEMBER = re.compile(rf"\w+\.db|evibot\.toml|roles/{ROLE_FILE}")
# Opening a database makes it if it is missing, upgrades an older one and refuses a newer one.
_OPENERS: dict[str, Callable[[Path], object]] = {
    LIBRARY: lambda home: Store(home / LIBRARY),
    imported.FILE: lambda home: Database(home / imported.FILE, imported.MIGRATIONS),
    "discourse.db": PostQueue,
    "feedback.db": Feedback,
    "notes.db": Notes,
    "roles.db": Templates,
    "usage.db": Usage,
}


def _members(home: Path) -> list[str]:
    found = (path.relative_to(home).as_posix() for path in (*home.glob("*"), *home.glob("roles/*")))
    return sorted(filter(_MEMBER.fullmatch, found))


def _copy_database(source: Path, target: Path) -> None:
    """Through SQLite, so that every connection on either side sees one whole state."""
    with (
        closing(sqlite3.connect(source, timeout=30)) as old,
        closing(sqlite3.connect(target, timeout=30)) as new,
    ):
        old.backup(new)


def back_up_all(settings: Settings, target: Path) -> list[str]:
    """The home, with whatever it shares."""
    if server := connect(settings):
        moving.check_moved(settings.home, server)
        Mirror(settings, server).sync()
    return back_up(settings.home, target, server)


def back_up(home: Path, target: Path, server: "Postgres | None" = None) -> list[str]:
    """Returns what was saved. The file is private, because settings hold keys."""
    if target.exists():
        raise EvibotError(f"{target} already exists. Choose another name.")
    if not target.parent.is_dir():
        raise EvibotError(f"There is no folder {target.parent}.")
    if not (names := sorted({*_members(home), *(moving.FILES if server else ())})):
        raise EvibotError(f"There is nothing to back up in {home}. Is EVIBOT_HOME right?")
    with TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
        packed = Path(folder) / "packed"
        packed.touch(0o600)
        (exported := Path(folder) / "shared").mkdir()
        shared = moving.export(server, exported) if server else ()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.comment = LABEL
            for name in names:
                path = (exported if name in shared else home) / name
                if name.endswith(".db"):
                    path = _snapshot(path, Path(folder) / name)
                archive.write(path, name)
        packed.replace(target)
    return names


def snapshots(home: Path, names: Iterable[str], folder: Path) -> Path:
    for name in names:
        if (home / name).exists():
            _snapshot(home / name, folder / name)
    return folder


def _snapshot(source: Path, target: Path) -> Path:
    try:
        _copy_database(source, target)
    except sqlite3.DatabaseError as error:
        raise EvibotError(f"Could not read {source}: {error}.") from error
    return target


def restore(bot: Evibot, source: Path) -> Path | None:
    """Returns where the replaced state was saved, if there was any. A bad backup changes nothing."""
    home, server = bot.settings.home, connect(bot.settings)
    home.mkdir(parents=True, exist_ok=True, mode=0o700)
    with TemporaryDirectory(dir=home, prefix=".restore-") as folder:
        saved = Path(folder)
        _unpack(source, saved, _members(home))
        previous = (
            home / f"before-restore-{time.time_ns() // 1_000_000}.zip" if server or _members(home) else None
        )
        with Mirror(bot.settings, server).changing() if server else nullcontext():
            if previous:
                back_up(home, previous, server)
            bot.models.prepare()
            bot.library.restore(
                Store(saved / LIBRARY), lambda n, of: bot.report(f"Indexing: {n:,} of {of:,}")
            )
            if server:
                moving.restore(server, saved)
                for name in moving.FILES:  # a copy here would outlast a reader's erasure
                    (saved / name).unlink(missing_ok=True)
            _replace(saved, home)
    (home / RESTORED).write_text(str(time.time_ns()))
    return previous


def _unpack(source: Path, folder: Path, present: list[str]) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            if archive.comment != LABEL or not all(map(_MEMBER.fullmatch, archive.namelist())):
                raise EvibotError(f"{source} is not a backup that this evibot made. Nothing was changed.")
            archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise EvibotError(f"{source} is damaged or not a backup ({error}). Nothing was changed.") from error
    for name in _OPENERS.keys() & {*present, *_members(folder)}:
        _OPENERS[name](folder)
    load_roles(folder)


def _replace(saved: Path, home: Path) -> None:
    names = _members(saved)
    for name in names:
        if not name.endswith(".db"):
            (home / name).parent.mkdir(exist_ok=True)
            (saved / name).chmod(0o600)
            (saved / name).replace(home / name)
        elif name != LIBRARY:
            _copy_database(saved / name, home / name)
    for name in set(_members(home)) - set(names):
        if not name.endswith(".db"):
            (home / name).unlink()
