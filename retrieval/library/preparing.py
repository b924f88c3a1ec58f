"""The slow part of an import, which needs no library and so can run anywhere."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from retrieval.abstracts import gist
from retrieval.library.keywords import Stemmed, stemmed
from retrieval.library.lexicon import Tally, tally
from retrieval.models import Encoder, Models
from retrieval.records import Record

T = TypeVar("T")
THREADS = 2  # one batch is in the encoder while the other's words are counted


@dataclass(frozen=True)
class Batch:
    """An int8 vector depends a little on the texts encoded with it, so a batch is never cut again."""

    records: dict[int, Record]
    novel: Sequence[Record] = ()  # for the lexicon


@dataclass(frozen=True)
class Prepared:
    vectors: dict[int, bytes]
    stems: dict[int, Stemmed]
    words: Tally


Preparing = Callable[[Iterable[Batch]], Iterator[Prepared]]  # maps `prepare` over batches, in order


def prepare(encoder: Encoder, batch: Batch) -> Prepared:
    vectors = encoder.encode([gist(record) for record in batch.records.values()], "document")
    return Prepared(
        dict(zip(batch.records, map(np.ndarray.tobytes, vectors.astype(np.float16)), strict=True)),
        {number: stemmed(record) for number, record in batch.records.items()},
        tally(batch.novel),
    )


def prepare_here(models: Models, batches: Iterable[Batch]) -> Iterator[Prepared]:
    with ThreadPoolExecutor(THREADS) as pool:
        for task in ahead((pool.submit(prepare, models.encoder, batch) for batch in batches), THREADS):
            yield task.result()


def ahead(tasks: Iterable[T], most: int) -> Iterator[T]:
    """The tasks in order, with up to `most` more started than have been handed on."""
    started: deque[T] = deque()
    for task in tasks:
        started.append(task)
        if len(started) > most:
            yield started.popleft()
    while started:
        yield started.popleft()
