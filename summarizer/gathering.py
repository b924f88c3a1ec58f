"""The articles that an answer may rest on: found by search, or chosen by the user."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from retrieval.abstracts import gist, subject
from retrieval.design import design
from retrieval.models import Encoder
from retrieval.records import Record
from retrieval.search import Hit
from retrieval.terms import Coverage
from retrieval.vocabulary import Vocabulary
from summarizer.findings.scope import scope
from summarizer.options import only_a_comparator
from summarizer.patient import Patient, misfits
from summarizer.question import Question
from summarizer.reader.purpose import at_cross_purposes
from summarizer.replies import say

DIRECT = 0.27  # the chance of studying the very question, below which a record is no answer
DIRECT_BY_WORDS = 0.6  # the same, where the vocabulary knows nothing in the question
ANOTHER_OPTION = 0.1  # enough beside an answer to an open question, if the title names the problem
RELATED = 0.04  # below which a record is not worth a mention
CLOSE = 0.7  # in log odds: search can hardly tell such a study from the best
STRAY = 0.25  # how far under the nearest article's similarity a given one must fall to be off the topic
SECOND_HAND = ("narrative review", "opinion", "case report")
BENCH = ("an animal study", "a laboratory study")


@dataclass(frozen=True)
class Gathered:
    records: tuple[Record, ...]  # best first
    related: tuple[Record, ...] = ()
    set_aside: dict[Record, str] = field(default_factory=dict)  # with the reason
    notes: tuple[str, ...] = ()
    caveat: str = ""  # said beside the verdict


def from_search(question: Question, hits: Sequence[Hit], vocabulary: Vocabulary) -> Gathered:
    if not question.about_effect and not question.need.terms("intervention"):
        hits = [hit for hit in hits if not _tests_a_drug(hit.record, vocabulary)]
    hits = [hit for hit in hits if not at_cross_purposes(question.text, subject(hit.record))]

    def studies_it(hit: Hit) -> bool:
        """Asked last, because it takes all of the record's findings."""
        return hit.direct <= ANOTHER_OPTION or not only_a_comparator(hit.record, question, vocabulary)

    needed = DIRECT if question.need.concepts("intervention", "problem", "outcome") else DIRECT_BY_WORDS
    if not (best := next((hit for hit in hits if hit.direct > needed and studies_it(hit)), None)):
        sides = [facet for facet in ("problem", "intervention") if question.need.concepts(facet)]
        near = (hit for hit in hits if hit.direct > RELATED and sides and hit.names(sides[0]))
        return Gathered((), tuple(hit.record for hit in filter(studies_it, near))[:3])
    others = [hit for hit in hits if hit is not best and _joins(hit, best, question) and studies_it(hit)]
    return Gathered(tuple(hit.record for hit in (best, *others)))


def _joins(hit: Hit, best: Hit, question: Question) -> bool:
    """A further study must plainly be on the same question, or its finding would pass for support or dissent."""
    if hit.design.name in SECOND_HAND and best.design.name not in SECOND_HAND:
        return False
    problem = "problem" if question.need.terms("problem") else "outcome"
    if question.form == "open":
        titled = (
            question.about_effect and question.need.concepts(problem) and hit.names(problem, "intervention")
        )
        return hit.direct > (ANOTHER_OPTION if titled else DIRECT)
    if question.about_effect and not question.names_a_problem:
        return False  # studies of one drug for different problems neither agree nor disagree
    as_likely = (
        hit.order > best.order - CLOSE
        and hit.direct > 0.5
        and (hit.names(problem) or not best.names(problem))
    )
    same_people = hit.names("population") or not best.names("population")
    return as_likely or (
        hit.direct > DIRECT and same_people and hit.names(problem, "intervention", "comparator")
    )


def _tests_a_drug(record: Record, vocabulary: Vocabulary) -> bool:
    """Such a study does not say how a disease arises, is diagnosed or runs its course."""
    return any(m.concept.kind == "drug" for m in vocabulary.find(scope(record, vocabulary).intervention))


def from_documents(
    question: Question, documents: Sequence[Record], encoder: Encoder, vocabulary: Vocabulary
) -> Gathered:
    """Nearest first, less any that is far from the question and names nothing that it asks about.

    Bench work is summarised, as what it is, only where the user gave no study of people, or asks what
    something is, which gets no verdict or grade.
    """
    defining = question.kind == "overview" and question.form == "open"
    of_people = any(not design(record).excluded for record in documents)
    allowed = (None,) if of_people and not defining else (None, *BENCH)
    barred = [record for record in documents if design(record).excluded not in allowed]
    records = list(dict.fromkeys(record for record in documents if record.text and record not in barred))
    notes = tuple(say("excluded", reason=design(r).excluded, title=subject(r)[:100]) for r in barred)
    if len(records) < 2:
        return Gathered(tuple(records), notes=notes)
    nearness = (
        encoder.encode([gist(r) for r in records], "document") @ encoder.encode([question.text], "query")[0]
    )
    terms = question.need.terms("intervention", "problem")
    kept = (
        record
        for near, record in sorted(zip(nearness.tolist(), records, strict=True), key=lambda pair: -pair[0])
        if near > nearness.max() - STRAY
        or Coverage(f"{record.title}. {record.text}", vocabulary).of_any(terms) > 0.5
    )
    return Gathered(tuple(kept), notes=notes)


def for_patient(
    found: Gathered, patient: Patient | None, question: Question, vocabulary: Vocabulary
) -> Gathered:
    reasons = misfits(found.records, patient, question.need.concepts(), vocabulary) if patient else {}
    return replace(
        found,
        records=tuple(record for record in found.records if record.key not in reasons),
        set_aside={record: reasons[record.key] for record in found.records if record.key in reasons},
    )


def on_own_kind(
    found: Gathered, patient: Patient | None, question: Question, vocabulary: Vocabulary
) -> Gathered:
    """An explanation has room for few articles. Asked of diabetes, it takes those on this patient's kind of it."""
    asked = set(question.need.concepts())
    held = filter(None, map(vocabulary.get, patient.conditions if patient else ()))
    kinds = {kind for kind in held if kind not in asked and asked & vocabulary.ancestors(kind)}
    own = tuple(
        record for record in found.records if kinds and kinds & Coverage(subject(record), vocabulary).implied
    )
    return replace(found, records=own or found.records)


def newer(found: Gathered, vocabulary: Vocabulary) -> Gathered:
    """Only what was published after the best source, or after its search."""
    if not found.records:
        return found
    best = found.records[0]
    since = best.searched or scope(best, vocabulary).searched or best.year or 0
    later = [record for record in found.records[1:] if (record.year or 0) > since]
    return Gathered(tuple(sorted(later, key=lambda record: -(record.year or 0))))
