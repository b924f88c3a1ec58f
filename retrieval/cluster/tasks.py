"""What a worker runs. It shares no files with the importer, and needs no home, cache or network."""

import io
import os
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import ray

from retrieval.errors import EvibotError
from retrieval.formats import Entry
from retrieval.formats.files import read_open
from retrieval.library.preparing import Batch, Prepared, prepare
from retrieval.models import Encoder
from retrieval.models.shelf import ENCODER_TOKENS
from retrieval.records import Record

T = TypeVar("T")
PARSED_CHARACTERS = 200_000_000  # from one file; a PubMed baseline file has about a quarter of this
OVERHEAD = 1_000  # characters allowed for each entry, besides its abstract
_version = cache(version)


def run(wanted: str, task: Callable[..., T], *arguments: Any) -> T:
    if (installed := _version("evibot")) != wanted:
        raise EvibotError(f"a node has evibot {installed}, and this machine {wanted}.")
    return task(*arguments)


def parse(path: Path, content: bytes) -> list[Entry] | None:
    """None if the file holds too much to hand back at once."""
    entries, size = [], 0
    for entry in read_open(path, io.BytesIO(content)):
        size += OVERHEAD + (sum(len(s.text) for s in entry.sections) if isinstance(entry, Record) else 0)
        if size > PARSED_CHARACTERS:
            return None
        entries.append(entry)
    return entries


def encode(files: list[Any], batch: Batch) -> Prepared:
    return prepare(_encoder(files[0]), batch)


@lru_cache(maxsize=1)
def _encoder(files: Any) -> Encoder:
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # a task has one CPU
    with TemporaryDirectory() as folder:
        for name, content in ray.get(files).items():
            Path(folder, name).write_bytes(content)
        return Encoder(Path(folder), ENCODER_TOKENS, threads=1)
