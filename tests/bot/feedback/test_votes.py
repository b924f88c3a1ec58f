"""The running totals, the upgrade of an old file, and a server that is killed while readers vote."""

import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import requests
from hypothesis import given
from hypothesis import strategies as st

from bot.feedback import Feedback, Shown, Vote
from bot.feedback.model import digest, digester
from bot.feedback.preferences import LESSONS
from bot.feedback.store import MIGRATIONS, open_feedback
from retrieval.library.store import Database
from summarizer.answer import Answer, Part, Statement, Topic
from summarizer.query import Style

PART = Part("", (Statement("It helps.", ()),))
SHOWN = Shown("", Answer("answered", "", (PART,), topic=Topic(problems=("gout",))), Style())
RECOUNT = "SELECT role, thumb, reason, count(*) FROM votes WHERE source = '' GROUP BY 1, 2, 3"
KILLS = 25


@given(st.lists(st.text(), min_size=1), st.lists(st.text(), min_size=1))
def test_the_quick_digest_is_the_stored_one(first, rest):
    assert digester(*first)(*rest) == digest(*first, *rest)


def test_the_totals_equal_a_recount_after_readers_vote_and_erase_at_once(place):
    def read(seed):
        dice, feedback = random.Random(seed), Feedback(place)
        for _ in range(40):
            user, thumb = dice.choice("abc"), dice.choice(["up", "down", "down", None])
            vote = Vote(dice.choice("xyz"), thumb, dice.choice([None, "too_long", "looks_wrong"]))
            feedback.erase(user) if dice.random() < 0.05 else feedback.vote(
                user, vote, dice.choice([SHOWN, None])
            )

    feedback = Feedback(place)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(read, range(4)))
    feedback.vote("d", Vote("x", "up"), SHOWN)
    assert set(feedback.votes.totals()) == set(open_feedback(place).execute(RECOUNT))


def test_only_a_readers_latest_lessons_are_kept(place):
    feedback = Feedback(place)
    feedback.vote("other", Vote("x", "down", "too_short"), SHOWN)
    for number in range(LESSONS + 3):
        feedback.vote("reader", Vote(str(number), "down", "too_long"), SHOWN)
    assert open_feedback(place).value("SELECT count(*) FROM lessons") == LESSONS + 1
    assert feedback.style("other", "consumer").length == 1


def test_votes_in_the_released_format_are_counted_and_can_be_erased(tmp_path):
    old, steps = (
        Database(tmp_path / "feedback.db", MIGRATIONS[:2]),
        json.dumps({"length": 0, "level": 0, "numbers": 0}),
    )
    for user in map(str, range(30)):
        row = digest(user, "x", ""), "too_long", "student", "topic", steps
        old.execute("INSERT INTO votes VALUES ('x', ?, 'down', ?, '', ?, ?, ?)", *row)
    old.execute("INSERT INTO votes (answer, voter, thumb) VALUES ('y', ?, 'up')", digest("0", "y", ""))
    feedback = Feedback(tmp_path)
    assert set(feedback.votes.totals()) == {("student", "down", "too_long", 30), (None, "up", None, 1)}
    assert feedback.style(None, "student").length == -1
    feedback.erase("0")
    assert feedback.votes.totals() == [("student", "down", "too_long", 29)]


def test_no_acknowledged_vote_is_lost_when_the_server_is_killed_at_random_points(tmp_path):
    dice, numbers, acknowledged = random.Random(25), count(), []

    def vote_until_cut_off(url, began):
        with requests.Session() as session, suppress(requests.RequestException):
            session.trust_env = False
            while True:
                vote = {"user": "u" * 32, "answer_id": digest(next(numbers)), "thumb": "up"}
                assert session.post(f"{url}api/votes", json=vote, timeout=30).status_code == 200
                acknowledged.append(vote["answer_id"])
                began.set()

    command = [sys.executable, Path(__file__).with_name("servers_on_demand.py"), tmp_path]
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, **options) as starter, ThreadPoolExecutor(3) as pool:
        for _ in range(KILLS):
            starter.stdin.write("\n")
            (pid, url), began = starter.stdout.readline().split(), threading.Event()
            voters = [pool.submit(vote_until_cut_off, url, began) for _ in range(3)]
            began.wait(30)
            threading.Event().wait(dice.uniform(0, 0.05))
            os.kill(int(pid), signal.SIGKILL)
            for voter in voters:
                voter.result()

    feedback = Feedback(tmp_path)
    kept = Counter(vote["answer_id"] for vote in feedback.export("u" * 32)["votes"])
    assert len(acknowledged) >= KILLS and all(kept[answer] == 1 for answer in acknowledged)
    assert feedback.votes.totals() == [(None, "up", None, len(kept))]
    with closing(sqlite3.connect(tmp_path / "feedback.db")) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
