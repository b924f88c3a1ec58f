"""Conversations that any server can carry on, each sealed under its sender's id.

No lock is held through a turn, so a server that dies holds nobody up. A save names the version that the turn
began from. If another server has saved since, it is refused, and the turn is taken again.
"""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from bot.dialogue.memory import LIFETIME, Conversation
from bot.shared.packing import Packer
from bot.shared.postgres import Postgres
from bot.shared.sealing import Seal

THREADS = 4
MAX_BYTES = 2_000_000_000  # for all conversations; past it, the least recent go


class SharedConversations:
    article_characters = 0  # in this server's memory

    def __init__(self, server: Postgres) -> None:
        self._server, self._packer = server, Packer(Conversation)
        self._threads = ThreadPoolExecutor(THREADS, "conversations")

    async def load(self, sender: str) -> tuple[Conversation, bytes | None]:
        return await asyncio.wrap_future(self._threads.submit(self._load, Seal(sender)))

    async def save(self, sender: str, conversation: Conversation, version: bytes | None) -> bool:
        return await asyncio.wrap_future(
            self._threads.submit(self._save, Seal(sender), conversation, version)
        )

    def _load(self, seal: Seal) -> tuple[Conversation, bytes | None]:
        sql = "SELECT version, sealed, expires > now() FROM conversations WHERE name = ?"
        for version, sealed, alive in self._server.execute(sql, seal.name):
            text = seal.open(sealed) if alive else None
            return (text and self._packer.unpack(text)) or Conversation(), version
        return Conversation(), None

    def _save(self, seal: Seal, conversation: Conversation, version: bytes | None) -> bool:
        run, unchanged = self._server.execute, "WHERE name = ? AND version = ?"
        if conversation == Conversation():
            return not version or bool(
                run(f"DELETE FROM conversations {unchanged}", seal.name, version).rowcount
            )
        row = (
            os.urandom(16),
            timedelta(seconds=LIFETIME),
            seal.close(self._packer.pack(conversation)),
            seal.name,
        )
        if version:
            sql = f"UPDATE conversations SET version = ?, expires = now() + ?, sealed = ? {unchanged}"
            return bool(run(sql, *row, version).rowcount)
        sql = "INSERT INTO conversations (version, expires, sealed, name) VALUES (?, now() + ?, ?, ?)"
        return bool(run(f"{sql} ON CONFLICT DO NOTHING", *row).rowcount)

    def sweep(self) -> None:
        newer = "SELECT name, sum(length(sealed)) OVER (ORDER BY expires DESC) AS bytes FROM conversations"
        crowded = f"SELECT name FROM ({newer}) AS newer WHERE bytes > ?"
        with self._server.transaction("sweep"):
            self._server.execute(
                f"DELETE FROM conversations WHERE expires <= now() OR name IN ({crowded})", MAX_BYTES
            )

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
