"""Watch a server's memory over 10,000 conversations.

    python -m benchmarks.conversations [--conversations N]

Each has a new id, and tells the chat page's API of a patient. One in a hundred also asks a question from the
starter library, and votes. The figure is the resident memory of the `evibot serve` process.
"""

import argparse
import secrets
import tempfile
from collections.abc import Iterator

import psutil
import requests

from benchmarks.server import started

CONDITIONS = ("asthma", "gout", "eczema", "migraine", "diabetes", "back pain", "depression")
STEPS = 10


def converse(session: requests.Session, url: str, number: int) -> None:
    def post(path: str, **body: object) -> requests.Response:
        response = session.post(f"{url}api/{path}", json=body | {"user": sender}, timeout=120)
        response.raise_for_status()
        return response

    sender = session.headers["Evibot-Conversation"] = secrets.token_hex(16)
    condition = CONDITIONS[number % len(CONDITIONS)]
    told = post("chat", message=f"My father is {40 + number % 53} and has {condition}", id="1").json()
    if not (told["patient"] or told["replies"][0]["answer"]):  # an emergency's advice holds no patient
        raise RuntimeError("the patient was not held")
    if number % 100 == 0:
        replies = post("chat", message=f"What helps {condition}?", role="student", id="2").json()["replies"]
        post("votes", answer_id=replies[-1]["answer"]["answer_id"], thumb="up")


def megabytes(count: int) -> Iterator[tuple[int, float]]:
    with (
        tempfile.TemporaryDirectory() as home,
        requests.Session() as session,
        started(home=home, rate_limit=1_000_000, database_url="") as (url, pid),
    ):
        session.trust_env = False
        for number in range(1, count + 1):
            converse(session, f"{url}/", number)
            if number % max(1, count // STEPS) == 0:
                yield number, psutil.Process(pid).memory_info().rss / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--conversations", type=int, default=10_000)
    count = parser.parse_args().conversations
    print("| Conversations | Resident memory, MB |\n|---|---|")
    for number, size in megabytes(count):
        print(f"| {number:,} | {size:.1f} |", flush=True)


if __name__ == "__main__":
    main()
