import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from bot.forums import queue as queueing
from bot.forums.posts import Post
from bot.forums.queue import PostQueue
from bot.forums.worker import Worker
from bot.settings import Settings
from summarizer.answer import Answer


def test_each_post_goes_to_one_of_several_workers(place):
    queue = PostQueue(place)
    for post in [*range(1, 41), 1, 2**62]:
        queue.add(post)
    with ThreadPoolExecutor(4) as pool:
        taken = pool.map(lambda _: [claim.post for claim in iter(PostQueue(place).claim, None)], range(4))
    assert sorted(post for posts in taken for post in posts) == [*range(1, 41), 2**62]


def test_a_dead_workers_claim_lapses_and_is_then_worth_nothing(place, monkeypatch):
    queue = PostQueue(place)
    queue.add(1)
    with monkeypatch.context() as patch:
        patch.setattr(queueing, "CLAIM_SECONDS", 0)
        lapsed = queue.claim()
    taken = queue.claim()
    assert (taken.post, queue.claim(), queue.renew(lapsed)) == (1, None, False)
    queue.settle(lapsed, "failed")
    queue.settle(taken, "replied")
    assert queue.counts() == {"replied": 1}


def test_a_post_is_given_up_after_its_last_try(place, monkeypatch):
    monkeypatch.setattr(queueing, "FIRST_WAIT", 0)
    queue, tries = PostQueue(place), 0
    queue.add(1)
    while claim := queue.claim():
        queue.postpone(claim)
        tries += 1
    assert (tries, queue.counts()) == (queueing.MOST_TRIES, {"failed": 1})


def test_a_worker_that_was_overtaken_posts_nothing(place, monkeypatch):
    monkeypatch.setattr(queueing, "CLAIM_SECONDS", 0)
    queue, replies = PostQueue(place), []

    class SlowForum:
        async def post(self, number):
            fields = {"topic_id": 1, "post_number": 2, "post_type": 1, "topic_archetype": "regular"}
            return Post(id=number, username="ann", raw="@evibot zinc?", **fields)

        async def has_reply(self, post):
            queue.settle(queue.claim(), "replied")  # another worker, while this answer is on its way
            return False

        async def reply(self, post, raw):
            replies.append(raw)

    bot = SimpleNamespace(settings=Settings(), answer=lambda query: Answer("answered", "Yes."))
    queue.add(1)
    asyncio.run(Worker(bot, SlowForum(), queue, print)._attempt(queue.claim()))
    assert (replies, queue.counts()) == ([], {"replied": 1})
