"""What a server does as one of several."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from bot.settings import Settings
from bot.shared import BRIEF_SECONDS, Unavailable
from bot.shared.buckets import Buckets
from bot.shared.conversations import SharedConversations
from bot.shared.mirror import Mirror
from bot.shared.moving import check_moved
from bot.shared.postgres import Postgres
from retrieval.errors import EvibotError

SWEEP_SECONDS = 60
THREADS = 4

T = TypeVar("T")
log = logging.getLogger(__name__)


class Member:
    def __init__(self, settings: Settings, server: Postgres) -> None:
        check_moved(settings.home, server)
        self.server, self.mirror = server, Mirror(settings, server)
        self.conversations = SharedConversations(server)
        self.buckets = Buckets(server, settings.rate_limit)
        self._next_sweep, self._fault = 0.0, ""
        self._threads = ThreadPoolExecutor(THREADS, "brief")

    async def briefly(self, work: Callable[[], T]) -> T | None:
        """For work that an answer can do without. None if the database is down or slow."""
        with suppress(Unavailable, TimeoutError):
            return await asyncio.wait_for(asyncio.wrap_future(self._threads.submit(work)), BRIEF_SECONDS)
        return None

    def keep_up(self) -> None:
        """Follow the owner's decisions, and delete what has expired. A lasting fault is logged once."""
        try:
            if time.monotonic() >= self._next_sweep:
                self._next_sweep = time.monotonic() + SWEEP_SECONDS
                self.conversations.sweep()
                self.buckets.sweep()
            self.mirror.sync()
            self._fault = ""
        except (EvibotError, OSError) as error:
            if str(error) != self._fault and (self.server.reachable or not isinstance(error, Unavailable)):
                log.error("Not in step with the other servers: %s", error)
            self._fault = str(error)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.conversations.close()
        self.server.close()
