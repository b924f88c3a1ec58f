import json
import random
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from retrieval.errors import EvibotError
from retrieval.library import listing
from retrieval.library.keywords import TRUSTED, KeywordIndex
from retrieval.library.store import Store
from retrieval.records import Record, Section

WORDS = "zorvex night cramp leg sleep pain trial dose".split()  # noqa: SIM905
TERMS = {(("zorvex",),): 1.0, (("night", "cramp"), ("pain",)): 0.5}


def add(store, count):
    with store.transaction():
        for number in range(store.last() + 1, store.last() + 1 + count):
            text = " ".join(random.Random(number).choices(WORDS, k=3 + number % 20))
            store.insert(Record((Section("", f"{text} n{number}"),), pmid=str(number)))


def index_of(store):
    return KeywordIndex(store.path.with_name("keywords"), Store(store.path))


def found(index):
    index.reload()
    return set(index.search(TERMS, 1000))


@pytest.fixture
def store(tmp_path):
    """With an index of two segments, one of which has a deletion."""
    store = Store(tmp_path / "library.db")
    for _ in range(2):
        add(store, 30)
        index_of(store).catch_up()
    store.delete(7)
    index_of(store).catch_up()
    return store


def wanted(store):
    words = ("zorvex", "night cramp", "pain")
    return {n for n, record in store.select("").items() if any(word in record.text for word in words)}


@pytest.mark.parametrize("running", [False, True], ids=["at open", "at search"])
def test_damage_to_any_file_is_mended(store, tmp_path, damage, running):
    shutil.copytree(folder := tmp_path / "keywords", whole := tmp_path / "whole")
    for ending in ("idx", "pos", "term", "fast", "fieldnorm", "store", "del"):
        index = index_of(store)
        if running:
            assert found(index) == wanted(store)
        damage(harmed := min(folder.glob(f"*.{ending}")))
        assert found(index) == wanted(store)
        assert not harmed.exists() or ending == "del"  # so short that its middle is an unused version number
        shutil.rmtree(folder)
        shutil.copytree(whole, folder)


def test_a_search_that_follows_no_reload_checks_the_files_itself(store, tmp_path):
    assert found(index := index_of(store)) == wanted(store)
    for path in tmp_path.glob("keywords/*.idx"):
        path.write_bytes(b"")
    time.sleep(TRUSTED)
    assert set(index.search(TERMS, 1000)) == wanted(store)


def test_damage_to_the_list_of_segments_is_mended(store, tmp_path, damage):
    assert found(index := index_of(store)) == wanted(store)
    damage(tmp_path / "keywords/meta.json")
    assert found(index) == wanted(store)


@pytest.mark.parametrize("change", ["first segment", "deletion", "size"])
def test_a_list_of_segments_that_reads_well_but_is_wrong_is_noticed(store, tmp_path, change):
    meta = json.loads((path := tmp_path / "keywords/meta.json").read_text())
    (first,) = (segment for segment in meta["segments"] if segment["deletes"])
    if change == "first segment":
        meta["segments"].remove(first)
    else:
        first.update({"deletes": None} if change == "deletion" else {"max_doc": 20})
    path.write_text(json.dumps(meta))
    assert found(index_of(store)) == wanted(store)


def test_an_old_copy_of_the_index_does_not_bring_back_a_removed_record(store, tmp_path):
    shutil.copytree(tmp_path / "keywords", tmp_path / "copy")
    store.delete(min(wanted(store)))
    index_of(store).catch_up()
    shutil.rmtree(tmp_path / "keywords")
    (tmp_path / "copy").rename(tmp_path / "keywords")
    assert found(index_of(store)) == wanted(store)


def test_a_server_goes_on_after_another_process_rebuilds_the_index(store, tmp_path):
    assert found(server := index_of(store)) == wanted(store)
    shutil.rmtree(tmp_path / "keywords")
    add(store, 5)
    index_of(store).catch_up()
    assert found(server) == wanted(store)


def test_commits_and_merges_under_a_searcher_are_not_taken_for_damage(store, caplog):
    server, before = index_of(store), wanted(store)

    def write():
        for number in range(100, 120):
            add(store, 50)
            store.delete(number)
            index_of(store).catch_up()

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(write)
        while not writing.done():
            assert before <= set(server.search(TERMS, 2000))
        writing.result()
    assert set(server.search(TERMS, 2000)) == wanted(store) and not caplog.records


def test_catching_up_with_nothing_new_writes_nothing(store, tmp_path):
    before = (tmp_path / "keywords/meta.json").stat().st_ctime_ns
    index_of(store).catch_up()
    assert (tmp_path / "keywords/meta.json").stat().st_ctime_ns == before


def test_a_full_disk_is_named_and_the_next_try_succeeds(store, disk_limit):
    index, before = index_of(store), wanted(store)
    add(store, 800)
    with disk_limit(2000), pytest.raises(EvibotError, match="disk has room") as kept:
        index.catch_up()
    assert found(index) == before and kept.traceback
    index.catch_up()
    assert found(index) == wanted(store)


@pytest.mark.parametrize(
    "words, scans",
    [
        ("Zorvex CRAMP", False),
        ("41", False),
        ("10.5555/ABC", False),
        ("okoye", True),
        ("the", True),
        ("absent", True),
    ],
)
def test_a_large_library_lists_from_its_indexes_and_reads_every_record_only_if_they_fail(
    store, monkeypatch, words, scans
):
    store.insert(Record(title="The other one", doi="10.5555/abc", authors=("Okoye B",)))
    (index := index_of(store)).catch_up()
    expected, queries = store.containing(words.split(), False, 5), []
    monkeypatch.setattr(listing, "LARGE", 10)
    store._connection.set_trace_callback(queries.append)
    assert listing.containing(store, index, words.split(), False, 5) == expected
    assert bool(expected) == (words != "absent")
    assert any("WHERE digest" in query for query in queries) == scans
