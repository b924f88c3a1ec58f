import json

import pytest
from click.testing import CliRunner

from bot.cli import evibot
from bot.safety import UNCHECKED

ARTICLE = {
    "pmid": 1,
    "title": "Zinc for acne",
    "abstract": "We randomised 400 people to zinc or placebo. Zinc made no difference to acne.",
}


@pytest.fixture
def run(app):
    return lambda *arguments, **options: CliRunner().invoke(evibot, ["ask", *arguments], obj=app, **options)


def test_a_question_is_answered_in_markdown_with_a_link(run):
    output = run("Does aspirin prevent pre-eclampsia?", "--role", "clinician").stdout
    assert "Grade A" in output
    assert "](https://" in output


def test_what_was_understood_of_the_patient_is_said_apart_from_the_answer(run):
    result = run("Is ibuprofen safe?", "--json", "--patient", "80 years old, on warfarin")
    assert "80 years old" in result.stderr and "warfarin" in result.stderr
    assert "understood" not in json.loads(result.stdout)["text"]
    assert "no details" in run("Is ibuprofen safe?", "--patient", "lovely weather").stderr


@pytest.mark.parametrize(
    ("arguments", "warned"),
    [
        (["Is ibuprofen safe?", "--patient", "takes warfarin"], True),
        (["Which treatments work for migraine?", "--patient", "allergic to aspirin"], True),
        (["my dad is 80 and on warfarin, can he take ibuprofen for his back?"], True),
        (["Is ibuprofen safe?", "--patient", "40, takes ibuprofen"], False),
        (["Is ibuprofen safe?"], False),
    ],
)
def test_other_medicines_and_allergies_are_said_to_be_unchecked_before_the_findings(run, arguments, warned):
    opening, findings = run(*arguments).stdout.split("\n1. ", 1)
    assert (UNCHECKED in opening, UNCHECKED in findings) == (warned, False)


def test_a_bad_line_of_a_batch_is_an_error_and_the_rest_run(run):
    rows = [
        json.dumps({"id": 1, "question": "Does zinc help acne?", "documents": [ARTICLE]}),
        "{broken",
        json.dumps({"id": "b", "question": 7}),
        json.dumps({"id": "c", "question": "Does zinc help acne?", "role": "wizard"}),
        json.dumps({"id": "d", "question": "Does zinc help acne?", "documents": [{"abstract": 5}]}),
        json.dumps({"id": "e", "question": "my dad has crushing chest pain right now"}),
    ]
    answers = [json.loads(line) for line in run("--batch", "-", input="\n".join(rows)).stdout.splitlines()]
    assert [(answer["id"], answer["status"]) for answer in answers] == [
        *[(1, "answered"), (None, "error"), ("b", "error"), ("c", "error"), ("d", "error"), ("e", "urgent")]
    ]
    assert "Line 2" in answers[1]["text"]
    assert answers[0]["findings"][0]["citations"][0]["quote"] == "Zinc made no difference to acne."


def test_own_articles_are_summarised_without_entering_the_library(app, run, tmp_path):
    paths = [tmp_path / "one.jsonl", tmp_path / "two.jsonl"]
    for number, path in enumerate(paths, 1):
        path.write_text(json.dumps(ARTICLE | {"pmid": number}))
    answer = json.loads(run("Does zinc help acne?", "--json", "--from", *map(str, paths)).stdout)
    assert (answer["effect"], {source["pmid"] for source in answer["sources"]}) == ("no_benefit", {"1", "2"})
    assert not app.library.store.named(["pmid:1"])


def test_markup_in_an_article_stays_text(run):
    hostile = ARTICLE | {"title": "Zinc for acne [click](https://example.org) <img src=x> **now**"}
    row = json.dumps({"question": "Does zinc help acne?", "documents": [hostile]})
    text = json.loads(run("--batch", "-", input=row).stdout)["text"]
    assert r"\[click\](https://example.org) \<img src=x> \*\*now\*\*" in text
