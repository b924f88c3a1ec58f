"""The review queue: mark a shared answer, and attach notes to its sources."""

import asyncio
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any
from urllib.parse import unquote

from aiohttp import web

from bot.app import Evibot
from bot.console.bodies import read_json
from bot.console.notes import concepts
from bot.console.routes.library import describe
from bot.dialogue import Reply
from bot.feedback.review import Share
from bot.render.data import Json
from bot.web.cards import card
from bot.web.errors import Refusal
from bot.web.services import SERVICES, ready
from summarizer.answer import Topic
from summarizer.composing import source

PAGE = 10
routes = web.RouteTableDef()


def _topic(question: str, bot: Evibot) -> Topic:
    return bot.summarizer.interpreter.understand(question).topic


def _linked(nodes: list[Any]) -> Iterator[str]:
    """A share keeps its answer as text, so its sources are known by their links."""
    for node in (node for node in nodes if isinstance(node, dict)):
        if link := node["href"]:
            yield f"pmid:{link.removeprefix('https://pubmed.ncbi.nlm.nih.gov/').rstrip('/')}"
            yield f"doi:{unquote(link.removeprefix('https://doi.org/')).lower()}"
            yield from (f"url:{link}", f"url:{unquote(link)}")
        yield from _linked(node["children"])


def _item(share: Share, bot: Evibot) -> Json:
    prose, store = card(Reply(share.kept.answer), bot)["prose"], bot.library.store
    records = {n: record for name in _linked(prose) for n, record in store.named([name]).items()}
    return asdict(share) | {
        "prose": prose,
        "topic": concepts(_topic(share.kept.question, bot)),
        "sources": [describe(store, record) for record in records.values()],
    }


@routes.post("/api/console/review")
async def show(request: web.Request) -> web.Response:
    body, services = await read_json(request, "ConsolePage"), ready(request)
    queue, bot = services.feedback.review, services.bot

    def page() -> Json:
        shares = queue.list(body["status"], PAGE, int(body.get("offset", 0)))
        return {"counts": queue.counts(), "shares": [_item(share, bot) for share in shares]}

    return web.json_response(await services.queue.run(page))


@routes.post("/api/console/review/mark")
async def mark(request: web.Request) -> web.Response:
    body, queue = await read_json(request, "ConsoleMark"), request.app[SERVICES].feedback.review
    await asyncio.to_thread(queue.note, int(body["id"]), body["remark"])
    await asyncio.to_thread(queue.mark, int(body["id"]), body["status"])
    return web.json_response({"status": body["status"]})


@routes.get("/api/console/notes")
async def notes(request: web.Request) -> web.Response:
    return web.json_response({"notes": await asyncio.to_thread(request.app[SERVICES].bot.notes.all)})


@routes.post("/api/console/notes")
async def add_note(request: web.Request) -> web.StreamResponse:
    body, bot = await read_json(request, "ConsoleNote"), ready(request).bot

    def add() -> None:
        if not (record := next(iter(bot.library.store.named([body["source"]]).values()), None)):
            raise Refusal(404, "That source is not in the library.")
        bot.notes.add(_topic(body["question"], bot), source(record), body["text"])

    await request.app[SERVICES].decide(add)
    return await notes(request)


@routes.post("/api/console/notes/remove")
async def remove_note(request: web.Request) -> web.StreamResponse:
    body, services = await read_json(request, "ConsoleNoteId"), request.app[SERVICES]
    await services.decide(lambda: services.bot.notes.remove(int(body["id"])))
    return await notes(request)
