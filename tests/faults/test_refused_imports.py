"""A full disk, a second import and a newer home each get a clear message, and harm nothing."""

import os
import resource
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from functools import partial

import pytest

from retrieval.library import Library
from retrieval.library.intake import Intake
from retrieval.library.keywords import KeywordIndex
from retrieval.library.store import Store
from tests.faults import importer
from tests.retrieval.library.contents import contents, rows, without_starter, write

STAGES = {
    "opening": (Library, "__init__"),
    "storing": (Intake, "_apply"),
    "vectors": (Intake, "_store_prepared"),
    "keywords": (KeywordIndex, "catch_up"),
}


@pytest.fixture(scope="module")
def files(tmp_path_factory, app):
    folder = tmp_path_factory.mktemp("files")
    return write(folder / "a.jsonl", rows(1, 9, 12)), write(folder / "b.jsonl", rows(2, 15, 18))


@pytest.fixture(scope="module")
def undisturbed(files, tmp_path_factory):
    home = without_starter(tmp_path_factory.mktemp("calm"))
    assert all(" added, " in importer.run(home, "library", "add", file) for file in files)
    return contents(home)


@pytest.fixture
def disk(tmp_path):
    """A small disk of its own, where one can be mounted."""
    (folder := tmp_path / "disk").mkdir()
    with suppress(FileNotFoundError):
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", folder], capture_output=True)
    yield folder
    if folder.is_mount():
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    if not disk.is_mount():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
        return
    with suppress(OSError), (disk / "ballast").open("ab", buffering=0) as ballast:
        while True:
            ballast.write(bytes(4096))


def fill_on_reaching(stage, disk):
    owner, name = STAGES[stage]
    original = getattr(owner, name)
    setattr(owner, name, lambda *arguments: fill(disk) or original(*arguments))


@pytest.mark.parametrize("stage", STAGES)
def test_a_full_disk_is_named_and_the_import_resumes(disk, files, undisturbed, stage):
    home = without_starter(disk / "home")
    importer.run(home, "library", "add", files[0])
    message = importer.run(home, "library", "add", files[1], before=partial(fill_on_reaching, stage, disk))
    assert message.startswith("Error: ") and str(home) in message
    assert "disk is full" in message or "disk has room" in message
    (disk / "ballast").unlink(missing_ok=True)
    assert importer.run(home, "library", "add", files[0]).startswith("0 added, 0 updated, 9 duplicate")
    assert " added, " in importer.run(home, "library", "add", files[1])
    assert contents(home) == undisturbed


def test_a_second_import_is_turned_away_and_the_first_ends_whole(tmp_path, files, undisturbed):
    home = without_starter(tmp_path / "home")
    os.mkfifo(pipe := tmp_path / "pipe")
    with importer.started(home, ("library", "add", pipe), ("library", "add", files[1])) as (_, replies):
        with pipe.open("w") as feed:  # opens once the first import is reading
            began = time.monotonic()
            assert importer.run(home, "library", "add", files[1]) == (
                "Error: Another import is changing this library. Try again when it has finished."
            )
            assert time.monotonic() - began < 10 and Store(home / "library.db").last() == 0
            feed.write(files[0].read_text())
        assert " added, " in replies.recv() and " added, " in replies.recv()
    assert contents(home) == undisturbed


def test_a_home_from_a_newer_version_is_left_as_it_is(tmp_path, files):
    with closing(sqlite3.connect(tmp_path / "library.db")) as database:
        database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE future (a); PRAGMA user_version = 99")
    (tmp_path / "keywords").mkdir()
    (tmp_path / "keywords/meta.json").write_text("A format yet to come.")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    for arguments in (("add", files[0]), ("remove", "1"), ("stats",)):
        message = importer.run(tmp_path, "library", *arguments)
        assert "was written by a newer evibot" in message and "Upgrade evibot" in message
    assert {path: path.read_bytes() for path in before} == before
