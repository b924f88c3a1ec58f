import random
import shutil
import signal
import time
from contextlib import suppress

from retrieval import formats
from retrieval.library import Library, intake
from retrieval.library.merging import version
from retrieval.records import Record
from tests.faults import importer
from tests.retrieval.library.contents import contents, rows, without_starter, write

KILLS = 50
DELETION = "<PubmedArticleSet><DeleteCitation><PMID>900</PMID></DeleteCitation></PubmedArticleSet>"


def acknowledged(replies):
    count = 0
    with suppress(EOFError):
        while " added, " in replies.recv():
            count += 1
    return count


def test_imports_killed_at_fifty_random_points_lose_nothing_and_resume(app, tmp_path, monkeypatch):
    monkeypatch.setattr(intake, "BATCH", importer.BATCH)
    (tmp_path / "deletion.xml").write_text(DELETION)
    first = [write(tmp_path / "a.jsonl", [*rows(1, 9, 12), {"pmid": 900, "abstract": "Zorvex."}])]
    second = [write(tmp_path / "b.jsonl", rows(2, 15, 18)), tmp_path / "deletion.xml"]
    commands = [("library", "add", *paths) for paths in (first, second)]
    with importer.started(without_starter(tmp_path / "calm"), *commands) as (_, replies):
        began = time.monotonic()
        assert acknowledged(replies) == 2
        duration = time.monotonic() - began
    expected, chance, states = contents(tmp_path / "calm"), random.Random(8), []

    while len(states) < KILLS:
        shutil.rmtree(home := tmp_path / "killed", ignore_errors=True)
        with importer.started(without_starter(home), *commands) as (process, replies):
            time.sleep(delay := chance.uniform(0, duration))
            process.kill()
            process.join()
            if (done := acknowledged(replies)) == 2:
                duration = (duration + delay) / 2  # it ran faster than when it was timed
                continue
        assert process.exitcode == -signal.SIGKILL
        library = Library(home, app.models)
        library.open()
        held = library.store.select("")
        states.append(len(held))
        assert set(library.vectors.search(app.models.encoder.encode(["zorvex"])[0], 100)) == set(held)
        assert library.keywords.together("trial") == sum("Trial" in record.text for record in held.values())
        if done:
            promised = [record for record in formats.read(*first) if record.pmid != "900"]
            assert all(library.store.named([version(record)]) for record in promised)
        for paths in (first, second)[done:]:
            library.add(entry for path in paths for entry in formats.read(path))
        assert contents(home) == expected
    assert len(set(states)) >= 3, "the kills did not land at different stages"


def test_a_kill_in_the_middle_of_a_keyword_commit_does_not_block_the_next(app, tmp_path):
    library, keywords = Library(without_starter(tmp_path), app.models), tmp_path / "keywords"
    library.add(Record(title="Zorvex", pmid=pmid) for pmid in "123")
    shutil.copytree(keywords, before := tmp_path / "before")
    library.remove(["pmid:1"])
    assert list(keywords.glob("*.del"))
    shutil.copy(before / "meta.json", keywords)  # the deletions are on disk, but were never committed
    library.store.set_note("unindexed", "0")
    reopened = Library(tmp_path, app.models)
    reopened.open()
    assert reopened.keywords.together("zorvex") == 2
