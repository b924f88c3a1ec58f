"""`evibot library add --ray` on a real cluster of two nodes, against the same import in one process."""

import gzip
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from bot.app import Evibot
from bot.commands.library import library
from bot.settings import load_settings
from retrieval.library import intake
from retrieval.library.store import Store
from tests.retrieval.library.contents import contents, rows, without_starter, write

HERE = Path(__file__).parent
BATCH = 16
CLI = f"import bot.cli, retrieval.library.intake as intake; intake.BATCH = {BATCH}; bot.cli.main()"
PRIVATE = {
    "RAY_AUTH_TOKEN": secrets.token_hex(),
    "RAY_USAGE_STATS_ENABLED": "0",
    "ORT_DISABLE_TELEMETRY": "1",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # or Ray finds its own address by a route to a public DNS server
}


@pytest.fixture
def nodes():
    """Their home and folder are their own, so they see no cache of models and no file by a relative path."""
    with tempfile.TemporaryDirectory() as folder:  # short, since Ray keeps sockets in it
        own = {"HOME": folder, "RAY_TMPDIR": folder, "EVIBOT_CACHE": folder}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [sys.executable, HERE / "nodes.py"]
        with subprocess.Popen(command, cwd=folder, env=os.environ | PRIVATE | own, **pipes) as process:
            process.address = process.stdout.readline().strip()
            assert process.address.startswith("127.0.0.1:")
            yield process


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(HERE.parent / "formats/samples", folder := Path("exports"))
    for seed in range(4):
        write(folder / f"trials{seed}.jsonl", [*rows(seed, 150, 300), {"pmid": "x"}])
    (folder / "cut.jsonl.gz").write_bytes(gzip.compress((folder / "trials0.jsonl").read_bytes())[:-200])
    (folder / "broken.xml").write_text("<PubmedArticleSet><PubmedArticle></Oops>")
    (folder / "Night_cramps.txt").write_text("Night cramps are sudden pains in the calf. " * 20)
    (folder / "empty.ris").touch()
    (folder / ".hidden").write_text("Not read.")
    with zipfile.ZipFile("more.zip", "w") as archive:
        archive.writestr("notes.bin", bytes(range(256)))
        archive.writestr(
            "gone.xml",
            "<PubmedArticleSet><DeleteCitation><PMID>30000001</PMID></DeleteCitation></PubmedArticleSet>",
        )
    Path("nothing").mkdir()
    return ["exports", "more.zip", "nothing"]


def kill_a_busy_worker(nodes):
    for process in psutil.Process(nodes.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if process.cmdline()[:1] == ["ray::run"]:  # its title while it is in a task
                process.kill()
                return True
    return False


def until(condition, importing):
    while not condition():
        assert importing.poll() is None, importing.communicate()
        time.sleep(0.005)


def test_the_result_and_the_messages_are_those_of_one_process_though_a_worker_and_a_node_die(
    nodes, files, app, tmp_path, monkeypatch
):
    alone, spread = (without_starter(tmp_path / name) for name in ("alone", "spread"))
    command = [sys.executable, "-c", CLI, "library", "add", "--ray", nodes.address, *files]
    env, store = os.environ | PRIVATE | {"EVIBOT_HOME": str(spread)}, Store(spread / "library.db")
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as importing:
        try:
            until(lambda: store.last() and kill_a_busy_worker(nodes), importing)
            until(lambda: store.last() > 100, importing)
            print(file=nodes.stdin, flush=True)
            stored_by_then = store.last()
            assert nodes.stdout.readline() == "killed\n"
            output, errors = importing.communicate(timeout=200)
        finally:
            importing.kill()

    monkeypatch.setattr(intake, "BATCH", BATCH)
    bot = Evibot(load_settings(home=alone))
    bot.models = app.models
    expected = CliRunner().invoke(library, ["add", *files], obj=bot)
    assert (importing.returncode, output) == (0, expected.stdout) and stored_by_then < store.last()
    assert "1 deleted" in output and len(skipped(errors)) >= 9
    assert skipped(errors) == skipped(expected.stderr)
    assert contents(spread) == contents(alone)


def skipped(errors):
    return [line for line in errors.splitlines() if line.startswith("Skipped")]
