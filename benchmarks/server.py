"""A real `evibot serve` on a free port of this machine."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

EVIBOT = str(Path(sys.executable).with_name("evibot"))


@contextmanager
def started(**settings: object) -> Iterator[tuple[str, int]]:
    """Its address, with no closing slash, and its process id, once it is ready."""
    env = os.environ | {f"EVIBOT_{name.upper()}": str(value) for name, value in settings.items()}
    command, said = [EVIBOT, "serve", "--port", "0"], []
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            for line in process.stderr or ():
                said.append(line)
                if ready := re.match(r"Ready\. Open (http://127\.0\.0\.1:\d+)/", line):
                    yield ready[1], process.pid
                    return
            raise RuntimeError(f"The server did not start: {''.join(said)}")
        finally:
            process.terminate()
