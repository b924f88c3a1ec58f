"""Keep a running server in step with the home folder, and with the other servers."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import suppress
from copy import copy

from aiohttp import web

from bot.backup import RESTORED
from bot.console.access import make_token
from bot.shared.decisions import Roles
from bot.web.services import SERVICES, Services
from retrieval.errors import EvibotError
from retrieval.vocabulary.imported import open_vocabulary
from summarizer.roles import load_roles

WATCH_SECONDS, FOLLOW_SECONDS = 0.5, 1.0
_reloading = threading.Lock()

log = logging.getLogger(__name__)


def reload_roles(services: Services) -> None:
    """The dialogue learns the roles' names as it starts, so new names need a new one."""
    with _reloading:
        bot = services.bot
        before, bot.roles = bot.roles, load_roles(bot.settings.home)
        if {n: r.names for n, r in before.items()} != {n: r.names for n, r in bot.roles.items()}:
            fresh = services.new_dialogue()
            fresh.start()
            stale, services.dialogue = services.dialogue, fresh
            stale.close()


def _after_restore(services: Services) -> None:
    """The indexes follow the store by themselves. The vocabulary has caches that do not."""
    bot = services.bot
    bot.vocabulary = open_vocabulary(bot.settings.home)
    vars(fresh := copy(bot)).pop("summarizer", None)
    bot.summarizer = fresh.summarizer  # the old one answers until this is ready
    reload_roles(services)


async def watching(app: web.Application) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(work(app[SERVICES])) for work in (_watch, _follow)]
    yield
    for task in tasks:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def _follow(services: Services) -> None:
    """Another server's change to a role arrives as a file, which is then loaded."""
    if not (member := services.member):
        return
    files, loaded = Roles(services.settings.home), None
    await asyncio.to_thread(member.keep_up)
    make_token(services.settings)  # if that brought word that the last one was deleted
    while True:
        await asyncio.to_thread(member.keep_up)
        with suppress(EvibotError, OSError):  # `keep_up` has logged it
            if services.ready and loaded != (texts := await asyncio.to_thread(files.read)):
                await asyncio.to_thread(reload_roles, services)
                loaded = texts
        await asyncio.sleep(FOLLOW_SECONDS)


async def _watch(services: Services) -> None:
    marker = services.settings.home / RESTORED
    seen = marker.exists() and marker.read_text()
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        if services.ready and seen != (now := marker.exists() and marker.read_text()):
            seen = now
            try:
                await asyncio.to_thread(_after_restore, services)
            except EvibotError as error:
                log.error("After the restore: %s", error)
