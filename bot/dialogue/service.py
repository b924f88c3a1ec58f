"""The dialogue's public face. Rasa runs on a thread and an event loop of its own."""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from bot.dialogue import patients
from bot.dialogue.memory import Conversation, Conversations
from bot.dialogue.reply import Reply
from bot.dialogue.training import trained_model
from bot.feedback import Feedback, Shown
from bot.shared import Place, place_of
from retrieval.errors import EvibotError
from retrieval.records import Record
from summarizer.patient import Patient

if TYPE_CHECKING:
    from bot.app import Evibot
    from bot.dialogue.engine import Engine, Outcome

T = TypeVar("T")


class Dialogue:
    def __init__(
        self, app: "Evibot", place: "Place | None" = None, shared: Conversations | None = None
    ) -> None:
        """Conversations stay in this process's memory, unless they are `shared` with other servers."""
        self._app, self._shared = app, shared
        self.feedback = Feedback(place or place_of(app.settings))
        self._running: tuple[Engine, asyncio.AbstractEventLoop, threading.Thread] | None = None

    def start(self) -> None:
        """Train or load the model, and warm it up. Blocks until messages can be sent."""
        if self._running:
            return
        model = trained_model(self._app.models, self._app.report)
        from bot.dialogue.engine import Engine

        engine, loop = Engine(self._app, model, self.feedback, self._shared), asyncio.new_event_loop()
        thread = threading.Thread(target=loop.run_forever, name="dialogue", daemon=True)
        thread.start()
        try:
            asyncio.run_coroutine_threadsafe(engine.open(), loop).result()
        except BaseException:
            loop.call_soon_threadsafe(loop.stop)
            raise
        self._running = engine, loop, thread

    async def send(self, sender: str, message: str, metadata: Mapping[str, Any] | None = None) -> list[Reply]:
        """The replies to one message: always at least one. Raises `Busy` when too many are waiting."""
        exchange, _ = await self.exchange(sender, message, metadata or {})
        return list(exchange.replies)

    async def exchange(
        self, sender: str, message: str, metadata: Mapping[str, Any], message_id: str | None = None
    ) -> "Outcome":
        """As `send`, but the latest message takes no second turn if it comes again with the same id."""
        return await self._on_loop(lambda engine: engine.handle(sender, message, metadata, message_id))

    async def patient(self, sender: str) -> Patient | None:
        return (await self._recall(sender)).patient

    async def set_patient(self, sender: str, patient: Patient | None) -> None:
        """Later answers to this sender are for this patient. None forgets them."""
        await self._change(sender, lambda state: patients.hold(state, patient, self._app))

    async def articles(self, sender: str) -> tuple[Record, ...]:
        return (await self._recall(sender)).articles

    async def add_articles(self, sender: str, articles: tuple[Record, ...]) -> None:
        """Later answers to this sender rest on their own articles alone."""
        await self._on_loop(lambda engine: engine.add_articles(sender, articles))

    async def clear_articles(self, sender: str) -> None:
        await self._change(sender, lambda state: state.use_articles(()))

    async def shown(self, sender: str, answer_id: str) -> Shown | None:
        """One of the conversation's latest answers."""
        return (await self._recall(sender)).find(answer_id)

    async def follow_preferences(self, sender: str) -> None:
        """Drop an earlier "simpler please", which would override a preference that has just changed."""
        await self._change(sender, lambda state: setattr(state, "steps", {}))

    async def _recall(self, sender: str) -> Conversation:
        return await self._on_loop(lambda engine: engine.recall(sender))

    async def _change(self, sender: str, edit: Callable[[Conversation], None]) -> None:
        await self._on_loop(lambda engine: engine.change(sender, edit))

    async def _on_loop(self, work: Callable[["Engine"], Coroutine[Any, Any, T]]) -> T:
        if not self._running:
            raise EvibotError("The dialogue is not running.")
        engine, loop, _ = self._running
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work(engine), loop))

    def close(self) -> None:
        """Cancel what is waiting, and forget every conversation that is in memory."""
        if self._running:
            (engine, loop, thread), self._running = self._running, None
            asyncio.run_coroutine_threadsafe(engine.close(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()
