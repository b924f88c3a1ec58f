"""Make a store hold what a saved one held, in a way that the indexes of a running server can follow."""

import hashlib

from retrieval.library.store import Store

_COPIED = ("words", "abbreviations", "searches", "blocked")


def restore(store: Store, saved: Store) -> None:
    """Records that both have keep their ids; the rest get new ones. The caller holds the library's lock."""
    with store.transaction():
        held = {_hash(body): number for number, body in store.execute("SELECT id, body FROM records")}
        store.execute("DELETE FROM identifiers")
        copying = _can_take_vectors(store, saved)
        rows = saved.execute(
            "SELECT id, body, vector FROM records LEFT JOIN vectors ON record = id ORDER BY id"
        )
        for old, body, vector in rows:
            if not (number := held.pop(_hash(body), None)):
                number = store.insert(saved.select("WHERE id = ?", old)[old])
                if copying := copying and vector is not None:  # encoding resumes after the last vector
                    store.execute("INSERT INTO vectors VALUES (?, ?)", number, vector)
            store.name(number, saved.names(old))
        for number in held.values():
            store.delete(number)
        for table in _COPIED:
            rows = saved.execute(f"SELECT * FROM {table}")
            store.execute(f"DELETE FROM {table}")
            store.execute_many(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows)
        store.set_note("starter", saved.note("starter") or "")


def _can_take_vectors(store: Store, saved: Store) -> bool:
    """Encoding a million records again would take hours. A new home takes on the saved one's encoder."""
    if (encoder := saved.note("encoder")) and not store.note("encoder"):
        store.set_note("encoder", encoder)
    return store.note("encoder") == encoder and store.last_encoded() == store.last()


def _hash(body: str) -> bytes:
    return hashlib.sha256(body.encode()).digest()
