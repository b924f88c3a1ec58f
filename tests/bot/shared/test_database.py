"""Connecting, the schema, and the stores that only several servers have."""

import asyncio
import logging
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot import shared
from bot.dialogue.memory import Conversation
from bot.feedback import Shown
from bot.settings import load_settings
from bot.shared import conversations, moving
from bot.shared.buckets import Buckets
from bot.shared.conversations import SharedConversations
from bot.shared.packing import Packer
from bot.shared.postgres import Postgres
from bot.shared.sealing import BLOCK, Seal
from retrieval.errors import EvibotError
from retrieval.library.store import Database
from summarizer.patient import Patient
from summarizer.query import Query, Style

SENDER = "s" * 32


def test_no_failure_to_connect_shows_any_part_of_the_url(postgres, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        causes = {
            f"postgresql://evibot:hush@127.0.0.1:{unheard.getsockname()[1]}/hush": "Connection refused",
            postgres.url("postgres").replace(postgres.password, "hush"): "password authentication failed",
            postgres.url("hush"): "does not exist",
            f"postgresql://evibot:hush%zz@127.0.0.1:{postgres.port}/x": "percent-encoded",
            "postgresql://127.0.0.1:hush/x": "Could not use the PostgreSQL",
            "mysql://evibot:hush@127.0.0.1/x": "must start with postgresql://",
        }
        for url, cause in causes.items():
            with pytest.raises(EvibotError, match=cause) as error:
                shared.connect(load_settings(home=tmp_path, database_url=url))
            told = f"{error.value} {error.value.__cause__} {caplog.text}"
            assert not [part for part in ("hush", postgres.password, "127.0.0.1") if part in told]
    assert postgres.password not in repr(load_settings(database_url=postgres.url("x")))


def test_a_missing_extra_is_named(monkeypatch, database_url):
    monkeypatch.setattr(shared, "find_spec", lambda name: name != "psycopg_pool")
    with pytest.raises(EvibotError, match=r"evibot\[postgres\]"):
        shared.connect(load_settings(database_url=database_url))


def test_a_database_from_a_newer_evibot_is_refused(database, database_url):
    database.execute("UPDATE format SET version = 99")
    with pytest.raises(EvibotError, match="newer evibot"):
        Postgres(database_url)


def test_servers_that_start_together_make_the_tables_once(database_url):
    with ThreadPoolExecutor(3) as pool:
        for server in pool.map(Postgres, [database_url] * 3):
            assert server.execute("SELECT count(*) FROM format") == [(1,)]
            server.close()


def test_both_engines_have_the_same_tables_and_columns(database, tmp_path):
    names = "SELECT column_name::text FROM information_schema.columns WHERE table_schema = 'evibot'"
    for file, (migrations, tables) in moving.FILES.items():
        home = Database(tmp_path / file, migrations)
        held = home.execute(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        )
        assert {name for (name,) in held} == set(tables)
        for table in tables:
            there = database.execute(f"{names} AND table_name = ? ORDER BY ordinal_position", table)
            assert there == home.execute("SELECT name FROM pragma_table_info(?)", table).fetchall()


@given(st.binary(), st.text(), st.text(), st.integers(0))
def test_a_seal_opens_only_for_its_sender_and_only_unaltered(text, sender, other, at):
    sealed = Seal(sender).close(text)
    altered = bytearray(sealed)
    altered[at % len(sealed)] ^= 1
    assert Seal(sender).open(sealed) == text and len(sealed) == len(Seal(sender).close(b"")) > BLOCK
    assert Seal(sender).open(bytes(altered)) is Seal(f"{sender}.{other}").open(sealed) is None
    assert sealed != Seal(sender).close(text)


@pytest.mark.parametrize(
    "question", ["Does aspirin prevent pre-eclampsia?", "What is asthma?", "Does it work?"]
)
def test_a_conversation_with_real_answers_is_unpacked_as_it_was(app, question):
    patient, packer = Patient(30.5, "female", conditions=("lupus",)), Packer(Conversation)
    answer = app.answer(Query(question, patient=patient))
    records = tuple(source.record for source in answer.sources)
    shown = Shown("\ud800\0", answer, Style(sources={"pmid:1": 0.5}), patient)
    held = Conversation(answer=answer, steps={"level": -1}, fetched={question: records}, shown=(shown,) * 20)
    assert packer.unpack(packer.pack(held)) == held
    assert len(packer.pack(held)) < len(packer.pack(Conversation(answer=answer))) + 2000


@pytest.mark.parametrize("text", [b'[["Popen", {"args": "true"}]]', b'[["Conversation", {"mood": 1}]]'])
def test_only_a_conversations_own_classes_and_fields_are_built(text):
    assert Packer(Conversation).unpack(text) is None


@pytest.fixture
def store(database):
    with closing(SharedConversations(database)) as store:
        store.get = lambda sender=SENDER: asyncio.run(store.load(sender))
        store.put = lambda role, version, sender=SENDER: asyncio.run(
            store.save(sender, Conversation(role), version)
        )
        yield store


def test_a_save_from_a_stale_version_is_refused(store, database):
    assert store.put("student", None) and not store.put("clinician", None)
    _, first = store.get()
    assert store.put("consumer", first) and not store.put("clinician", first) and not store.put(None, first)
    held, second = store.get()
    assert held.role == "consumer"
    assert store.put(None, second) and database.value("SELECT count(*) FROM conversations") == 0


def test_an_expired_conversation_is_not_read_and_is_then_deleted(store, database, monkeypatch):
    store.put("student", None, "active")
    monkeypatch.setattr(conversations, "LIFETIME", 0)
    store.put("student", None)
    assert store.get()[0] == Conversation()
    store.sweep()
    assert database.execute("SELECT name FROM conversations") == [(Seal("active").name,)]


def test_the_least_recent_conversations_make_room(store, monkeypatch):
    monkeypatch.setattr(conversations, "MAX_BYTES", 3 * BLOCK)
    for sender in "abc":
        store.put("student", None, sender)
    store.sweep()
    assert [store.get(sender)[0].role for sender in "abc"] == [None, "student", "student"]


def test_a_clients_tokens_are_counted_once_across_servers_and_come_back(database):
    with ThreadPoolExecutor(4) as pool:
        waits = sorted(pool.map(lambda _: Buckets(database, 3).wait(b"client"), range(8)))
    assert waits[:3] == [0, 0, 0] and all(10 < wait <= 20 for wait in waits[3:])
    buckets = Buckets(database, 3)
    assert buckets.wait(b"another") == 0
    database.execute("UPDATE buckets SET full_at = full_at - ?", timedelta(seconds=20))
    assert [bool(buckets.wait(b"client")) for _ in range(2)] == [False, True]
    buckets.sweep()
    assert database.value("SELECT count(*) FROM buckets") == 1
