import gzip

import pytest

from retrieval import formats
from retrieval.cluster import tasks
from retrieval.errors import EvibotError


def test_a_file_that_holds_too_much_is_left_for_the_importer_to_stream(tmp_path, monkeypatch):
    (path := tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(b'{"abstract": "Zorvex."}\n' * 20))
    assert tasks.parse(path, path.read_bytes()) == list(formats.read(path))
    monkeypatch.setattr(tasks, "PARSED_CHARACTERS", 10 * tasks.OVERHEAD)
    assert tasks.parse(path, path.read_bytes()) is None


def test_a_node_with_another_version_of_evibot_does_no_work():
    with pytest.raises(EvibotError, match=r"this machine 0\.0\.1"):
        tasks.run("0.0.1", pytest.fail)
