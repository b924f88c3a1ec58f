"""Time the console, and all else that reads the votes, on a home with 100,000 of them.

    python -m benchmarks.votes [--votes N]

The votes are made up: five a reader, a fifth of them on sources, over 5,000 topics of which a few are
popular, with one share for every twenty. Requests go over HTTP to a server with no models loaded.
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, get_args

import aiohttp

from bot.app import Evibot
from bot.feedback import Reason, Shown, Vote
from bot.feedback.learning import STEPS
from bot.feedback.model import Draft, digest
from bot.feedback.review import ReviewQueue
from bot.feedback.store import open_feedback
from bot.feedback.votes import Votes
from bot.settings import load_settings
from bot.web.server import listening
from bot.web.services import Services
from summarizer.answer import Answer, Topic
from summarizer.query import Style

TOPICS, REPEATS = 5000, 5
ROLES = ("consumer", "consumer", "consumer", "student", "clinician")


def topic(number: int) -> Topic:
    return Topic(problems=(f"problem {number}",))


def fill(home: Path, count: int) -> None:
    dice, store = random.Random(1), open_feedback(home)
    votes, review = Votes(store), ReviewQueue(store)
    with store.transaction():
        for number in range(count):
            user, subject, role = digest(number // 5), int(TOPICS ** dice.random()), dice.choice(ROLES)
            style = Style(dice.choice(STEPS), dice.choice(STEPS), dice.choice(STEPS))
            shown = Shown("", Answer("answered", "", topic=topic(subject), role=role), style)
            answer, reason = digest(subject, role, repr(style)), dice.choice([None, *get_args(Reason)])
            source = f"pmid:{subject}{dice.randrange(5)}" if number % 5 == 0 else ""
            votes.cast(user, Vote(answer, "down" if reason else "up", reason, source), shown)
            if number % 20 == 1:
                review.add(
                    user, answer, Draft(role, "Does it work?", "Too old.", reason, "A finding. " * 150)
                )


async def milliseconds(work: Callable[[], Awaitable[object]]) -> float:
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        await work()
        times.append(1000 * (time.perf_counter() - began))
    return median(times)


async def measure(home: Path) -> dict[str, float]:
    services = Services(Evibot(load_settings(home=home, database_url=None)))
    async with listening(services, "127.0.0.1", 0) as url, aiohttp.ClientSession(url) as session:
        headers = {"Authorization": f"Bearer {(home / 'console.token').read_text().strip()}"}

        async def call(path: str, body: dict[str, Any] | None = None) -> None:
            async with session.request("POST" if body else "GET", path, json=body, headers=headers) as reply:
                reply.raise_for_status()
                await reply.read()

        def style() -> None:
            for subject in (None, topic(1)):
                services.feedback.style(digest(1), "consumer", subject)

        reader, stranger, voters = {"user": digest(1)}, {"user": digest(-1)}, iter(range(REPEATS))
        steps: dict[str, Callable[[], Awaitable[object]]] = {
            "The console's overview": partial(call, "api/console/overview?days=365"),
            "The votes as CSV": partial(call, "api/console/export?table=votes"),
            "The review queue as CSV": partial(call, "api/console/export?table=review"),
            "What the votes add to a chat answer, on the most popular topic": partial(
                asyncio.to_thread, style
            ),
            "A vote": partial(call, "api/votes", reader | {"answer_id": digest(0), "thumb": "up"}),
            "A reader's export": partial(call, "api/preferences/export", reader),
            "Erasing a reader": lambda: call("api/preferences/erase", {"user": digest(next(voters))}),
            "Erasing one who never voted, as New chat does": partial(call, "api/preferences/erase", stranger),
        }
        return {name: await milliseconds(step) for name, step in steps.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--votes", type=int, default=100_000)
    count = parser.parse_args().votes
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch), count)
        times = asyncio.run(measure(Path(scratch)))
    print(f"| With {count:,} votes | Median, ms |\n|---|---|")
    for name, value in times.items():
        print(f"| {name} | {value:.0f} |")


if __name__ == "__main__":
    main()
