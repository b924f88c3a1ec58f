"""Time a dialogue turn at turn 1 and at turn 200 of one conversation, beside stock Rasa.

    python -m benchmarks.turns

Both get the same five typed messages in rotation. None calls for a literature answer; all go through the NLU
pipeline, and three run a custom action. Turn 1 is the median of each message opening four new conversations.
Turn 200 is the median of turns 191 to 210 of one conversation. The two take those turns alternately.

evibot is `Dialogue.send`, with its emergency screen, patient reader and hop to the dialogue's thread.

Stock Rasa is the bundled Rasa's own `Agent.load` and `Agent.handle_message`, with its default in-memory
tracker store, lock store and processor, on the same trained model. Three things are not as Rasa ships, and
each makes it quicker: evibot's actions run in the process and not over HTTP, the schema of their results is
compiled once (bot/dialogue/compat.py), and logging is off.
"""

import asyncio
import secrets
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

from bot.app import Evibot
from bot.dialogue import Dialogue
from bot.dialogue.memory import Conversation
from bot.dialogue.training import trained_model
from bot.dialogue.turn import Tools, Turn
from bot.settings import load_settings

MESSAGES = ("hello", "I am a student", "what can you do?", "what does NNT mean?", "thank you")
FIRST, LATE = 20, range(191, 211)
Send = Callable[[str, str], Awaitable[int]]  # a sender and a message, to the number of replies


def _ours(dialogue: Dialogue) -> Send:
    async def send(sender: str, text: str) -> int:
        return len(await dialogue.send(sender, text))

    return send


def _stock(app: Evibot, dialogue: Dialogue) -> Send:
    from bot.dialogue.agent import TURN, LocalActions
    from bot.dialogue.nlu import RESOURCES, Resources

    # isort: split
    from rasa.core.agent import Agent
    from rasa.core.channels.channel import UserMessage

    RESOURCES.set(resources := Resources.of(app))
    agent = Agent.load(trained_model(app.models, app.report), action_endpoint=LocalActions())
    tools = Tools(app, resources.roles, dialogue.feedback, ThreadPoolExecutor())

    async def send(sender: str, text: str) -> int:
        TURN.set(turn := Turn(tools, sender, text, Conversation(), {}))  # where the actions put their replies
        return len(await agent.handle_message(UserMessage(text, sender_id=sender))) + len(turn.replies)

    return send


async def _time(bots: dict[str, Send]) -> dict[str, float]:
    times: dict[str, list[float]] = defaultdict(list)

    async def turn(number: int, sender: str, label: str) -> None:
        replies = set()
        for name, send in bots.items():
            began = time.perf_counter()
            replies.add(await send(sender, MESSAGES[number % len(MESSAGES)]))
            times[f"{name}_{label}"].append(1000 * (time.perf_counter() - began))
        if replies != {1}:
            raise RuntimeError(f"each should have replied once at turn {number}")

    sender = secrets.token_hex(16)
    for number in range(1, LATE.start):
        await turn(number, sender, "untimed")
    for number in LATE:
        await turn(number, sender, "turn_200_ms")
    for number in range(FIRST):
        await turn(number, secrets.token_hex(16), "turn_1_ms")
    return {name: median(values) for name, values in times.items() if name.endswith("_ms")}


def measure() -> dict[str, float]:
    """`evibot_turn_1_ms`, `evibot_turn_200_ms`, `rasa_turn_1_ms` and `rasa_turn_200_ms`."""
    with tempfile.TemporaryDirectory() as home:
        app = Evibot(load_settings(home=Path(home), database_url=None))
        with closing(Dialogue(app)) as dialogue:
            dialogue.start()
            return asyncio.run(_time({"evibot": _ours(dialogue), "rasa": _stock(app, dialogue)}))


def main() -> None:
    times = measure()
    print("| A dialogue turn, ms | evibot | Stock Rasa | Ratio |\n|---|---|---|---|")
    for number in (1, 200):
        ours, stock = (times[f"{name}_turn_{number}_ms"] for name in ("evibot", "rasa"))
        print(f"| At turn {number} | {ours:.1f} | {stock:.1f} | {stock / ours:.1f} |")


if __name__ == "__main__":
    main()
