"""Two real `evibot serve` processes, each with a home of its own, on one real PostgreSQL. The last test kills one."""

import hmac
import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

import psycopg
import pytest
import requests

from bot.backup import _copy_database
from bot.dialogue.memory import Conversation
from bot.shared.packing import Packer
from bot.shared.sealing import Seal

QUESTION = "Does aspirin prevent pre-eclampsia?"
STORY = f"My wife Quillfeather is 34, has sarcoidosis and takes isotretinoin. {QUESTION}"
EMERGENCY = "my dad has crushing chest pain right now and is sweating"
SECRET, RATE = "a secret of some length", 30
ADDRESSES = (f"2001:db8:{number:x}::1" for number in count(1))  # named in a header, so each has its own limit


class Discourse(BaseHTTPRequestHandler):
    """It never admits to a reply, so only the queue can prevent a second."""

    def do_GET(self):
        number = int(re.search(r"\d+", self.path)[0])
        self.send([] if "replies" in self.path else post(number) | {"title": "", "archetype": "regular"})

    def do_POST(self):
        self.server.replied.append(
            json.loads(self.rfile.read(int(self.headers["Content-Length"])))["topic_id"]
        )
        self.send({})

    def send(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *args):
        pass


def post(number):
    fields = {"post_number": 2, "post_type": 1, "username": "ann", "topic_archetype": "regular"}
    return {"id": number, "topic_id": number, "raw": f"@evibot {EMERGENCY}", **fields}


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


class Server:
    def __init__(self, home, library, **settings):
        home.mkdir()
        _copy_database(library / "library.db", home / "library.db")
        shutil.copytree(library / "keywords", home / "keywords")
        variables = {
            f"EVIBOT_{name.upper()}": str(value) for name, value in (settings | {"home": home}).items()
        }
        command = [sys.executable, "-c", "from bot.cli import main; main()", "serve", "--port", "0"]
        self.home, self.log = home, home.with_suffix(".log")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env=os.environ | variables, stderr=log)

    def wait(self):
        until(lambda: "Ready" in self.log.read_text() or self.process.poll() is not None, 240)
        assert self.process.poll() is None, self.log.read_text()
        self.url = re.search(r"http://127\.0\.0\.1:\d+/", self.log.read_text())[0]


class Visitor:
    def __init__(self):
        self.id = secrets.token_hex(16)
        self.headers = {"Evibot-Conversation": self.id, "X-Forwarded-For": next(ADDRESSES)}

    def call(self, server, path, body=None, method=None, **options):
        with requests.Session() as session:
            session.trust_env, session.headers = False, self.headers
            method = method or ("GET" if body is None else "POST")
            return session.request(method, server.url + path, json=body, timeout=60, **options)

    def say(self, server, message, **fields):
        return self.call(server, "api/chat", {"message": message, "role": "consumer", **fields}).json()

    def ask(self, server):
        return self.call(server, "api/ask", {"question": QUESTION}).json()


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.create_logged("servers")


@pytest.fixture(scope="module")
def forum():
    with ThreadingHTTPServer(("127.0.0.1", 0), Discourse) as site:
        site.replied = []
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


@pytest.fixture(scope="module")
def servers(app, url, forum, tmp_path_factory):
    settings = {
        "database_url": url,
        "rate_limit": RATE,
        "discourse_api_key": "key",
        "discourse_secret": SECRET,
    }
    settings["discourse_url"] = f"http://127.0.0.1:{forum.server_port}"
    with ExitStack() as stack:
        pair = []
        for name in "ab":
            pair.append(Server(tmp_path_factory.mktemp("servers") / name, app.settings.home, **settings))
            stack.enter_context(pair[-1].process)
            stack.callback(pair[-1].process.kill)
        for server in pair:
            server.wait()
        yield pair


@pytest.fixture
def visitor():
    return Visitor()


@pytest.fixture
def owner(servers):
    owner = Visitor()
    until(lambda: len({(server.home / "console.token").read_text() for server in servers}) == 1)
    owner.headers["Authorization"] = "Bearer " + (servers[0].home / "console.token").read_text().strip()
    return owner


@pytest.fixture
def sql(url):
    with psycopg.connect(url, autocommit=True, options="-c search_path=evibot") as connection:
        yield (
            lambda query, *values: (
                (cursor := connection.execute(query, values)).description and cursor.fetchall()
            )
        )


@contextmanager
def stalled(url, table):
    """Writes to the table wait, until the block ends."""
    with psycopg.connect(url) as connection:
        connection.execute(f"LOCK evibot.{table} IN EXCLUSIVE MODE")
        waiting = f"SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'evibot.{table}'::regclass"
        yield lambda: connection.execute(waiting).fetchone()[0]


def test_a_conversation_its_votes_and_its_preferences_follow_the_user_between_servers(servers, visitor):
    (a, b), user = servers, {"user": secrets.token_hex(16)}
    assert visitor.say(a, QUESTION, role=None)["replies"][0]["answer"] is None  # it asks who is asking
    answer = visitor.say(b, "I am a student", role=None)["replies"][-1]["answer"]
    assert (answer["status"], answer["role"]) == ("answered", "student")
    vote = user | {"answer_id": answer["answer_id"], "thumb": "down", "reason": "too_long"}
    assert "better" in visitor.call(a, "api/votes", vote).json()
    assert visitor.call(b, "api/preferences/export", user).json()["preferences"]["learnt"] == {"length": -1}
    assert visitor.say(b, "forget me", **user)["erased"]
    assert visitor.call(a, "api/preferences/export", user).json()["votes"] == []
    assert "doi.org" not in visitor.say(a, "/sources")["replies"][0]["text"]


def test_no_dump_log_or_file_holds_a_users_words_patient_or_key(servers, visitor, postgres, url, sql):
    a, b = servers
    assert "sarcoidosis" in visitor.say(a, STORY, id="1")["patient"]
    for message in (
        "thumbs up",
        "I prefer short answers",
        "/export_preferences",
    ):  # under the sender's own id
        visitor.say(b, message)
    visitor.call(
        a, "api/articles", method="POST", data='{"title": "Zebrafinch", "abstract": "It sang to them."}'
    )
    assert visitor.call(b, "api/articles").json()["articles"] == ["Zebrafinch"]
    visitor.call(b, "webhooks/rest/webhook", {"sender": "ann@example.org", "message": STORY})

    dump, log = postgres.dump(url), postgres.log.read_bytes()
    name = Seal(visitor.id).name.hex().encode()
    assert name in dump and name in log, "the conversation is there to be searched"
    own = [server.log.read_bytes() for server in servers]
    for word in ("Quillfeather", "sarcoidosis", "isotretinoin", "Zebrafinch", "aspirin", "ann@", visitor.id):
        forms = word.lower().encode(), word.encode().hex().encode()
        assert not any(form in held.lower() for form in forms for held in (dump, log, *own)), word
    files = [path.read_bytes() for server in servers for path in server.home.rglob("*") if path.is_file()]
    assert not any(
        word in held for word in (b"Quillfeather", postgres.password.encode()) for held in files + own
    )

    guessed = Seal("ann@example.org")  # anyone can open what is kept for a short sender
    [(sealed,)] = sql("SELECT sealed FROM conversations WHERE name = %s", guessed.name)
    kept = Packer(Conversation).unpack(guessed.open(sealed))
    assert "aspirin" in kept.topic.interventions and b"Quillfeather" not in guessed.open(sealed)
    assert kept == Conversation(kept.role, kept.role_asked, kept.topic)


def test_a_message_sent_to_both_servers_at_once_takes_one_turn(servers, visitor, url, sql):
    def answers():
        return sql("SELECT coalesce(sum(count), 0) FROM answers WHERE channel = 'chat'")[0][0]

    before = answers()
    with ThreadPoolExecutor(2) as pool, stalled(url, "conversations") as waiting:
        sent = [pool.submit(visitor.say, server, STORY, id="1") for server in servers]
        until(lambda: waiting() >= 2)
    first, second = (reply.result() for reply in sent)
    assert first == second == visitor.say(servers[0], STORY, id="1") and not first["had_patient"]
    assert answers() == before + 1


def test_two_changes_made_at_once_on_two_servers_are_both_kept(servers, visitor, url):
    with ThreadPoolExecutor(2) as pool, stalled(url, "conversations") as waiting:
        for server, message in zip(servers, ["my son is 4", "my son has asthma"], strict=True):
            pool.submit(visitor.say, server, message)
        until(lambda: waiting() >= 2)
    patient = visitor.call(servers[0], "api/patient").json()["patient"]
    assert "4" in patient and "asthma" in patient


def test_a_client_has_one_limit_on_all_servers(servers, visitor):
    began = time.monotonic()
    codes = [visitor.call(servers[n % 2], "api/votes", {}).status_code for n in range(2 * RATE)]
    refilled = (time.monotonic() - began) * RATE / 60
    assert RATE <= codes.count(400) <= RATE + refilled and 429 in codes


def test_each_forum_post_is_answered_once_though_both_servers_hear_of_it(servers, visitor, forum, sql):
    sql("INSERT INTO posts (id, due) VALUES (7, %s)", time.time() + 1)  # as a dead server left its claim
    for number in range(1, 8):
        body = json.dumps({"post": post(number)}).encode()
        signature = "sha256=" + hmac.new(SECRET.encode(), body, "sha256").hexdigest()
        headers = {"X-Discourse-Event": "post_created", "X-Discourse-Event-Signature": signature}
        for server in servers:
            assert visitor.call(server, "webhooks/discourse", method="POST", data=body, headers=headers).ok
    until(lambda: sql("SELECT state, count(*) FROM posts GROUP BY 1") == [("replied", 7)])
    assert sorted(forum.replied) == [*range(1, 8)]


def test_what_the_owner_decides_on_one_server_holds_on_the_other(servers, owner):
    a, b = servers
    key = owner.ask(a)["sources"][0]["key"]
    [note] = owner.call(a, "api/console/notes", {"question": QUESTION, "source": key, "text": "Old."}).json()[
        "notes"
    ]
    role = {"name": "consumer", "text": "wording:\n  closing: Ask the nurse."}
    assert owner.call(a, "api/console/roles", role, "PUT").ok
    until(lambda: all(words in Visitor().ask(b)["text"] for words in ("Old.", "Ask the nurse.")))
    assert owner.call(b, "api/console/notes/remove", {"id": note["id"]}).json() == {"notes": []}
    assert owner.call(b, "api/console/roles/undo", {"key": "consumer"}).ok
    assert owner.call(b, "api/console/library/block", {"key": key, "blocked": True}).ok
    assert [row["key"] for row in owner.call(a, "api/console/library").json()["blocked"]] == [key]
    assert key not in [source["key"] for source in owner.ask(a)["sources"]]
    assert owner.call(a, "api/console/library/block", {"key": key, "blocked": False}).ok
    assert owner.call(b, "api/console/library").json()["blocked"] == []
    assert owner.call(a, "api/console/overview").json() == owner.call(b, "api/console/overview").json()
    assert owner.call(a, "api/console/library", {}).status_code == 409


def test_a_conversation_whose_role_is_gone_starts_again(servers, visitor, sql):
    seal = Seal(visitor.id)
    sealed = seal.close(Packer(Conversation).pack(Conversation("carer")))
    sql("INSERT INTO conversations VALUES (%s, 'v', 'infinity', %s)", seal.name, sealed)
    assert visitor.say(servers[0], QUESTION)["replies"][-1]["answer"]["status"] == "answered"


def test_a_stalled_database_holds_up_neither_health_checks_nor_emergency_advice(servers, visitor, url):
    a = servers[0]
    with ThreadPoolExecutor(1) as pool, stalled(url, "conversations") as waiting:
        turn = pool.submit(Visitor().say, a, "my son is 4")
        until(waiting)
        assert visitor.call(a, "health").json() == {"status": "ok", "database": True}
        assert visitor.say(a, EMERGENCY)["replies"][0]["answer"]["urgent"] and not turn.done()


def test_without_the_database_the_chat_waits_and_the_rest_goes_on(servers, visitor, postgres):
    a, b = servers
    visitor.say(a, "my son is 4")
    postgres.stop()
    try:
        refused = visitor.call(a, "api/chat", {"message": "hello"})
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        assert visitor.call(a, "health").json() == {"status": "ok", "database": False}
        assert visitor.say(a, EMERGENCY)["replies"][0]["answer"]["urgent"]
        assert visitor.ask(a)["status"] == "answered"
    finally:
        postgres.start()
    until(lambda: all(visitor.call(server, "api/patient").ok for server in servers))
    assert "4" in visitor.call(b, "api/patient").json()["patient"]
    assert a.log.read_text().count("cannot be reached") == 1 and "Traceback" not in a.log.read_text()


def test_a_server_killed_in_the_middle_of_a_turn_loses_nothing(servers, visitor, url):
    (a, b), user = servers, {"user": secrets.token_hex(16)}
    first = visitor.say(a, STORY, id="1")
    answer = first["replies"][-1]["answer"]
    assert visitor.call(a, "api/votes", user | {"answer_id": answer["answer_id"], "thumb": "up"}).ok
    with ThreadPoolExecutor(1) as pool, stalled(url, "choices") as waiting:
        cut_off = pool.submit(visitor.say, a, "I prefer short answers", id="2", **user)
        until(waiting)
        a.process.kill()
        assert isinstance(cut_off.exception(), requests.ConnectionError)
    assert visitor.say(b, STORY, id="1") == first
    assert "short" in visitor.say(b, "I prefer short answers", id="2", **user)["replies"][0]["text"]
    sources = visitor.say(b, "/sources")
    assert (
        answer["sources"][0]["doi"] in sources["replies"][0]["text"]
        and sources["patient"] == first["patient"]
    )
    assert len(visitor.call(b, "api/preferences/export", user).json()["votes"]) == 1
