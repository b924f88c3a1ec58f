import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from retrieval.errors import EvibotError
from retrieval.library import compressed
from retrieval.library.restoring import restore
from retrieval.library.store import Store
from retrieval.library.vectors import VectorIndex
from retrieval.records import Record

EXACT = 300
numbers = np.random.default_rng(0)
CENTRES = numbers.standard_normal((20, 32))


def vectors(count):
    made = CENTRES[numbers.integers(20, size=count)] + numbers.standard_normal((count, 32))
    return (made / np.linalg.norm(made, axis=1, keepdims=True)).astype(np.float32)


def add(store, count):
    with store.transaction():
        for vector in vectors(count).astype(np.float16):
            number = store.insert(Record(pmid=str(store.last() + 1)))
            store.execute("INSERT INTO vectors VALUES (?, ?)", number, vector.tobytes())


def index_of(store, encoder="first"):
    return VectorIndex(store.path.with_name("vectors"), Store(store.path), encoder, EXACT)


def files(store):
    return sorted(store.path.parent.glob("vectors/*"))


def exact(store, vector, limit):
    ids, held = compressed.unpack(store.execute("SELECT * FROM vectors").fetchall())
    scores = held.astype(np.float32) @ vector
    return {int(ids[n]): float(scores[n]) for n in np.argsort(-scores)[:limit]}


def assert_exact(index, store):
    for vector in vectors(5):
        found, wanted = index.search(vector, 20), exact(store, vector, 20)
        assert list(found) == list(wanted) and found == pytest.approx(wanted, abs=1e-5)


@pytest.fixture
def store(tmp_path):
    numbers.bit_generator.state = np.random.default_rng(1).bit_generator.state
    store = Store(tmp_path / "library.db")
    store.set_note("encoder", "first")
    return store


@pytest.fixture
def large(store):
    add(store, 1000)
    index_of(store).maintain()
    return store


def test_a_small_library_is_searched_exactly_with_no_file(store):
    index = index_of(store)
    assert index.search(vectors(1)[0], 5) == {}
    add(store, EXACT)
    index.maintain()
    assert_exact(index, store)
    assert not files(store)


def test_a_large_library_gets_a_compressed_file_and_exact_scores(large):
    (file,) = files(large)
    assert file.stat().st_size < 1000 * 32 * 2 / 2
    assert_exact(index_of(large), large)


def test_a_large_library_that_has_no_file_gets_one_at_its_first_search(store):
    add(store, 1000)
    assert_exact(index_of(store), store)
    assert len(files(store)) == 1


def test_searching_a_part_of_the_lists_finds_nearly_all(large, monkeypatch):
    def recall(lists):
        monkeypatch.setattr(compressed, "PROBED", lists)
        index = index_of(large)
        return (
            np.mean([len(index.search(v, 20).keys() & exact(large, v, 20).keys()) for v in vectors(50)]) / 20
        )

    assert recall(1) < 0.95 <= recall(5)  # of 31


def test_adding_a_hundred_records_writes_nothing_and_a_server_finds_them(large):
    server, (file,) = index_of(large), files(large)
    assert_exact(server, large)
    written = file.stat().st_mtime_ns
    add(large, 100)
    index_of(large).maintain()
    assert files(large) == [file] and file.stat().st_mtime_ns == written
    newest = np.frombuffer(large.value("SELECT vector FROM vectors WHERE record = 1100"), np.float16)
    assert next(iter(server.search(newest.astype(np.float32), 3))) == 1100
    assert_exact(server, large)


def test_removed_records_leave_room_for_the_next_nearest(large):
    server, vector = index_of(large), vectors(1)[0]
    for number in server.search(vector, 150):
        large.delete(number)
    assert list(server.search(vector, 20)) == list(exact(large, vector, 20))


@pytest.mark.parametrize("more, trained_on", [(400, 1000), (1200, 2150)])
def test_a_server_follows_to_a_new_file_which_keeps_its_centroids_until_outgrown(large, more, trained_on):
    server, before = index_of(large), files(large)
    assert_exact(server, large)
    for number in range(1, 51):
        large.delete(number)
    add(large, more)
    index_of(large).maintain()
    assert len(files(large)) == 1 and files(large) != before
    assert_exact(server, large)
    assert (server._file.label.size, server._file.label.trained_on) == (950 + more, trained_on)


def test_a_server_misses_no_record_while_files_are_replaced_under_it(large, caplog):
    server, importer, seen = index_of(large), index_of(large), set()

    def grow():
        for _ in range(4):
            add(large, EXACT + 1)
            importer.maintain()

    with ThreadPoolExecutor(1) as pool:
        growing = pool.submit(grow)
        while not growing.done():
            for number in (1, large.last_encoded()):
                _, (vector,) = compressed.unpack(
                    large.execute("SELECT * FROM vectors WHERE record = ?", number).fetchall()
                )
                assert next(iter(server.search(vector.astype(np.float32), 3))) == number
            seen.add(server._file.label.name)
        growing.result()
    assert len(seen) > 1 and not caplog.records


def test_a_library_that_shrinks_is_searched_exactly_again(large):
    server = index_of(large)
    assert_exact(server, large)
    with large.transaction():
        for number in range(1, 801):
            large.delete(number)
    index_of(large).maintain()
    assert not files(large)
    assert_exact(server, large)


@pytest.mark.parametrize("size", [100, 1000])
def test_two_encoders_are_never_mixed(store, size):
    add(store, size)
    old = index_of(store)
    assert_exact(old, store)
    store.set_note("encoder", "second")
    again = zip(map(bytes, vectors(size).astype(np.float16)), range(1, size + 1), strict=True)
    store.execute_many("UPDATE vectors SET vector = ? WHERE record = ?", again)
    assert_exact(index_of(store, "second"), store)
    with pytest.raises(EvibotError, match="another encoder"):
        old.search(vectors(1)[0], 5)


@pytest.mark.parametrize("running", [False, True], ids=["at open", "at search"])
def test_a_damaged_file_is_rebuilt(large, damage, running):
    server, (file,) = index_of(large), files(large)
    whole = file.read_bytes()
    if running:
        assert_exact(server, large)
    damage(file)
    if not running:
        server.maintain()
        assert [path.read_bytes() for path in files(large)] == [whole]
    assert_exact(server, large)
    assert [path.read_bytes() for path in files(large)] == [whole]


def test_a_lost_folder_is_rebuilt(large):
    shutil.rmtree(files(large)[0].parent)
    assert_exact(index_of(large), large)
    assert len(files(large)) == 1


def test_a_full_disk_is_named_and_the_old_file_stays_in_use(large, disk_limit):
    server, before = index_of(large), files(large)
    add(large, 400)
    with disk_limit(10_000), pytest.raises(EvibotError, match="disk has room"):
        server.maintain()
    assert files(large) == before
    assert_exact(server, large)


def test_a_restore_brings_the_saved_vectors(store, tmp_path):
    add(store, 5)
    store.delete(2)
    restore(new := Store(tmp_path / "new/library.db"), store)
    held = "SELECT body, vector FROM records JOIN vectors ON record = id ORDER BY id"
    assert new.execute(held).fetchall() == store.execute(held).fetchall()
    assert (new.note("encoder"), new.last_encoded()) == ("first", 4)


@pytest.mark.parametrize("encoder, waiting", [("second", []), ("first", [Record(pmid="99")])])
def test_a_restore_brings_no_vectors_of_another_encoder_or_past_a_gap(store, tmp_path, encoder, waiting):
    add(store, 5)
    new = Store(tmp_path / "new/library.db")
    new.set_note("encoder", encoder)
    for record in waiting:
        new.insert(record)
        store.insert(record)
    restore(new, store)
    assert new.last() and new.last_encoded() == 0
