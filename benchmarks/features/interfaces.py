"""The ways in, as their users call them, and the memory that each takes. Memory is read from Linux's /proc."""

import os
import re
import secrets
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import requests

from benchmarks.server import EVIBOT, started

Work = Callable[[], object]


def _megabytes(pid: int, name: str) -> float:
    found = re.search(rf"{name}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1000 if found else 0.0


def watch(pid: int) -> Callable[[], str]:
    """Gives what tells how far the process's memory has risen since this call, at its peak."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")
    before = _megabytes(pid, "VmRSS")
    return lambda: f"+{max(0, _megabytes(pid, 'VmHWM') - before):.0f}"


class Server:
    def __init__(self, url: str, pid: int) -> None:
        self.url, self.pid = url, pid
        self._session = requests.Session()
        self._session.trust_env = False
        self.new_conversation()

    def new_conversation(self) -> None:
        self._session.headers["Evibot-Conversation"] = secrets.token_hex(16)

    def request(self, method: str, path: str, **body: Any) -> requests.Response:
        return self._session.request(method, self.url + path, timeout=300, **body)

    def call(self, method: str, path: str, **body: Any) -> None:
        reply = self.request(method, path, **body)
        if not reply.ok or '"status": "error"' in reply.text:
            raise RuntimeError(f"{method} /{path} failed: {reply.text[:300]}")

    def chat(self, *messages: str) -> None:
        for message in messages:
            self.call("POST", "api/chat", json={"message": message, "role": "consumer"})

    def ask(self, question: str, **more: Any) -> None:
        self.call("POST", "api/ask", json={"question": question, **more})


@contextmanager
def serving(home: Path) -> Iterator[Server]:
    with started(home=home, rate_limit=1_000_000) as (url, pid):
        yield Server(f"{url}/", pid)


class Command:
    def __init__(self, home: Path) -> None:
        self._env, self._peak = os.environ | {"EVIBOT_HOME": str(home)}, 0.0

    def __call__(self, *arguments: str | Path) -> None:
        """The peak is polled, since getrusage would count this process's memory as the command's."""
        pipe, self._peak, done = subprocess.PIPE, 0.0, threading.Event()
        with subprocess.Popen(
            [EVIBOT, *arguments], env=self._env, stdout=pipe, stderr=subprocess.STDOUT
        ) as process:
            poller = threading.Thread(target=self._poll, args=(process.pid, done))
            poller.start()
            output = process.stdout.read() if process.stdout else b""
            done.set()
            poller.join()
        if process.returncode:
            raise RuntimeError(f"evibot {arguments[0]} failed: {output[-300:].decode(errors='replace')}")

    def _poll(self, pid: int, done: threading.Event) -> None:
        while not done.wait(0.02):
            self._peak = max(self._peak, _megabytes(pid, "VmHWM"))

    def peak(self) -> str:
        return f"{self._peak:.0f}"
