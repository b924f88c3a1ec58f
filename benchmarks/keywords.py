"""Time keyword search beside bm25s: the same records and questions, the best 100, tokenising included.

    python -m benchmarks.keywords HOME

Both get a question's plain words. The queries that answers use, with each concept's synonyms and phrases, have
no equal in bm25s and are timed on their own.
"""

import argparse
import random
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import mean, median
from typing import Any
from unittest import mock

from bot.app import Evibot
from bot.settings import load_settings
from retrieval.search.candidates import DEPTH
from retrieval.text import stems
from training import cases

ROUNDS = 9


def sample_questions(count: int) -> list[str]:
    """From the project's model-labelled questions, in lay and clinical wording."""
    return random.Random(0).sample([case["text"] for case in cases.questions()], count)


def synonym_queries(app: Evibot, questions: Sequence[str]) -> list[Any]:
    """What the keyword index is asked in the course of answering."""
    summarizer, index = app.summarizer, app.library.keywords
    with mock.patch.object(index, "search", return_value={}) as search:
        for question in questions:
            summarizer.search.shortlist(summarizer.interpreter.understand(question, set()).need)
    return [call.args[0] for call in search.call_args_list]


def milliseconds(jobs: Mapping[str, Callable[[], object]], queries: int, rounds: int) -> dict[str, float]:
    """For one query: the median over rounds in which the jobs take turns."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            started = time.perf_counter()
            job()
            times[name].append(1000 * (time.perf_counter() - started) / queries)
    return {name: median(taken) for name, taken in times.items()}


def measure(home: Path, questions: Sequence[str]) -> dict[str, float]:
    """Milliseconds a query: evibot, bm25s, bm25s_batch, synonyms, check. overlap: the share of hits in common."""
    import bm25s
    import Stemmer

    app = Evibot(load_settings(home=home))
    queries, index, records = (
        synonym_queries(app, questions),
        app.library.keywords,
        app.library.store.select(""),
    )
    stemmer, model = Stemmer.Stemmer("english"), bm25s.BM25()

    def tokens(texts: Sequence[str]) -> Any:
        return bm25s.tokenize(list(texts), stopwords="en", stemmer=stemmer, show_progress=False)

    def theirs(texts: Sequence[str]) -> Any:
        return model.retrieve(tokens(texts), k=DEPTH, show_progress=False).documents

    def ours(text: str) -> dict[int, float]:
        return index.search({((word,),): 1.0 for word in stems(text)}, DEPTH)

    model.index(tokens([" ".join([r.title, r.text, *r.mesh]) for r in records.values()]), show_progress=False)
    ids = list(records)
    pairs = zip(map(ours, questions), theirs(questions), strict=True)
    overlap = mean(sum(ids[place] in found for place in places) / DEPTH for found, places in pairs)
    jobs = {
        "evibot": lambda: [ours(question) for question in questions],
        "bm25s": lambda: [theirs([question]) for question in questions],
        "bm25s_batch": lambda: theirs(questions),
        "check": lambda: [index.reload() for _ in questions],  # type: ignore[func-returns-value]
        "synonyms": lambda: [index.search(terms, DEPTH) for terms in queries],
    }
    return milliseconds(jobs, len(questions), ROUNDS) | {"overlap": overlap}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("home", type=Path, help="a home that holds a library")
    parser.add_argument("--questions", type=int, default=200)
    options = parser.parse_args()
    figures = measure(options.home, sample_questions(options.questions))
    rows = {
        "evibot": "evibot, a question's words",
        "bm25s": "bm25s, a question's words",
        "bm25s_batch": "bm25s, all the questions in one call",
        "synonyms": "evibot, with synonyms and phrases",
        "check": "evibot's look for changed files, before an answer's search",
    }
    print("| Search | Milliseconds a query |\n|---|---|")
    for name, label in rows.items():
        print(f"| {label} | {figures[name]:.2f} |")
    print(f"\nThe two have {figures['overlap']:.0%} of their hits in common.")


if __name__ == "__main__":
    main()
