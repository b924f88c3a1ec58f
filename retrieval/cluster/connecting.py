"""Join a Ray cluster, or say at once why not. Ray itself retries a wrong address for minutes."""

import logging
import os
import re
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib.util import find_spec
from typing import TYPE_CHECKING

from retrieval.errors import EvibotError
from retrieval.models import Models

if TYPE_CHECKING:
    from retrieval.cluster.spreading import Cluster

PATIENCE = 5  # seconds
_HTTP2_HELLO = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
_SETTINGS = b"\x04"  # the type of the first frame from a gRPC server, which Ray's head is
_ADVICE = "Give the HOST:PORT that `ray start --head` printed, such as 10.0.0.5:6379."


@contextmanager
def connect(address: str, models: Models) -> Iterator["Cluster"]:
    if not find_spec("ray"):
        raise EvibotError("--ray needs Ray. Install it with: pip install 'evibot[ray]'")
    _knock(address)
    # How long Ray looks for a node on this machine; read when it is imported.
    os.environ.setdefault("RAY_gcs_server_request_timeout_seconds", str(2 * PATIENCE))
    import ray

    from retrieval.cluster.spreading import Cluster

    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise EvibotError(
            f"Could not join the Ray cluster at {address}: {error.__cause__ or error}\nThis machine must be "
            f"one of its nodes (ray start --address {address}), with the same Ray, Python and token."
        ) from error
    with redirect_stdout(sys.stderr):  # Ray tells of a worker that died on stdout
        try:
            yield Cluster(models)
        finally:
            ray.shutdown()


def _knock(address: str) -> None:
    parts = re.fullmatch(r"([\w.-]+|\[[\da-fA-F:]+\]):(\d{1,5})", address, re.ASCII)
    if not parts or int(parts[2]) > 65_535:
        raise EvibotError(f"{address!r} is not the address of a Ray cluster. {_ADVICE}")
    try:
        with socket.create_connection((parts[1].strip("[]"), int(parts[2])), PATIENCE) as head:
            head.sendall(_HTTP2_HELLO)
            reply = head.recv(4, socket.MSG_WAITALL)
    except (OSError, UnicodeError) as error:
        raise EvibotError(f"No Ray cluster answers at {address} ({error}). {_ADVICE}") from error
    if reply[3:] != _SETTINGS:
        raise EvibotError(f"What answers at {address} is not the head of a Ray cluster. {_ADVICE}")
