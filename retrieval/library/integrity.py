"""Telling whether an index file is whole. FAISS and tantivy trust what they map, and crash on the rest."""

import json
import os
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

Stamp = tuple[int, int, int] | None
_PIECE = 1 << 20
_SEGMENT_FILES = ("idx", "pos", "term", "store", "fast", "fieldnorm")
_FOOTER_END = 8  # bytes: the footer's length, then a magic number


class Damaged(Exception):
    """An index is missing, broken, or not this store's."""


def stamp(path: str | Path) -> Stamp:
    """Changes whenever the file is written, replaced or removed."""
    try:
        status = os.stat(path)  # noqa: PTH116  (every search does this for each file, and a Path is slower)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_ctime_ns


def checksum(path: Path, leave: int = 0) -> int:
    """The CRC-32 of all but the file's last `leave` bytes."""
    crc, size = 0, path.stat().st_size - leave
    with path.open("rb") as file:
        for start in range(0, size, _PIECE):
            crc = zlib.crc32(file.read(min(_PIECE, size - start)), crc)
    return crc


def segment_files(meta: bytes) -> Iterator[str]:
    """The files that a tantivy index's meta.json refers to."""
    for segment in json.loads(meta)["segments"]:
        name = segment["segment_id"].replace("-", "")
        yield from (f"{name}.{ending}" for ending in _SEGMENT_FILES)
        if segment["deletes"]:
            yield f"{name}.{segment['deletes']['opstamp']}.del"


def check_footers(paths: Iterable[Path]) -> None:
    """tantivy ends each file with a checksum, which it does not read back."""
    for path in paths:
        try:
            with path.open("rb") as file:
                file.seek(-_FOOTER_END, os.SEEK_END)
                length = int.from_bytes(file.read(4), "little")
                file.seek(-_FOOTER_END - length, os.SEEK_END)
                footer = json.loads(file.read(length))
        except (OSError, ValueError) as error:
            raise Damaged(f"{path.name} is missing, cut short or overwritten") from error
        if footer["crc"] != checksum(path, length + _FOOTER_END):
            raise Damaged(f"{path.name} does not match its checksum")
