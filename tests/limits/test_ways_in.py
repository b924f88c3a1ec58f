"""The real server and the real command, each under caps, and still at work after every refusal."""

import gzip
import json
import os
import shutil
import subprocess

import pytest

from benchmarks.features.interfaces import serving
from benchmarks.server import EVIBOT
from tests.limits.oversized import ARTICLES, DEEP, MB, PATIENTS, UPLOADS

HUGE = "Does zinc help a cold? " * 2_200_000  # 50 MB
JSON_ROUTES = {"api/ask": "question", "api/chat": "message", "webhooks/rest/webhook": "message"}
# One of each kind: tests/limits/test_readers.py has the rest, without a server.
UPLOADED = [
    "gzip bomb",
    "zip bomb",
    "deep JSON",
    "dense JSON",
    "deep XML",
    "entities",
    "long line",
    "bloated PDF",
]
BATCH = {
    "50 MB question": (lambda: json.dumps({"question": HUGE}), "20,000"),
    "large patient": (lambda: json.dumps({"question": "Zinc?", "patient": HUGE[: 21 * MB]}), "20 MB"),
    "long document": (
        lambda: json.dumps({"question": "Zinc?", "documents": [{"abstract": HUGE[:MB]}]}),
        "100,000",
    ),
    "many documents": (lambda: json.dumps({"question": "Zinc?", "documents": [{}] * 100_000}), "at most 200"),
    "deep JSON": (lambda: "[" * DEEP, "not JSON"),
    "dense JSON": (lambda: "[" + "{}," * 6 * MB + "{}]", "too many values"),
    "long line": (lambda: "a" * 200 * MB, "longer than 60 MB"),
}


@pytest.fixture(scope="module")
def home(app, tmp_path_factory):
    return shutil.copytree(app.settings.home, tmp_path_factory.mktemp("limits") / "home")


@pytest.fixture(scope="module")
def running(home):
    with serving(home) as server:
        server.chat(HUGE[:1000])  # starts the threads, whose stacks would count against the cap
        server.ask("Does zinc help a cold?")
        yield server


@pytest.fixture
def server(running, cap):
    cap(running.pid)
    running.new_conversation()
    yield running
    assert running.request("GET", "health").ok


def refusal(reply, status):
    assert reply.status_code == status, reply.text[:300]
    return reply.json()["error"]


@pytest.mark.parametrize("route", JSON_ROUTES)
def test_a_50_mb_message_is_refused_however_it_is_sent(server, route):
    body = b'{"%s": "%s"}' % (JSON_ROUTES[route].encode(), HUGE.encode())
    bomb = {"data": gzip.compress(body, 1), "headers": {"Content-Encoding": "gzip"}}
    for way in ({"data": body}, {"data": iter([body])}, bomb):
        assert "limit of 2 MB" in refusal(server.request("POST", route, **way), 413)


@pytest.mark.parametrize("route", JSON_ROUTES)
def test_deep_json_and_an_overlong_message_are_refused(server, route):
    assert "depth" in refusal(server.request("POST", route, data="[" * DEEP), 400)
    assert "20,000" in server.request("POST", route, json={JSON_ROUTES[route]: HUGE[:MB]}).text


@pytest.mark.parametrize("name", [*UPLOADED, *UPLOADS])
def test_an_upload_past_a_limit_is_refused(server, name):
    make, cause = (ARTICLES | UPLOADS)[name]
    assert cause in refusal(server.request("POST", "api/articles", data=make()), 400)


def test_an_upload_over_20_mb_is_refused(server):
    assert "limit of 20 MB" in refusal(server.request("POST", "api/articles", data=HUGE), 413)


@pytest.mark.parametrize("name", ["large record", "long note", "deep JSON", "dense XML", "entities"])
def test_a_patient_s_record_past_a_limit_is_refused(server, name):
    make, cause = PATIENTS[name]
    reply = server.request("PUT", "api/patient", data=make())
    assert cause in refusal(reply, 413 if name == "large record" else 400)


@pytest.fixture(scope="module")
def batch(home):
    pipe, env = subprocess.PIPE, os.environ | {"EVIBOT_HOME": str(home)}
    with subprocess.Popen(
        [EVIBOT, "ask", "--batch", "-"], stdin=pipe, stdout=pipe, env=env, text=True
    ) as process:

        def answer(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        answer.pid = process.pid
        answer('{"question": "Does zinc help a cold?"}')
        yield answer
        assert answer('{"question": "Does aspirin prevent pre-eclampsia?"}')["status"] == "answered"


@pytest.mark.parametrize("name", BATCH)
def test_a_batch_line_past_a_limit_is_refused_and_the_batch_goes_on(batch, cap, name):
    make, cause = BATCH[name]
    cap(batch.pid, room=500 * MB)  # a line is held several times over while it is decoded
    answer = batch(make())
    assert answer["status"] == "error" and cause in json.dumps(answer)
