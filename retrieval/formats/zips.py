"""Open a zip, unless it lists too many files."""

import zipfile
from typing import IO, Any, cast

from retrieval.errors import EvibotError
from retrieval.formats.limits import WHOLE_BYTES, ZIP_MEMBERS

_LISTED = b"PK\1\2"  # opens each file's entry in the listing


class _Counting:
    """zipfile reads the listing in one piece, and parses all of it whatever count the zip declares."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.opening = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = -1) -> bytes:
        if not self.opening:
            return self._file.read(size)
        if size > WHOLE_BYTES or (data := self._file.read(size)).count(_LISTED) > ZIP_MEMBERS:
            raise EvibotError(f"the zip holds more than {ZIP_MEMBERS:,} files")
        return data


def open_zip(file: IO[bytes]) -> zipfile.ZipFile:
    counting = _Counting(file)
    archive = zipfile.ZipFile(cast(IO[bytes], counting))
    counting.opening = False
    return archive
