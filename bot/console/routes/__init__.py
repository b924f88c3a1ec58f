"""The console's page and API. Every API route is put behind the token here."""

import asyncio
from pathlib import Path
from typing import Any

from aiohttp import web

import bot.web
from bot.console import access, live
from bot.console.routes import library, reports, review, roles
from bot.console.templates import Templates
from bot.web.headers import POLICY
from bot.web.services import SERVICES

PAGE = Path(bot.web.__file__).parent / "static/console/index.html"


def attach(app: web.Application) -> None:
    settings = app[SERVICES].settings
    access.make_token(settings)
    app[roles.TEMPLATES] = Templates(settings.home, app[SERVICES].place)
    app.cleanup_ctx.append(live.watching)
    app.router.add_get("/console", _page)


async def _page(request: web.Request) -> web.FileResponse:
    access.token(request)
    policy = f"{POLICY}; frame-ancestors 'none'"
    headers = {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy}
    return web.FileResponse(PAGE, headers=headers)


def _guarded(route: Any) -> web.RouteDef:
    async def guarded(request: web.Request) -> web.StreamResponse:
        access.check(request)
        if member := request.app[
            SERVICES
        ].member:  # the reviewer's last change may have gone to another server
            await asyncio.to_thread(member.keep_up)
        return await route.handler(request)

    return web.route(route.method, route.path, guarded)


routes = [_guarded(route) for group in (library, reports, review, roles) for route in group.routes]
