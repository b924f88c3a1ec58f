"""A search that finds a record just replaced is led to the one that replaced it.

The store and the keyword index cannot change in one transaction, and a search reads them in turn. So a new
record, or a review's new edition, is also named by the ids that it displaced, until the index has caught up.
"""

import json
from collections.abc import Iterable, Mapping

from retrieval.library.keywords import KeywordIndex, Phrase
from retrieval.library.store import Store
from retrieval.records import Record

FORMER = "former:"


def succeed(store: Store, number: int, record: Record, replaced: Iterable[int]) -> None:
    earlier = "SELECT id FROM records WHERE series = ? AND version < ?"
    editions = [old for (old,) in store.execute(earlier, *record.edition)] if record.edition else []
    store.name(number, [f"{FORMER}{old}" for old in (*replaced, *editions)])


def forget(store: Store, indexed: int) -> None:
    """Records up to this id are in the keyword index, and are found in their own right."""
    clause = f"FROM identifiers WHERE name GLOB '{FORMER}*' AND +record <= ?"
    if store.value(f"SELECT 1 {clause} LIMIT 1", indexed):
        store.execute(f"DELETE {clause}", indexed)


def successors(store: Store, numbers: Iterable[int]) -> dict[int, int]:
    old = f"CAST(substr(name, {len(FORMER) + 1}) AS INTEGER)"
    wanted = f"SELECT '{FORMER}' || value FROM json_each(?)"
    sql = f"SELECT {old}, max(record) FROM identifiers WHERE name IN ({wanted}) GROUP BY name"
    return {old: new for old, new in store.execute(sql, json.dumps(list(numbers))) if new > old}


def followed(store: Store, *searches: dict[int, float]) -> tuple[dict[int, float], ...]:
    """Results, each best first, under the ids that their records have now. So two searches agree on an id."""
    if not store.value(f"SELECT 1 FROM identifiers WHERE name GLOB '{FORMER}*' LIMIT 1"):
        return searches
    moved = successors(store, set().union(*searches))
    renamed: tuple[dict[int, float], ...] = tuple({} for _ in searches)
    for hits, found in zip(searches, renamed, strict=True):
        for number, score in hits.items():
            found.setdefault(moved.get(number, number), score)
    return renamed


class FollowingStore(Store):
    def current(self, numbers: Iterable[int]) -> dict[int, Record]:
        """A record that was replaced while the search ran comes as it is now, under the id that was found."""
        found = super().current(wanted := list(numbers))
        if not (moved := successors(self, set(wanted) - found.keys())):
            return found
        for new, record in self.current(moved.values()).items():
            if record.key not in {held.key for held in found.values()}:
                found[next(old for old in wanted if moved.get(old) == new)] = record
        return found


class FollowingKeywords(KeywordIndex):
    def search(self, terms: Mapping[tuple[Phrase, ...], float], limit: int) -> dict[int, float]:
        return followed(self._store, super().search(terms, limit))[0]
