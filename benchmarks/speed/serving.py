"""A real server: its memory, and many users at once."""

import asyncio
import random
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean, quantiles

import aiohttp

from benchmarks.speed.commands import Row

USERS, EVERY = 50, 10  # seconds between one user's questions


@dataclass(frozen=True)
class Load:
    lone: float  # mean seconds, with nobody else asking
    p95: float
    answered: float  # the share that got findings
    errors: int
    slowest_health: float


async def _chat(http: aiohttp.ClientSession, question: Row, sender: str) -> tuple[float, str]:
    """Seconds, and the answer's status."""
    body = {
        "sender": sender,
        "message": question["question"],
        "metadata": {"role": question.get("role", "consumer")},
    }
    started = time.perf_counter()
    async with http.post("/webhooks/rest/webhook", json=body) as response:
        replies = await response.json() if response.ok else [{"custom": {"status": "error"}}]
    return time.perf_counter() - started, next((r["custom"]["status"] for r in replies if "custom" in r), "")


async def alone(address: str, questions: Sequence[Row]) -> float:
    async with aiohttp.ClientSession(address) as http:
        return mean([(await _chat(http, question, secrets.token_hex(16)))[0] for question in questions])


async def crowd(address: str, lone: float, questions: Sequence[Row]) -> Load:
    """Each user starts at a random moment, and asks on time even if the last answer has not come."""
    users, health = [(secrets.token_hex(16), random.uniform(0, EVERY)) for _ in range(USERS)], []

    async def ask(number: int, question: Row) -> tuple[float, str]:
        turn, user = divmod(number, USERS)
        await asyncio.sleep(users[user][1] + turn * EVERY)
        return await _chat(http, question, users[user][0])

    async with aiohttp.ClientSession(address, connector=aiohttp.TCPConnector(limit=0)) as http:
        asking = asyncio.gather(*(ask(*numbered) for numbered in enumerate(questions)))
        while not asking.done():
            started = time.perf_counter()
            async with http.get("/health", raise_for_status=True):
                health.append(time.perf_counter() - started)
            await asyncio.sleep(0.25)
    seconds, statuses = zip(*await asking, strict=True)
    answered = statuses.count("answered") / len(statuses)
    return Load(lone, quantiles(seconds, n=20)[-1], answered, statuses.count("error"), max(health))
