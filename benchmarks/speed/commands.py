"""evibot and the baseline as whole commands: import, first answer, further answers and memory."""

import gzip
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import Any

Row = dict[str, Any]


def read(paths: Iterable[Path]) -> list[Row]:
    return [json.loads(line) for path in paths for line in gzip.open(path)]


def _lines(rows: Iterable[Row]) -> bytes:
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def peak_megabytes(pid: int) -> float:
    """The most that a running process has had resident, mapped files included. Linux only."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


@dataclass(frozen=True)
class Batch:
    first: float  # seconds from the command's start
    further: list[float]  # seconds for each of the rest
    megabytes: float

    @property
    def mean(self) -> float:
        return mean(self.further)


@dataclass(frozen=True)
class Bot:
    command: Sequence[str]
    variable: str  # that names its home
    scratch: Path

    def _environment(self, home: Path) -> dict[str, str]:
        return os.environ | {self.variable: str(home), "PYTHONUNBUFFERED": "1"}

    def add(self, name: str, records: Sequence[Row]) -> tuple[Path, float]:
        """A new home with these records, and the seconds that the command took."""
        home = self.scratch / f"{self.variable}-{name}"
        (path := home.with_suffix(".jsonl.gz")).write_bytes(gzip.compress(_lines(records)))
        arguments, started = [*self.command, "library", "add", str(path)], time.perf_counter()
        subprocess.run(arguments, env=self._environment(home), check=True, capture_output=True)
        return home, time.perf_counter() - started

    def records_a_second(self, records: Sequence[Row]) -> float:
        idle = self.add("one", records[:1])[1]
        return (len(records) - 1) / (self.add("sample", records)[1] - idle)

    def ask(self, home: Path, questions: Sequence[Row]) -> Batch:
        (batch := self.scratch / "batch.jsonl").write_bytes(_lines(questions))
        arguments, times, megabytes = (
            [*self.command, "ask", "--batch", str(batch)],
            [time.perf_counter()],
            0.0,
        )
        with subprocess.Popen(
            arguments, env=self._environment(home), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            for line in process.stdout or ():
                times.append(time.perf_counter())
                if json.loads(line)["status"] == "error":
                    sys.exit(f"{arguments} gave {line!r}")
                if len(times) <= len(questions):  # after its last answer the process may be gone
                    megabytes = peak_megabytes(process.pid)
        if process.returncode:
            sys.exit(f"{arguments} failed")
        first, *further = (after - before for before, after in pairwise(times))
        return Batch(first, further, megabytes)
