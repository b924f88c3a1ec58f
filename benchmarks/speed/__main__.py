"""Time evibot beside its peers, and print the table. It takes about ten minutes, on Linux.

    python -m benchmarks.speed ../shared [PART ...]

EVIBOT_HOME must hold all of the shared records. docs/measurements.md has the method.
"""

import argparse
import asyncio
import json
import random
import sys
import tempfile
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from statistics import median

import faiss
import numpy as np

from benchmarks import keywords, turns
from benchmarks.server import EVIBOT, started
from benchmarks.speed import encoder, serving
from benchmarks.speed.commands import Batch, Bot, Row, peak_megabytes, read
from bot.app import Evibot
from retrieval.formats.jsonl import parse_record

NEIGHBOURS = 25  # records for each question in the baseline's library; it ranks 20
STARTS, ALONE = 3, 30
Line = tuple[str, float, float, float, str]  # what, ours, theirs, how many times better, the goal


def rate(what: str, ours: float, theirs: float, goal: str) -> Line:
    return what, ours, theirs, ours / theirs, goal


def cost(what: str, ours: float, theirs: float, goal: str) -> Line:
    return what, ours, theirs, theirs / ours, goal


class Run:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self._app, self._data, self._options = Evibot(), options.shared / "data", options
        self._ours = Bot([EVIBOT], "EVIBOT_HOME", scratch)
        self._theirs = Bot(
            [sys.executable, str(options.shared / "bench/baseline.py")], "BASELINE_HOME", scratch
        )
        self._studied = self._shuffled("tasks/verdicts.jsonl.gz", "tasks/search.jsonl.gz")
        self._asked = self._studied[: options.questions + 1]
        assert self._app.summarizer  # exports the models, so that every start is warm

    def _shuffled(self, *patterns: str) -> list[Row]:
        rows = read(path for pattern in patterns for path in sorted(self._data.glob(pattern)))
        return random.Random(self._options.seed).sample(rows, len(rows))

    @cached_property
    def _library(self) -> list[Row]:
        return self._shuffled("library/*.gz")

    @cached_property
    def _baseline_home(self) -> Path:
        """Importing all would take it twenty minutes, so it encodes only the records near the questions.

        The rest are added with empty vectors: they take their memory and search time, and are never found.
        """
        if self._options.baseline_home:
            return self._options.baseline_home
        library, texts = self._app.library, [row["question"] for row in self._asked]
        near = (
            library.vectors.search(v, NEIGHBOURS) for v in self._app.models.encoder.encode(texts, "query")
        )
        keys = {record.key for record in library.store.current(set().union(*near)).values()}
        rows = sorted(self._library, key=lambda row: parse_record(row).key not in keys)
        home, _ = self._theirs.add("near", rows[: len(keys)])
        index = faiss.read_index(str(home / "index"))
        index.add(np.zeros((len(rows) - index.ntotal, index.d), np.float32))
        faiss.write_index(index, str(home / "index"))
        (home / "records").write_text(json.dumps(rows))
        return home

    def _both(self, questions: list[Row]) -> tuple[Batch, Batch]:
        home = self._baseline_home
        return self._ours.ask(self._app.settings.home, questions), self._theirs.ask(home, questions)

    def answer(self) -> Iterator[Line]:
        ours, theirs = self._both(self._asked)
        yield cost("An answer, mean seconds", ours.mean, theirs.mean, "10")
        with started() as (address, pid):
            asyncio.run(serving.alone(address, self._asked))
            yield cost(
                "Peak memory, MB, with our server and Rasa", peak_megabytes(pid), theirs.megabytes, "2"
            )

    def start(self) -> Iterator[Line]:
        ours, theirs = zip(*(self._both([row]) for row in self._asked[:STARTS]), strict=True)
        yield cost(
            "Warm start to the first answer, seconds",
            median(b.first for b in ours),
            median(b.first for b in theirs),
            "3",
        )

    def add(self) -> Iterator[Line]:
        ours, theirs = (
            bot.records_a_second(self._library[: self._options.records]) for bot in (self._ours, self._theirs)
        )
        yield rate("Import until searchable, records a second", ours, theirs, "6")

    def encode(self) -> Iterator[Line]:
        texts = [parse_record(row).text for row in self._library[:200]]
        yield rate(
            "The encoder alone, abstracts a second", *encoder.texts_a_second(self._app.models, texts), "2.5"
        )

    def search(self) -> Iterator[Line]:
        times = keywords.measure(self._app.settings.home, keywords.sample_questions(200))
        yield cost("Keyword search, ms, against bm25s", times["evibot"], times["bm25s"], "1")

    def turn(self) -> Iterator[Line]:
        times = turns.measure()
        for number, goal in ((1, ""), (200, "10")):
            ours, theirs = (times[f"{name}_turn_{number}_ms"] for name in ("evibot", "rasa"))
            yield cost(f"Dialogue turn {number}, ms, against stock Rasa", ours, theirs, goal)

    def load(self) -> Iterator[tuple[str, serving.Load]]:
        """A new server for each stage, so that no question has been seen before."""
        real = self._shuffled("reference/patient_questions.jsonl.gz")[: 6 * serving.USERS]
        for name, questions in (("Patients' own", real), ("On subjects in the library", self._studied[:100])):
            with started() as (address, _):
                lone = asyncio.run(serving.alone(address, questions[:ALONE]))
            with started() as (address, _):
                yield f"{name} ({len(questions)})", asyncio.run(serving.crowd(address, lone, questions))


def main() -> None:
    parts = ["answer", "start", "add", "encode", "search", "turn", "load"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/baseline.py and data/")
    parser.add_argument("parts", nargs="*", default=parts, metavar="PART", help=" ".join(parts))
    parser.add_argument("--records", type=int, default=1200)
    parser.add_argument("--questions", type=int, default=30)
    parser.add_argument(
        "--baseline-home", type=Path, help="where the baseline has imported the whole library"
    )
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    random.seed(options.seed)
    with tempfile.TemporaryDirectory() as scratch:
        run = Run(options, Path(scratch))
        print("| What | evibot | Peer | Times better | Goal |\n|---|---|---|---|---|")
        for part in (part for part in options.parts if part != "load"):
            for what, ours, theirs, ratio, goal in getattr(run, part)():
                print(f"| {what} | {_figure(ours)} | {_figure(theirs)} | {ratio:.1f} | {goal} |", flush=True)
        if "load" in options.parts:
            print(
                f"\n| Questions from {serving.USERS} users | Answered | Alone, s | p95, s | Times slower | Errors "
                "| Slowest /health, ms |"
            )
            print("|---" * 7 + "|")
            for name, load in run.load():
                cells = f"{load.answered:.0%} | {load.lone:.2f} | {load.p95:.2f} | {load.p95 / load.lone:.1f}"
                print(f"| {name} | {cells} | {load.errors} | {1000 * load.slowest_health:.0f} |", flush=True)


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


if __name__ == "__main__":
    main()
