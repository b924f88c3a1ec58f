"""The figures of a run, as the terminal, the JSON and the page all show them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from bot.app import Evibot
from bot.evaluation import intervals
from bot.evaluation.cases import LABELS, Case, Cases
from bot.evaluation.intervals import Interval
from bot.evaluation.measures import MEASURES, Scores, score
from bot.evaluation.misses import Miss, find_miss
from bot.evaluation.outputs import Output
from bot.evaluation.running import Result
from retrieval.formats.markup import one_line
from summarizer.answer import Effect, Grade, Verdict

_ORDER = (*get_args(Verdict), *get_args(Grade), "higher", "lower", "same", *get_args(Effect))


@dataclass(frozen=True)
class Figure:
    title: str
    unit: str
    n: int
    score: Interval


@dataclass(frozen=True)
class Compared:
    """One measure, on the cases where every arm has it."""

    title: str
    unit: str
    n: int
    scores: Mapping[str, Interval]
    differences: Mapping[str, Interval]  # each later arm less the first


@dataclass(frozen=True)
class Comparison:
    title: str
    cases: int
    arms: tuple[str, ...]
    measures: Mapping[str, Compared]


@dataclass(frozen=True)
class Failure:
    place: str
    id: str
    question: str
    cause: str


@dataclass(frozen=True)
class Report:
    name: str
    cases: int
    summarizer: str
    notes: tuple[str, ...]
    measures: Mapping[str, Figure]
    confusion: Mapping[str, Mapping[str, Mapping[str, int]]]  # label's name -> expected -> got -> cases
    comparisons: Mapping[str, Comparison]
    errors: tuple[Failure, ...]
    misses: tuple[Miss, ...]  # the serious ones first


def build_report(app: Evibot, cases: Cases, results: Sequence[Result]) -> Report:
    scored = [(result, score(result.case, result.output)) for result in results]
    misses = filter(None, (find_miss(result.case, result.output, scores) for result, scores in scored))
    comparisons = {
        "summarizers": _compare("Summarisers", [(r.case, r.summarizers) for r in results if r.summarizers]),
        "tailoring": _compare(
            "Tailoring to the patient", [(r.case, r.tailoring) for r in results if r.tailoring]
        ),
    }
    return Report(
        cases.name,
        len(results),
        app.settings.summarizer,
        (*map(one_line, cases.notes), *_absent_sources(app, results)),
        dict(_figures(scored)),
        {name: table for name in LABELS if (table := _confusion(name, results))},
        {name: comparison for name, comparison in comparisons.items() if comparison.measures},
        tuple(_failure(result) for result in results if result.errors),
        tuple(sorted(misses, key=lambda miss: not miss.serious)),
    )


def _figures(scored: Sequence[tuple[Result, Scores]]) -> Iterator[tuple[str, Figure]]:
    for name, measure in MEASURES.items():
        groups: dict[str, list[float]] = {}
        for result, scores in scored:
            if name in scores:  # each role is written at a level of its own, so one mean would hide them
                role = (result.case.shown("role") or "consumer") if name == "reading_grade" else ""
                groups.setdefault(role, []).append(scores[name])
        for role, values in sorted(groups.items()):
            n, title = len(values), f"{measure.title}, {role}" if role else measure.title
            found = intervals.share(int(sum(values)), n) if measure.share else intervals.mean(values)
            yield f"{name}.{role}" if role else name, Figure(title, measure.unit, n, found)


def _confusion(name: str, results: Sequence[Result]) -> dict[str, dict[str, int]]:
    labelled = (result for result in results if name in result.case.expected.labels)
    counts = Counter((result.case.expected.labels[name], result.output.label(name)) for result in labelled)
    columns = _in_order(label for pair in counts for label in pair)
    return {row: {got: counts[row, got] for got in columns} for row in _in_order(row for row, _ in counts)}


def _in_order(labels: Iterable[str]) -> list[str]:
    return sorted(set(labels), key=lambda label: ([*_ORDER, label].index(label), label))


def _compare(title: str, outputs: Sequence[tuple[Case, Mapping[str, Output]]]) -> Comparison:
    scored = [{arm: score(case, output) for arm, output in arms.items()} for case, arms in outputs]
    arms, measures = tuple(scored[0]) if scored else (), {}
    for name, measure in MEASURES.items():
        paired = [case for case in scored if all(name in scores for scores in case.values())]
        if paired and not measure.share:
            values = {arm: [case[arm][name] for case in paired] for arm in arms}
            means = {arm: intervals.mean(values[arm]) for arm in arms}
            differences = {arm: intervals.difference(values[arm], values[arms[0]]) for arm in arms[1:]}
            measures[name] = Compared(measure.title, measure.unit, len(paired), means, differences)
    return Comparison(title, len(scored), arms, measures)


def _failure(result: Result) -> Failure:
    case = result.case
    return Failure(case.place, case.shown("id"), case.shown("question"), one_line(" ".join(result.errors)))


def _absent_sources(app: Evibot, results: Sequence[Result]) -> list[str]:
    """No search can find these, so they cap the recall."""
    searched = (r.case for r in results if r.case.documents is None and r.case.row.get("documents") is None)
    wanted = {source for case in searched for source in case.expected.sources}
    absent = sum(not app.library.store.named([source]) for source in wanted)
    return [f"Expected sources that are not in the library: {absent:,} of {len(wanted):,}."] if absent else []
