"""Which treatment a finding is about, and clusters of findings about the same one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from retrieval.abstracts import sentences, subject
from retrieval.records import Record
from retrieval.vocabulary import Concept, Vocabulary
from retrieval.vocabulary.concepts import TREATMENTS
from summarizer.centroid import Space, cosine
from summarizer.findings import Finding, Study, extract
from summarizer.findings.scope import scope
from summarizer.question import Question
from summarizer.reader.arms import CONTROL

ALIKE = 0.3  # the cosine above which two findings that name no treatment share an answer part
LONGEST_NAME = 70
_AGAINST = re.compile(
    r"\b(?:than|versus|vs|compared (?:with|to)|as \w+ as|(?:superior|similar) to)\b[^,;]{0,40}$"
)
_SET_AGAINST = re.compile(r"\b(?:versus|vs|compar\w+|different|two)\b", re.I)


@dataclass(frozen=True)
class Option:
    name: str
    concepts: tuple[Concept, ...]
    text: str  # what clustering compares when there are no concepts
    head_to_head: bool = False  # set against another treatment, so it cannot show whether either works


def treatments(text: str, vocabulary: Vocabulary) -> list[Concept]:
    found = (mention.concept for mention in vocabulary.find(text))
    return list(dict.fromkeys(concept for concept in found if concept.kind in TREATMENTS))


def wanted(question: Question) -> list[Concept]:
    return [concept for concept in question.need.concepts("intervention") if concept.kind in TREATMENTS]


def related(one: Concept, other: Concept, vocabulary: Vocabulary) -> bool:
    return one in vocabulary.ancestors(other) or other in vocabulary.ancestors(one)


def is_umbrella(study: Study, vocabulary: Vocabulary) -> bool:
    """Whether a study covers many treatments, as "Interventions for warts" does."""
    if treatments(study.intervention, vocabulary):
        return False
    return len({c for f in study.findings if f.stance for c in treatments(f.text, vocabulary)[:1]}) > 1


@lru_cache(maxsize=512)
def is_head_to_head(record: Record, vocabulary: Vocabulary) -> bool:
    title, comparator = subject(record), scope(record, vocabulary).comparator
    aims = " ".join(sentence.text for sentence in sentences(record) if sentence.part == "aim")
    if CONTROL.search(f"{title} {aims} {comparator}") or (
        record.edition is None and "placebo" in record.text
    ):
        return False
    if rival := re.search(r"\b(?:was|were) compared with ((?:\S+ ){1,3})", aims):
        if re.search(r"\b(?:no|not|without|usual)\b", rival[1]):
            return False
        comparator = f"{comparator} {rival[1]}"
    several = len(treatments(title, vocabulary)) > 1 and _SET_AGAINST.search(title)
    return bool(
        treatments(comparator, vocabulary)
        or several
        or re.search(r"\b(?:versus|compares?)\b", f"{aims} {title}")
    )


@lru_cache(maxsize=512)
def studied(record: Record, vocabulary: Vocabulary) -> Option:
    """The option that a whole study is about."""
    study, title = scope(record, vocabulary), subject(record)
    named = treatments(study.intervention or title, vocabulary)
    if is_head_to_head(record, vocabulary):
        pair = treatments(f"{study.intervention}, {study.comparator}", vocabulary)[:2]
        name = " versus ".join(concept.name for concept in pair) if len(pair) == 2 else title
        return Option(name, tuple(pair), title, head_to_head=True)
    brief = 0 < len(study.intervention) <= LONGEST_NAME and (named or record.edition)
    return Option(study.intervention if brief else named[0].name if named else title, tuple(named[:1]), title)


def option(finding: Finding, vocabulary: Vocabulary) -> Option:
    """A finding is about its study's option, unless the study has many or names none."""
    record = finding.citation.record
    whole, own = studied(record, vocabulary), treatments(finding.text, vocabulary)
    text = f"{whole.text} {finding.text}"
    if whole.head_to_head and not treatments(finding.comparator, vocabulary):
        return Option(whole.name, whole.concepts, text, head_to_head=True)
    if own and (
        is_umbrella(extract(record, vocabulary), vocabulary) or not (whole.concepts or record.edition)
    ):
        other = treatments(finding.comparator, vocabulary)[:1]
        if other and other != own[:1]:
            return Option(f"{own[0].name} versus {other[0].name}", (own[0], *other), text, head_to_head=True)
        return Option(own[0].name, (own[0],), text)
    return Option(whole.name, whole.concepts, text, whole.head_to_head)


def cluster(options: Sequence[Option]) -> list[list[int]]:
    """Each option joins the first cluster whose leader it is like, so the best stays in front."""
    space = Space(item.text for item in options)
    vectors = [space.vector(item.text) for item in options]

    def alike(leader: int, place: int) -> bool:
        one, other = options[leader], options[place]
        if one.concepts and other.concepts:
            if one.head_to_head:
                return set(one.concepts) == set(other.concepts)
            return any(b == a or a.name in b.parents for a in one.concepts for b in other.concepts)
        return one.name.lower() == other.name.lower() or cosine(vectors[leader], vectors[place]) > ALIKE

    clusters: list[list[int]] = []
    for place in range(len(options)):
        home = next((members for members in clusters if alike(members[0], place)), None)
        if home is None:
            clusters.append([place])
        else:
            home.append(place)
    return clusters


def about_another(finding: Finding, concepts: Sequence[Concept], vocabulary: Vocabulary) -> bool:
    """In a review of several treatments, whether this sentence is about none of these."""
    named, record = treatments(finding.text, vocabulary), finding.citation.record
    if not concepts or any(related(a, b, vocabulary) for a in named for b in concepts):
        return False
    whole = studied(record, vocabulary)
    if not whole.head_to_head and any(b in vocabulary.ancestors(a) for a in whole.concepts for b in concepts):
        return False
    return bool(named) or is_umbrella(extract(record, vocabulary), vocabulary)


def speaks_of(finding: Finding, concepts: Sequence[Concept], vocabulary: Vocabulary) -> bool:
    """Whether one of these treatments is what the finding, or failing that its study, is about."""
    opening = finding.intervention or finding.text[: len(finding.text) // 3]
    named = treatments(opening, vocabulary)
    if not named and not finding.intervention:
        named = treatments(extract(finding.citation.record, vocabulary).intervention, vocabulary)[:1]
    return not concepts or any(related(one, other, vocabulary) for one in named for other in concepts)


def only_a_comparator(record: Record, question: Question, vocabulary: Vocabulary) -> bool:
    """Whether the treatment asked about is just what this study measured another against."""
    asked = wanted(question)

    def is_asked(concept: Concept) -> bool:
        return any(related(concept, other, vocabulary) for other in asked)

    if not asked or question.need.terms("comparator"):
        return False
    own = treatments(scope(record, vocabulary).intervention or subject(record), vocabulary)
    if not own or any(map(is_asked, own)):
        return False
    against = [
        bool(_AGAINST.search(finding.text[: mention.start]))
        for finding in extract(record, vocabulary).findings
        for mention in vocabulary.find(finding.text)
        if is_asked(mention.concept)
    ]
    return sum(against) > len(against) / 2


def question_for(record: Record, question: Question, vocabulary: Vocabulary) -> str:
    """An open question is put to each study as a question about its own treatment."""
    problems = question.need.terms("problem") or question.need.terms("outcome")
    if question.form != "open" or question.kind not in ("treatment", "prevention") or not problems:
        return question.text
    name = studied(record, vocabulary).name
    named = treatments(
        scope(record, vocabulary).intervention, vocabulary
    )  # spares the reader a wait for findings
    if len(name) > LONGEST_NAME or (not named and is_umbrella(extract(record, vocabulary), vocabulary)):
        return question.text
    return f"{name} {'to prevent' if question.kind == 'prevention' else 'for'} {problems[0].text}?"
