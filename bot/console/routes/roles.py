"""Edit, preview and undo role templates."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from bot.console.bodies import read_json
from bot.console.live import reload_roles
from bot.console.templates import Templates
from bot.dialogue import Reply
from bot.render import markdown
from bot.web.cards import card
from bot.web.services import ready
from summarizer.query import Query
from summarizer.roles import parse_role

TEMPLATES = web.AppKey("templates", Templates)
routes = web.RouteTableDef()


@routes.get("/api/console/roles")
async def show(request: web.Request) -> web.Response:
    templates = request.app[TEMPLATES]

    def listed() -> list[dict[str, object]]:
        texts = templates.texts().items()
        return [{"name": name, "text": text, "undoable": templates.undoable(name)} for name, text in texts]

    return web.json_response({"roles": await asyncio.to_thread(listed)})


async def _change(request: web.Request, change: Callable[[Templates], None]) -> web.StreamResponse:
    services = ready(request)

    def apply() -> None:  # in one piece, whether or not the client waits
        with services.deciding():
            change(request.app[TEMPLATES])
        reload_roles(services)

    await asyncio.to_thread(apply)
    return await show(request)


@routes.put("/api/console/roles")
async def save(request: web.Request) -> web.StreamResponse:
    body = await read_json(request, "ConsoleRole")
    return await _change(request, lambda templates: templates.save(body["name"], body["text"]))


@routes.post("/api/console/roles/undo")
async def undo(request: web.Request) -> web.StreamResponse:
    body = await read_json(request, "ConsoleKey")
    return await _change(request, lambda templates: templates.undo(body["key"]))


@routes.post("/api/console/roles/preview")
async def preview(request: web.Request) -> web.Response:
    body, services = await read_json(request, "ConsolePreview"), ready(request)
    bot, role = services.bot, parse_role(body["text"], body["name"])
    query = Query(body["question"], body["name"])
    answer = await services.queue.run(lambda: bot.screen(query.text) or bot.summarizer.answer(query, role))
    return web.json_response({"prose": card(Reply(markdown(answer)), bot)["prose"]})
