import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace

import pytest
from filelock import FileLock

from retrieval.errors import EvibotError
from retrieval.formats import Deleted
from retrieval.library import Library, searches, starter
from retrieval.library.intake import BATCH
from retrieval.library.preparing import THREADS
from retrieval.library.stats import stats
from retrieval.library.store import MIGRATIONS, Database, Store
from retrieval.records import Record, Section


def article(text="Zorvex eased night cramps.", **fields):
    return Record((Section("", text),) if text else (), **fields)


def held(library):
    return library.store.containing([], False, 10_000)


def nearest(library, models, text):
    found = library.vectors.search(models.encoder.encode([text], "query")[0], 1)
    return next(iter(library.store.current(found).values()))


@pytest.fixture
def library(home, app):
    return Library(home, app.models)


def test_adding_twice_changes_nothing_even_when_the_file_disagrees_with_itself(library):
    records = [article(pmid="1"), article("Corrected.", pmid="1"), article("No identifier.")]
    assert library.add(records) == {"added": 2, "updated": 1}
    before = library.store.select("")
    assert library.add(records) == {"duplicate": 3}
    assert library.store.select("") == before
    assert {record.text for record in held(library)} == {"Corrected.", "No identifier."}


@pytest.mark.parametrize(
    "name", [{"pmid": "1"}, {"doi": "10.5555/ABC"}, {"url": "https://example.org/a"}], ids=str
)
def test_a_record_is_matched_by_any_identifier(library, name):
    library.add([article(pmid="1", doi="10.5555/abc", url="https://example.org/a")])
    assert library.add([article("Corrected.", **name)]) == {"updated": 1}
    assert [(record.pmid, record.text) for record in held(library)] == [("1", "Corrected.")]


def test_one_article_from_three_databases_has_the_best_of_each(library):
    cited = {"title": "Zorvex for night cramps in older adults", "year": 2021}
    library.add(
        [
            article("", pmid="1", mesh=("Humans",), authors=("Okoye B",), **cited),
            article(doi="10.5555/a", journal="J Ex"),
            article("Zorvex eased", doi="10.5555/a", authors=("Okoye, Ben",), **cited),
        ]
    )
    (record,) = held(library)
    assert (record.pmid, record.doi, record.journal, record.mesh) == ("1", "10.5555/a", "J Ex", ("Humans",))
    assert record.text == "Zorvex eased night cramps."


def test_a_record_that_could_be_either_of_two_articles_does_not_join_them(library):
    cited = {"title": "Zorvex for night cramps in older adults", "year": 2021, "authors": ("Okoye B",)}
    library.add([article(pmid="1", **cited), article(pmid="2", **cited), article("", **cited)])
    assert {record.pmid for record in held(library)} == {"1", "2"}


@pytest.mark.parametrize(
    "poorer",
    [
        article(""),
        article("Picked from a PDF.", publication_types=("Extracted Text",)),
        article("It fell by 109."),
    ],
    ids=["none", "extracted", "flattened"],
)
def test_a_poorer_abstract_never_replaces_a_good_one(library, poorer):
    good = article("It fell by 10⁹.", doi="10.5555/a")
    library.add([good, replace(poorer, doi="10.5555/a")])
    assert held(library) == [good]


def test_only_a_record_with_an_abstract_replaces_a_digest(library):
    digest, before = next(starter.digests()), stats(library.store)
    library.add([article("", doi=digest.doi, title="The real title")])
    assert [r.text for r in library.store.named([digest.key]).values() if r.digest] == [digest.text]
    assert stats(library.store) == before and before.records == 0
    assert library.add([article(doi=digest.doi)]) == {"added": 1}
    after = stats(library.store)
    assert (after.records, after.digests) == (1, before.digests - 1)


def test_a_retraction_outlasts_an_older_export(library):
    library.add([article("", pmid="1", publication_types=("Retracted Publication",)), article(pmid="1")])
    assert held(library)[0].publication_types == ("Retracted Publication",)


def test_a_deletion_removes_what_is_held(library):
    counts = library.add([article(pmid="1"), Deleted("1"), Deleted("2")])
    assert (counts, held(library), library.keywords.together("zorvex")) == ({"added": 1, "deleted": 1}, [], 0)


def test_a_running_server_sees_additions_and_removals(library, home, app):
    server, question = Library(home, app.models), "Zorvex eased night cramps"
    assert nearest(server, app.models, question).digest and server.keywords.together("zorvex") == 0
    library.add([article(pmid="1", title=question)])
    server.keywords.reload()
    assert nearest(server, app.models, question).pmid == "1" and server.keywords.together("zorvex") == 1
    library.remove(["pmid:1"])
    server.keywords.reload()
    assert nearest(server, app.models, question).digest and server.keywords.together("zorvex") == 0


@pytest.mark.parametrize(
    "damaged", ["meta.json", ".managed.json", "*.term", "*.store", "*.idx", "*.fast", None]
)
def test_a_damaged_keyword_index_is_rebuilt(library, home, app, damaged):
    library.add([article(pmid="1")])
    if damaged is None:
        shutil.rmtree(home / "keywords")
    for path in (home / "keywords").glob(damaged or "*"):
        path.unlink()
        path.write_bytes(b"damaged")
    reopened = Library(home, app.models)
    reopened.open()
    assert len(reopened.keywords.search({(("zorvex",),): 1.0}, 5)) == 1


def test_a_killed_import_loses_nothing_and_resumes(home, app, tmp_path):
    rows = [
        {"pmid": number, "abstract": f"Zorvex {number}."} for number in range(1, (THREADS + 1) * BATCH + 41)
    ]
    os.mkfifo(pipe := tmp_path / "pipe")
    code = """if True:
        import pathlib, sys, bot.app, retrieval.formats
        bot.app.Evibot().library.add(retrieval.formats.read(pathlib.Path(sys.argv[1])))"""
    process = subprocess.Popen(
        [sys.executable, "-c", code, pipe], env=os.environ | {"EVIBOT_HOME": str(home)}
    )
    library, deadline = Library(home, app.models), time.monotonic() + 60
    with pipe.open("w") as feed:  # held open, so that the import is under way when it is killed
        feed.writelines(json.dumps(row | {"unused": "x" * 200}) + "\n" for row in rows)
        feed.flush()
        while not held(library) and time.monotonic() < deadline:
            time.sleep(0.05)
        process.kill()
        process.wait()
    assert (stats(library.store).records, stats(library.store).awaiting_index) == (BATCH, 0)
    counts = library.add(article(row["abstract"], pmid=str(row["pmid"])) for row in rows)
    assert counts == {"duplicate": BATCH, "added": len(rows) - BATCH}
    assert (library.keywords.together("zorvex"), stats(library.store).awaiting_index) == (len(rows), 0)


def test_a_second_import_is_told_to_wait_and_a_server_still_starts(library, home):
    with FileLock(home / "library.lock"):
        library.open()
        with pytest.raises(EvibotError, match="Another import"):
            library.add([article()])


def test_a_home_from_a_newer_version_is_refused(home):
    with closing(sqlite3.connect(home / "library.db")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(EvibotError, match="newer evibot"):
        Store(home / "library.db")


def test_a_home_from_the_first_schema_keeps_its_contents(tmp_path):
    Database(tmp_path / "library.db", MIGRATIONS[:1]).execute("INSERT INTO notes VALUES ('a', 'b')")
    store = Store(tmp_path / "library.db")
    assert (store.note("a"), searches.saved(store)) == ("b", [])
