import json
import re
from dataclasses import replace
from pathlib import Path

import lxml.html
import pytest
from click.testing import CliRunner

from bot.commands.evaluate import evaluate
from bot.evaluation.cases import parse_case
from bot.evaluation.running import run
from bot.evaluation.shipped import shipped_cases

BACK = "Does paracetamol help low back pain?"
MARKUP = '<img src="x.png"> [bold]\x1b[31m\ud800'
CASES = [
    {
        "id": "right",
        "question": BACK,
        "expect": {"effect": "no_benefit", "sources": ["10.1002/14651858.CD012230"]},
    },
    {"id": "absent", "question": BACK, "expect": {"sources": [999]}},
    {"id": MARKUP, "question": BACK, "expect": {"effect": "benefit"}},
    {"id": MARKUP, "question": BACK, "role": "wizard", "expect": {"effect": "no_benefit"}},
    {"question": BACK, "expect": {MARKUP: 1}},
    {"expect": {"effect": "harm"}},
]
SHIPPED = {case.shown("id"): case for case in shipped_cases().cases}


def invoke(app, *arguments):
    return CliRunner().invoke(evaluate, list(map(str, arguments)), obj=app, catch_exceptions=False)


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    path = tmp_path_factory.mktemp("evaluate") / "cases.jsonl"
    path.write_text("\n".join(map(json.dumps, CASES)))
    return path


@pytest.fixture
def asked(app, monkeypatch):
    """Each query that the real bot is given."""
    queries, answer = [], app.answer
    monkeypatch.setattr(app, "answer", lambda query: queries.append(query) or answer(query))
    return queries


def test_errors_are_counted_and_listed_and_misleading_answers_come_first(app, cases):
    result = invoke(app, cases, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["cases"]) == (1, 6)
    assert [error["place"] for error in report["errors"]] == [f"cases.jsonl:{n}" for n in (4, 5, 6)]
    assert [(miss["place"], miss["serious"]) for miss in report["misses"]] == [
        ("cases.jsonl:3", "misleading"),
        ("cases.jsonl:2", ""),
    ]
    figures = {name: (figure["n"], figure["score"]["value"]) for name, figure in report["measures"].items()}
    assert (figures["effect"], figures["misleading"], figures["source_recall"]) == ((4, 25), (2, 50), (2, 50))
    assert report["confusion"]["effect"]["no_benefit"] == {
        "benefit": 0,
        "no_benefit": 1,
        "harm": 0,
        "error": 1,
    }
    assert report["notes"] == ["Expected sources that are not in the library: 1 of 2."]


def test_the_terminal_and_the_page_show_a_cases_text_as_text(app, cases, tmp_path):
    shown = invoke(app, cases, "--html", tmp_path / "report.html").stdout
    assert re.search(r"Effect accuracy +4 +25.0% +4.6 to 69.9", shown)
    assert '<img src="x.png"> [bold]' in shown and "\x1b" not in shown
    page = lxml.html.parse(tmp_path / "report.html")
    assert page.xpath("//img | //script | //link") == []
    miss = page.xpath("//*[@id='misses']/article")[0]
    assert '<img src="x.png">' in miss.text_content() and BACK in miss.text_content()
    assert [cell.text_content() for cell in miss.xpath(".//tbody/tr/*")] == [
        "Effect",
        "benefit",
        "no_benefit",
    ]
    assert "Paracetamol" in miss.findtext(".//blockquote")


@pytest.mark.parametrize(
    ("name", "cause"), [("cases.jsonl", "must end in .html"), ("no/report.html", "no folder")]
)
def test_a_report_that_cannot_be_written_is_refused_before_the_run(app, cases, asked, name, cause):
    result = invoke(app, cases, "--html", cases.parent / name)
    assert (result.exit_code, asked) == (2, [])
    assert cause in result.stderr


def test_only_an_explanation_is_written_again_and_never_by_the_owners_summariser(app, asked):
    for name in ("jet-lag", "patches-pregnant", "gout-cause"):
        case = SHIPPED[name]
        result = run(app, replace(case, row=case.row | {"patient": None}), ["centroid", "bert", "centroid"])
    other = ({"centroid", "bert"} - {app.settings.summarizer}).pop()
    assert [query.summarizer for query in asked] == [None, None, None, other]
    assert list(result.summarizers) == [app.settings.summarizer, other]
    assert not result.errors


def test_summarisers_are_compared_on_a_verdict_from_excerpts(app):
    excerpts = [
        {"abstract": "Honey reduced cough at night in children. Parents also slept better with honey."}
    ]
    row = {"question": "Does honey reduce cough?", "documents": excerpts, "expect": {"summaries": "Yes."}}
    result = run(app, parse_case("", row), ["centroid", "bert"])
    assert {name: output.label("verdict") for name, output in result.summarizers.items()} == {
        "centroid": "yes",
        "bert": "yes",
    }


def test_the_examples_in_the_docs_pass_and_a_patient_is_compared_three_ways(app, tmp_path):
    docs = (Path(__file__).parents[3] / "docs/evaluate.md").read_text("utf-8")
    lines = [json.loads(line) for line in re.search(r"(?s)```json\n(.*?)```", docs)[1].splitlines()]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, lines)))
    result = invoke(app, tmp_path / "cases.jsonl", "--json", "--html", tmp_path / "report.html")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["misses"], list(report["comparisons"])) == (0, [], ["tailoring"])
    measures = report["comparisons"]["tailoring"]["measures"]
    precision = {arm: score["value"] for arm, score in measures["sentence_precision"]["scores"].items()}
    assert (
        precision["tailored"] > precision["generic"] and precision["tailored"] > precision["search alone"] > 0
    )
    assert (
        measures["sentence_precision"]["differences"]["generic"]["value"]
        == precision["generic"] - precision["tailored"]
    )
    assert measures["compression"]["scores"]["search alone"]["value"] == 100
    assert "search alone" in (tmp_path / "report.html").read_text("utf-8")


def test_with_no_file_the_shipped_cases_run_and_the_owners_library_is_not_asked(app, asked):
    result = invoke(app, "--limit", 2)
    assert (result.exit_code, asked) == (0, [])
    assert "model-labelled" in result.stdout and f"first 2 of {len(SHIPPED)} cases" in result.stdout
    assert re.search(r"Source recall +2 +100.0%", result.stdout)
