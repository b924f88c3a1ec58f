"""What a vague question may have meant: from the topic in hand, the patient and the library."""

from collections import Counter
from dataclasses import replace

from bot.app import Evibot
from bot.dialogue.topics import question_for
from bot.dialogue.wording import WORDING, matches
from retrieval.abstracts import subject
from retrieval.search.candidates import candidates
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Answer, Topic
from summarizer.patient import Patient
from summarizer.replies import say

MAX_CHOICES = 4


def lacks_problem(answer: Answer) -> bool:
    return answer.status == "unclear" and bool(answer.topic.interventions) and not answer.topic.problems


def is_vague(answer: Answer) -> bool:
    return not answer.choices and (lacks_problem(answer) or answer.summary == say("vague"))


def carried_on(answer: Answer, held: Topic) -> str | None:
    """ "Does acupuncture work?" after a question on back pain is about back pain."""
    if not (lacks_problem(answer) and held.problems):
        return None
    kind = held.kind if (held.kind, answer.topic.kind) == ("prevention", "treatment") else answer.topic.kind
    return question_for(replace(held, kind=kind, interventions=answer.topic.interventions))


def topic_of(answer: Answer, vocabulary: Vocabulary) -> Topic:
    """Where the user's words for the problem have no concept, follow-ups take the main source's."""
    topic = answer.topic
    if topic.problems or topic.kind not in ("treatment", "prevention") or not answer.sources:
        return topic
    return replace(topic, problems=_first_problem(subject(answer.sources[0].record), vocabulary))


def _first_problem(title: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    named = (mention.concept for mention in vocabulary.find(title))
    return tuple(concept.name for concept in named if concept.kind in ("disease", "finding"))[:1]


def choices(answer: Answer, held: Topic, patient: Patient | None, app: Evibot) -> tuple[str, ...]:
    asked = answer.topic
    if lacks_problem(answer):
        found = [question_for(topic) for topic in _studied(asked.interventions[0], app)]
        found = [*filter(None, [carried_on(answer, held)]), *found]
    else:
        own = [Topic(problems=(name,)) for name in (patient.conditions if patient else ())]
        tests = () if asked.kind == "diagnosis" != held.kind else held.interventions  # a treatment is no test
        near = [replace(held, kind=asked.kind, interventions=tests), Topic(problems=held.problems), *own]
        found = [*filter(None, map(question_for, near))] or WORDING["examples"]
    return tuple(dict.fromkeys(filter(None, found)))[:MAX_CHOICES]


def _studied(treatment: str, app: Evibot) -> list[Topic]:
    """The problems that share a study's title with the treatment, the most studied first."""
    vocabulary, need = app.vocabulary, app.summarizer.interpreter.need
    wanted = need(treatment, [("intervention", 0, len(treatment))])
    counts: Counter[Topic] = Counter()
    for found in candidates(wanted, app.library, app.models.encoder, vocabulary):
        title = subject(found.record)
        named = [mention.concept for mention in vocabulary.find(title)]
        problems = _first_problem(title, vocabulary)
        study = not (found.design.excluded or found.design.background)
        if study and problems and any(vocabulary.is_a(concept, treatment) for concept in named):
            topic = Topic("treatment", (treatment,), problems)
            counts[replace(topic, kind="prevention") if matches("preventing", title) else topic] += 1
    return [topic for topic, _ in counts.most_common(MAX_CHOICES)]
