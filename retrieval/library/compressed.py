"""The vector index of a large library: lists around centroids, at four bits a dimension, in a mapped file."""

import json
import math
import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import faiss
import numpy as np

from retrieval.library.integrity import Damaged, checksum, stamp
from retrieval.library.store import Store
from retrieval.models.runtime import Floats

PROBED = 160  # lists searched, out of as many as the square root of the library's size
SAMPLE_PER_LIST = 50
RETRAIN_GROWTH = 2  # times the size at which the centroids were placed
SPREAD = 2.7  # standard deviations that the 16 levels cover, on each side of the mean
_BATCH = 4096


@dataclass(frozen=True)
class Label:
    """What the store knows of the file. Saving a new label is what puts a new file to use."""

    checksum: int
    encoder: str
    last: int  # the highest record id in it
    removal: int  # the last removal that it reflects
    size: int
    trained_on: int

    @property
    def name(self) -> str:
        return f"{self.last}-{self.checksum:08x}.faiss"

    def dump(self) -> str:
        return json.dumps(asdict(self))


class Compressed:
    def __init__(self, folder: Path, label: Label) -> None:
        self.label, self.path = label, folder / label.name
        self._stamp = stamp(self.path)
        try:
            if checksum(self.path) != label.checksum:
                raise Damaged(f"{label.name} does not match its checksum")
            index: Any = faiss.read_index(str(self.path), faiss.IO_FLAG_MMAP_IFC)
        except (OSError, RuntimeError) as error:
            raise Damaged(str(error)) from error
        self._index, index.nprobe = index, PROBED

    @property
    def untouched(self) -> bool:
        return stamp(self.path) == self._stamp

    def near(self, vector: Floats, limit: int) -> list[int]:
        """Roughly the nearest, and perhaps some that have since been removed."""
        _, numbers = self._index.search(vector[None], limit)
        return [number for number in numbers[0].tolist() if number >= 0]


def stored(store: Store, after: int) -> Iterator[tuple[Any, Any]]:
    """Ids and their half-precision vectors, in batches."""
    sql = "SELECT * FROM vectors WHERE record > ? ORDER BY record LIMIT ?"
    while rows := store.execute(sql, after, _BATCH).fetchall():
        yield unpack(rows)
        after = rows[-1][0]


def unpack(rows: list[tuple[int, bytes]]) -> tuple[Any, Any]:
    numbers, blobs = zip(*rows, strict=True)
    return np.array(numbers), np.frombuffer(b"".join(blobs), np.float16).reshape(len(rows), -1)


def write(folder: Path, store: Store, encoder: str, size: int, earlier: Compressed | None) -> Label:
    """A file of the store's `size` vectors: the earlier one's and the rest, unless it is outgrown."""
    removal = store.last_removal()
    if earlier and size < RETRAIN_GROWTH * earlier.label.trained_on:
        index: Any = faiss.read_index(str(earlier.path))
        last, trained_on = earlier.label.last, earlier.label.trained_on
        gone = [number for _, number in store.removals_after(earlier.label.removal)]
        index.remove_ids(np.array(gone, np.int64))
    else:
        index, last, trained_on = _trained(store, size), 0, size
    for numbers, vectors in stored(store, last):
        index.add_with_ids(vectors.astype(np.float32), numbers)
        last = int(numbers[-1])
    folder.mkdir(exist_ok=True)
    draft = folder / "draft"
    try:
        with draft.open("wb") as file:  # FAISS's own writer only prints a failure at closing
            faiss.write_index(index, faiss.PyCallbackIOWriter(file.write))  # type: ignore[attr-defined]
            file.flush()
            os.fsync(file.fileno())
        label = Label(checksum(draft), encoder, last, removal, index.ntotal, trained_on)
        draft.replace(folder / label.name)
    finally:
        draft.unlink(missing_ok=True)
    return label


def _trained(store: Store, size: int) -> Any:
    lists = math.isqrt(size)
    step = max(1, size // (SAMPLE_PER_LIST * lists))
    sample = np.concatenate([vectors[::step].astype(np.float32) for _, vectors in stored(store, 0)])
    index: Any = faiss.index_factory(sample.shape[1], f"IVF{lists},SQ4", faiss.METRIC_INNER_PRODUCT)
    index.cp.min_points_per_centroid = 1
    index.sq.rangestat, index.sq.rangestat_arg = faiss.ScalarQuantizer.RS_meanstd, SPREAD
    index.train(sample)
    return index
