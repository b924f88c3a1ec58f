"""Caps on memory and processor time. The kernel holds them, so a reader that runs away harms nothing."""

import math
import multiprocessing
import resource
import sys

import psutil
import pytest

from retrieval.errors import EvibotError

ROOM = 300_000_000  # bytes, on top of what the process holds
SECONDS = 5

if sys.platform != "linux":
    collect_ignore_glob = ["*"]


def _cap(pid, room=ROOM):
    process = psutil.Process(pid)
    for kind, most in (
        (resource.RLIMIT_AS, process.memory_info().vms + room),
        (resource.RLIMIT_CPU, math.ceil(sum(process.cpu_times()[:2])) + SECONDS),
        (resource.RLIMIT_CORE, 0),
    ):
        process.rlimit(kind, (most, process.rlimit(kind)[1]))


@pytest.fixture(scope="session")
def cap():
    """Gives a running process its allowance for one more piece of work."""
    return _cap


@pytest.fixture
def capped():
    """Runs a function in a capped copy of this process, and gives its result or its refusal, as text."""

    def run(work):
        def child():
            _cap(None)
            try:
                sending.send(str(work())[:100_000])
            except EvibotError as error:
                sending.send(f"Refused: {error}")

        context = multiprocessing.get_context("fork")
        receiving, sending = context.Pipe(duplex=False)
        process = context.Process(target=child, daemon=True)
        process.start()
        sending.close()
        try:
            return receiving.recv()
        except EOFError:
            process.join()
            pytest.fail(f"It ran out of time or memory, or crashed: exit code {process.exitcode}.", False)

    return run
