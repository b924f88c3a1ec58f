"""The rate limit across all servers. A client's bucket is the time at which it will be full again."""

import hashlib
import math
from datetime import timedelta

from bot.shared.postgres import Postgres

MINUTE = timedelta(minutes=1)


class Buckets:
    def __init__(self, server: Postgres, per_minute: int) -> None:
        self._server, self._step = server, timedelta(microseconds=60_000_000 // per_minute)

    def wait(self, client: bytes) -> int:
        """Take a token and return 0, or return the seconds until there is one."""
        name, spare = hashlib.sha256(client).digest(), MINUTE - self._step
        sql = """INSERT INTO buckets VALUES (?, now() + ?) ON CONFLICT (client) DO UPDATE
            SET full_at = greatest(buckets.full_at, now()) + ? WHERE buckets.full_at <= clock_timestamp() + ?"""
        if self._server.execute(sql, name, self._step, self._step, spare).rowcount:
            return 0
        left = self._server.value("SELECT full_at - now() FROM buckets WHERE client = ?", name) or spare
        return max(1, math.ceil((left - spare).total_seconds()))

    def sweep(self) -> None:
        with self._server.transaction("sweep"):
            self._server.execute("DELETE FROM buckets WHERE full_at <= now()")
