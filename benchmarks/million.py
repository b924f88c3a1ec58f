"""A million records beside the real library that they are made from, in one run.

    python -m benchmarks.million HOME FOLDER

HOME holds the real library and is only read. FOLDER gets a copy of it and the large library, which takes about
10 minutes and 6 GB to make and is kept for the next run. Memory is read from /proc, so this needs Linux.
"""

import argparse
import json
import os
import re
import shutil
import time
import urllib.error
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np

from benchmarks import synthetic
from benchmarks.keywords import milliseconds, sample_questions, synonym_queries
from benchmarks.server import started as start_server
from bot.app import Evibot
from bot.settings import load_settings
from retrieval.library import Library, compressed
from retrieval.library.stats import stats
from retrieval.models.runtime import Floats
from retrieval.search.candidates import DEPTH

Figures = dict[str, str]
VECTOR_QUESTIONS, WARM_UP = 400, 3


def build(home: Path, folder: Path, size: int) -> None:
    if not (folder / "small").exists():
        shutil.copytree(home, folder / "small")
    if not (folder / "large").exists():
        shutil.rmtree(draft := folder / "draft", ignore_errors=True)
        shutil.copytree(folder / "small", draft)
        library = Evibot(load_settings(home=draft)).library
        library.open()
        synthetic.grow(library, size)
        library.store.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        draft.rename(folder / "large")


def recall(library: Library, questions: Floats) -> float:
    """The share of exact search's best 20 that are among the index's best 20, asked as an answer asks."""
    scores, ids = np.empty((len(questions), 0)), np.empty((len(questions), 0), int)
    for numbers, vectors in compressed.stored(library.store, 0):
        scores = np.hstack([scores, questions @ vectors.astype(np.float32).T])
        ids = np.hstack([ids, np.tile(numbers, (len(questions), 1))])
        best = np.argpartition(scores, -20)[:, -20:]
        scores, ids = np.take_along_axis(scores, best, 1), np.take_along_axis(ids, best, 1)
    found = (list(library.vectors.search(question, DEPTH))[:20] for question in questions)
    return float(np.mean([np.isin(exact, ours).mean() for exact, ours in zip(ids, found, strict=True)]))


def searching(library: Library, vectors: Floats, queries: Sequence[Any]) -> Figures:
    share = recall(library, vectors)
    jobs = {
        "Vector search, ms": lambda: [library.vectors.search(v, DEPTH) for v in vectors[: len(queries)]],
        "Keyword search with synonyms, ms": lambda: [library.keywords.search(q, DEPTH) for q in queries],
    }
    times = milliseconds(jobs, len(queries), 3) | milliseconds(
        {"Library stats, ms": lambda: stats(library.store)}, 1, 3
    )
    return {"Recall@20 of exact search": f"{share:.3f}"} | {name: f"{ms:.1f}" for name, ms in times.items()}


def adding(library: Library, home: Path) -> Figures:
    """Adds 100 records and takes them out again."""

    def index_files() -> dict[tuple[Path, int], int]:
        paths = [*home.glob("keywords/*"), *home.glob("vectors/*")]
        return {(path, path.stat().st_mtime_ns): path.stat().st_size for path in paths}

    real = library.store.select("WHERE NOT digest ORDER BY id LIMIT 100").values()
    new = [replace(r, pmid=str(10**9 + n), doi=None, url=None, authors=()) for n, r in enumerate(real)]
    before, started = index_files(), time.perf_counter()
    added = library.add(new)["added"]
    seconds = time.perf_counter() - started
    written = sum(size for file, size in index_files().items() if file not in before)
    library.remove(record.key for record in new)
    return {
        f"Adding {added} records, s": f"{seconds:.1f}",
        "… index files written, MB": f"{written / 1e6:.1f}",
    }


def on_disk(home: Path) -> Figures:
    parts = {"Store": "library.db", "Keyword index": "keywords/*", "Vector index": "vectors/*"}
    sizes = {name: sum(path.stat().st_size for path in home.glob(glob)) for name, glob in parts.items()}
    return {f"{name} on disk, MB": f"{size / 1e6:,.0f}" for name, size in sizes.items()}


@dataclass
class Server:
    url: str
    pid: int
    start: float  # seconds until ready
    seconds: list[float] = field(default_factory=list)
    busy: list[float] = field(default_factory=list)  # processor seconds
    answers: list[dict[str, Any]] = field(default_factory=list)

    def post(self, path: str, body: dict[str, str]) -> Any:
        with urllib.request.urlopen(self.url + path, json.dumps(body).encode()) as reply:
            return json.load(reply)

    def processor_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def ask(self, question: str) -> None:
        used, started = self.processor_seconds(), time.perf_counter()
        self.answers.append(self.post("/api/ask", {"question": question}))
        self.seconds.append(time.perf_counter() - started)
        self.busy.append(self.processor_seconds() - used)

    def figures(self) -> Figures:
        status = Path(f"/proc/{self.pid}/status").read_text()
        megabytes = {name: int(size) * 1024 / 1e6 for name, size in re.findall(r"(\w+):\s+(\d+) kB", status)}
        return {
            "An answer over HTTP, mean ms": f"{1000 * mean(self.seconds):.0f}",
            "… 95th percentile": f"{1000 * np.percentile(self.seconds, 95):.0f}",
            "… processor time, mean ms": f"{1000 * mean(self.busy):.0f}",
            "Questions answered": f"{mean(a['status'] == 'answered' for a in self.answers):.0%}",
            "Sources cited, mean": f"{mean(len(a['sources']) for a in self.answers):.1f}",
            "Server's start until ready, s": f"{self.start:.1f}",
            "Server's peak RSS, mapped files included, MB": f"{megabytes['VmHWM']:,.0f}",
            "… not in mapped files, at the end": f"{megabytes['RssAnon']:,.0f}",
        }


@contextmanager
def serving(home: Path) -> Iterator[Server]:
    began = time.perf_counter()
    with start_server(home=home) as (url, pid):
        yield Server(url, pid, time.perf_counter() - began)


def answering(homes: Sequence[Path], questions: Sequence[str]) -> list[Figures]:
    """The servers take turns at each question, and see none twice. The first few go through the dialogue."""
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(home)) for home in homes]
        for question in questions[:WARM_UP]:
            for server in servers:
                server.post("/webhooks/rest/webhook", {"sender": os.urandom(16).hex(), "message": question})
        for question in questions[WARM_UP:]:
            for server in servers:
                server.ask(question)
        return [server.figures() for server in servers]


def likeness(small: Library, large: Library, questions: Floats) -> list[Figures]:
    """The real vectors, and as many of the made ones, which were drawn independently of each other."""
    ids, real = synthetic.all_vectors(small.store)
    sql = "SELECT * FROM vectors WHERE record > ? LIMIT ?"
    _, made = compressed.unpack(large.store.execute(sql, int(ids[-1]), len(ids)).fetchall())
    both = (synthetic.likeness(vectors.astype(np.float32), questions) for vectors in (real, made))
    return [{name: f"{value:.3g}" for name, value in figures.items()} for figures in both]


def table(headings: Sequence[str], columns: Sequence[Figures]) -> None:
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(column[name] for column in columns)} |")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("home", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--records", type=int, default=1_000_000)
    parser.add_argument("--questions", type=int, default=60, help="how many each server answers")
    options = parser.parse_args()
    build(options.home, options.folder, options.records)
    homes = [options.folder / "small", options.folder / "large"]
    app, questions = Evibot(load_settings(home=homes[0])), sample_questions(VECTOR_QUESTIONS)
    asked, libraries = questions[: WARM_UP + options.questions], [Library(home, app.models) for home in homes]
    queries, vectors = synonym_queries(app, asked), app.models.encoder.encode(questions, "query")
    for library in libraries:
        library.open()
    columns = [
        served | searching(library, vectors, queries) | adding(library, home) | on_disk(home)
        for served, library, home in zip(answering(homes, asked), libraries, homes, strict=True)
    ]
    table(["Records", *(f"{lib.store.count(0, lib.store.last()):,}" for lib in libraries)], columns)
    table(["Vectors, in equal numbers", "Real", "Made"], likeness(libraries[0], libraries[1], vectors))


if __name__ == "__main__":
    main()
