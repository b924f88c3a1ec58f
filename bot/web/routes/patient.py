"""The patient of a conversation. An upload is read in memory, and only its concepts are held."""

from aiohttp import web

from bot.render.data import Json
from bot.web.bodies import conversation, read_bytes
from bot.web.errors import Refusal
from bot.web.services import Services, ready
from summarizer.patient import Patient, describe
from summarizer.patient.records import MAX_BYTES

routes = web.RouteTableDef()


def described(patient: Patient | None) -> Json:
    return {"patient": describe(patient) if patient else None}


async def held(services: Services, sender: str) -> Json:
    return described(await services.dialogue.patient(sender))


@routes.get("/api/patient")
async def show(request: web.Request) -> web.Response:
    return web.json_response(await held(ready(request), conversation(request)))


@routes.put("/api/patient")
async def replace(request: web.Request) -> web.Response:
    sender, services = conversation(request), ready(request)
    content = await read_bytes(request, MAX_BYTES)
    patient = await services.queue.run(lambda: services.bot.read_patient(content))
    if not patient:
        raise Refusal(400, "I found no age, sex, condition or medicine in that, so nothing has changed.")
    await services.dialogue.set_patient(sender, patient)
    return web.json_response(await held(services, sender))


@routes.delete("/api/patient")
async def forget(request: web.Request) -> web.Response:
    sender, services = conversation(request), ready(request)
    await services.dialogue.set_patient(sender, None)
    return web.json_response(await held(services, sender))
