"""Opening the keyword index's files, and only if they are whole and agree with the store."""

from dataclasses import dataclass
from pathlib import Path

import tantivy

from retrieval.library.integrity import Damaged, Stamp, check_footers, segment_files, stamp
from retrieval.library.store import Store


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_integer_field("id", stored=True, indexed=True, fast=True)
    for name in ("topic", "body"):
        builder.add_text_field(name, tokenizer_name="whitespace")
    return builder.build()


SCHEMA = _schema()


@dataclass(frozen=True)
class Snapshot:
    """One commit of the index."""

    searcher: tantivy.Searcher
    last: int  # the highest record id in it
    stamps: dict[str, Stamp]  # meta.json's comes first

    @property
    def latest(self) -> bool:
        meta, stamped = next(iter(self.stamps.items()))
        return stamp(meta) == stamped

    @property
    def untouched(self) -> bool:
        return list(map(stamp, self.stamps)) == list(self.stamps.values())


def snapshot(folder: Path, store: Store, earlier: Snapshot | None) -> Snapshot:
    """Raises Damaged. Files that are as the earlier snapshot found them are not read again."""
    meta = folder / "meta.json"
    while True:  # a commit by another process takes files away, which is no damage
        before = stamp(meta)
        try:
            found = _open(meta, before, earlier.stamps if earlier else {})
            _check_size(found, store)
        except BaseException as error:
            broken = isinstance(
                error, Damaged | OSError | ValueError | LookupError | TypeError | AttributeError
            )
            if not broken and type(error).__name__ != "PanicException":  # Rust's
                raise
            if stamp(meta) == before:
                raise Damaged(str(error)) from error
        else:
            if stamp(meta) == before:
                return found


def _open(meta: Path, stamped: Stamp, checked: dict[str, Stamp]) -> Snapshot:
    paths = [str(meta.with_name(name)) for name in segment_files(meta.read_bytes())]
    stamps = {path: stamp(path) for path in paths}
    check_footers(Path(path) for path in paths if not stamps[path] or stamps[path] != checked.get(path))
    index = tantivy.Index(SCHEMA, str(meta.parent))
    index.config_reader("manual")
    searcher = index.searcher()
    hits = searcher.search(tantivy.Query.all_query(), 1, count=False, order_by_field="id").hits
    return Snapshot(searcher, int(hits[0][0]) if hits else 0, {str(meta): stamped} | stamps)


def _check_size(found: Snapshot, store: Store) -> None:
    """The index has each record up to its last, and besides them only those whose removal is pending."""
    indexed = int(store.note("unindexed") or 0)
    held = store.count(0, found.last)
    if not held <= found.searcher.num_docs <= held + store.last_removal() - indexed:
        raise Damaged(f"it has {found.searcher.num_docs:,} records where the library has {held:,}")
