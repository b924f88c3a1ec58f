"""What an import will do with each entry, decided before any of it is stored.

A record is stored together with its vector, so it must be merged with what is held before it is encoded.
Batches that are still being encoded count as held. The plan is therefore the same however many there are.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from retrieval.formats.entries import Deleted
from retrieval.library.merging import merge, names, same_article, version
from retrieval.library.store import Store
from retrieval.records import Record


@dataclass(frozen=True)
class Step:
    outcome: str  # added, updated, duplicate or deleted
    number: int | None = None  # the row that holds the article afterwards
    names: tuple[str, ...] = ()  # for that row to gain
    drops: tuple[int, ...] = ()
    record: Record | None = None  # to be inserted as that row


@dataclass
class Plan:
    """The steps for one batch, and what the store will look like after them."""

    steps: list[Step] = field(default_factory=list)
    novel: list[Record] = field(default_factory=list)  # articles that the lexicon has not counted
    holders: dict[str, dict[int, Record]] = field(default_factory=lambda: defaultdict(dict))
    names: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    dropped: set[int] = field(default_factory=set)

    def name(self, number: int, record: Record, known_as: Sequence[str]) -> None:
        self.names[number] += known_as
        for name in known_as:
            self.holders[name][number] = record

    def inserted(self) -> dict[int, Record]:
        """The new rows that outlast the batch."""
        return {
            s.number: s.record for s in self.steps if s.number and s.record and s.number not in self.dropped
        }

    def counts(self) -> Counter[str]:
        return Counter(step.outcome for step in self.steps)


class Planner:
    """The caller holds the library's lock, and removes a plan from `pending` when it stores it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last = store.value("SELECT seq FROM sqlite_sequence WHERE name = 'records'") or 0
        self.pending: deque[Plan] = deque()

    def plan(self, batch: Iterable[Record | Deleted]) -> Plan:
        self.pending.append(plan := Plan())
        for entry in batch:
            if step := self._put(entry, plan) if isinstance(entry, Record) else self._delete(entry):
                plan.steps.append(step)
                plan.dropped.update(step.drops)
        return plan

    def _delete(self, deleted: Deleted) -> Step | None:
        held = self._named([f"pmid:{deleted.pmid}"])
        return Step("deleted", drops=tuple(held)) if held else None

    def _put(self, record: Record, plan: Plan) -> Step:
        """A version that was taken in before changes nothing, so an old file cannot undo a correction."""
        seen = [] if record.digest else [version(record)]
        if self._named(seen):
            return Step("duplicate")
        known_as = (*names(record), *seen)
        merged, held = record, {}
        if matches := self._named(known_as):
            matches = self._named(record.identifiers) | matches  # an identifier counts for more than a title
        for number, other in matches.items():
            if same_article(other, merged):
                merged, held[number] = merge(other, merged), other
        if list(held.values()) == [merged]:
            plan.name(number := next(iter(held)), merged, known_as)
            return Step("duplicate", number, known_as)
        self._last += 1
        inherited = [name for number in held for name in self._names(number)]
        plan.name(self._last, merged, [*merged.identifiers, *known_as, *inherited])
        if not (updated := any(other.digest == merged.digest for other in held.values())):
            plan.novel.append(record)
        return Step("updated" if updated else "added", self._last, known_as, tuple(held), merged)

    def _named(self, wanted: Sequence[str]) -> dict[int, Record]:
        found = self._store.named(wanted)
        for plan in self.pending:
            for name in wanted:
                found.update(plan.holders.get(name, {}))
        return {n: found[n] for n in sorted(found) if not any(n in plan.dropped for plan in self.pending)}

    def _names(self, number: int) -> list[str]:
        return self._store.names(number) + [name for p in self.pending for name in p.names.get(number, ())]
