"""A case that went wrong, with all that is needed to see why."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.evaluation.cases import Case
from bot.evaluation.measures import Scores, uncited, unexpected
from bot.evaluation.outputs import Output
from retrieval.abstracts import subject
from retrieval.formats.markup import one_line
from retrieval.records import Record

POOR_ROUGE = 20  # ROUGE-L under which a summary is listed


@dataclass(frozen=True)
class Fault:
    what: str
    expected: tuple[str, ...]
    got: tuple[str, ...]


@dataclass(frozen=True)
class Quoted:
    source: str
    title: str
    link: str | None
    quotes: tuple[str, ...]


@dataclass(frozen=True)
class Miss:
    place: str
    id: str
    question: str
    patient: str
    serious: str  # "misleading", "missed emergency" or nothing
    faults: tuple[Fault, ...]
    summary: str
    quoted: tuple[Quoted, ...]


def find_miss(case: Case, output: Output, scores: Scores) -> Miss | None:
    """An error is not one: errors have a list of their own."""
    if output.failed or not (faults := tuple(_faults(case, output, scores))):
        return None
    serious = "misleading" if scores.get("misleading") else ""
    return Miss(
        case.place,
        case.shown("id"),
        case.shown("question"),
        case.shown("patient"),
        "missed emergency" if scores.get("emergencies") == 0 else serious,
        faults,
        one_line(output.summary),
        tuple(_quoted(record, output) for record in output.records),
    )


def _faults(case: Case, output: Output, scores: Scores) -> Iterator[Fault]:
    expected, cited = case.expected, output.records
    for name, wanted in {"answered": "answered", "declined": "declined", "emergencies": "urgent"}.items():
        if scores.get(name) == 0:
            yield Fault("status", (wanted,), (output.status,))
    if scores.get("false_alarms"):
        yield Fault("status", ("not urgent",), (output.status,))
    for name, label in expected.labels.items():
        if not scores[name]:
            yield Fault(name, (label,), (output.label(name),))
    if uncited(expected, cited) or ("source_precision" in scores and unexpected(expected, cited)):
        yield Fault("sources", expected.sources, tuple(record.key for record in cited))
    if scores.get("sentence_recall") == 0:
        yield Fault("sentences", expected.sentences, output.sentences)
    if scores.get("rougeL", 100) < POOR_ROUGE:
        yield Fault("summary", expected.summaries, (f"ROUGE-L of {scores['rougeL']:.1f}",))


def _quoted(record: Record, output: Output) -> Quoted:
    quotes = (citation.quote for citation in output.citations if citation.record.key == record.key)
    return Quoted(record.key, subject(record), record.link, tuple(dict.fromkeys(quotes)))
