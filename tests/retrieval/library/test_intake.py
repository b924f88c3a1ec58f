from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrieval.errors import EvibotError
from retrieval.formats import Deleted
from retrieval.formats.jsonl import parse_record
from retrieval.library import Library, intake
from retrieval.library.preparing import ahead, prepare
from retrieval.records import Record, Section
from tests.retrieval.library.contents import contents, rows, without_starter

records = st.builds(
    Record,
    sections=st.sampled_from(
        [(), (Section("", "Zorvex eased cramps."),), (Section("", "Brantol did not."),)]
    ),
    title=st.sampled_from(["", "Zorvex for night cramps in older adults"]),
    pmid=st.sampled_from([None, "1", "2"]),
    doi=st.sampled_from([None, "10.5555/a", "10.5555/b"]),
    year=st.just(2021),
    authors=st.just(("Okoye B",)),
)


def running_ahead(models, most):
    return lambda batches: (prepare(models.encoder, batch) for batch in ahead(batches, most))


@settings(max_examples=25)
@given(st.lists(records | st.builds(Deleted, st.sampled_from("12")), min_size=4, max_size=12))
def test_the_library_is_the_same_however_far_the_plan_runs_ahead(app, tmp_path_factory, entries):
    results = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(intake, "BATCH", 2)
        for most in (0, 3):
            home = without_starter(tmp_path_factory.mktemp("home"))
            counts = Library(home, app.models).add(entries, preparing=running_ahead(app.models, most))
            results.append((counts, contents(home)))
    assert results[0] == results[1]


def test_only_a_few_batches_are_read_before_they_are_stored(app, tmp_path, monkeypatch):
    monkeypatch.setattr(intake, "BATCH", 2)
    library, waiting = Library(without_starter(tmp_path), app.models), []

    def source():
        for number in range(30):
            waiting.append(number - len(library.store.select("")))
            yield Record(title="Zorvex", pmid=str(number))

    library.add(source())
    assert max(waiting) < 3 * intake.BATCH


def test_a_duplicate_is_not_encoded(app, tmp_path):
    library, encoded = Library(without_starter(tmp_path), app.models), Counter()

    def counting(batches):
        for batch in batches:
            encoded.update(record.pmid for record in batch.records.values())
            yield prepare(app.models.encoder, batch)

    library.add([Record(title="Zorvex", pmid="1", year=2021)])
    library.add([Record(title="Zorvex", pmid="1"), Record(title="Brantol", pmid="2")], preparing=counting)
    assert encoded == {"2": 1}


def test_keywords_become_searchable_in_the_course_of_a_long_import(app, tmp_path, monkeypatch):
    monkeypatch.setattr(intake, "BATCH", 2)
    monkeypatch.setattr(intake, "KEYWORD_BATCH", 4)
    library, found = Library(without_starter(tmp_path), app.models), []

    def source():
        yield from (Record(title="Zorvex", pmid=str(number)) for number in range(16))
        found.append(library.keywords.together("zorvex"))

    library.add(source())
    assert found == [12] and library.keywords.together("zorvex") == 16


def test_what_came_before_a_source_failed_is_searchable(app, tmp_path, monkeypatch):
    monkeypatch.setattr(intake, "BATCH", 4)
    entries = list(map(parse_record, rows(1, 10, 8)))

    def failing():
        yield from entries
        raise EvibotError("PubMed is down.")

    Library(without_starter(tmp_path / "whole"), app.models).add(entries)
    with pytest.raises(EvibotError, match="PubMed is down"):
        Library(without_starter(tmp_path / "cut"), app.models).add(failing())
    assert contents(tmp_path / "cut") == contents(tmp_path / "whole")
