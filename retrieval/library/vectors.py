"""Nearest neighbours among the records' embeddings, in FAISS."""

import threading
from pathlib import Path

import faiss
import numpy as np

from retrieval.library.store import Store
from retrieval.models.runtime import Floats


class VectorIndex:
    """Held in memory, and filled from the vectors in the store."""

    def __init__(self, folder: Path, store: Store, encoder: str) -> None:
        self._store, self._lock = store, threading.Lock()
        self._index: faiss.Index = None
        self._last = 0
        self._removal = store.value("SELECT max(id) FROM removals") or 0

    def maintain(self) -> None:
        """Call after storing vectors."""

    def _catch_up(self) -> None:
        added = self._store.execute("SELECT * FROM vectors WHERE record > ? ORDER BY record", self._last)
        while rows := added.fetchmany(4096):
            numbers, blobs = zip(*rows, strict=True)
            vectors = np.frombuffer(b"".join(blobs), np.float16).reshape(len(rows), -1)
            self._index.add_with_ids(vectors.astype(np.float32), np.array(numbers))
            self._last = numbers[-1]
        if removals := self._store.removals_after(self._removal):
            self._index.remove_ids(faiss.IDSelectorBatch(np.array([number for _, number in removals])))
            self._removal = removals[-1][0]

    def search(self, vector: Floats, limit: int) -> dict[int, float]:
        with self._lock:
            if self._index is None:
                self._index = faiss.index_factory(len(vector), "IDMap,SQfp16", faiss.METRIC_INNER_PRODUCT)
            self._catch_up()
            scores, numbers = self._index.search(vector[None], limit)
        return {int(n): float(score) for n, score in zip(numbers[0], scores[0], strict=True) if n >= 0}
