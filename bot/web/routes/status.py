"""The server about itself."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.web.bodies import openapi
from bot.web.errors import Refusal
from bot.web.limits import client, within
from bot.web.metrics import METRICS
from bot.web.services import SERVICES

routes = web.RouteTableDef()


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    """Still 200 without the shared database: emergency advice and /api/ask do not need it."""
    services = request.app[SERVICES]
    if services.ready:
        shared = {"database": services.member.server.reachable} if services.member else {}
        return web.json_response({"status": "ok", **shared})
    return web.json_response({"status": "starting"}, status=503, headers={"Retry-After": "2"})


@routes.get("/openapi.json")
async def description(request: web.Request) -> web.Response:
    return web.json_response(openapi())


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    services, kept = request.app[SERVICES], request.app[METRICS]
    if not within(client(request), services.settings.metrics_clients):
        raise Refusal(403, "This address is not listed in metrics_clients.")
    kept.ready.set(services.ready)
    kept.cut_off.set(bool(services.member and not services.member.server.reachable))
    return web.Response(body=generate_latest(kept.registry), headers={"Content-Type": CONTENT_TYPE_LATEST})
