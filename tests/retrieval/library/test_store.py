from collections import Counter

import pytest

from retrieval.errors import EvibotError
from retrieval.library.lexicon import Lexicon, Tally
from retrieval.library.stats import Stats, stats
from retrieval.library.store import Store
from retrieval.records import Record, Section


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "library.db")
    with store.transaction():
        for number in range(300):
            sections = (Section("", "Zorvex helped. " * 100),) if number % 3 else ()
            store.insert(Record(sections, pmid=str(number), year=1800 + number, digest=number >= 290))
    words = Counter(zorvex=3, zorvexin=9, zorvexing=9, zor=9, zorve=2, yorvex=9)
    Lexicon(store).add(Tally(words, Counter()))
    return store


def test_a_full_disk_is_named_and_loses_nothing(store):
    store.execute(f"PRAGMA max_page_count = {store.value('PRAGMA page_count')}")
    with pytest.raises(EvibotError, match=r"disk is full. Free some space"), store.transaction():
        store.delete(1)
        store.insert(Record((Section("", "x" * 100_000),)))
    assert len(store.select("")) == 300


@pytest.mark.parametrize("read", [list, lambda rows: rows.fetchall(), lambda rows: rows.fetchmany(300)])
def test_damage_that_is_met_while_reading_rows_is_named(store, tmp_path, read):
    store.execute("VACUUM INTO ?", str(copy := tmp_path / "copy.db"))
    with copy.open("r+b") as file:
        file.seek(copy.stat().st_size // 8192 * 4096)
        file.write(b"\xff" * 40960)
    rows = Store(copy).execute("SELECT body FROM records")
    with pytest.raises(EvibotError, match=r"copy.db.*restore a backup"):
        read(rows)


def test_a_large_library_gives_the_same_figures_without_reading_its_rows(store, monkeypatch):
    def figures():
        return stats(store), Lexicon(store).words_like("zorvex")

    expected = Stats(290, 10, 97, 300, 2089, None), {"zorvex": 3, "zorvexin": 9}
    assert figures() == expected
    for module in ("store", "stats"):
        monkeypatch.setattr(f"retrieval.library.{module}.LARGE", 100)
    store.tune()
    store._connection.set_trace_callback((queries := []).append)
    assert figures() == expected
    plans = str([store.execute(f"EXPLAIN QUERY PLAN {query}").fetchall() for query in list(queries)])
    assert "SCAN" not in plans
    assert all(name in plans for name in ("records_by_year", "records_without_abstract", "established_words"))
