from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.app import Evibot
from retrieval.records import Record, Section
from summarizer.explaining import MOST_OFFERED, offer
from summarizer.explaining.extractive import choose
from summarizer.patient import Patient
from summarizer.query import Query
from summarizer.verify import fault

DEFINITION = "Velotinib is an oral inhibitor of the kinase ZRK2 that is used in gastric cancer."
ASIDES = (
    "We enrolled 48 patients at three centres between 2015 and 2018.",
    "However, these samples were stored at room temperature for too long.",
    "Further work is planned by our group for the coming years.",
)


def excerpts(*texts):
    return [Record((Section("", text),)) for text in texts]


def test_the_sentence_that_explains_is_chosen_wherever_it_stands(summarise):
    documents = excerpts(f"{ASIDES[0]} {ASIDES[1]}", f"{DEFINITION} {ASIDES[2]}")
    answer = summarise("Which kinase is inhibited by velotinib?", *documents)
    assert answer.summary == DEFINITION
    assert (answer.effect, answer.verdict) == (None, None)


@pytest.mark.parametrize("method", ["centroid", "bert", "pointer"])
def test_every_summariser_says_only_what_its_sources_bear_out(app, summarise, method):
    documents = excerpts(f"{DEFINITION} {ASIDES[0]}", ASIDES[1])
    answer = summarise("What is velotinib?", *documents, summarizer=method)
    assert "ZRK2" in answer.summary
    assert answer.summary == " ".join(statement.text for statement in answer.statements)
    assert {fault(statement, app.vocabulary) for statement in answer.statements} == {None}


def test_the_setting_picks_the_summariser(app):
    query = Query(
        "What is velotinib?", "clinician", documents=tuple(excerpts(" ".join([DEFINITION, *ASIDES])))
    )
    chosen = Evibot(app.settings.model_copy(update={"summarizer": "centroid"})).answer(query)
    assert (
        chosen.summary
        == app.answer(replace(query, summarizer="centroid")).summary
        != app.answer(query).summary
    )


def test_no_summariser_changes_a_verdict_a_grade_or_a_finding(summarise):
    documents = excerpts(
        f"{DEFINITION} {ASIDES[0]}", "In our assays, velotinib bound to ZRK2 with high affinity."
    )
    answers = [summarise("Does velotinib bind ZRK2?", *documents, summarizer=m) for m in ("centroid", "bert")]
    findings = [{s for s in answer.statements if s.purpose != "background"} for answer in answers]
    assert findings[0] == findings[1] != set()
    assert {(answer.verdict, answer.grade) for answer in answers} == {("yes", "C")}


def test_the_conclusion_of_a_whole_article_speaks_for_it_and_not_its_background(study, summarise):
    article = study(
        "Coffee and gout",
        "Uric acid was the same in both groups.",
        "Coffee drinking is not associated with gout.",
        background="Coffee drinking is associated with gout, according to many authors.",
    )
    assert "many authors" not in summarise("Is coffee drinking associated with gout?", article).summary


@pytest.mark.parametrize(
    "question",
    ["Velotinib is approved for treatment of which disease?", "Which molecule does velotinib target?"],
)
def test_a_question_of_fact_about_a_drug_gets_no_verdict_on_its_effect(summarise, question):
    answer = summarise(question, *excerpts(DEFINITION))
    assert (answer.effect, answer.verdict, answer.summary) == (None, None, DEFINITION)


@pytest.mark.parametrize(
    "question", ["Which medicines relieve heartburn?", "What eases heartburn?", "What helps?"]
)
def test_a_question_on_what_works_still_gets_a_verdict(study, summarise, question):
    answer = summarise(
        question, study("Antacids for heartburn", "", "Antacids relieve heartburn better than placebo.")
    )
    assert answer.effect == "benefit"


def test_many_articles_are_cut_to_the_sentences_nearest_the_question():
    filler = [f"Batch number {n} of the samples was weighed on day {n}." for n in range(200)]
    offered = offer("What is velotinib?", excerpts(" ".join(filler), DEFINITION))
    assert len(offered) == MOST_OFFERED
    assert list(offered)[-1].quote == DEFINITION


@given(
    st.lists(st.tuples(st.sampled_from([DEFINITION, *ASIDES]), st.floats(0.01, 1)), min_size=1),
    st.integers(1, 4),
)
def test_a_summary_has_the_best_sentence_and_no_repeat(scored, most):
    texts, scores = zip(*scored, strict=True)
    chosen = choose(np.column_stack([scores, scores]), texts, most)
    assert scores[chosen[0]] == max(scores)
    assert len({texts[place] for place in chosen}) == len(chosen) <= most


def test_an_explanation_from_a_whole_abstract_has_its_conclusion(study, summarise):
    conclusion = "The virus circulates among sheep and goats without causing symptoms between outbreaks."
    background = "The virus is endemic in most parts of Africa. Little is known of it in the south."
    article = study("Zorvex virus in sheep", "A tenth of the herds had antibodies.", conclusion, background)
    assert conclusion in summarise("How does the zorvex virus circulate?", article).summary


def test_an_explanation_for_a_patient_keeps_to_their_kind_of_the_disease(study, summarise):
    general = study("Diagnosing arthritis", "", "Arthritis is diagnosed by examination of the joints.")
    own = study("Diagnosing rheumatoid arthritis", "", "Antibody tests support the diagnosis in most people.")
    question, patient = "How is arthritis diagnosed?", Patient(conditions=("rheumatoid arthritis",))
    assert [source.record for source in summarise(question, general, own, patient=patient).sources] == [own]
    assert general in [source.record for source in summarise(question, general, own).sources]
