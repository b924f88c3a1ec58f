"""Work through the queue. The forum is asked before each reply, so no crash can lead to a second one."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from bot.app import Evibot
from bot.forums.client import Forum, ForumError
from bot.forums.markup import as_post
from bot.forums.posts import answer_for, concerns_bot
from bot.forums.queue import Claim, PostQueue
from bot.shared import Unavailable
from retrieval.errors import EvibotError
from summarizer.answer import Answer

IDLE_SECONDS = 0.5
FINAL = {404: "skipped", 410: "skipped", 422: "failed"}  # deleted, or refused as in a closed topic

log = logging.getLogger(__name__)


class Worker:
    def __init__(
        self, bot: Evibot, forum: Forum, queue: PostQueue, served: Callable[[Answer, float], None]
    ) -> None:
        self._bot, self._forum, self._queue, self._served = bot, forum, queue, served

    async def run(self, ready: Callable[[], bool]) -> None:
        while True:
            try:
                claim = await asyncio.to_thread(self._queue.claim) if ready() else None
                pause = await self._attempt(claim) if claim else IDLE_SECONDS
            except Unavailable:  # the server logs the loss of the shared database once
                pause = 4 * IDLE_SECONDS
            except EvibotError as error:  # the queue's file is locked, or the disk is full
                log.error("%s", error)
                pause = 20 * IDLE_SECONDS
            await asyncio.sleep(pause)

    async def _attempt(self, claim: Claim) -> float:
        """Returns the seconds to wait before the next call to the forum."""
        number = claim.post
        try:
            state = await self._reply(claim)
        except asyncio.CancelledError:  # the server is stopping, and its reply may be on the way
            with suppress(EvibotError):
                await asyncio.to_thread(self._queue.postpone, claim)
            raise
        except ForumError as error:
            if error.status == 429:
                await asyncio.to_thread(self._queue.release, claim, error.pause)
                return error.pause
            log.warning("No reply to Discourse post %d: %s.", number, error)
            state = FINAL.get(error.status)
        except Exception as error:  # its message may hold a member's words
            log.warning("No reply to Discourse post %d: %s.", number, type(error).__name__)
            state = None
        if state:
            await asyncio.to_thread(self._queue.settle, claim, state)
        else:
            await asyncio.to_thread(self._queue.postpone, claim)
        return 0

    async def _reply(self, claim: Claim) -> str | None:
        """None if another worker has taken the post over."""
        post = await self._forum.post(claim.post)
        if not concerns_bot(post, self._bot.settings):
            return "skipped"
        began = time.perf_counter()
        if not (answer := await asyncio.to_thread(answer_for, post, self._bot)):
            return "skipped"
        seconds = time.perf_counter() - began
        if not await asyncio.to_thread(self._queue.renew, claim):
            return None
        if not await self._forum.has_reply(post):
            if not await asyncio.to_thread(self._queue.renew, claim):
                return None
            await self._forum.reply(post, as_post(answer, claim.post))
            await asyncio.to_thread(self._served, answer, seconds)
        return "replied"
