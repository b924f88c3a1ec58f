"""A running bot keeps finding a record while an import replaces it."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bot.app import Evibot
from bot.settings import load_settings
from retrieval.library import Library, blocking, intake
from retrieval.library.preparing import prepare
from retrieval.records import Record, Section
from summarizer.query import Query

QUESTION = "Does zorvex reduce night cramps?"
ZORVEX = {(("zorvex",),): 1.0}


def review(trials, edition=""):
    sections = (
        Section("Objectives", "To assess the effects of zorvex on night cramps."),
        Section(
            "Results",
            f"We included {trials} trials. Zorvex reduced night cramps (RR 0.50, 95% CI 0.40 to 0.62).",
        ),
        Section("Conclusions", "Zorvex reduces night cramps compared with placebo."),
    )
    doi = f"10.1002/14651858.CD999999{edition}"
    return Record(sections, "Zorvex for night cramps", doi=doi, publication_types=("Systematic Review",))


SUCCESSORS = {"corrected": review(13), "new edition": review(13, ".pub2")}


@pytest.fixture
def importer(home, app):
    library = Library(home, app.models)
    library.add([review(12)])
    return library


@pytest.fixture
def server(home, app, importer):
    bot = Evibot(load_settings(home=home))
    bot.models, bot.vocabulary = app.models, app.vocabulary
    return bot


def cited(server):
    answer = server.answer(Query(QUESTION))
    return [source.record for source in answer.sources if "zorvex" in source.record.text]


@pytest.mark.parametrize("new", SUCCESSORS.values(), ids=SUCCESSORS)
def test_both_indexes_lead_to_a_record_from_the_moment_it_is_stored(server, importer, app, new):
    library, vector, seen = server.library, app.models.encoder.encode([QUESTION], "query")[0], []

    def look():
        by_words, near = library.keywords.search(ZORVEX, 5), library.vectors.search(vector, 2)
        both = library.store.current(by_words.keys() & near.keys())
        seen.append((list(both.values()), cited(server)))

    def watched(batches):
        for batch in batches:
            look()
            yield prepare(app.models.encoder, batch)
            look()  # stored, but not yet in the keyword index

    assert cited(server) == [review(12)]
    importer.add([new], preparing=watched)
    look()
    assert seen == [([record], [record]) for record in (review(12), new, new)]


@pytest.mark.parametrize("new", SUCCESSORS.values(), ids=SUCCESSORS)
def test_a_search_that_a_whole_import_overtakes_gets_the_new_record_once(importer, new):
    before = importer.keywords.search(ZORVEX, 5)
    importer.add([review(1), new])
    after = importer.keywords.search(ZORVEX, 5)
    assert list(importer.store.current(before).values()) == [new]
    assert list(importer.store.current(before | after).values()) == [new]


def test_a_record_that_is_replaced_between_the_two_searches_is_still_cited(server, importer, monkeypatch):
    assert cited(server) == [review(12)]
    near = server.library.vectors.search

    def overtaken(*arguments):
        found = near(*arguments)
        importer.add([review(13)])
        return found

    monkeypatch.setattr(server.library.vectors, "search", overtaken)
    assert cited(server) == [review(13)]


def test_a_search_is_not_led_to_a_blocked_or_removed_record(importer):
    before = importer.keywords.search(ZORVEX, 5)
    importer.add([new := review(13)])
    blocking.block(importer.store, new, "Zorvex")
    assert importer.store.current(before) == {}
    blocking.unblock(importer.store, [new.key])
    importer.remove([new.key])
    assert importer.store.current(before) == {}


def test_the_leads_are_dropped_once_they_have_served(importer):
    before = importer.keywords.search(ZORVEX, 5)
    importer.add([review(13, ".pub2")])
    importer.open()
    assert importer.store.current(before) == {}


def test_a_bot_cites_a_record_throughout_an_import_that_keeps_replacing_it(server, importer, monkeypatch):
    monkeypatch.setattr(intake, "BATCH", 1)
    monkeypatch.setattr(intake, "KEYWORD_BATCH", 20)
    answers = [cited(server)]

    def versions():
        trials = 13
        while len(answers) < 12:
            yield replace(review(trials := trials + 1), year=2020)

    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(importer.add, versions())
        while not importing.done():
            answers.append(cited(server))
    assert importing.result()["updated"] > 5
    assert {len(records) for records in answers} == {1}
    assert len({records[0] for records in answers}) > 2
