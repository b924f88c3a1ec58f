"""Use, speed, votes and gaps: for the page, and as CSV."""

import asyncio
from collections import Counter
from collections.abc import Callable

from aiohttp import web

from bot.console.spreadsheet import as_csv
from bot.console.usage import Row, day
from bot.forums.webhook import QUEUE
from bot.render.data import Json
from bot.web.errors import Refusal
from bot.web.services import SERVICES, Services

PERIODS = ("7", "30", "90", "365")  # days
routes = web.RouteTableDef()


def _days(request: web.Request) -> int:
    if (days := request.query.get("days", "30")) not in PERIODS:
        raise Refusal(400, f"'days' must be one of {', '.join(PERIODS)}.")
    return int(days)


def _votes(services: Services, days: int) -> list[Row]:
    """Votes carry no date. The role is unknown once a conversation has let go of the answer."""
    counts: Counter[tuple[str, str]] = Counter()
    for role, thumb, _, count in services.feedback.votes.totals():
        counts[role or "unknown", thumb] += count
    roles = sorted({role for role, _ in counts})
    return [{"role": role, "up": counts[role, "up"], "down": counts[role, "down"]} for role in roles]


def _shares(services: Services, days: int) -> list[Row]:
    queue = services.feedback.review
    shares = queue.list(limit=sum(queue.counts().values()))
    return [vars(share) | vars(share.kept) | {"remark": share.note} for share in shares]


TABLES: dict[str, tuple[str, Callable[[Services, int], list[Row]]]] = {
    "use": ("day channel role status count", lambda services, days: services.usage.answers(days)),
    "gaps": ("topic kind count", lambda services, days: services.usage.gaps(days)),
    "votes": ("role up down", _votes),
    "review": ("id day status role reason question comment answer remark", _shares),
}


@routes.get("/api/console/overview")
async def overview(request: web.Request) -> web.Response:
    services, days, posts = request.app[SERVICES], _days(request), request.app.get(QUEUE)
    usage = services.usage

    def report() -> Json:
        return {
            "days": [day(ago) for ago in reversed(range(days))],
            "answers": usage.answers(days),
            "median_ms": usage.milliseconds(days, 0.5),
            "p95_ms": usage.milliseconds(days, 0.95),
            "gaps": usage.gaps(days),
            "votes": _votes(services, days),
            "forum": posts and posts.counts(),
        }

    return web.json_response(await asyncio.to_thread(report))


@routes.get("/api/console/export")
async def export(request: web.Request) -> web.Response:
    if (name := request.query.get("table", "")) not in TABLES:
        raise Refusal(400, f"'table' must be one of {', '.join(TABLES)}.")
    (columns, rows), days = TABLES[name], _days(request)
    body = await asyncio.to_thread(lambda: as_csv(columns.split(), rows(request.app[SERVICES], days)))
    headers = {"Content-Disposition": f'attachment; filename="evibot-{name}.csv"'}
    return web.Response(body=body, content_type="text/csv", charset="utf-8", headers=headers)
