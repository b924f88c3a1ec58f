"""What FHIR and C-CDA share: dates, and the names that they give to coded entries."""

import re
from collections.abc import Iterable
from datetime import date

from retrieval.errors import EvibotError
from retrieval.vocabulary import Vocabulary
from summarizer.patient.details import Details
from summarizer.patient.model import OLDEST

LONGEST_NAME, READ_OF_A_NAME = 80, 300  # characters
MOST_ENTRIES = 20_000
ALL_NAMES, LEAST_NAME = 2_000_000, 20  # characters in all, and how many the shortest name counts for
Coded = tuple[str, Iterable[str], str]  # an entry's field, its names and its state
_KINDS = {
    "conditions": ("disease", "finding", "population"),
    "medicines": ("drug",),
    "procedures": ("procedure",),
    "allergies": ("drug",),
}
_NOT_HAD = re.compile(
    r"no\b|none\b|unknown|family history|(?:at )?risk|suspected|exposure|screening|.*\bnot\b", re.I
)
_ALLERGY_WORDS = re.compile(r"^(?:allerg(?:y|ic)|intolerance) to | (?:allergy|intolerance)$")


def day(stamp: str) -> date | None:
    """From "2019", "2019-03-04T10:00" or "20190304"."""
    parts = re.match(r"(\d{4})(?:-?(\d\d)(?:-?(\d\d))?)?(?![/.-]\d\d?[/.])", stamp.strip())
    try:
        return date(int(parts[1]), int(parts[2] or 1), int(parts[3] or 1)) if parts else None
    except ValueError:
        return None


def is_past(stamp: str) -> bool:
    return (day(stamp) or date.max) < date.today()


def age(born: str, died: str = "") -> float | None:
    if not born:
        return None
    birth, end = day(born), day(died) or date.today()
    if birth is None or birth > end:
        raise EvibotError("The record's date of birth is not a date in the past.")
    whole = end.year - birth.year - ((end.month, end.day) < (birth.month, birth.day))
    return float(min(whole, OLDEST)) if whole >= 2 else (end - birth).days / 365


def check_count(entries: float) -> None:
    if entries > MOST_ENTRIES:
        raise EvibotError(f"That record has more than {MOST_ENTRIES:,} coded entries.")


def details_of(entries: Iterable[Coded], vocabulary: Vocabulary) -> Details:
    """A long record repeats its entries at every visit, and each is read once."""
    distinct, size = dict[tuple[str, tuple[str, ...], str], None](), 0
    for field, names, state in entries:
        cut = []
        for name in names:
            if (size := size + min(max(len(name), LEAST_NAME), READ_OF_A_NAME)) > ALL_NAMES:
                raise EvibotError(
                    f"The names of that record's entries come to more than {ALL_NAMES:,} characters."
                )
            cut += [name[:READ_OF_A_NAME]] if name.strip() else []
        distinct[field, tuple(cut), state] = None
    details = Details(vocabulary)
    # What is over goes first, so that a medicine stopped at one dose and taken at another is taken.
    for field, kept, state in sorted(distinct, key=lambda entry: entry[2] == "present"):
        _add_named(details, vocabulary, field, [" ".join(name.split()) for name in kept], state)
    return details


def _add_named(details: Details, vocabulary: Vocabulary, field: str, names: list[str], state: str) -> None:
    """Adds an entry by the first of its names that the vocabulary knows, or else as it is written."""
    if not names or _NOT_HAD.match(names[0]):
        return
    for name in names:
        if concepts := [m.concept for m in vocabulary.find(name) if m.concept.kind in _KINDS[field]]:
            # "Childhood asthma" says when it began, and not how old the patient is.
            kept = [
                c
                for c in concepts
                if c.kind != "population" or c.name in ("pregnancy", "smoker", "breastfeeding")
            ]
            for concept in kept:
                details.add(concept, "allergy" if field == "allergies" else state)
            if kept:
                return
    social = re.search(r"\((?:finding|situation|person)\)$", names[0]) and field != "allergies"
    if state == "present" and field != "procedures" and not social:
        name = _ALLERGY_WORDS.sub("", re.sub(r" \(\w+\)$", "", names[0].lower()))
        details.add_unknown(field, "".join(filter(str.isprintable, name[:LONGEST_NAME])))
