"""Each case is answered as a batch would answer it, and again for each comparison that it can inform."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.app import Evibot
from bot.evaluation.cases import Case
from bot.evaluation.outputs import Output, of_answer, of_search
from bot.requests import parse_query
from retrieval.errors import EvibotError
from retrieval.formats.markup import tidy
from retrieval.records import Record
from summarizer.explaining.excerpts import is_excerpt
from summarizer.pipeline import MOST_STUDIES
from summarizer.query import Method, Query
from summarizer.question import MAX_CHARACTERS, Question
from summarizer.question.understanding import own_words


@dataclass(frozen=True)
class Result:
    """Each comparison starts with the output that the owner's settings give."""

    case: Case
    output: Output
    summarizers: Mapping[str, Output] = field(default_factory=dict)
    tailoring: Mapping[str, Output] = field(default_factory=dict)

    @property
    def errors(self) -> tuple[str, ...]:
        others = (
            f"{name}: {output.summary}"
            for name, output in {**self.summarizers, **self.tailoring}.items()
            if output.failed and output.summary != self.output.summary
        )
        return (*([self.output.summary] if self.output.failed else []), *others)


def run(app: Evibot, case: Case, methods: Sequence[Method]) -> Result:
    if case.error:
        return Result(case, Output("error", case.error))
    try:
        query = parse_query(case.row, app)
    except EvibotError as error:
        return Result(case, Output("error", str(error)))
    if case.documents is not None:
        query = replace(query, documents=case.documents)
    result = Result(case, _answer(app, query))
    if result.output.status == "urgent":
        return result
    try:
        return replace(
            result,
            summarizers=_summarizers(app, query, result, methods),
            tailoring=_tailoring(app, query, result.output),
        )
    except Exception as error:  # as in `Evibot.answer`: one question's fault must not end the run
        cause = str(error) if isinstance(error, EvibotError) else type(error).__name__
        return result if result.output.failed else Result(case, Output("error", f"Comparing failed: {cause}"))


def _answer(app: Evibot, query: Query) -> Output:
    return of_answer(app.answer(query), query.documents)


def _understood(app: Evibot, query: Query) -> Question:
    text = tidy(query.text[:MAX_CHARACTERS])
    return app.summarizer.interpreter.understand(text, own_words(query.documents or ()))


def _explained(question: Question, documents: Sequence[Record]) -> bool:
    """Whether a summariser can have a hand in the answer."""
    if question.form == "open":
        return not question.about_effect
    return question.form != "direction" and any(map(is_excerpt, documents))


def _summarizers(app: Evibot, query: Query, result: Result, methods: Sequence[Method]) -> dict[str, Output]:
    own, expected = app.settings.summarizer, result.case.expected
    others = [method for method in dict.fromkeys(methods) if method != own]
    if not (others and query.documents and (expected.summaries or expected.sentences)):
        return {}
    if not _explained(_understood(app, query), query.documents):
        return {}
    return {own: result.output, **{m: _answer(app, replace(query, summarizer=m)) for m in others}}


def _tailoring(app: Evibot, query: Query, tailored: Output) -> dict[str, Output]:
    """All three stand in for the same abstracts, so that their compression can be compared."""
    if query.patient is None:
        return {}
    found = query.documents
    if found is None:
        hits = app.summarizer.search.studies(_understood(app, query).need)
        found = tuple(hit.record for hit in hits[:MOST_STUDIES])
    generic, search = _answer(app, replace(query, patient=None)), of_search(found)
    arms = {"tailored": tailored, "generic": generic, "search alone": search}
    return {arm: replace(output, given=search.given or output.given) for arm, output in arms.items()}
