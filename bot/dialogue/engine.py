"""Take a message through the emergency screen, the input checks, the queue and Rasa."""

import asyncio
import logging
import time
import traceback
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.app import Evibot
from bot.dialogue import intake, patients, searching
from bot.dialogue.memory import (
    MAX_ALL_ARTICLE_CHARACTERS,
    MAX_ARTICLE_CHARACTERS,
    PRIVATE_SENDER,
    REPEAT_SECONDS,
    Conversation,
    Conversations,
    Exchange,
    Memory,
    key_of,
)
from bot.dialogue.nlu import Resources
from bot.dialogue.present import role_buttons
from bot.dialogue.reply import Busy, Reply
from bot.dialogue.scheduling import QuickAgent
from bot.dialogue.turn import Tools, Turn
from bot.dialogue.wording import say
from bot.feedback import Feedback
from bot.feedback.model import digest
from bot.render import escape, markdown
from bot.requests import MOST_DOCUMENTS
from bot.shared import BRIEF_SECONDS, Unavailable
from retrieval.errors import EvibotError
from retrieval.records import Record
from summarizer.patient import Patient, describe
from summarizer.query import Query

MAX_WAITING = 64  # messages, from all senders
ANSWER_THREADS, NETWORK_THREADS = 2, 8
SWEEP_SECONDS = 60
MOST_TRIES = 5  # of a turn, when other servers keep changing its conversation
WARM_UP = "Does aspirin prevent pre-eclampsia?"

T = TypeVar("T")
log = logging.getLogger(__name__)


Outcome = tuple[Exchange, Patient | None]  # and the patient that is then held
Step = Callable[[Conversation], Awaitable[tuple[Conversation, T]]]


def _unchanged(held: Conversation, reply: Reply) -> Outcome:
    return Exchange((reply,), bool(held.patient)), held.patient


def _once(sender: str, name: str, step: Step[list[Reply]]) -> Step[Outcome]:
    """A message that is sent again after a lost connection gets its first replies, not a second turn."""

    async def guarded(before: Conversation) -> tuple[Conversation, Outcome]:
        last = before.latest
        if last and last.message == name and time.time() < last.time + REPEAT_SECONDS:
            return before, (replace(last, repeated=True), before.patient)
        after, replies = await step(before)
        exchange = Exchange(tuple(replies), bool(before.patient), name, time.time())
        after.latest = exchange if name else None
        kept = after if len(sender) >= PRIVATE_SENDER else after.public_part()
        return kept, (exchange, kept.patient)

    return guarded


class Engine:
    """All but the constructor runs on the dialogue's own event loop."""

    def __init__(self, app: Evibot, model: Path, feedback: Feedback, shared: Conversations | None) -> None:
        self._app, resources = app, Resources.of(app)
        self._agent = QuickAgent(model, resources)
        self._tools = Tools(app, resources.roles, feedback, ThreadPoolExecutor(NETWORK_THREADS, "pubmed"))
        self._long_reader = ThreadPoolExecutor(1, "long-message")
        self._payloads = intake.payloads(app.roles)
        self._memory = Memory()
        self._conversations: Conversations = self._memory
        self._shared = shared
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting = 0

    async def open(self) -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(ANSWER_THREADS, "answer"))
        self._sweep()
        await self._handle("", "hello", {}, None)
        self._conversations = self._shared or self._memory
        await asyncio.to_thread(self._app.answer, Query(WARM_UP))

    async def close(self) -> None:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        for pool in (self._long_reader, self._tools.network):
            pool.shutdown(wait=False, cancel_futures=True)
        await asyncio.get_running_loop().shutdown_default_executor()

    def _sweep(self) -> None:
        self._memory.expire()
        asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._sweep)

    async def recall(self, sender: str) -> Conversation:
        return (await self._load(sender))[0]

    async def _load(self, sender: str) -> tuple[Conversation, bytes | None]:
        """A shared conversation can outlive a role that it used. It then starts again."""
        conversation, version = await self._conversations.load(sender)
        return conversation if conversation.roles <= self._app.roles.keys() else Conversation(), version

    async def _update(self, sender: str, step: Step[T]) -> T:
        """A step leaves the conversation that it is given as it is, so one that fails changes nothing."""
        for _ in range(MOST_TRIES):
            before, version = await self._load(sender)
            after, result = await step(before)
            if after is before or await self._conversations.save(sender, after, version):
                return result
        raise Busy(say("busy"))

    async def change(self, sender: str, edit: Callable[[Conversation], None]) -> None:
        """Between two turns."""

        async def step(before: Conversation) -> tuple[Conversation, None]:
            edit(after := replace(before))
            return after, None

        if len(sender) < PRIVATE_SENDER:
            raise EvibotError(say("guessable", least=PRIVATE_SENDER))
        async with self._locks.setdefault(key_of(sender), asyncio.Lock()):
            await self._update(sender, step)

    async def add_articles(self, sender: str, articles: tuple[Record, ...]) -> None:
        def add(state: Conversation) -> None:
            others = self._conversations.article_characters - state.article_characters
            state.use_articles(
                tuple({record.key: record for record in (*state.articles, *articles)}.values())
            )
            if len(state.articles) > MOST_DOCUMENTS or state.article_characters > MAX_ARTICLE_CHARACTERS:
                raise EvibotError(say("too_many_articles", n=MOST_DOCUMENTS, size=MAX_ARTICLE_CHARACTERS))
            if others + state.article_characters > MAX_ALL_ARTICLE_CHARACTERS:
                raise Busy(say("no_room"))

        await self.change(sender, add)

    async def handle(
        self, sender: str, message: str, metadata: Mapping[str, Any], message_id: str | None = None
    ) -> Outcome:
        try:
            return await self._handle(sender, message, metadata, message_id)
        except (Busy, Unavailable):
            raise
        except Exception as error:
            # An error's message may quote the user, so only its kind and place are logged.
            place = "".join(traceback.format_tb(error.__traceback__))
            log.error("A dialogue turn failed with %s\n%s", type(error).__name__, place)
            return _unchanged(await self.recall(sender), Reply(say("failed")))

    async def _handle(
        self, sender: str, message: str, metadata: Mapping[str, Any], message_id: str | None
    ) -> Outcome:
        text = intake.clean(message)
        name = "" if message_id is None else digest(message_id, text)
        if not intake.button_meaning(text, self._payloads):
            # Before the size limit and the queue.
            if text and (advice := await self._read(text, lambda: self._app.screen(message))):
                return await self._alarm(sender, name, Reply(markdown(advice), answer=advice))
            if refusal := intake.refusal(text):
                held = await self.recall(sender)
                return _unchanged(
                    held, Reply(refusal, role_buttons(self._app) if held.requested == "role" else ())
                )
            text = intake.without_slashes(text)

        async def step(before: Conversation) -> tuple[Conversation, list[Reply]]:
            turn = Turn(self._tools, sender, text, replace(before, offered=()), metadata, before.offered)
            await self._take(turn)
            return turn.conversation, [*turn.notices, *turn.replies]

        if self._waiting >= MAX_WAITING:
            raise Busy(say("busy"))
        self._waiting += 1
        try:
            async with self._locks.setdefault(key_of(sender), asyncio.Lock()):
                return await self._update(sender, _once(sender, name, step))
        finally:
            self._waiting -= 1

    async def _alarm(self, sender: str, name: str, advice: Reply) -> Outcome:
        """The advice is given even if the conversation cannot be reached."""

        async def step(before: Conversation) -> tuple[Conversation, list[Reply]]:
            return replace(before, alarmed=True), [advice]

        if len(sender) >= PRIVATE_SENDER:
            with suppress(Busy, Unavailable, TimeoutError):
                async with asyncio.timeout(BRIEF_SECONDS):
                    return await self._update(sender, _once(sender, name, step))
        return _unchanged(Conversation(), advice)

    async def _read(self, text: str, work: Callable[[], T]) -> T:
        """Long messages are read on a thread of their own, so that they hold up only each other."""
        if len(text) <= intake.LONG_MESSAGE:
            return work()
        return await asyncio.get_running_loop().run_in_executor(self._long_reader, work)

    async def _take(self, turn: Turn) -> None:
        text = turn.text
        meaning = intake.button_meaning(text, self._payloads) or intake.request_meaning(
            text, bool(turn.offered)
        )
        try:
            meaning = meaning or await self._read(text, lambda: self._listen(turn))
        except EvibotError as error:  # a pasted record that cannot be read
            return turn.say(escape(str(error)))
        await self._agent.run(turn, meaning)
        await searching.when_library_is_empty(turn)
        turn.recall_emergency()

    def _listen(self, turn: Turn) -> intake.Meaning | None:
        """Take in what the message says of the patient, and say what was understood."""
        state, held = turn.conversation, turn.conversation.patient
        turn.heard = patients.listen(turn.text, held, self._app)
        patients.hold(state, patient := patients.after(turn.heard, held), self._app)
        lines = [say("patient_replaced")] if turn.heard.someone_else else []
        if patient and (lines or describe(patient) != (held and describe(held))):
            understood = ("patient_changed" if held else "patient_held") if turn.private else "patient_once"
            lines.append(say(understood, details=escape(describe(patient))))
        if lines:
            turn.notices.append(Reply(" ".join(lines)))
        return intake.story_meaning(turn.text, self._tools.roles, turn.heard.only_details)
