"""One question and its answer, with no conversation."""

import asyncio
import time

from aiohttp import web

from bot.dialogue import Busy
from bot.requests import parse_query
from bot.web.bodies import read_json
from bot.web.cards import public
from bot.web.metrics import METRICS
from bot.web.services import ready

routes = web.RouteTableDef()


@routes.post("/api/ask")
async def ask(request: web.Request) -> web.Response:
    body = await read_json(request, "Question")
    services = ready(request)
    bot, began = services.bot, time.perf_counter()
    try:
        answer = await services.queue.run(lambda: bot.answer(parse_query(body, bot)))
    except Busy:  # emergency advice does not wait for a place
        if not (advice := await asyncio.to_thread(bot.screen, body["question"])):
            raise
        answer = advice
    request.app[METRICS].count(answer)
    await services.count("api", answer, time.perf_counter() - began)
    return web.json_response({"id": body.get("id"), **public(answer)})


@routes.get("/api/roles")
async def roles(request: web.Request) -> web.Response:
    known = ready(request).bot.roles
    return web.json_response([{"name": name, "title": role.title} for name, role in known.items()])
