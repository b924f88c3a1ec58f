"""The way of a question, from the user's words to a checked answer."""

from dataclasses import dataclass, replace
from functools import partial

from retrieval.library import Library
from retrieval.models import Models
from retrieval.search import Search
from retrieval.vocabulary import Vocabulary
from summarizer import declining, gathering, overview, pregnancy, reach, verdict
from summarizer import direction as directions
from summarizer.answer import Answer, Statement
from summarizer.composing import Composer, sources
from summarizer.explaining import Explainer, excerpts
from summarizer.findings import extract
from summarizer.gathering import Gathered
from summarizer.merging import Block, merge
from summarizer.opening import Opening
from summarizer.options import question_for
from summarizer.patient import Patient, combine, read_patient
from summarizer.query import Query
from summarizer.question import Interpreter, Question
from summarizer.question.understanding import own_words
from summarizer.reader.passage import BRIEF, FULL
from summarizer.reader.reading import Begun, Reading, begin, finish, has_findings
from summarizer.replies import say
from summarizer.roles import Role

ANSWERS = 0.4  # how likely a sentence must be to answer a question on causes, tests or outlook
MOST_STUDIES, MOST_DOCUMENTS = 5, 8  # that one answer reads


@dataclass(frozen=True)
class Case:
    """One question on its way."""

    query: Query
    question: Question
    role: Role
    patient: Patient | None
    composer: Composer

    @property
    def own_articles(self) -> bool:
        return self.query.documents is not None


class Summarizer:
    def __init__(
        self, library: Library, models: Models, vocabulary: Vocabulary, explainer: Explainer
    ) -> None:
        self.explainer = explainer
        self._library, self._models, self._vocabulary = library, models, vocabulary
        self.interpreter = Interpreter(vocabulary, library, models)
        self.search = Search(library, models, vocabulary)

    def answer(self, query: Query, role: Role) -> Answer:
        question = self.interpreter.understand(query.text, own_words(query.documents or ()))
        if reply := declining.not_a_question(question, query, self._vocabulary):
            return reply
        patient = self._patient(query, question)
        case = Case(
            query, question, role, patient, Composer(question, role, query.style, patient, self._vocabulary)
        )
        if question.wants_background and (answer := self._background(case)):
            return self._finish(answer, case, Gathered(()))
        found = self._fitting(case, question)
        if pregnancy.concerns(patient, question):
            found = pregnancy.own_studies_first(
                found, question, partial(self._fitting, case), self._vocabulary
            )
        answer = self._explanation(case, found) or self._findings(case, found) or self._background(case)
        return self._finish(answer or declining.no_evidence(question, query, role, found), case, found)

    def _patient(self, query: Query, question: Question) -> Patient | None:
        """The patient as given and as this message adds; failing both, the group that it asks about."""
        told = read_patient(query.text, self._vocabulary, self.interpreter.rewriter)
        groups = question.group if query.documents is None else ()
        return combine(query.patient, told) or Patient(groups=groups) or None

    def _fitting(self, case: Case, question: Question) -> Gathered:
        found = self._gather(replace(case, question=question))
        return gathering.for_patient(found, case.patient, question, self._vocabulary)

    def _gather(self, case: Case) -> Gathered:
        question, documents = case.question, case.query.documents
        if documents is not None:
            return gathering.from_documents(question, documents, self._models.encoder, self._vocabulary)
        if (
            question.kind == "overview"
            and not question.need.terms("outcome", "comparator")
            and not case.query.fetched
        ):
            return Gathered(())
        found = gathering.from_search(
            question, self.search.studies(question.need, case.query.fetched), self._vocabulary
        )
        return gathering.newer(found, self._vocabulary) if case.query.newest_first else found

    def _background(self, case: Case) -> Answer | None:
        """What handouts and introductions say. It has no grade, and never stands in for a verdict."""
        question, vocabulary = case.question, self._vocabulary
        if (
            case.own_articles
            or case.query.newest_first
            or not (question.wants_background or question.form == "open")
        ):
            return None
        records = overview.sources(question, self._library, self._models, vocabulary)
        parts = overview.overview(
            question, case.role, case.query.style, records, vocabulary, case.composer.writer
        )
        return Answer("answered", say("background"), parts, sources(parts)) if parts else None

    def _explanation(self, case: Case, found: Gathered) -> Answer | None:
        question = case.question
        if not case.own_articles or question.form != "open" or question.about_effect:
            return None
        found = gathering.on_own_kind(found, case.patient, question, self._vocabulary)
        if not (statements := self._explained(case, found)):
            return None
        part = case.composer.explanation(statements, found.records[:MOST_DOCUMENTS])
        summary = " ".join(statement.text for statement in part.statements)
        return Answer("answered", summary, (part,), sources([part]), grade=part.grade)

    def _explained(self, case: Case, found: Gathered) -> tuple[Statement, ...]:
        query, composer = case.query, case.composer
        as_given = [record for record in dict.fromkeys(query.documents or ()) if record in found.records]
        return composer.explained(
            self.explainer.explain(
                case.question.text, as_given, composer.count, self._vocabulary, query.summarizer
            )
        )

    def _findings(self, case: Case, found: Gathered) -> Answer | None:
        question, vocabulary = case.question, self._vocabulary
        if not (readings := self._read(case, found)):
            return None
        blocks = merge(readings, question, case.patient, vocabulary)[: case.role.options]
        first, parts = blocks[0], tuple(case.composer.part(block, len(blocks) == 1) for block in blocks)
        said = verdict.yes_or_no(question, first.lead, [held.reading for held in first.positions])
        direction = directions.direction(question, first.lead, readings, vocabulary)
        summary = Opening(question, case.role, case.composer.writer, vocabulary).of(
            blocks, said, direction, case.own_articles
        )
        summary = " ".join(filter(None, [summary, reach.limit(first, question), found.caveat]))
        if explained := self._in_support(first, case, found):
            parts = (excerpts.led_by(explained, parts[0]),)
            summary = " ".join([summary, *(s.text for s in parts[0].statements[: len(explained)])])
        elif question.form != "direction" and (not question.about_effect or case.own_articles):
            summary += f" {parts[0].statements[0].text}"
        elif len(parts) == 1:
            summary += f" {parts[0].standing}"
        cited = sources(parts, [first.lead.reading.record, *found.records])
        notes = (*_currency(first), case.role.wording["closing"])
        return Answer(
            "answered", summary, parts, cited, first.effect, direction, said, first.grading.grade, notes
        )

    def _in_support(self, block: Block, case: Case, found: Gathered) -> list[Statement]:
        closed = case.own_articles and case.question.form in ("yes_no", "choice")
        if not closed or not all(map(excerpts.is_excerpt, found.records)):
            return []
        return excerpts.agreeing(self._explained(case, found), block.effect, self._vocabulary)

    def _read(self, case: Case, found: Gathered) -> list[Reading]:
        """The best study closely and the next ones briefly; the user's own all closely."""
        question, reader, vocabulary = case.question, self._models.reader, self._vocabulary
        begun: list[Begun] = []
        for record in filter(
            has_findings, found.records[: MOST_DOCUMENTS if case.own_articles else MOST_STUDIES]
        ):
            budget = FULL if case.own_articles or not begun else BRIEF
            text = question_for(record, question, vocabulary)
            begun.append(
                begin(text, record, reader, vocabulary, budget, question.form in ("yes_no", "choice"))
            )
        studies = [extract(one.record, vocabulary) for one in begun]  # while the reader works
        readings: list[Reading] = []
        for one, study in zip(begun, studies, strict=True):
            if reading := finish(one, study, len(readings)):
                readings.append(reading)
        if case.question.form == "direction":
            return [r for r in readings if directions.reports(case.question, r, self._vocabulary)]
        if case.own_articles or case.question.about_effect:
            return readings
        return [reading for reading in readings if reading.answers[0] > ANSWERS]

    def _finish(self, answer: Answer, case: Case, found: Gathered) -> Answer:
        aside = (case.composer.set_aside(*item) for item in list(found.set_aside.items())[:MOST_DOCUMENTS])
        set_aside = tuple(filter(None, aside))
        readings = (say("read_as", word=r.word, meaning=r.meaning) for r in case.question.readings)
        checked = None if case.own_articles else self._library.store.note("checked")
        notes = (
            *readings,
            *found.notes,
            *case.composer.writer.notes(),
            *answer.notes,
            checked and say("checked", date=checked),
        )
        return replace(
            answer,
            set_aside=set_aside,
            notes=tuple(filter(None, notes)),
            headings={"harm": case.role.wording["harms"], "disagreement": say("disagrees")},
            topic=case.question.topic,
        )


def _currency(block: Block) -> tuple[str, ...]:
    reading = block.lead.reading
    if year := reading.record.searched or reading.study.searched:
        return (say("searched", year=year),)
    return (say("published", year=reading.record.year),) if reading.record.year else ()
