"""One import: plan a batch, prepare it here or on a cluster, and store it with its vectors."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from retrieval.errors import EvibotError
from retrieval.formats.entries import Deleted
from retrieval.library import succession
from retrieval.library.keywords import KeywordIndex, Stemmed, stemmed
from retrieval.library.lexicon import Lexicon
from retrieval.library.planning import Planner, Step
from retrieval.library.preparing import Batch, Prepared, Preparing
from retrieval.library.store import Store
from retrieval.library.vectors import VectorIndex
from retrieval.records import Record

BATCH = 256  # records in a transaction
KEYWORD_BATCH = 8192  # records between commits of the keyword index
Progress = Callable[[int, int], None]  # records made searchable, out of how many


class Intake:
    """The caller holds the library's lock."""

    def __init__(
        self, store: Store, keywords: KeywordIndex, vectors: VectorIndex, preparing: Preparing
    ) -> None:
        self._store, self._keywords, self._vectors, self._preparing = store, keywords, vectors, preparing
        self._stems: dict[int, Stemmed] = {}

    def encode_missing(self, progress: Progress) -> None:
        """Records have no vectors after a restore or a change of encoder. This must come before `take`."""
        last = self._store.value("SELECT max(record) FROM vectors") or 0
        done, total = 0, self._store.value("SELECT count(*) FROM records WHERE id > ?", last)
        for prepared in self._preparing(map(Batch, self._store.batches(last, BATCH))):
            with self._store.transaction():
                self._store_prepared(prepared)
            self._follow()
            progress(done := done + len(prepared.vectors), total)

    def take(self, entries: Iterable[Record | Deleted], stored: Callable[[int], None]) -> Counter[str]:
        """When the source fails, what it has already given is still stored and made searchable."""
        planner, source, counts = Planner(self._store), _Source(entries), Counter[str]()
        plans = map(planner.plan, source.batches())
        for prepared in self._preparing(Batch(plan.inserted(), plan.novel) for plan in plans):
            plan = planner.pending.popleft()
            with self._store.transaction():
                for step in plan.steps:
                    self._apply(step)
                self._store_prepared(prepared)
            self._follow()
            counts += plan.counts()
            stored(counts.total())
        if source.failure:
            self.finish()
            raise source.failure
        return counts

    def finish(self) -> None:
        self._index_keywords()
        self._vectors.maintain()
        self._store.tune()

    def _apply(self, step: Step) -> None:
        inherited = [name for number in step.drops for name in self._store.names(number)]
        for number in step.drops:
            self._store.delete(number)
        if step.record:
            number = self._store.insert(step.record)
            assert number == step.number
            succession.succeed(self._store, number, step.record, step.drops)
        if step.number:
            self._store.name(step.number, [*step.names, *inherited])

    def _store_prepared(self, prepared: Prepared) -> None:
        self._store.execute_many("INSERT INTO vectors VALUES (?, ?)", prepared.vectors.items())
        Lexicon(self._store).add(prepared.words)
        self._stems |= prepared.stems

    def _follow(self) -> None:
        self._vectors.maintain()  # as it goes, or a running server would hold a whole import in memory
        if len(self._stems) >= KEYWORD_BATCH:
            self._index_keywords()

    def _index_keywords(self) -> None:
        succession.forget(self._store, self._keywords.last())
        self._keywords.catch_up(self._stemming)
        self._stems.clear()

    def _stemming(self, batches: Iterator[dict[int, Record]]) -> Iterator[dict[int, Stemmed]]:
        for records in batches:
            yield {number: self._stems.get(number) or stemmed(record) for number, record in records.items()}


class _Source:
    """Entries in batches. A failure ends them, and is kept to be raised later."""

    def __init__(self, entries: Iterable[Record | Deleted]) -> None:
        self._entries = entries
        self.failure: EvibotError | None = None

    def batches(self) -> Iterator[list[Record | Deleted]]:
        batch = []
        try:
            for entry in self._entries:
                batch.append(entry)
                if len(batch) == BATCH:
                    yield batch
                    batch = []
        except EvibotError as error:
            self.failure = error
        if batch:
            yield batch
