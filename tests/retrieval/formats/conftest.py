import pytest

from retrieval.formats.files import read_in_memory


@pytest.fixture
def read():
    def entries(content, name="file"):
        return list(read_in_memory(name, content.encode() if isinstance(content, str) else content))

    return entries
