"""The real command line, in processes that are cheap to start and can be killed."""

import io
import multiprocessing
import os
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from retrieval.library import intake

BATCH = 4
_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.faults.warm_importer", "tests.faults.importer"])


def _work(replies, home, commands, before):
    from tests.faults.warm_importer import main

    os.environ["EVIBOT_HOME"], intake.BATCH, intake.KEYWORD_BATCH = str(home), BATCH, 2 * BATCH
    if before:
        before()
    replies.send("started")
    for arguments in commands:
        sys.argv = ["evibot", *map(str, arguments)]
        with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()):
            try:
                main()
            except SystemExit as end:
                replies.send(end.code or output.getvalue())


@contextmanager
def started(home, *commands, before=None):
    """A process, and a pipe that gives each command's output or its error. A traceback closes the pipe."""
    replies, theirs = _forks.Pipe(duplex=False)
    process = _forks.Process(target=_work, args=(theirs, home, commands, before))
    process.start()
    theirs.close()
    try:
        assert replies.recv() == "started"
        yield process, replies
    finally:
        process.kill()
        process.join()
        replies.close()


def run(home, *arguments, before=None):
    with started(home, arguments, before=before) as (_, replies):
        return replies.recv()
