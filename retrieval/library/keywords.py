"""BM25 over the library, in tantivy."""

import logging
import shutil
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import tantivy
from filelock import FileLock
from tantivy import Occur, Query

from retrieval.abstracts import aim
from retrieval.errors import EvibotError
from retrieval.library.integrity import Damaged
from retrieval.library.segments import SCHEMA, Snapshot, snapshot
from retrieval.library.store import Store
from retrieval.records import Record
from retrieval.text import stems

TRUSTED = 0.05  # seconds for which a search relies on the check that `reload` has just made
WRITER_BYTES = 100_000_000  # the most; a small import uses little of it
TOPIC_WEIGHT = 1.0  # a word in the title or aim, against one in the abstract
Phrase = tuple[str, ...]  # stems
Stemmed = tuple[str, str]  # a record's topic and its body, as stems joined by spaces
Stemming = Callable[[Iterator[dict[int, Record]]], Iterable[Mapping[int, Stemmed]]]

log = logging.getLogger(__name__)


def stemmed(record: Record) -> Stemmed:
    topic, body = f"{record.title} {aim(record)}", " ".join([record.title, record.text, *record.mesh])
    return " ".join(stems(topic)), " ".join(stems(body))


def stem_here(batches: Iterator[dict[int, Record]]) -> Iterator[dict[int, Stemmed]]:
    for records in batches:
        yield {number: stemmed(record) for number, record in records.items()}


class KeywordIndex:
    """Every use sees the latest commit of any process, and first rebuilds an index that is damaged."""

    def __init__(self, folder: Path, store: Store) -> None:
        self._folder, self._store = folder, store
        self._opening, self._writing = threading.Lock(), FileLock(folder.with_suffix(".lock"))
        self._seen: Snapshot | None = None
        self._checked = 0.0

    def reload(self) -> None:
        """Look for changes to any of the files. An answer does this before it searches."""
        self._current()

    def last(self) -> int:
        return self._current().last

    def _current(self, stemming: Stemming = stem_here) -> Snapshot:
        try:
            return self._open()
        except Damaged:
            with self._writing:
                try:
                    return self._open()  # whoever held the lock may have mended it
                except Damaged as error:
                    if self._folder.exists():
                        log.warning("The keyword index is damaged (%s). Building it again.", error)
                    self._rebuild(stemming)
                    return self._open()

    def _open(self) -> Snapshot:
        with self._opening:
            if not (self._seen and self._seen.untouched):
                self._seen = snapshot(self._folder, self._store, self._seen)
            self._checked = time.monotonic()
            return self._seen

    def _searcher(self) -> tantivy.Searcher:
        seen = self._seen
        if seen and time.monotonic() - self._checked < TRUSTED and seen.latest:
            return seen.searcher
        return self._current().searcher

    def _rebuild(self, stemming: Stemming) -> None:
        """Beside the old one, so that no process searches half an index."""
        draft, old = self._folder.with_suffix(".new"), self._folder.with_suffix(".old")
        for leftover in (draft, old):
            shutil.rmtree(leftover, ignore_errors=True)
        try:
            self._write(draft, 0, [], stemming)
            if self._folder.exists():
                self._folder.rename(old)
            draft.rename(self._folder)
        finally:
            for leftover in (draft, old):
                shutil.rmtree(leftover, ignore_errors=True)

    def catch_up(self, stemming: Stemming = stem_here) -> None:
        """Index what the store has gained and drop what it has lost.

        `stemming` may do its work elsewhere, but must hand the batches back in order.
        """
        with self._writing:
            last = self._current(stemming).last
            removals = self._store.removals_after(int(self._store.note("unindexed") or 0))
            if removals or last < self._store.last():
                self._write(self._folder, last, [number for _, number in removals], stemming)
                if removals:
                    self._store.set_note("unindexed", str(removals[-1][0]))
                self._current(stemming)

    def _write(self, folder: Path, last: int, removed: Iterable[int], stemming: Stemming) -> None:
        with _writing_to(folder):
            folder.mkdir(exist_ok=True)
            index = tantivy.Index(SCHEMA, str(folder))
            index.config_reader("manual")
            writer = index.writer(WRITER_BYTES, 1)
        try:
            for number in removed:
                writer.delete_documents_by_term("id", number)
            for batch in stemming(self._store.batches(last, 500)):
                with _writing_to(folder):
                    for number, (topic, body) in batch.items():
                        writer.add_document(tantivy.Document(id=number, topic=topic, body=body))
            with _writing_to(folder):
                writer.commit()
                writer.wait_merging_threads()
        finally:
            del writer  # a traceback would keep it alive, and with it tantivy's lock

    def search(self, terms: Mapping[tuple[Phrase, ...], float], limit: int) -> dict[int, float]:
        """Each term is a weighted set of synonyms, of which a record's best one counts."""
        clauses = [
            (Occur.Should, _weighted(_any(synonyms, field), weight * boost))
            for synonyms, weight in terms.items()
            for field, boost in (("topic", TOPIC_WEIGHT), ("body", 1.0))
        ]
        searcher = self._searcher()
        if not (hits := searcher.search(Query.boolean_query(clauses), limit, count=False).hits):
            return {}
        scores, addresses = zip(*hits, strict=True)
        return dict(zip(searcher.fast_field_values("id", addresses), scores, strict=True))  # type: ignore[arg-type]

    def together(self, *phrases: str) -> int:
        """How many records have all of these phrases."""
        clauses = [(Occur.Must, _any([tuple(stems(phrase))], "body")) for phrase in phrases]
        return self._current().searcher.search(Query.boolean_query(clauses), 1).count  # type: ignore[attr-defined]

    def newest(self, words: Iterable[str], limit: int) -> list[int]:
        """The last added of the records that have all of these stems."""
        query = Query.boolean_query([(Occur.Must, _phrase((word,), "body")) for word in words])
        searcher = self._current().searcher
        hits = searcher.search(
            query, min(limit, searcher.num_docs + 1), count=False, order_by_field="id"
        ).hits
        return [number for number, _ in hits]

    def share(self, stem: str) -> float:
        """The share of records that use this stem."""
        searcher = self._searcher()
        return searcher.doc_freq("body", stem) / max(1, searcher.num_docs)


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise EvibotError(
            f"Could not write the keyword index in {folder}. Check that the disk has room; the records "
            f"are safe. The cause: {error}"
        ) from error


def _any(phrases: Iterable[Phrase], field: str) -> Query:
    queries = [_phrase(phrase, field) for phrase in phrases if phrase]
    return queries[0] if len(queries) == 1 else Query.disjunction_max_query(queries)


def _phrase(phrase: Phrase, field: str) -> Query:
    if len(phrase) == 1:
        return Query.term_query(SCHEMA, field, phrase[0], "freq")
    return _weighted(Query.phrase_query(SCHEMA, field, list(phrase)), len(phrase) ** -0.5)


def _weighted(query: Query, weight: float) -> Query:
    return query if weight == 1 else Query.boost_query(query, weight)
