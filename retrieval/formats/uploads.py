"""A file that anyone may have sent, read in memory with a ration of work.

The parsers of PDF, HTML and LaTeX can spend hours on a small file, and a thread cannot be stopped. So those
formats, and archives, are read in a process of their own, under the kernel's caps.
"""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from retrieval.errors import EvibotError
from retrieval.formats import limits
from retrieval.formats.detection import choose_format
from retrieval.formats.entries import Entry, Skipped
from retrieval.formats.files import HEAD_BYTES, read_in_memory

_ROOT = str(Path(__file__).parents[2])
_START = f"import sys; sys.path.append({_ROOT!a}); from {__name__} import _serve; _serve()"


def read_bytes(name: str, data: bytes) -> Iterator[Entry]:
    """As `read`, for an upload. Raises EvibotError once the file has had its share of work."""
    entries = _apart(name, data) if _may_run_away(name, data) else read_in_memory(name, data)
    faults, spent, began = 0, 0.0, time.thread_time()
    for entry in entries:
        faults, spent = faults + isinstance(entry, Skipped), spent + time.thread_time() - began
        if isinstance(entry, Skipped) and faults > limits.UPLOAD_FAULTS:
            raise EvibotError(
                f"More than {limits.UPLOAD_FAULTS:,} records could not be read, so the rest was left. "
                f"The last: {entry.reason}."
            )
        if spent > limits.UPLOAD_SECONDS:
            raise _too_costly()
        yield entry
        began = time.thread_time()


def _too_costly() -> EvibotError:
    return EvibotError(
        f"That file needs more than {limits.UPLOAD_SECONDS} seconds or {limits.UPLOAD_MEMORY // limits.MB:,} MB "
        "of memory to read, so the rest was left. Send it in parts, or as plain text."
    )


def _may_run_away(name: str, data: bytes) -> bool:
    if sys.platform == "win32":  # which has no such caps
        return False
    if data.startswith((b"PK", b"\x1f\x8b")):
        return True
    with suppress(EvibotError):
        return choose_format(name, data[:HEAD_BYTES]) in ("pdf", "webpage", "bibtex")
    return False


def _apart(name: str, data: bytes) -> Iterator[Entry]:
    """Only pipes join the two processes, so nothing reaches the disk or a log."""
    pipe, command = subprocess.PIPE, [sys.executable, "-P", "-c", _START]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as reader:
        assert reader.stdin and reader.stdout
        try:
            with suppress(BrokenPipeError), reader.stdin:
                pickle.dump((name, data, limits.UPLOAD_SECONDS, limits.UPLOAD_MEMORY), reader.stdin)
            yield from _received(reader.stdout)
            if (code := reader.wait()) == 1:
                yield Skipped(name, "it could not be read to its end")
            elif code:
                raise _too_costly()
        finally:
            reader.kill()


def _received(pipe: IO[bytes]) -> Iterator[Entry]:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


def _serve() -> None:
    import resource

    name, data, seconds, memory = pickle.load(sys.stdin.buffer)
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr  # a library that prints must not write among the entries
    for kind, most in (resource.RLIMIT_CORE, 0), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_AS, memory):
        with suppress(ValueError):  # the cap is lower already, or the system has none
            resource.setrlimit(kind, (most, most))
    try:
        for entry in read_in_memory(name, data):
            pickle.dump(entry, pipe)
            pipe.flush()
    except MemoryError:
        os._exit(2)
    os._exit(0)  # with no time spent on tidying up
