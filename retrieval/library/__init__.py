"""The library: its store, and the indexes that follow it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path

from filelock import FileLock, Timeout

from retrieval.errors import EvibotError
from retrieval.formats.entries import Deleted
from retrieval.library import leftovers, listing, restoring, starter, succession
from retrieval.library.intake import Intake, Progress
from retrieval.library.keywords import KeywordIndex
from retrieval.library.lexicon import Lexicon
from retrieval.library.preparing import Preparing, prepare_here
from retrieval.library.store import Store
from retrieval.library.vectors import VectorIndex
from retrieval.models import Models
from retrieval.records import Record


class Library:
    def __init__(self, home: Path, models: Models) -> None:
        self.store = succession.FollowingStore(home / "library.db")
        self.lexicon = Lexicon(self.store)
        self._home, self._models = home, models
        self._lock = FileLock(home / "library.lock")

    @cached_property
    def keywords(self) -> KeywordIndex:
        return succession.FollowingKeywords(self._home / "keywords", self.store)

    @cached_property
    def vectors(self) -> VectorIndex:
        return VectorIndex(self._home / "vectors", self.store, self._models.encoder_spec.id)

    def open(self, progress: Progress = lambda done, total: None) -> None:
        """Get ready to search: add the starter digests, and finish whatever indexing was cut short."""
        if not self._encoded_alike():
            self._lock.acquire()
        elif not self._try_lock():
            return  # an import is running, and will do this itself
        with self._holding_lock():
            self._begin(progress).finish()

    def add(
        self,
        entries: Iterable[Record | Deleted],
        progress: Progress = lambda done, total: None,
        preparing: Preparing | None = None,
        stored: Callable[[int], None] = lambda done: None,
    ) -> Counter[str]:
        """Store and index the records. Returns counts of added, updated, duplicate and deleted.

        `progress` hears of indexing that has to come first, and `stored` of these entries.
        `preparing` may be a cluster's.
        """
        with self._writing():
            intake = self._begin(progress, preparing)
            counts = intake.take(entries, stored)
            intake.finish()
            return counts

    def containing(self, words: Sequence[str], digests: bool, limit: int) -> list[Record]:
        return listing.containing(self.store, self.keywords, words, digests, limit)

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
            succession.forget(self.store, self.store.last())  # they name the saved library's ids
            self.keywords.catch_up()
            self._begin(progress).finish()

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
        with self._holding_lock():
            yield

    @contextmanager
    def _holding_lock(self) -> Iterator[None]:
        try:
            leftovers.clear(self._home / "keywords")
            yield
        finally:
            self._lock.release()

    def _encoded_alike(self) -> bool:
        return self.store.note("encoder") == self._models.encoder_spec.id

    def _begin(self, progress: Progress, preparing: Preparing | None = None) -> Intake:
        """Give every record a vector from this encoder, and add the starter digests."""
        if not self._encoded_alike():
            with self.store.transaction():
                self.store.execute("DELETE FROM vectors")
                self.store.set_note("encoder", self._models.encoder_spec.id)
        intake = Intake(
            self.store, self.keywords, self.vectors, preparing or partial(prepare_here, self._models)
        )
        intake.encode_missing(progress)
        if self.store.note("starter") != (edition := starter.edition()):
            digests = list(starter.digests())
            intake.take(digests, lambda done: progress(done, len(digests)))
            self.store.set_note("starter", edition)
        return intake
