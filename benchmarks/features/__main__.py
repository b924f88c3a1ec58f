"""Time each feature through each interface, at a usual size and at ten times that.

    python -m benchmarks.features ../shared [--only PATTERN]

It works on a copy of the home in EVIBOT_HOME, which should hold the shared library. A time is the median of
three runs, or fewer slow ones, after one to warm up, each on a new question, post or note. A CLI time is one
whole command, start-up included. Growth is the larger time over the smaller, so more than 10 is worse than
linear. Memory is the peak at the larger size: how far it rose in the server or in Python (+), or all of a
command's.
"""

import argparse
import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from itertools import chain
from pathlib import Path
from statistics import median

from benchmarks.features.cases import CLI, PYTHON, Case, Cases
from benchmarks.features.inputs import Inputs
from benchmarks.features.interfaces import Command, serving, watch
from bot.settings import load_settings

GROWTH = 10
ENOUGH_SECONDS = 0.5
HEADER = "| Feature | Through | Usual size | ms | At ten times, ms | Growth | Records a second | Peak MB |"
Gauge = Callable[[], Callable[[], str]]


def measure(case: Case, size: int, runs: int, gauge: Gauge) -> tuple[float, str]:
    """The median seconds, and the highest memory."""
    times, peaks = list[float](), []
    while len(times) < runs and sum(times) < ENOUGH_SECONDS:
        work = case.prepare(size)
        peak, began = gauge(), time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
        peaks.append(peak())
    return median(times), max(peaks, key=float)


def row(case: Case, runs: int, gauge: Gauge) -> str:
    if case.interface == CLI:
        runs = 1
    else:
        case.prepare(case.size)()
    usual, memory = measure(case, case.size, runs, gauge)
    cells = ["", f"{1000 * usual:,.0f}", "", "", ""]
    if case.size:
        large, memory = measure(case, GROWTH * case.size, runs, gauge)
        rate = f"{GROWTH * case.size / large:,.0f}" if case.unit == "records" else ""
        cells = [f"{case.size:,} {case.unit}", cells[1], f"{1000 * large:,.0f}", f"{large / usual:.1f}", rate]
    return f"| {' | '.join([case.feature, case.interface, *cells, memory])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with data/")
    parser.add_argument("--only", default="", help="a pattern that a feature's name must hold")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "home"
        shutil.copytree(
            load_settings().home, home, ignore=shutil.ignore_patterns("vocabulary.db*", "evibot.toml")
        )
        server, command = cache(lambda: stack.enter_context(serving(home))), Command(home)
        command("ask", "Does honey help a cough?")  # any export, migration or indexing is done here
        cases = Cases(Inputs(options.shared / "data", options.seed), home, server, command)
        gauges: dict[str, Gauge] = {CLI: lambda: command.peak, PYTHON: lambda: watch(os.getpid())}
        print(HEADER, "|---" * (HEADER.count("|") - 1) + "|", sep="\n")
        groups = cases.importers, cases.questions, cases.patients, cases.articles, cases.vocabulary
        for case in chain.from_iterable(group() for group in groups):
            if re.search(options.only, case.feature, re.I):
                gauge = gauges.get(case.interface, lambda: watch(server().pid))
                print(row(case, options.runs, gauge), flush=True)


if __name__ == "__main__":
    main()
