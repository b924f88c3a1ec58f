"""An import as the owner sees it: progress on stderr, then counts and reasons."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from retrieval.formats import Deleted, Entry, Skipped
from retrieval.records import Record

if TYPE_CHECKING:
    from bot.app import Evibot
    from retrieval.library.preparing import Preparing

QUIET_SECONDS = 10  # between lines of progress, when stderr is not a terminal
PLACES_SHOWN = 10  # for each reason


class Meter:
    def __init__(self, bars: Progress) -> None:
        self._bars, self._said = bars, time.monotonic()

    def show(self, step: str, done: int, total: int | None = None) -> None:
        known = [task.id for task in self._bars.tasks if task.description == step]
        self._bars.update(known[0] if known else self._bars.add_task(step, total=total), completed=done)
        if self._bars.disable and time.monotonic() - self._said >= QUIET_SECONDS:
            self._said = time.monotonic()
            click.echo(f"{step}: {done:,}" + (f" of {total:,}" if total else ""), err=True)


@contextmanager
def meter() -> Iterator[Meter]:
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    bars = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    if bars.disable:
        yield Meter(bars)
    else:
        with bars:
            yield Meter(bars)


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    bare: int = 0  # records read that had no abstract
    reasons: Counter[str] = field(default_factory=Counter)
    places: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def sift(self, entries: Iterable[Entry], shown: Meter) -> Iterator[Record | Deleted]:
        for done, entry in enumerate(entries, 1):
            shown.show("Read", done)
            if not isinstance(entry, Skipped):
                self.bare += isinstance(entry, Record) and not entry.text
                yield entry
                continue
            self.reasons[entry.reason] += 1
            if self.reasons[entry.reason] <= PLACES_SHOWN:
                self.places[entry.reason].append(entry.place)

    def report(self) -> None:
        for reason, count in self.reasons.items():
            for place in self.places[reason]:
                click.echo(f"Skipped {printable(f'{place}: {reason}')}", err=True)
            if count > PLACES_SHOWN:
                click.echo(f"Skipped {count - PLACES_SHOWN:,} more: {printable(reason)}", err=True)
        shown = {name: self.counts[name] for name in ("added", "updated", "duplicate")}
        shown |= {"skipped": self.reasons.total()} | self.counts
        click.echo(", ".join(f"{count:,} {name}" for name, count in shown.items()) + ".")
        if self.bare:
            click.echo(f"{self.bare:,} had no abstract. A record supports answers only once it has one.")


def bring_in(app: "Evibot", entries: Iterable[Entry], preparing: "Preparing | None" = None) -> Tally:
    app.models.prepare()
    tally = Tally()
    with meter() as shown:
        sifted = tally.sift(entries, shown)
        indexed, stored = partial(shown.show, "Indexing"), partial(shown.show, "Stored")
        tally.counts = app.library.add(sifted, indexed, preparing, stored)
    return tally


def printable(text: str) -> str:
    """Text from a file must not reach the terminal as control codes."""
    return "".join(character if character.isprintable() else " " for character in text)


def describe(record: Record) -> str:
    return printable(f"{record.key}  {record.year or '----'}  {record.title or record.text[:100]}")
