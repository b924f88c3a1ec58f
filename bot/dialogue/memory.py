"""What is remembered of each conversation, and the store of a lone server: in memory, bounded and expiring."""

import hashlib
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from bot.dialogue.reply import Reply
from bot.feedback import Shown
from bot.feedback.learning import Steps
from retrieval.records import Record
from summarizer.answer import Answer, Topic
from summarizer.patient import Patient
from summarizer.query import Style

PRIVATE_SENDER = 32  # characters; a shorter id could be guessed by someone else
MAX_CONVERSATIONS = 2000
REPEAT_SECONDS = 120  # for which a message that is sent again gets its first replies
LIFETIME = 3600  # seconds after the last message
MAX_SHOWN = 20  # answers that a vote can still learn from
MAX_ARTICLE_CHARACTERS, MAX_ALL_ARTICLE_CHARACTERS = 1_000_000, 100_000_000  # for one conversation; for all


@dataclass(frozen=True)
class Exchange:
    """What came of one message."""

    replies: tuple[Reply, ...]
    had_patient: bool = False
    message: str = ""  # a digest of it and its id, if the client gave one
    time: float = 0.0
    repeated: bool = False  # these replies were given before


@dataclass
class Conversation:
    role: str | None = None
    role_asked: bool = False
    topic: Topic = field(default_factory=Topic)
    offered: tuple[str, ...] = ()  # the PubMed search terms that the last reply showed
    # The rest is kept for private senders only.
    requested: str | None = None  # the slot that the form has asked for
    waiting: str | None = None  # the question that waits for a role
    question: str | None = None  # the last one answered
    answer: Answer | None = None
    rivals: tuple[str, ...] = ()  # the treatments asked about before this one, for the same problem
    style: Style = field(default_factory=Style)  # of the last answer
    steps: Steps = field(default_factory=dict)  # asked for in this conversation, over any preference
    patient: Patient | None = None
    articles: tuple[Record, ...] = ()  # the user's own, which answers rest on while there are any
    fetched: Mapping[str, tuple[Record, ...]] = field(default_factory=dict)  # from PubMed, by question
    shown: tuple[Shown, ...] = ()  # the latest last
    alarmed: bool = False  # the last reply was emergency advice, or a reminder of it
    rated: str = ""  # the id of the answer that the last thumb in words was for
    latest: Exchange | None = None  # saved with the turn's changes, so that no message takes two turns

    def public_part(self) -> "Conversation":
        return Conversation(self.role, self.role_asked, self.topic, self.offered)

    @property
    def roles(self) -> set[str]:
        answers = (self.answer, *(shown.answer for shown in self.shown))
        return {role for role in (self.role, *(answer.role for answer in answers if answer)) if role}

    def find(self, answer_id: str) -> Shown | None:
        return next((shown for shown in reversed(self.shown) if shown.id == answer_id), None)

    def use_articles(self, articles: tuple[Record, ...]) -> None:
        self.articles, self.answer, self.fetched = articles, None, {}
        self.shown = tuple(shown for shown in self.shown if not shown.own_articles)

    @property
    def article_characters(self) -> int:
        return sum(record.characters for record in self.articles)


class Conversations(Protocol):
    @property
    def article_characters(self) -> int:
        """Of the users' own articles that this server holds."""

    async def load(self, sender: str) -> tuple[Conversation, bytes | None]:
        """The conversation, and its version."""

    async def save(self, sender: str, conversation: Conversation, version: bytes | None) -> bool:
        """False, and nothing is saved, if another server has saved it since that version."""


def key_of(sender: str) -> str:
    return hashlib.sha256(sender.encode(errors="surrogatepass")).hexdigest()


class Memory:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._kept: OrderedDict[str, tuple[float, Conversation]] = OrderedDict()  # the least recent first

    def __len__(self) -> int:
        return len(self._kept)

    @property
    def article_characters(self) -> int:
        return sum(conversation.article_characters for _, conversation in self._kept.values())

    async def load(self, sender: str) -> tuple[Conversation, None]:
        return self.recall(key_of(sender)), None

    async def save(self, sender: str, conversation: Conversation, version: bytes | None) -> bool:
        self.keep(key_of(sender), conversation)
        return True

    def recall(self, key: str) -> Conversation:
        self.expire()
        return self._kept[key][1] if key in self._kept else Conversation()

    def keep(self, key: str, conversation: Conversation) -> None:
        self._kept.pop(key, None)
        if conversation != Conversation():
            self._kept[key] = (self._clock() + LIFETIME, conversation)
        if len(self._kept) > MAX_CONVERSATIONS:
            self._kept.popitem(last=False)

    def expire(self) -> None:
        while self._kept and next(iter(self._kept.values()))[0] <= self._clock():
            self._kept.popitem(last=False)
