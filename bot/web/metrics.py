"""Counts and timings for Prometheus. Labels come from the server's own lists, never from a request."""

import time

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from summarizer.answer import Answer

SECONDS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30)


class Metrics:
    def __init__(self) -> None:
        self.registry = kept = CollectorRegistry()
        ProcessCollector(registry=kept)
        self.requests = Counter("evibot_requests", "Requests answered.", ["route", "code"], registry=kept)
        self.seconds = Histogram(
            "evibot_request_seconds", "Time to respond.", ["route"], buckets=SECONDS, registry=kept
        )
        self.open = Gauge("evibot_requests_in_progress", "Requests at work or waiting.", registry=kept)
        self.ready = Gauge("evibot_ready", "1 once questions can be answered.", registry=kept)
        self.cut_off = Gauge("evibot_database_down", "1 while PostgreSQL cannot be reached.", registry=kept)
        self._answers = Counter("evibot_answers", "Answers given.", ["status"], registry=kept)

    def count(self, answer: Answer) -> None:
        self._answers.labels(answer.status).inc()


METRICS = web.AppKey("metrics", Metrics)


@web.middleware
async def measure(request: web.Request, handler: Handler) -> web.StreamResponse:
    metrics, resource = request.app[METRICS], request.match_info.route.resource
    route, began = resource.canonical if resource else "unknown", time.perf_counter()
    with metrics.open.track_inprogress():
        response = await handler(request)
    metrics.requests.labels(route, response.status).inc()
    metrics.seconds.labels(route).observe(time.perf_counter() - began)
    return response
