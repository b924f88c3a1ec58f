"""Upload to the library, find a source in it, and block or unblock one."""

import asyncio
from collections.abc import Iterator
from dataclasses import asdict

from aiohttp import web

from bot.console.bodies import read_json
from bot.render.data import Json
from bot.web.bodies import read_bytes
from bot.web.errors import Refusal
from bot.web.services import SERVICES, ready
from retrieval import formats
from retrieval.formats.limits import UPLOAD_BYTES
from retrieval.library import Library, blocking
from retrieval.library.stats import stats
from retrieval.library.store import Store
from retrieval.records import Record
from summarizer.composing import source

MOST_SHOWN = 20
routes = web.RouteTableDef()


def _store(request: web.Request) -> Store:
    return request.app[SERVICES].bot.library.store


def describe(store: Store, record: Record) -> Json:
    about = {"key": record.key, "label": source(record).label, "link": record.link, "year": record.year}
    return about | {"digest": record.digest, "blocked": blocking.is_blocked(store, record)}


@routes.get("/api/console/library")
async def show(request: web.Request) -> web.Response:
    store = _store(request)

    def summary() -> Json:
        blocked = [{"key": key, "label": label} for key, label in blocking.blocked(store).items()]
        return asdict(stats(store)) | {"blocked": blocked}

    return web.json_response(await asyncio.to_thread(summary))


@routes.post("/api/console/library")
async def upload(request: web.Request) -> web.Response:
    if request.app[SERVICES].member:
        raise Refusal(409, "An upload would reach one server only. Run `evibot library add` on each of them.")
    library, name = ready(request).bot.library, request.query.get("name", "upload")
    content = await read_bytes(request, UPLOAD_BYTES)
    return web.json_response(await asyncio.to_thread(_add, library, name, content))


def _add(library: Library, name: str, content: bytes) -> Json:
    skipped: list[str] = []

    def readable() -> Iterator[Record | formats.Deleted]:
        for entry in formats.read_bytes(name, content):
            if isinstance(entry, formats.Skipped):
                skipped.append(f"{entry.place}: {entry.reason}")
            else:
                yield entry

    counts = {"added": 0, "updated": 0, "duplicate": 0, **library.add(readable())}
    return {"counts": counts | {"skipped": len(skipped)}, "reasons": skipped[:MOST_SHOWN]}


@routes.post("/api/console/library/search")
async def search(request: web.Request) -> web.Response:
    words, store = (await read_json(request, "ConsoleKey"))["key"].split(), _store(request)
    library = request.app[SERVICES].bot.library

    def found() -> list[Json]:
        records = [r for digests in (False, True) for r in library.containing(words, digests, MOST_SHOWN)]
        return [describe(store, record) for record in records[:MOST_SHOWN]]

    return web.json_response({"sources": await asyncio.to_thread(found)})


@routes.post("/api/console/library/block")
async def block(request: web.Request) -> web.Response:
    body, store = await read_json(request, "ConsoleBlock"), _store(request)

    def change() -> None:
        records = list(store.named([body["key"]]).values())
        if not body["blocked"]:
            blocking.unblock(store, [body["key"], *(name for r in records for name in r.identifiers)])
        elif not records:
            raise Refusal(404, "That source is not in the library.")
        else:
            blocking.block(store, records[0], source(records[0]).label)

    await request.app[SERVICES].decide(change)
    return web.json_response({"blocked": body["blocked"]})
