"""A turn of the conversation: for the chat page, and in the format of Rasa's REST channel."""

import asyncio
import time
from dataclasses import asdict
from typing import Any

from aiohttp import web

from bot.dialogue import Reply
from bot.dialogue.memory import Exchange
from bot.dialogue.wording import say
from bot.render.data import Json
from bot.web.bodies import conversation, read_json
from bot.web.cards import card, public
from bot.web.metrics import METRICS
from bot.web.routes.patient import described
from bot.web.services import SERVICES, ready
from summarizer.patient import Patient

routes = web.RouteTableDef()


async def _send(
    request: web.Request, sender: str, message: str, metadata: dict[str, Any], message_id: str | None = None
) -> tuple[Exchange, Patient | None]:
    services, began = ready(request), time.perf_counter()
    exchange, patient = await services.dialogue.exchange(sender, message, metadata, message_id)
    for reply in exchange.replies:
        if reply.answer and not exchange.repeated:
            request.app[METRICS].count(reply.answer)
            await services.count("chat", reply.answer, time.perf_counter() - began)
    return exchange, patient


@routes.post("/api/chat")
async def chat(request: web.Request) -> web.Response:
    body = await read_json(request, "Message")
    metadata = {name: body.get(name) for name in ("role", "user")}
    turn = _send(request, conversation(request), body["message"], metadata, body.get("id"))
    # A client that gives an id comes back for the reply if its connection is lost.
    exchange, patient = await (asyncio.shield(turn) if "id" in body else turn)
    return web.json_response(
        {
            "replies": [card(reply, request.app[SERVICES].bot) for reply in exchange.replies],
            "erased": any(reply.text == say("forgotten") for reply in exchange.replies),
            "had_patient": exchange.had_patient,
            **described(patient),
        }
    )


@routes.post("/webhooks/rest/webhook")
async def webhook(request: web.Request) -> web.Response:
    body = await read_json(request, "RasaMessage")
    sender = "default" if body.get("sender") is None else body["sender"]
    exchange, _ = await _send(request, str(sender), body["message"], body.get("metadata") or {})
    return web.json_response([_for_rasa(reply, sender) for reply in exchange.replies])


@routes.get("/webhooks/rest/")
async def channel_health(request: web.Request) -> web.Response:
    ready(request)
    return web.json_response({"status": "ok"})


def _for_rasa(reply: Reply, sender: object) -> Json:
    extras = {"buttons": list(map(asdict, reply.buttons)), "custom": reply.answer and public(reply.answer)}
    return {"recipient_id": sender, "text": reply.text} | {
        name: value for name, value in extras.items() if value
    }
