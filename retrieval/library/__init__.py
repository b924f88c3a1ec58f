"""The library: its store, and the indexes that follow it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from retrieval.abstracts import gist
from retrieval.errors import EvibotError
from retrieval.formats.entries import Deleted
from retrieval.library import restoring, starter
from retrieval.library.keywords import KeywordIndex
from retrieval.library.lexicon import Lexicon
from retrieval.library.merging import merge, names, same_article, version
from retrieval.library.store import Store
from retrieval.library.vectors import VectorIndex
from retrieval.models import Models
from retrieval.records import Record

BATCH = 256  # records in a transaction: the most work that a kill can undo
Progress = Callable[[int, int], None]  # records made searchable, out of how many


class Library:
    def __init__(self, home: Path, models: Models) -> None:
        self.store = Store(home / "library.db")
        self.lexicon = Lexicon(self.store)
        self._home, self._models = home, models
        self._lock = FileLock(home / "library.lock")

    @cached_property
    def keywords(self) -> KeywordIndex:
        return KeywordIndex(self._home / "keywords", self.store)

    @cached_property
    def vectors(self) -> VectorIndex:
        return VectorIndex(self._home / "vectors", self.store, self._models.encoder_spec.id)

    def open(self, progress: Progress = lambda done, total: None) -> None:
        """Get ready to search: add the starter digests, and finish whatever indexing was cut short."""
        if not self._encoded_alike():
            self._lock.acquire()
        elif not self._try_lock():
            return  # an import is running, and will do this itself
        try:
            self._add_starter()
            self._index(progress)
        finally:
            self._lock.release()

    def add(
        self, entries: Iterable[Record | Deleted], progress: Progress = lambda done, total: None
    ) -> Counter[str]:
        """Store the records, then index them. Returns counts of added, updated, duplicate and deleted."""
        with self._writing():
            self._add_starter()
            try:
                counts = self._store_all(entries)
            except EvibotError:  # what arrived before a source failed still becomes searchable
                self._index(progress)
                raise
            self._index(progress)
            return counts

    def remove(self, identifiers: Iterable[str]) -> list[Record]:
        with self._writing():
            with self.store.transaction():
                found = self.store.named(identifiers)
                for number in found:
                    self.store.delete(number)
            self.keywords.catch_up()
        return list(found.values())

    def restore(self, saved: Store, progress: Progress = lambda done, total: None) -> None:
        with self._writing():
            restoring.restore(self.store, saved)
            self._add_starter()
            self._index(progress)

    def _try_lock(self) -> bool:
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            return False
        return True

    @contextmanager
    def _writing(self) -> Iterator[None]:
        if not self._try_lock():
            raise EvibotError("Another import is changing this library. Try again when it has finished.")
        try:
            yield
        finally:
            self._lock.release()

    def _add_starter(self) -> None:
        if self.store.note("starter") != (edition := starter.edition()):
            self._store_all(starter.digests())
            self.store.set_note("starter", edition)

    def _store_all(self, entries: Iterable[Record | Deleted]) -> Counter[str]:
        counts: Counter[str] = Counter()
        for batch in _batches(entries):
            with self.store.transaction():
                done = [(e, self._put(e) if isinstance(e, Record) else self._delete(e)) for e in batch]
                self.lexicon.learn(e for e, outcome in done if isinstance(e, Record) and outcome == "added")
            counts.update(outcome for _, outcome in done if outcome)
        return counts

    def _delete(self, deleted: Deleted) -> str | None:
        held = self.store.named([f"pmid:{deleted.pmid}"])
        for number in held:
            self.store.delete(number)
        return "deleted" if held else None

    def _put(self, record: Record) -> str:
        """A version that was taken in before changes nothing, so an old file cannot undo a correction."""
        seen = [] if record.digest else [version(record)]
        if self.store.named(seen):
            return "duplicate"
        known_as = [*names(record), *seen]
        merged, held = record, {}
        for number, other in (self.store.named(record.identifiers) | self.store.named(names(record))).items():
            if same_article(other, merged):
                merged, held[number] = merge(other, merged), other
        if list(held.values()) == [merged]:
            self.store.name(next(iter(held)), known_as)
            return "duplicate"
        for number in held:
            known_as += self.store.names(number)
            self.store.delete(number)
        self.store.name(self.store.insert(merged), known_as)
        return "updated" if any(r.digest == merged.digest for r in held.values()) else "added"

    def _encoded_alike(self) -> bool:
        return self.store.note("encoder") == self._models.encoder_spec.id

    def _index(self, progress: Progress) -> None:
        if not self._encoded_alike():
            with self.store.transaction():
                self.store.execute("DELETE FROM vectors")
                self.store.set_note("encoder", self._models.encoder_spec.id)
        self.keywords.catch_up()
        last = self.store.value("SELECT max(record) FROM vectors") or 0
        done, total = 0, self.store.value("SELECT count(*) FROM records WHERE id > ?", last)
        while records := self.store.after(last, BATCH):
            vectors = self._models.encoder.encode([gist(record) for record in records.values()], "document")
            rows = zip(records, map(np.ndarray.tobytes, vectors.astype(np.float16)), strict=True)
            with self.store.transaction():
                self.store.execute_many("INSERT INTO vectors VALUES (?, ?)", rows)
            last, done = max(records), done + len(records)
            self.vectors.maintain()  # as it goes, or a running server would hold a whole import in memory
            progress(done, total)
        self.vectors.maintain()
        self.store.tune()


def _batches(entries: Iterable[Record | Deleted]) -> Iterator[list[Record | Deleted]]:
    """When a source fails, what it has already given is still handed on."""
    batch = []
    try:
        for entry in entries:
            batch.append(entry)
            if len(batch) == BATCH:
                yield batch
                batch = []
    except EvibotError:
        yield batch
        raise
    yield batch
