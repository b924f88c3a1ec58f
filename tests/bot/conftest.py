"""One real PostgreSQL for the whole session, on loopback, and an empty database in it for each test that asks."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from bot.shared.postgres import Postgres

PASSWORD = "quince-marmalade"
OWNER = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self.password, self.log = PASSWORD, folder / "log"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        (folder / "password").write_text(PASSWORD)
        if OWNER:
            for path in (folder, folder / "password"):
                shutil.chown(path, OWNER)
        self._run(
            "initdb", "-D", "data", "-U", "evibot", "--pwfile=password", "-A", "md5", "-E", "UTF8", "-N"
        )

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, user=OWNER, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data")

    def url(self, database):
        return f"postgresql://evibot:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def create_logged(self, name):
        """A database whose every statement goes to the log, with its values."""
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
            connection.execute(f"ALTER DATABASE {name} SET log_statement = 'all'")
        return self.url(name)

    def dump(self, url):
        return self._run("pg_dump", url)


@pytest.fixture(scope="session")
def postgres():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        pytest.fail("These tests need PostgreSQL: on Debian, `apt-get install postgresql`.")
    with tempfile.TemporaryDirectory(prefix="evibot-postgres-") as folder:  # pytest's own is closed to OWNER
        cluster = Cluster(Path(initdb).resolve().parent, Path(folder))
        cluster.start()
        yield cluster
        cluster.stop()


@pytest.fixture
def database_url(postgres):
    with psycopg.connect(url := postgres.url("postgres")) as connection:
        connection.execute("DROP SCHEMA IF EXISTS evibot CASCADE")
    return url


@pytest.fixture
def database(database_url):
    server = Postgres(database_url)
    yield server
    server.close()


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    """Where a store keeps its tables. The test runs once for each engine."""
    return tmp_path if request.param == "sqlite" else request.getfixturevalue("database")


@pytest.fixture
def stored(place, request):
    """Every byte of the files, or a dump of the database."""
    if isinstance(place, Path):
        return lambda: b"".join(path.read_bytes() for path in place.iterdir())
    return lambda: request.getfixturevalue("postgres").dump(request.getfixturevalue("database_url"))
