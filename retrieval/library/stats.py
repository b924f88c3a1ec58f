"""How big and how current the library is."""

from dataclasses import dataclass

from retrieval.library.store import BARE, LARGE, YEAR, Store


@dataclass(frozen=True)
class Stats:
    records: int  # leaves out the digests
    digests: int
    without_abstract: int
    awaiting_index: int
    newest_year: int | None
    checked: str | None  # the day on which the held records were last compared with PubMed


def stats(store: Store) -> Stats:
    if store.last() > LARGE:  # each from an index of its own
        bare = store.value(f"SELECT count(*) FROM records WHERE digest = 0 AND {BARE}")
        year = store.value(f"SELECT max({YEAR}) FROM records WHERE NOT digest")
    else:
        bare, year = store.execute(
            f"SELECT total({BARE}), max({YEAR}) FROM records WHERE NOT digest"
        ).fetchone()
    return Stats(
        records=store.value("SELECT count(*) FROM records WHERE digest = 0"),
        digests=store.value("SELECT count(*) FROM records WHERE digest = 1"),
        without_abstract=int(bare),
        awaiting_index=store.count(store.last_encoded(), store.last()),
        newest_year=year,
        checked=store.note("checked"),
    )
