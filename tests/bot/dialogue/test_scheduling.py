"""The quick runner gives Rasa's own results, and conversations leave nothing behind."""

import asyncio
import gc
import random

import pytest

from bot.dialogue import memory, scheduling
from bot.dialogue.agent import Agent
from bot.dialogue.nlu import Resources
from bot.dialogue.training import trained_model

MOVES = ["Does aspirin prevent pre-eclampsia?", "hi", "I have a question", "student", "/deny", "thanks"]
MOVES += ["/inform_role", "sources", "what does NNT mean?", "start over", "my son is 4", "yes", "help"]


def test_conversations_go_as_they_do_on_rasas_own_runner(dialogue, new_chat, app, monkeypatch):
    def talk():
        dice, chats = random.Random(1), [new_chat() for _ in range(12)]
        return [(chat.say(dice.choice(MOVES)), chat.replies) for chat in chats for _ in range(5)]

    quick, plain = talk(), Agent(trained_model(app.models, print), Resources.of(app))
    from rasa.core.channels.channel import UserMessage

    for text in MOVES[:4]:
        agents = (dialogue._running[0]._agent, plain)
        ours, theirs = (asyncio.run(a._processor.parse_message(UserMessage(text)))["intent"] for a in agents)
        assert ours == pytest.approx(theirs)
    monkeypatch.setattr(dialogue._running[0], "_agent", plain)
    assert talk() == quick


def test_no_words_are_kept_with_the_rules_that_matched(chat, monkeypatch):
    keys, without_words = [], scheduling._without_words
    monkeypatch.setattr(
        scheduling, "_without_words", lambda s: keys.append((s, without_words(s))) or keys[-1][1]
    )
    chat.say("hello Zelda")
    given, kept = map(repr, zip(*keys, strict=True))
    assert "Zelda" in given and "Zelda" not in kept


def test_the_number_of_objects_is_flat_once_the_memory_is_full(dialogue, monkeypatch):
    monkeypatch.setattr(memory, "MAX_CONVERSATIONS", 20)
    monkeypatch.setattr(dialogue._running[0], "_conversations", memory.Memory())

    async def objects_after(numbers):
        for number in numbers:
            await dialogue.exchange(f"{number:032}", f"my son is {number % 10 + 2}", {}, "1")
        gc.collect()
        return len(gc.get_objects())

    full = asyncio.run(objects_after(range(50)))
    assert asyncio.run(objects_after(range(50, 300))) - full < 100
