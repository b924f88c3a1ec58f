"""A vote, and the answer that it is about."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import astuple, dataclass
from functools import cached_property
from typing import Literal

from summarizer.answer import Answer, Topic
from summarizer.patient import Patient
from summarizer.query import Style

Thumb = Literal["up", "down"]
Reason = Literal[
    "too_technical",
    "too_simple",
    "too_long",
    "too_short",
    "too_many_numbers",
    "too_few_numbers",
    "not_my_question",
    "looks_wrong",
]


@dataclass(frozen=True)
class Vote:
    answer: str  # an `answer_id`
    thumb: Thumb | None  # None takes the vote back
    reason: Reason | None = None
    source: str = ""  # a Record.key, for a vote on one of the answer's sources


@dataclass(frozen=True)
class Shown:
    """An answer as one reader got it. It lives in the conversation only."""

    question: str
    answer: Answer
    style: Style
    patient: Patient | None = None
    own_articles: bool = False

    @cached_property
    def id(self) -> str:
        return answer_id(self.answer)


@dataclass(frozen=True)
class Draft:
    """All that Share keeps of an answer."""

    role: str
    question: str
    comment: str
    reason: Reason | None
    answer: str  # Markdown

    @property
    def seal(self) -> str:
        """Sent back with the user's consent, so that what is kept is what was shown."""
        return digest(*astuple(self))


def answer_id(answer: Answer) -> str:
    """The same for everyone who is shown the same findings on a topic, in the same role and words."""
    findings = [(s.text, [c.record.key for c in s.citations]) for s in answer.statements]
    return digest(answer.status, answer.role, astuple(answer.topic), findings)


def topic_id(topic: Topic) -> str:
    return digest(sorted(topic.interventions), sorted(topic.problems))


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def digester(*first: str) -> Callable[..., str]:
    """`digest` of these parts and of further texts, for when it is wanted many thousand times."""
    opening, quoted = json.dumps(first)[:-1], json.encoder.encode_basestring_ascii

    def finish(*rest: str) -> str:
        return hashlib.sha256(f"{opening}, {', '.join(map(quoted, rest))}]".encode()).hexdigest()[:32]

    return finish
