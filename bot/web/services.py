"""What the routes share."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from aiohttp import web

from bot.app import Evibot
from bot.console.usage import Usage
from bot.dialogue import Busy, Dialogue
from bot.shared import Place, connect
from bot.web.errors import Refusal
from summarizer.answer import Answer

if TYPE_CHECKING:
    from bot.shared.member import Member

T = TypeVar("T")
THREADS = 2


class Queue:
    """Blocking work, kept off the serving loop. Past `size` jobs, more are refused."""

    def __init__(self, size: int) -> None:
        self._pool = ThreadPoolExecutor(THREADS, "web")
        self._places = threading.BoundedSemaphore(size)

    async def run(self, work: Callable[[], T]) -> T:
        if not self._places.acquire(blocking=False):
            raise Busy("Too many requests are waiting. Please send yours again in a moment.")
        job = self._pool.submit(work)
        job.add_done_callback(lambda _: self._places.release())
        return await asyncio.wrap_future(job)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class Services:
    def __init__(self, bot: Evibot) -> None:
        self.bot, self.settings = bot, bot.settings
        self.place: Place = bot.settings.home
        self.member: Member | None = None
        if server := connect(bot.settings):
            from bot.shared import member

            self.place, self.member = server, member.Member(bot.settings, server)
        self.dialogue = self.new_dialogue()
        self.queue = Queue(bot.settings.queue_size)
        self.feedback = self.dialogue.feedback
        self.votes = self.feedback.votes
        self.usage = Usage(self.place)
        self.ready = False

    def new_dialogue(self) -> Dialogue:
        return Dialogue(self.bot, self.place, self.member.conversations if self.member else None)

    def deciding(self) -> AbstractContextManager[None]:
        """Roles, notes and blocks are changed inside this, and so for every server."""
        return self.member.mirror.changing() if self.member else nullcontext()

    async def decide(self, change: Callable[[], None]) -> None:
        def apply() -> None:
            with self.deciding():
                change()

        await asyncio.to_thread(apply)

    async def count(self, channel: str, answer: Answer, seconds: float) -> None:
        record = partial(self.usage.record, channel, answer, seconds)
        await (self.member.briefly(record) if self.member else asyncio.to_thread(record))

    def start(self) -> None:
        """Blocks until questions can be answered."""
        if self.member:
            self.member.mirror.sync()
        _ = self.bot.roles, self.bot.summarizer  # a fault here must stop the start, not fail a turn
        self.dialogue.start()
        self.ready = True

    def close(self) -> None:
        self.ready = False
        self.queue.close()
        self.dialogue.close()
        if self.member:
            self.member.close()


SERVICES = web.AppKey("services", Services)


def ready(request: web.Request) -> Services:
    """The services, for a route that needs the models."""
    services = request.app[SERVICES]
    if not services.ready:
        raise Refusal(503, "The server is still starting. Please try again in a moment.", retry_after=2)
    return services
