import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from retrieval.cluster import connecting


@pytest.fixture
def refusal(command, tmp_path, monkeypatch):
    monkeypatch.setattr(connecting, "PATIENCE", 0.5)
    (path := tmp_path / "a.jsonl").write_text('{"abstract": "A."}')

    def run(address):
        error = command("add", "--ray", address, path).exception
        assert command("list").stdout == ""
        return str(error)

    return run


@pytest.fixture
def port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


def test_without_ray_the_extra_is_named(refusal, port, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert "pip install 'evibot[ray]'" in refusal(f"127.0.0.1:{port.getsockname()[1]}")


@pytest.mark.parametrize("address", ["", "auto", "127.0.0.1", "127.0.0.1:99999", "ray://127.0.0.1:10001"])
def test_an_address_must_be_a_host_and_a_port(refusal, address):
    assert "is not the address of a Ray cluster" in refusal(address)


@pytest.mark.parametrize(("listening", "cause"), [(False, "refused"), (True, "timed out")])
def test_an_address_that_does_not_answer_is_given_up(refusal, port, listening, cause):
    if listening:
        port.listen()
    message = refusal(address := f"127.0.0.1:{port.getsockname()[1]}")
    assert message.startswith(f"No Ray cluster answers at {address}") and cause in message


def test_a_web_server_such_as_rays_dashboard_is_told_from_the_head(refusal):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        assert "is not the head of a Ray cluster" in refusal(f"127.0.0.1:{server.server_port}")
