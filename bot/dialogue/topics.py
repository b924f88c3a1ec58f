"""Turn a follow-up and the topic in hand into a whole question."""

import re
from dataclasses import dataclass, replace
from string import Formatter

from bot.dialogue.wording import WORDING, matches, patterns, words
from retrieval.text import STOP_WORDS, lower, plain, tokens
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Topic
from summarizer.patient import Patient

FIELDS = {"drug": "interventions", "procedure": "interventions", "population": "populations"}
MAX_LOOSE_WORDS = 3  # a follow-up with more words that the vocabulary lacks is a question of its own


@dataclass(frozen=True)
class Subject:
    """What a follow-up names."""

    interventions: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    populations: tuple[str, ...] = ()
    stands_alone: bool = False

    def __bool__(self) -> bool:
        return self != Subject()

    def onto(self, topic: Topic) -> Topic:
        """A new problem, with no treatment in hand, wants its treatments before their harms."""
        fresh = topic.kind == "harm" and self.problems and not topic.interventions
        return replace(
            topic,
            kind="treatment" if fresh else topic.kind,
            interventions=self.interventions or topic.interventions,
            problems=self.problems or topic.problems,
            populations=self.populations or topic.populations,
        )


def subject_of(text: str, vocabulary: Vocabulary) -> Subject:
    text = re.sub(patterns("rejected")[0], " ", plain(text))
    named: dict[str, list[str]] = {"interventions": [], "problems": [], "populations": []}
    mentions = vocabulary.find(text)
    for mention in mentions:
        field = FIELDS.get(mention.concept.kind, "problems")
        if field == "problems" and patterns("group_lead")[0].search(text[: mention.start]):
            named["populations"].append(WORDING["people_with"].format(problem=mention.concept.name))
        else:
            named[field].append(mention.concept.name)
    loose = [
        word
        for word in tokens(text)
        if not any(mention.start <= word.start < mention.end for mention in mentions)
        and "'" not in word.text
        and lower(word.text) not in STOP_WORDS | words("filler")
    ]
    if loose and not mentions:  # words outside the vocabulary still work
        before = {lower(word.text) for word in tokens(text[: loose[0].start])}
        field = "populations" if before & words("group_markers") else "interventions"
        named[field].append(text[loose[0].start : loose[-1].end])
    whole = bool(named["interventions"] and named["problems"]) or len(loose) > MAX_LOOSE_WORDS
    # "What about rosehip for gout?": carrying on with the known word alone would change the question.
    unplaced = bool(loose and (named["interventions"] or named["problems"]) and mentions)
    interventions, problems, populations = (tuple(dict.fromkeys(names)) for names in named.values())
    return Subject(interventions, problems, populations, whole or unplaced)


def correction_in(text: str, vocabulary: Vocabulary) -> str | None:
    """What the user meant instead, if they say."""
    if (match := patterns("corrections")[0].match(plain(text))) and subject_of(match["meant"], vocabulary):
        return match["meant"]
    return text if vocabulary.find(text) else None


def question_for(topic: Topic, rival: str = "") -> str | None:
    groups = [WORDING["group_names"].get(name, name) for name in topic.populations]
    values = {
        "intervention": " and ".join(topic.interventions),
        "problem": " and ".join(topic.problems),
        "other": rival,
    }
    filled = {name: value for name, value in values.items() if value}
    filled["group"] = WORDING["group"].format(group=" and ".join(groups)) if groups else ""
    for template in WORDING["questions"]["comparison" if rival else topic.kind]:
        if all(name in filled for _, name, _, _ in Formatter().parse(template) if name):
            return str(template.format(**filled))
    return None


def details_of(patient: Patient) -> set[str]:
    """Every concept that says something about the patient."""
    lists = (value for value in vars(patient).values() if isinstance(value, tuple))
    return {name for names in lists for name in names} | ({"pregnancy"} if patient.pregnant else set())


def comparison_for(topic: Topic, named: tuple[str, ...], rivals: tuple[str, ...]) -> str | None:
    """The two treatments nearest to hand against each other, or else all treatments for the problem."""
    options = named if len(named) > 1 else (*topic.interventions[: 1 if named else 2], *named, *rivals)
    options = tuple(dict.fromkeys(options))
    if len(options) > 1:
        return question_for(replace(topic, interventions=options[:1]), rival=options[1])
    kind = topic.kind if topic.kind in ("prevention", "diagnosis") else "treatment"
    return question_for(replace(topic, kind=kind, interventions=()))


def in_context(question: str, topic: Topic, vocabulary: Vocabulary) -> str:
    """The question as it stands, unless it plainly leans on the treatment in hand."""
    if topic.interventions and not topic.problems and topic.kind in ("treatment", "prevention"):
        names = tuple(
            concept.name for concept in vocabulary.lookup(question)[:1] if concept.kind not in FIELDS
        )
        if names:  # a bare condition, in reply to "for which problem?"
            return question_for(replace(topic, problems=names)) or question
    match = next(filter(None, (pattern.match(plain(question)) for pattern in patterns("pronouns"))), None)
    if not match or not topic.interventions:
        return question
    if any(FIELDS.get(mention.concept.kind) == "interventions" for mention in vocabulary.find(question)):
        return question
    return question[: match.start("it")] + " and ".join(topic.interventions) + question[match.end("it") :]


def unborn(question: str, topic: Topic, patient: Patient | None) -> str:
    """In a pregnancy, "safe for the baby?" is not about giving it to an infant."""
    pregnant = "pregnancy" in topic.populations or bool(patient and patient.pregnant)
    return patterns("for_the_baby")[0].sub(WORDING["in_pregnancy"], question) if pregnant else question


def leaning_on(question: str, topic: Topic) -> str | None:
    """What "is that safe?" or "what causes it?" asks of the topic in hand."""
    if matches("leans_harm", question):
        return question_for(replace(topic, kind="harm"))
    if matches("leans_cause", question):
        return question_for(Topic("cause", problems=topic.problems))
    if matches("leans_treatment", question):
        return question_for(replace(topic, kind="treatment", interventions=()))
    if matches("leans_prognosis", question):
        return question_for(replace(topic, kind="prognosis", interventions=()))
    return None


def term_in(text: str) -> str | None:
    """The term in "what does NNT mean?"."""
    match = matches("terms", plain(text))
    return re.sub(r"(?i)^(?:an?|the) ", "", match["term"].strip(" ?.!\"'")) if match else None
