"""What kind of study a record reports, and whether it may support a finding about people."""

from dataclasses import dataclass
from functools import lru_cache

from retrieval.design import linear, rules
from retrieval.records import Record

__all__ = ["REVIEWS", "TRIALS", "UNCLEAR", "Design", "design"]

UNCLEAR = "study of unclear design"
REVIEWS = ("systematic review", "meta-analysis")
TRIALS = ("randomised trial", "non-randomised trial")
SURE = 0.6  # the least chance at which the classifier's guess is shown to a reader
# Guessing one of these would exclude a record, or lift it to the top, on no stated ground.
_NEVER_GUESSED = ("animal study", "laboratory study", "protocol", *REVIEWS)


@dataclass(frozen=True)
class Design:
    name: str  # as readers are shown it
    strength: float  # 0 to 1, for ordering
    excluded: str | None = None  # why it may never support a finding about people
    background: bool = False  # a patient handout or a web page, not a study


@lru_cache(maxsize=512)
def design(record: Record) -> Design:
    name = identify(record, linear.load("design"))
    excluded = rules.exclusion(record, name)
    return Design(name, 0.0 if excluded else rules.STRENGTH[name], excluded, name == "health information")


def identify(record: Record, model: linear.Linear | None) -> str:
    """Indexing first, then the authors' words, then the vaguer indexing, and last a guess."""
    name = rules.indexed(record)
    if name and name not in TRIALS:
        return name
    text = rules.own_words(record)
    hint = rules.hinted(record)
    name = name or rules.stated(record, text)
    if hint == "narrative review" and name not in (*REVIEWS, "guideline", "case report", "case series"):
        name = rules.indexed(record) or hint  # a review names the designs of the studies that it cites
    name = name or hint or (model and _guess(model, features(record, text))) or UNCLEAR
    return (
        "protocol" if name in (*TRIALS, "cohort study", UNCLEAR) and rules.is_planned(record, text) else name
    )


def features(record: Record, text: str) -> set[str]:
    return set(text.replace(".", " ").split()) | {f"title:{w}" for w in rules.words(record.title).split()}


def _guess(model: linear.Linear, found: set[str]) -> str | None:
    name, chance = max(model.chances(found).items(), key=lambda pair: pair[1])
    return name if chance >= SURE and name not in _NEVER_GUESSED else None
