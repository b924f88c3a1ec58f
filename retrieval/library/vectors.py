"""Nearest neighbours among the records' embeddings, in FAISS.

A small library is searched exactly, in memory. A large one has a compressed file, whose suggestions are scored
again from the stored vectors, and only the records that came after that file are held in memory.
"""

import json
import logging
import threading
from pathlib import Path
from typing import Any

import faiss
import numpy as np
from filelock import FileLock

from retrieval.errors import EvibotError
from retrieval.library import compressed
from retrieval.library.compressed import Compressed, Label
from retrieval.library.integrity import Damaged
from retrieval.library.store import LARGE, Store
from retrieval.models.runtime import Floats

RESCORED = 100  # suggestions scored exactly, beyond the number of results wanted
DRIFT = 50  # a very large file is written again when one record in this many has changed
_LABEL = "vector_file"

log = logging.getLogger(__name__)


class VectorIndex:
    def __init__(self, folder: Path, store: Store, encoder: str, exact_up_to: int = LARGE) -> None:
        self._folder, self._store, self._encoder, self._exact_up_to = folder, store, encoder, exact_up_to
        self._searching, self._writing = threading.Lock(), FileLock(folder.with_suffix(".lock"))
        self._file: Compressed | None = None
        self._recent: Exact | None = None

    def search(self, vector: Floats, limit: int) -> dict[int, float]:
        with self._searching:
            file = self._usable_file()
            start = file.label.last if file else 0
            if not self._recent or self._recent.start != start:
                self._recent = Exact(self._store, start, len(vector))
            recent, self._recent = self._recent, None  # kept only if all that it has read is this encoder's
            found = recent.search(vector, limit)
            self._check_encoder()
            self._recent = recent
        if not file:
            return found
        found |= self._rescored(file, vector, limit)
        return dict(sorted(found.items(), key=lambda item: -item[1])[:limit])

    def maintain(self) -> None:
        """Write the file if the library has come to need one, or a new one. Otherwise this is quick."""
        with self._writing:
            self._check_encoder()
            try:
                file = self._open()
            except Damaged as error:
                log.warning("The vector index is damaged (%s). Building it again from the library.", error)
                self._replace(None)
            else:
                if self._behind(file, 1) or (not file and self._store.note(_LABEL)):
                    self._replace(file)

    def _check_encoder(self) -> None:
        if self._store.note("encoder") not in (None, self._encoder):
            raise EvibotError("The library has changed to another encoder. Restart evibot with that setting.")

    def _open(self) -> Compressed | None:
        """The file that the store names, unless it holds another encoder's vectors."""
        note, file = self._store.note(_LABEL), self._file
        label = Label(**json.loads(note)) if note else None
        if not label or label.encoder != self._encoder:
            file = None
        elif not (file and file.label == label and file.untouched):
            file = Compressed(self._folder, label)
        self._file = file
        return file

    def _usable_file(self) -> Compressed | None:
        """An import that is under way writes the next file, so a search waits only if it has to."""
        self._check_encoder()
        try:
            if not self._behind(file := self._open(), 2):
                return file
        except Damaged:
            pass
        self.maintain()
        return self._open()

    def _behind(self, file: Compressed | None, times: int) -> bool:
        """Whether more has changed than a file is written for, so many times over."""
        last, size = (file.label.last, file.label.size) if file else (0, 0)
        allowed = times * max(self._exact_up_to, size // DRIFT)
        removed = self._store.last_removal() - file.label.removal if file else 0
        encoded = self._store.last_encoded()
        if encoded - last + removed <= allowed:  # ids have gaps, so this is only a bound
            return False
        return self._store.count(last, encoded) + removed > allowed

    def _replace(self, earlier: Compressed | None) -> None:
        """A process that has the old file mapped goes on with it until its next search."""
        label, size = None, self._store.count(0, self._store.last_encoded())
        if size > self._exact_up_to:
            try:
                label = compressed.write(self._folder, self._store, self._encoder, size, earlier)
            except (OSError, RuntimeError) as error:
                raise EvibotError(
                    f"Could not write the vector index in {self._folder}. Check that the disk has room; "
                    "the records are safe."
                ) from error
        with self._store.transaction():
            self._check_encoder()
            self._store.set_note(_LABEL, label.dump() if label else "")
        for path in self._folder.glob("*.faiss"):
            if not label or path.name != label.name:
                path.unlink()

    def _rescored(self, file: Compressed, vector: Floats, limit: int) -> dict[int, float]:
        """A removed record has no stored vector, so it drops out here, and more are asked for."""
        sql = "SELECT * FROM vectors WHERE record IN (SELECT value FROM json_each(?))"
        wanted = limit + RESCORED
        while True:
            suggested = file.near(vector, wanted)
            rows = self._store.execute(sql, json.dumps(suggested)).fetchall()
            if len(suggested) < wanted or len(rows) >= limit + RESCORED / 2:
                break
            wanted *= 4
        self._check_encoder()
        if not rows:
            return {}
        numbers, vectors = compressed.unpack(rows)
        return dict(zip(numbers.tolist(), (vectors.astype(np.float32) @ vector).tolist(), strict=True))


class Exact:
    """The stored vectors past one id, in memory."""

    def __init__(self, store: Store, start: int, dimensions: int) -> None:
        self.start = self._last = start
        self._store, self._removal = store, store.last_removal()
        self._index: Any = faiss.index_factory(dimensions, "IDMap,SQfp16", faiss.METRIC_INNER_PRODUCT)

    def search(self, vector: Floats, limit: int) -> dict[int, float]:
        removals = self._store.removals_after(
            self._removal
        )  # first, so that none goes before its successor comes
        for numbers, vectors in compressed.stored(self._store, self._last):
            self._index.add_sa_codes(vectors.view(np.uint8), numbers)
            self._last = int(numbers[-1])
        if removals:
            self._index.remove_ids(np.array([number for _, number in removals]))
            self._removal = removals[-1][0]
        scores, numbers = self._index.search(vector[None], limit)
        return {n: score for n, score in zip(numbers[0].tolist(), scores[0].tolist(), strict=True) if n >= 0}
