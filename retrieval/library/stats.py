"""How big and how current the library is."""

from dataclasses import dataclass

from retrieval.library.store import BARE, YEAR, Store


@dataclass(frozen=True)
class Stats:
    records: int  # leaves out the digests
    digests: int
    without_abstract: int
    awaiting_index: int
    newest_year: int | None
    checked: str | None  # the day on which the held records were last compared with PubMed


def stats(store: Store) -> Stats:
    """In a large library each of these queries is answered from an index."""
    return Stats(
        records=store.value("SELECT count(*) FROM records WHERE digest = 0"),
        digests=store.value("SELECT count(*) FROM records WHERE digest = 1"),
        without_abstract=store.value(f"SELECT count(*) FROM records WHERE digest = 0 AND {BARE}"),
        awaiting_index=store.count(store.last_encoded(), store.last()),
        newest_year=store.value(f"SELECT max({YEAR}) FROM records WHERE NOT digest"),
        checked=store.note("checked"),
    )
