"""Discourse's webhook, and the worker's life inside the server."""

import asyncio
import hmac
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from aiohttp import web
from pydantic import BaseModel, ValidationError

from bot.forums.client import Forum
from bot.forums.posts import Post, concerns_bot
from bot.forums.queue import PostQueue
from bot.forums.worker import Worker
from bot.web.bodies import MAX_JSON_BYTES, read_bytes
from bot.web.errors import Refusal
from bot.web.services import SERVICES

QUEUE = web.AppKey("discourse", PostQueue)
routes = web.RouteTableDef()


class _Event(BaseModel):
    post: Post


def attach(app: web.Application) -> None:
    if app[SERVICES].settings.discourse_url:
        app[QUEUE] = PostQueue(app[SERVICES].place)
        app.cleanup_ctx.append(_working)


def signed(body: bytes, signature: str, secret: str) -> bool:
    expected = "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()
    return hmac.compare_digest(expected.encode(), signature.encode(errors="replace"))


@routes.post("/webhooks/discourse")
async def receive(request: web.Request) -> web.Response:
    settings = request.app[SERVICES].settings
    if not (secret := settings.discourse_secret):
        raise Refusal(404, "The Discourse bot is off. Its settings are in docs/discourse.md.")
    body = await read_bytes(request, MAX_JSON_BYTES)
    if not signed(body, request.headers.get("X-Discourse-Event-Signature", ""), secret.get_secret_value()):
        raise Refusal(403, "The signature is wrong. The webhook's secret must equal discourse_secret.")
    if request.headers.get("X-Discourse-Event") != "post_created":
        return web.json_response({"queued": False})
    try:
        post = _Event.model_validate_json(body).post
    except ValidationError:
        raise Refusal(400, "The body is not a Discourse post in JSON.") from None
    if queued := concerns_bot(post, settings):
        await asyncio.to_thread(request.app[QUEUE].add, post.id)
    return web.json_response({"queued": queued})


async def _working(app: web.Application) -> AsyncIterator[None]:
    services = app[SERVICES]
    forum = Forum(services.settings)
    worker = Worker(services.bot, forum, app[QUEUE], partial(services.usage.record, "forum"))
    task = asyncio.create_task(worker.run(lambda: services.ready))
    yield
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
    await forum.close()
