"""Fit the two linear models that order search results and say which of them answer the question.

    python -m training.relevance

They learn from the "dev" questions, which the encoder and the ranker have not seen. EVIBOT_HOME must hold
the library that the cases point into.
"""

import json

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from bot.app import Evibot
from domain_data import FOLDER
from retrieval.search import hits as as_hits
from retrieval.search.relevance import Features
from training import cases
from training.search_examples import labels

Judged = list[tuple[Features, int | None]]  # 2 best, 1 relevant, 0 not, None unjudged


def judged_results(app: Evibot) -> list[Judged]:
    lists = []
    for case in cases.questions():
        grades, no_answer = labels(case), case.get("unanswerable") in ("near_miss", "invented")
        if case["split"] == "dev" and (
            "judged" in case or no_answer or (grades and "kind" in case and case["style"] == "lay")
        ):
            need, search = app.summarizer.interpreter.understand(case["text"]).need, app.summarizer.search
            hits = as_hits(search.ranked(need, search.shortlist(need)))
            marks = [[grades[name] for name in hit.record.identifiers if name in grades] for hit in hits]
            unjudged = 0 if no_answer else None
            lists.append(
                [(hit.features, max(m, default=unjudged)) for hit, m in zip(hits, marks, strict=True)]
            )
    return lists


def fit(rows: list[Features], marks: list[bool], weights: list[float], bias: bool) -> dict[str, float]:
    columns = DictVectorizer(sparse=False)
    model = LogisticRegression(C=3, fit_intercept=bias, max_iter=5000)
    model.fit(columns.fit_transform(rows), marks, weights)
    fitted = zip(columns.feature_names_, np.round(model.coef_[0], 3).tolist(), strict=True)
    return {"bias": round(float(np.ravel(model.intercept_)[0]), 3), **dict(fitted)}


def order_model(lists: list[Judged]) -> dict[str, float]:
    """From pairs within one list, of which one is known to be better."""
    rows, weights = [], []
    for listed in lists:
        pairs = [(a, b) for a, better in listed for b, worse in listed if (better or 0) > (worse or 0)]
        rows += [{name: float(a[name]) - b[name] for name in a} for a, b in pairs]
        weights += [len(pairs) ** -0.5 for _ in pairs]
    mirrored = [{name: -value for name, value in row.items()} for row in rows]
    return fit(rows + mirrored, [True] * len(rows) + [False] * len(rows), weights * 2, bias=False)


def direct_model(lists: list[Judged]) -> dict[str, float]:
    """A list with no answer in it counts double: that is where a mistake misleads."""
    known = [
        (features, grade > 0, 1.0 if any(other for _, other in listed) else 2.0)
        for listed in lists
        for features, grade in listed
        if grade is not None and not features["ruled_out"]
    ]
    rows, marks, weights = map(list, zip(*known, strict=True))
    return fit(rows, marks, weights, bias=True)


def write(lists: list[Judged]) -> None:
    models = {"order": order_model(lists), "direct": direct_model(lists)}
    (FOLDER / "weights/relevance.json").write_text(json.dumps(models, indent=1) + "\n")


if __name__ == "__main__":
    write(judged_results(Evibot()))
