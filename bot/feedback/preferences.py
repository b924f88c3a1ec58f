"""One reader's preferences: those that they chose, and those that their votes show."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.feedback import learning
from bot.feedback.learning import AXES, Lesson, Steps, steps_of
from bot.feedback.model import Shown, Vote, digest
from bot.shared import Sql
from domain_data import load_yaml
from retrieval.errors import EvibotError
from summarizer.roles import SLOTS

LESSONS = 30  # the latest votes that a reader's taste is read from
WORDS = load_yaml("dialogue/feedback.yml")
_OWN = '"user" = ?'


@dataclass(frozen=True)
class Profile:
    chosen: Steps = field(default_factory=dict)
    learnt: Steps = field(default_factory=dict)
    slots: tuple[str, ...] = ()
    sources: Mapping[str, int] = field(default_factory=dict)  # Record.key -> 1 or -1

    @property
    def steps(self) -> Steps:
        return {**self.learnt, **self.chosen}

    def in_words(self) -> list[str]:
        lines = [
            WORDS["chosen" if axis in self.chosen else "learnt"].format(taste=WORDS["steps"][axis][step])
            for axis in AXES
            if (step := self.steps.get(axis)) is not None and (step or axis in self.chosen)
        ]
        if self.slots:
            lines.append(WORDS["slots"].format(slots=", then ".join(map(slot_title, self.slots))))
        if self.sources:
            liked = sum(liking > 0 for liking in self.sources.values())
            lines.append(WORDS["sources"].format(liked=liked, disliked=len(self.sources) - liked))
        return lines or [WORDS["none"]]


def slot_title(slot: str) -> str:
    return str(load_yaml("overview/slots.yml")[slot]["heading"]).lower()


class Preferences:
    def __init__(self, store: Sql) -> None:
        self._store = store

    def of(self, user: str) -> Profile:
        def rows(what: str, then: str = "") -> list[Any]:
            return self._store.execute(f"SELECT {what} WHERE {_OWN} {then}", digest(user)).fetchall()

        chosen = {name: json.loads(v) for name, v in rows("name, value FROM choices")}
        lessons = rows("steps, thumb, reason FROM lessons", "ORDER BY place DESC")
        likings = rows("source, sum(CASE thumb WHEN 'up' THEN 1 ELSE -1 END) FROM likings", "GROUP BY 1")
        return Profile(
            {axis: chosen[axis] for axis in AXES if axis in chosen},
            learning.personal([Lesson(json.loads(steps), *vote) for steps, *vote in lessons]),
            tuple(chosen.get("slots", ())),
            {source: 1 if total > 0 else -1 for source, total in likings if total},
        )

    def choose(self, user: str, choices: Mapping[str, Any]) -> None:
        """A step for an axis, or a list of `slots`. None leaves it to the user's votes again."""
        for name, value in choices.items():
            _check(name, value)
        with self._store.transaction():
            for name, value in choices.items():
                self._store.execute(f"DELETE FROM choices WHERE {_OWN} AND name = ?", digest(user), name)
                if value not in (None, []):
                    sql = "INSERT INTO choices VALUES (?, ?, ?)"
                    self._store.execute(sql, digest(user), name, json.dumps(value))

    def learn(self, user: str, vote: Vote, shown: Shown | None) -> None:
        """A changed vote replaces its lesson. The names here cannot be matched with the table of votes."""
        names, run = (digest(user), digest("lesson", user, vote.answer, vote.source)), self._store.execute
        run(f"DELETE FROM {'likings' if vote.source else 'lessons'} WHERE {_OWN} AND vote = ?", *names)
        if not (vote.thumb and shown):
            return
        if vote.source:
            run("INSERT INTO likings VALUES (?, ?, ?, ?)", *names, vote.source, vote.thumb)
            return
        steps = json.dumps(steps_of(shown.style))
        sql = 'INSERT INTO lessons ("user", vote, steps, thumb, reason) VALUES (?, ?, ?, ?, ?)'
        run(sql, *names, steps, vote.thumb, vote.reason)
        last_stale = f"SELECT place FROM lessons WHERE {_OWN} ORDER BY place DESC LIMIT 1 OFFSET {LESSONS}"
        run(f"DELETE FROM lessons WHERE {_OWN} AND place <= ({last_stale})", digest(user), digest(user))

    def erase(self, user: str) -> None:
        for table in ("choices", "lessons", "likings"):
            self._store.execute(f"DELETE FROM {table} WHERE {_OWN}", digest(user))


def _check(name: str, value: Any) -> None:
    if name == "slots":
        if not (value is None or (isinstance(value, list) and all(slot in SLOTS for slot in value))):
            raise EvibotError(f'"slots" must be a list from: {", ".join(SLOTS)}.')
        if value and len(set(value)) < len(value):
            raise EvibotError('"slots" names a slot twice.')
    elif name not in AXES:
        raise EvibotError(f"The preferences are {', '.join(AXES)} and slots.")
    elif not (value is None or (type(value) is int and value in learning.STEPS)):
        raise EvibotError(f'"{name}" must be -1, 0, 1 or null.')
