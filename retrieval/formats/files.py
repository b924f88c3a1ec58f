"""Folders, zips and gzip, opened down to the files inside. Nothing is unpacked to disk."""

import gzip
import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any

from retrieval.errors import EvibotError
from retrieval.formats import limits
from retrieval.formats.detection import choose_reader
from retrieval.formats.entries import Entry, Skipped
from retrieval.formats.zips import open_zip

HEAD_BYTES = 32_768  # what the format is told from
_DAMAGE = (zlib.error, gzip.BadGzipFile, zipfile.BadZipFile, NotImplementedError)


def read(path: Path) -> Iterator[Entry]:
    """Every record in a file or folder. What cannot be read comes as `Skipped`, and the rest goes on."""
    for file in files_in(path):
        yield from [Skipped(str(file), "the folder has no files")] if file.is_dir() else _read_file(file)


def files_in(path: Path) -> list[Path]:
    """A file, or an empty folder, stands for itself."""
    found = sorted(path.rglob("*")) if path.is_dir() else []
    return [file for file in found if file.is_file() and not _hidden(file.relative_to(path).parts)] or [path]


def read_open(path: Path, file: IO[bytes]) -> Iterator[Entry]:
    return _entries(_name(path), file, _Allowance(file), 0)


def read_in_memory(name: str, data: bytes) -> Iterator[Entry]:
    file = io.BytesIO(data)
    return _entries(name, file, _Allowance(file, limits.UPLOAD_BYTES), 0)


def _read_file(path: Path) -> Iterator[Entry]:
    try:
        with path.open("rb") as file:
            yield from read_open(path, file)
    except OSError as error:
        yield Skipped(_name(path), (error.strerror or "cannot be read").lower())


def _name(path: Path) -> str:
    return os.fsencode(path).decode(errors="replace")


def _hidden(parts: tuple[str, ...]) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in parts if part not in (".", ".."))


class _Allowance:
    """How far one file may expand, counting every archive inside it."""

    def __init__(self, file: IO[bytes], most: float = float("inf")) -> None:
        self._file, self._most, self._spent, self._packed = file, most, 0, 0

    def spend(self, size: int) -> None:
        self._spent += size
        self.check(0)

    def check(self, size: int) -> None:
        self._packed = max(self._packed, self._file.tell() if self._file.seekable() else self._spent)
        limits.check_packing(self._spent + size, self._packed)
        if self._spent + size > self._most:
            raise EvibotError(f"larger than {self._most // limits.MB} MB once unpacked")


class _Stream(io.RawIOBase):
    """A file from its start again, after a look at its head, with what is read counted."""

    def __init__(self, file: Any, allowance: _Allowance) -> None:
        self._file, self._allowance, self._ahead = file, allowance, b""

    def look(self) -> bytes:
        try:
            while len(self._ahead) < HEAD_BYTES and (more := self._file.read1(HEAD_BYTES)):
                self._ahead += more
        except EOFError:  # it comes again when reading gets there, after the records that are whole
            if not self._ahead:
                raise
        return self._ahead[:HEAD_BYTES]

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._ahead[: len(buffer)] or self._file.read1(len(buffer))
        self._ahead = self._ahead[len(data) :]
        self._allowance.spend(len(data))
        buffer[: len(data)] = data
        return len(data)


def _entries(name: str, file: Any, allowance: _Allowance, depth: int) -> Iterator[Entry]:
    try:
        entry = None
        for entry in _contents(name, file, allowance, depth):
            yield entry
        if entry is None:
            yield Skipped(name, "no records in it")
    except EvibotError as error:
        yield Skipped(name, str(error))
    except EOFError:
        yield Skipped(name, "the file is cut off, so its end is missing; download it again")
    except _DAMAGE:
        yield Skipped(name, "the archive is damaged, or packed in a way that evibot cannot open")


def _contents(name: str, file: Any, allowance: _Allowance, depth: int) -> Iterator[Entry]:
    raw = _Stream(file, allowance)
    head, stream = raw.look(), io.BufferedReader(raw, 65_536)
    zipped, gzipped = head.startswith((b"PK\3\4", b"PK\5\6")), head.startswith(b"\x1f\x8b")
    if (zipped or gzipped) and depth == limits.PACKING_DEPTH:
        raise EvibotError(f"archives are nested more than {limits.PACKING_DEPTH} deep")
    if gzipped:
        return _contents(name, gzip.GzipFile(fileobj=stream), allowance, depth + 1)
    if zipped:
        whole = file if depth == 0 and file.seekable() else io.BytesIO(limits.whole(stream))
        return _members(name, whole, allowance, depth + 1)
    return choose_reader(name, head)(name, stream)


def _members(name: str, file: IO[bytes], allowance: _Allowance, depth: int) -> Iterator[Entry]:
    with open_zip(file) as archive:
        members = sorted(archive.infolist(), key=lambda member: member.filename)
        if "[Content_Types].xml" in archive.namelist() or "mimetype" in archive.namelist():
            raise EvibotError(
                "an office document; save a spreadsheet as CSV, and a text as PDF or plain text"
            )
        allowance.check(sum(member.file_size for member in members))
        for member in members:
            if member.is_dir() or _hidden(PurePosixPath(member.filename).parts):
                continue
            place = f"{name}/{member.filename}"
            if member.flag_bits & 1:
                yield Skipped(place, "locked with a password")
            elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                yield Skipped(place, "packed by an unusual method; unpack it first")
            else:
                with archive.open(member) as inner:
                    yield from _entries(place, inner, allowance, depth)
