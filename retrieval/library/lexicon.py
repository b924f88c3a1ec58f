"""What the library teaches about words: how they are spelt, and what its abbreviations stand for."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from retrieval.library.store import Store
from retrieval.records import Record
from retrieval.text import plain
from retrieval.vocabulary.definitions import definitions


@dataclass(frozen=True)
class Tally:
    """For each word and each definition, how many records have it."""

    words: Counter[str]
    pairs: Counter[tuple[str, str]]


def tally(records: Iterable[Record]) -> Tally:
    counted = Tally(Counter(), Counter())
    for record in records:
        text = plain(f"{record.title}\n{record.text}")
        counted.words.update(set(re.findall(r"\b[a-z]{4,30}\b", text.lower())))
        counted.pairs.update((short, long.lower()) for short, long in definitions(text).items())
    return counted


class Lexicon:
    def __init__(self, store: Store) -> None:
        self._store = store

    def learn(self, records: Iterable[Record]) -> None:
        self.add(tally(records))

    def add(self, counted: Tally) -> None:
        add = "ON CONFLICT DO UPDATE SET count = count + excluded.count"
        self._store.execute_many(f"INSERT INTO words VALUES (?, ?) {add}", counted.words.items())
        rows = [(*pair, count) for pair, count in counted.pairs.items()]
        self._store.execute_many(f"INSERT INTO abbreviations VALUES (?, ?, ?) {add}", rows)

    def count(self, word: str) -> int:
        return self._store.value("SELECT count FROM words WHERE word = ?", word) or 0

    def words_like(self, word: str) -> dict[str, int]:
        """The established words with this one's first letter and about its length."""
        alike = "length(word) IN (?, ?, ?, ?, ?) AND word >= ? AND word < ?"
        bounds = *range(len(word) - 2, len(word) + 3), word[0], chr(ord(word[0]) + 1)
        rows = self._store.execute(f"SELECT * FROM words WHERE {alike} AND count > 2", *bounds).fetchall()
        return dict(sorted(rows))

    def expansions(self, short: str) -> dict[str, int]:
        sql = "SELECT long, count FROM abbreviations WHERE short = ? ORDER BY count DESC LIMIT 5"
        return dict(self._store.execute(sql, short))
