"""A home as version 0.1.0 wrote it, spelt out here so that no change to the code can change it."""

import json
import sqlite3
from contextlib import closing

import numpy as np
import pytest
import tantivy

from retrieval.library import Library, blocking, searches, starter
from retrieval.library.stats import stats
from retrieval.records import Record, Section

SCHEMA = """
PRAGMA journal_mode = WAL;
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
CREATE TABLE searches (query TEXT PRIMARY KEY, most INTEGER, finished TEXT);
CREATE TABLE blocked (name TEXT PRIMARY KEY, key TEXT NOT NULL, label TEXT NOT NULL) WITHOUT ROWID;
PRAGMA user_version = 3;
"""
ROWS = """
INSERT INTO identifiers VALUES ('pmid:1', 2), ('pmid:2', 3), ('pmid:3', 4);
INSERT INTO identifiers VALUES ('version:f3e3d19bdbea5e91458c4fbf', 2), ('version:520f3af2bac7a23a57fe35ce', 2);
INSERT INTO removals VALUES (1, 1);
INSERT INTO words VALUES ('zorvex', 3);
INSERT INTO abbreviations VALUES ('NC', 'night cramps', 1);
INSERT INTO notes VALUES ('unindexed', '1'), ('checked', '2026-01-05');
INSERT INTO searches VALUES ('zorvex', 1000, '2026-01-05');
INSERT INTO blocked VALUES ('pmid:2', 'pmid:2', 'A poor trial');
"""
BODIES = {
    2: {"sections": [["Results", "Zorvex eased cramps."]], "pmid": "1", "year": 2021, "mesh": ["Humans"]},
    3: {"sections": [["", "Zorvex did nothing."]], "pmid": "2"},
    4: {"sections": [["", "Zorvex stopped hiccups."]], "pmid": "3"},  # its import was killed before indexing
}
STEMS = {2: "zorvex eas cramp human", 3: "zorvex noth"}
CORRECTED = Record((Section("Results", "Zorvex eased cramps."),), pmid="1", year=2021, mesh=("Humans",))
MISTAKEN = Record((Section("Results", "Zorvex caused cramps."),), pmid="1")
AXES = np.eye(384, dtype=np.float32)


@pytest.fixture
def library(tmp_path, app):
    with closing(sqlite3.connect(tmp_path / "library.db", isolation_level=None)) as database:
        database.executescript(SCHEMA + ROWS)
        bodies = [(number, json.dumps(body)) for number, body in BODIES.items()]
        database.executemany("INSERT INTO records VALUES (?, 0, NULL, NULL, ?)", bodies)
        vectors = [(number, AXES[number].astype(np.float16).tobytes()) for number in STEMS]
        database.executemany("INSERT INTO vectors VALUES (?, ?)", vectors)
        notes = {"encoder": app.models.encoder_spec.id, "starter": starter.edition()}
        database.executemany("INSERT INTO notes VALUES (?, ?)", notes.items())
    schema = tantivy.SchemaBuilder()
    schema.add_integer_field("id", stored=True, indexed=True, fast=True)
    for name in ("topic", "body"):
        schema.add_text_field(name, tokenizer_name="whitespace")
    (tmp_path / "keywords").mkdir()
    writer = tantivy.Index(schema.build(), str(tmp_path / "keywords")).writer(30_000_000, 1)
    for number, stems in STEMS.items():
        writer.add_document(tantivy.Document(id=number, topic="", body=stems))
    writer.commit()
    writer.wait_merging_threads()
    (opened := Library(tmp_path, app.models)).open()
    return opened


def test_it_opens_whole_and_its_killed_import_is_finished(library, app, caplog):
    store = library.store
    assert store.select("")[2] == CORRECTED and set(store.current(BODIES)) == {2, 4}
    assert set(library.keywords.search({(("zorvex",),): 1.0}, 9)) == set(BODIES)
    assert library.vectors.search(AXES[2], 1) == {2: 1.0}  # so it was not encoded again
    assert list(library.vectors.search(app.models.encoder.encode(["hiccups"], "query")[0], 1)) == [4]
    assert (library.lexicon.count("zorvex"), library.lexicon.expansions("NC")) == (3, {"night cramps": 1})
    assert [search.query for search in searches.saved(store)] == ["zorvex"]
    assert blocking.blocked(store) == {"pmid:2": "A poor trial"}
    assert (stats(store).records, stats(store).awaiting_index, stats(store).checked) == (3, 0, "2026-01-05")
    assert caplog.get_records("setup") == []  # no index was taken for damaged


def test_it_remembers_the_versions_it_took_in_and_takes_new_ones(library):
    assert library.add([MISTAKEN, CORRECTED]) == {"duplicate": 2}
    assert library.add([Record((Section("", "Brantol."),), pmid="3")]) == {"updated": 1}
    assert (library.keywords.together("zorvex"), library.keywords.together("brantol")) == (2, 1)
