import resource
from contextlib import contextmanager

import pytest


def flip(path, share):
    content = bytearray(path.read_bytes())
    content[int(len(content) * share)] ^= 4
    with path.open("r+b") as file:
        file.write(content)


DAMAGE = {
    "lost": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "garbage": lambda path: path.write_bytes(b"\xa7" * path.stat().st_size),
    "early flip": lambda path: flip(path, 0.02),
    "middle flip": lambda path: flip(path, 0.5),
}


@pytest.fixture(params=DAMAGE)
def damage(request):
    """Harms a file in place, as a bad copy or a failing disk would."""
    return DAMAGE[request.param]


@pytest.fixture
def disk_limit():
    """While it lasts, the kernel refuses this process any write past so many bytes into a file."""

    @contextmanager
    def limit(size):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return limit
