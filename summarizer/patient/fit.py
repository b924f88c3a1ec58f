"""Which studies fit a patient, and which harms concern them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from retrieval.records import Record
from retrieval.vocabulary import Concept, Vocabulary
from summarizer.findings import Finding
from summarizer.patient.ages import Ages
from summarizer.patient.model import OLDEST, Patient
from summarizer.patient.passages import families
from summarizer.patient.populations import Population, people_with, studied
from summarizer.patient.words import STUDIES

_WORDING = STUDIES["wording"]
_CHILDBEARING = Ages(*STUDIES["childbearing"])


def misfits(
    records: Sequence[Record],
    patient: Patient | None,
    question_concepts: Iterable[Concept],
    vocabulary: Vocabulary,
) -> dict[str, str]:
    """Record.key to the reason, for each study that does not fit the patient.

    A known difference always counts. A study only of people with some other condition counts when the
    patient is described well enough for it to have been mentioned, and other studies remain.
    """
    if not patient:
        return {}
    asked = [*question_concepts, *_shared_problems(records, vocabulary)]
    named = [*_concepts(_history(patient), vocabulary), *asked]
    has = _implied(named, vocabulary)
    open_kinds = _open_kinds(named, has, vocabulary)
    certain, likely = {}, {}
    for record in records:
        people = studied(record, vocabulary)
        choices = [*people.marks, *([people.treated] if _telling(people, asked, vocabulary) else [])]
        lacking = [c[0] for c in choices if not any(_meets(one, has, open_kinds, vocabulary) for one in c)]
        denied = [c for c in lacking if families([c], vocabulary).intersection(patient.ruled_out)]
        if whom := _other_people(people, patient, has) or next(map(people_with, denied), ""):
            certain[record.key] = _WORDING["reason"].format(whom)
        elif lacking and _well_described(patient, asked):
            likely[record.key] = _WORDING["reason"].format(people_with(lacking[0]))
    others_remain = any(record.key not in certain and record.key not in likely for record in records)
    return certain | likely if others_remain else certain


def touches(finding: Finding, patient: Patient | None, vocabulary: Vocabulary) -> bool:
    """Whether a harm names the patient's conditions, medicines or age, or is one that they are prone to."""
    if not patient:
        return False
    own, age = _concepts((*_history(patient), *patient.allergies), vocabulary), _ages(patient)
    groups = {name for name, (low, high) in STUDIES["ages"].items() if low <= age.low and age.high <= high}
    has = (_implied(own, vocabulary) | {name for name in groups if "woman" not in name}) - {"adult"}
    prone = {harm for name in has for harm in STUDIES["prone_to"].get(name, ())} | {c.name for c in own}
    named = [mention.concept for mention in vocabulary.find(finding.text)]
    return any(concept.name in has for concept in named) or bool(families(named, vocabulary) & prone)


def _shared_problems(records: Sequence[Record], vocabulary: Vocabulary) -> list[Concept]:
    """A disease that most of the studies name is the question's problem, whatever the user called it."""
    counts = Counter(
        c for record in records for c in studied(record, vocabulary).named if c.kind == "disease"
    )
    return [concept for concept, count in counts.items() if count > max(2, len(records) * 2 / 3)]


def _history(patient: Patient) -> tuple[str, ...]:
    pregnancy = ("pregnancy",) if patient.pregnant else ()
    return (*patient.conditions, *patient.medicines, *patient.procedures, *patient.groups, *pregnancy)


def _concepts(names: Iterable[str], vocabulary: Vocabulary) -> list[Concept]:
    return [concept for name in names if (concept := vocabulary.get(name))]


def _implied(named: list[Concept], vocabulary: Vocabulary) -> set[str]:
    """All that is true of someone who has these: their classes, and what follows from them."""
    names = families(named, vocabulary)
    following = [other for name in names for other in STUDIES["implies"].get(name, ())]
    following += [need for name, need in STUDIES["requires"].items() if name in names]
    return names | families(_concepts(following, vocabulary), vocabulary)


def _open_kinds(named: list[Concept], has: set[str], vocabulary: Vocabulary) -> set[str]:
    """Someone with "diabetes" may have any kind of it, unless they are known to have type 1."""
    known = _concepts(has.difference(STUDIES["usual_kinds"]), vocabulary)
    names = {name for concept in named for name in (concept.name, *STUDIES["implies"].get(concept.name, ()))}
    return names - {parent for concept in known for parent in concept.parents}


def _meets(mark: Concept, has: set[str], open_kinds: set[str], vocabulary: Vocabulary) -> bool:
    usual = mark.name in STUDIES["usual_kinds"] and has.intersection(mark.parents[:1])
    return bool(mark.name in has or usual or families([mark], vocabulary) & open_kinds)


def _telling(people: Population, asked: list[Concept], vocabulary: Vocabulary) -> bool:
    """What a study treats says who was in it, when the question names a wider problem or none."""
    problems = {c.name for c in asked if c.kind in ("disease", "finding")} - set(STUDIES["no_problem"])
    narrower = all(families([concept], vocabulary) & problems for concept in people.treated)
    return bool(people.treated and asked) and (narrower or not problems)


def _well_described(patient: Patient, asked: list[Concept]) -> bool:
    """An age, or two other facts beside the question's own problem."""
    history = {*_history(patient), *patient.ruled_out} - {c.name for c in asked} - {"adult"}
    return patient.age is not None or len(history) + (patient.sex is not None) >= 2


def _ages(patient: Patient) -> Ages:
    """The youngest and oldest that the patient is likely to be."""
    if patient.age is not None:
        return Ages(patient.age, patient.age)
    known = STUDIES["ages"] | STUDIES["spoken_ages"]
    spans = [Ages(*known[group]) for group in _history(patient) if group in known]
    return min(spans, key=lambda span: span.high - span.low, default=Ages(0, OLDEST))


def _other_people(people: Population, patient: Patient, has: set[str]) -> str:
    """The study's people, if the patient is known not to be one of them."""
    age = _ages(patient)
    cannot_be = patient.sex == "male" or not age.overlaps(_CHILDBEARING)
    not_pregnant = cannot_be or patient.pregnant is False or has & {"postpartum", "postmenopausal woman"}
    if people.pregnant and not_pregnant and "pregnancy" not in has:
        return str(_WORDING["pregnant"])
    if people.pregnant is False and (patient.pregnant or "pregnancy" in patient.groups):
        return str(_WORDING["not_pregnant"])
    if people.sex and patient.sex and people.sex != patient.sex and not people.pregnant:
        return str(_WORDING[people.sex])
    return people.ages.words if people.ages and not age.overlaps(people.ages) else ""
