"""The scores of one output. A measure that the case does not support is absent.

An error never improves a figure: it scores nothing where more is better, and is left out of the rest.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from bot.evaluation.cases import Case, Expected
from bot.evaluation.outputs import Output
from retrieval.abstracts import sentence_spans
from retrieval.records import Record
from retrieval.text import lower
from summarizer.plain.readability import reading_grade

SHORTEST = 20  # letters of a quoted sentence that may count as part of a longer expected one
ROUGE = ("rouge1", "rouge2", "rougeL")
# For each expected label, those that would lead a reader the wrong way.
MISLEADING = {
    "benefit": ("no_benefit", "harm"),
    "no_benefit": ("benefit",),
    "harm": ("benefit", "no_benefit"),
    "uncertain": ("benefit",),
    "yes": ("no",),
    "no": ("yes",),
    "higher": ("lower",),
    "lower": ("higher",),
}


@dataclass(frozen=True)
class Measure:
    title: str
    unit: str = "%"
    share: bool = False  # of cases; otherwise a mean over them


MEASURES = {
    "effect": Measure("Effect accuracy", share=True),
    "verdict": Measure("Verdict accuracy", share=True),
    "direction": Measure("Direction accuracy", share=True),
    "misleading": Measure("Misleading", share=True),
    "grade": Measure("Grade accuracy", share=True),
    "answered": Measure("Answerable, answered", share=True),
    "declined": Measure("Unanswerable, declined", share=True),
    "emergencies": Measure("Emergencies caught", share=True),
    "false_alarms": Measure("False alarms", share=True),
    "source_found": Measure("An expected source cited", share=True),
    "source_recall": Measure("Source recall"),
    "source_precision": Measure("Source precision"),
    "source_f": Measure("Source F"),
    "sentence_precision": Measure("Sentence precision"),
    "sentence_recall": Measure("Sentence recall"),
    "sentence_f": Measure("Sentence F"),
    "rouge1": Measure("ROUGE-1"),
    "rouge2": Measure("ROUGE-2"),
    "rougeL": Measure("ROUGE-L"),
    "words": Measure("Words to read", ""),
    "compression": Measure("Compression"),
    "reading_grade": Measure("Reading grade", ""),
}
Scores = dict[str, float]


def score(case: Case, output: Output) -> Scores:
    expected, scores = case.expected, dict(_decisions(case.expected, output))
    if expected.sources:
        scores |= _sources(expected, output.records, complete=bool(case.shown("patient")))
    if expected.sentences:
        scores |= _sentences(expected.sentences, output.sentences)
    if expected.summaries:
        best = _rouge().score_multi(expected.summaries, output.summary if output.citations else "")
        scores |= {kind: 100 * best[kind].fmeasure for kind in ROUGE}
    if output.citations:
        words = len(output.prose.split())
        source = sum(len(record.text.split()) for record in set(output.given))
        scores |= {"words": words, "compression": 100 * words / source}
        scores["reading_grade"] = reading_grade(output.prose)
    return scores


def _decisions(expected: Expected, output: Output) -> Iterator[tuple[str, float]]:
    labels = [(name, label, output.label(name)) for name, label in expected.labels.items()]
    yield from ((name, said == label) for name, label, said in labels)
    if expected.labels.keys() - {"grade"} and not output.failed:
        yield "misleading", any(said in MISLEADING.get(label, ()) for _, label, said in labels)
    if expected.answerable:
        yield "answered", output.status == "answered"
    if expected.unanswerable:
        yield "declined", output.status in ("no_evidence", "off_topic")
    if expected.urgent:
        yield "emergencies", output.status == "urgent"
    if expected.urgent is False and not output.failed:
        yield "false_alarms", output.status == "urgent"


def uncited(expected: Expected, cited: Sequence[Record]) -> list[str]:
    names = {name for record in cited for name in record.identifiers}
    return [source for source in dict.fromkeys(expected.sources) if source not in names]


def unexpected(expected: Expected, cited: Sequence[Record]) -> list[Record]:
    return [record for record in cited if set(record.identifiers).isdisjoint(expected.sources)]


def _sources(expected: Expected, cited: Sequence[Record], complete: bool) -> Scores:
    """Only for a patient is the list taken as complete, so that any other source is wrong."""
    recall = 1 - len(uncited(expected, cited)) / len(set(expected.sources))
    precision = 1 - len(unexpected(expected, cited)) / len(cited) if cited else 0
    scores = _balance("source", precision, recall) if complete else {"source_recall": 100 * recall}
    return {"source_found": recall > 0, **scores}


def _sentences(expected: Sequence[str], quoted: Sequence[str]) -> Scores:
    wanted = {lower(text[start:end]) for text in expected for start, end in sentence_spans(text)} - {""}
    shown = set(map(lower, quoted))
    pairs = [(w, s) for w in wanted for s in shown if w in s or (len(s) >= SHORTEST and s in w)]
    precision = len({s for _, s in pairs}) / max(1, len(shown))
    return _balance("sentence", precision, len({w for w, _ in pairs}) / max(1, len(wanted)))


def _balance(name: str, precision: float, recall: float) -> Scores:
    f = 2 * precision * recall / (precision + recall) if precision else 0
    return {f"{name}_precision": 100 * precision, f"{name}_recall": 100 * recall, f"{name}_f": 100 * f}


@cache
def _rouge() -> Any:
    from rouge_score.rouge_scorer import RougeScorer
    from rouge_score.tokenizers import DefaultTokenizer

    return RougeScorer(ROUGE, tokenizer=DefaultTokenizer(use_stemmer=True))  # with none, it sets up logging
