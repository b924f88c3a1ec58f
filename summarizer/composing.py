"""Fill the role's template: each part of the answer, worded for the reader and checked."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from retrieval.abstracts import subject
from retrieval.design import design
from retrieval.records import Record
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Effect, Part, SetAside, Source, Statement
from summarizer.findings import extract
from summarizer.grading import Evidence, Grading, grade
from summarizer.merging import Block
from summarizer.opening import capital, outcome_key
from summarizer.patient import Patient, population, touches
from summarizer.query import Style
from summarizer.question import Question
from summarizer.replies import say
from summarizer.roles import Language, Role
from summarizer.selection import Shown, select
from summarizer.verify import quotable, verified
from summarizer.wording import Writer

LANGUAGES: tuple[Language, ...] = ("plain", "explained", "technical")
EFFECTS: dict[str | None, Effect] = {
    effect: effect for effect in ("benefit", "no_benefit", "harm", "uncertain")
}
EXTRA_JUSTIFICATIONS = {-1: -1, 0: 0, 1: 2}


def source(record: Record) -> Source:
    return Source(record, design(record).name, subject(record)[:200])


def sources(parts: Iterable[Part], best_first: Sequence[Record] = ()) -> tuple[Source, ...]:
    cited = {c.record.key: c.record for part in parts for s in part.statements for c in s.citations}
    ordered = {record.key: record for record in best_first if record.key in cited} | cited
    return tuple(map(source, ordered.values()))


class Composer:
    """Words one answer for one reader."""

    def __init__(
        self, question: Question, role: Role, style: Style, patient: Patient | None, vocabulary: Vocabulary
    ) -> None:
        self._question, self._role, self._style = question, role, style
        self._patient, self._vocabulary = patient, vocabulary
        self._language = LANGUAGES[min(2, max(0, LANGUAGES.index(role.language) + style.level))]
        self.writer = Writer(vocabulary, self._language, style.numbers)
        self.count = max(1, role.justifications + EXTRA_JUSTIFICATIONS[style.length])

    def part(self, block: Block, alone: bool) -> Part:
        count = self.count if alone else max(1, self.count - 1)
        shown = select(block, self._question, count, self._language == "plain", self._vocabulary)
        shown.sort(key=lambda item: self._place(item, block))
        statements = tuple(self._statement(item, block) for item in shown)
        label = self._role.wording[block.grading.grade]
        if block.option.name and block.effect:
            label = f"{say('short_' + outcome_key(block, self._question))} {label}"
        heading = capital(self.writer.name(block.option.name))
        return Part(
            heading, statements, block.effect, block.grading.grade, self._reason(block.grading), label
        )

    def explained(self, written: Sequence[Statement]) -> tuple[Statement, ...]:
        return tuple(verified(self._background(statement), self._vocabulary) for statement in written)

    def _background(self, written: Statement) -> Statement:
        text = self.writer.sentence(written.text) if self._language == "plain" else written.text
        kind = design(written.citations[0].record)
        return replace(written, text=text, purpose="background", context=kind.name if kind.excluded else "")

    def explanation(self, statements: tuple[Statement, ...], records: Sequence[Record]) -> Part:
        """Sentences that explain. They are graded together, unless they only say what something is."""
        if self._question.kind == "overview":
            return Part("", statements)
        studies = {record: extract(record, self._vocabulary) for record in records}
        grading = grade(
            [Evidence(r, study, study.findings) for r, study in studies.items()], self._question.kind
        )
        return Part(
            "", statements, None, grading.grade, self._reason(grading), self._role.wording[grading.grade]
        )

    def set_aside(self, record: Record, reason: str) -> SetAside | None:
        """What a study in other people concluded, and any harm that it found, which stays in view."""
        study = extract(record, self._vocabulary)
        findings = [finding for finding in study.findings if quotable(finding.citation)]
        if not findings:
            return None
        main = min(findings, key=lambda finding: (finding.part != "conclusion", not finding.stance))
        harms = [Shown(finding, study, "harm") for finding in findings if finding.stance == "harm"]
        harms.sort(key=lambda item: (not self._touches(item), item.finding.part != "conclusion"))
        statement = self._statement(Shown(main, study, "evidence"))
        return SetAside(source(record), reason, statement, tuple(map(self._statement, harms[:1])))

    def _touches(self, item: Shown) -> bool:
        return bool(self._patient and touches(item.finding, self._patient, self._vocabulary))

    def _place(self, item: Shown, block: Block) -> tuple[int, float, float]:
        """Harms that touch the patient lead the harms. Liking orders only other sources of equal strength."""
        if item.purpose == "harm":
            return 3, not self._touches(item), 0
        if item.purpose == "disagreement" or item.study is block.lead.reading.study:
            return 2 * (item.purpose == "disagreement"), 0, 0
        record = item.finding.citation.record
        return 1, -design(record).strength, -self._style.sources.get(record.key, 0.0)

    def _statement(self, item: Shown, block: Block | None = None) -> Statement:
        finding, record = item.finding, item.finding.citation.record
        effect = EFFECTS.get(finding.stance)
        if block and finding is block.lead.finding:
            grading, effect = block.grading, block.effect
        else:
            grading = grade([Evidence(record, item.study, (finding,))], self._question.kind)
        worded = self.writer.finding(finding, item.study)
        statement = Statement(
            worded.text,
            tuple(found.citation for found in (finding, *item.repeats)),
            item.purpose,
            grading.grade,
            self._reason(grading),
            effect,
            finding.outcome,
            finding.estimates[0] if finding.estimates else None,
            finding.risk,
            worded.computed,
        )
        if (
            not block
            or item.study is not block.lead.reading.study
            or (self._patient and item.purpose == "harm")
        ):
            who = population(record, self._vocabulary)
            statement = replace(statement, context=design(record).name + (who and f", in {who}"))
        return verified(statement, self._vocabulary)

    def _reason(self, grading: Grading) -> str:
        return grading.plain_reason if self._language == "plain" else grading.reason
