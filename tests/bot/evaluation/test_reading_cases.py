import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.evaluation.cases import Expected, parse_case
from bot.evaluation.files import read_cases
from bot.evaluation.shipped import shipped_cases
from retrieval.errors import EvibotError
from retrieval.library import starter

GOOD = b'{"id": "good", "question": "Does it work?", "expect": {"grade": "A"}}\n'
TASKS = Path(__file__).parents[4] / "shared/data/tasks"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("cases") / "cases.jsonl"

    def reading(data):
        path.write_bytes(data)
        return read_cases(path).cases

    return reading


@pytest.mark.parametrize(
    "data",
    [GOOD, gzip.compress(GOOD), b"\xef\xbb\xbf" + GOOD, GOOD.replace(b"\n", b"\r\n\r\n"), GOOD.strip()],
)
def test_a_case_reads_the_same_however_the_file_was_saved(read, data):
    [case] = read(data)
    assert (case.place, case.shown("id"), case.expected.labels) == ("cases.jsonl:1", "good", {"grade": "A"})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"question": "Q?" "expect": {}}', "not JSON: expecting ',' delimiter at column 19"),
        (b'{"question": "caf\xe9"}', "not UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[1]", "must be a JSON object"),
        (b'{"question": "Q?"}', '"expect" must be there'),
        (b'{"expect": {"grade": null, "certainty": "low"}}', "nothing to measure"),
        (b'{"expect": {"efect": "harm"}}', '"expect.efect" is not known. Use effect.'),
        (b'{"expect": {"grade": "D"}}', "\"expect.grade\" should be 'A', 'B' or 'C'"),
        (b'{"expect": {"urgent": "maybe"}}', '"expect.urgent" should be a valid boolean'),
        (b'{"expect": {"sources": ["Smith 2019"]}}', "'Smith 2019', which is not a PMID"),
        (b'{"expect": {"sentences": ["..."]}}', "a text with no words"),
        (b'{"expect": {"sentences": "One.", "evidence": "Two."}}', "not both"),
        (b'{"expect": {"declined": true, "grade": "A"}}', "only one of an answer, a refusal"),
    ],
)
def test_a_bad_line_is_kept_with_its_number_and_cause(read, line, cause):
    first, bad, last = read(GOOD + b"\n" + line + b"\n" + GOOD)
    assert (first.error, bad.place, last.error) == ("", "cases.jsonl:3", "")
    assert cause in bad.error


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\n", "cases.jsonl: no cases"),
        (b"<PubmedArticleSet/>", "cases.jsonl: no cases"),
        (gzip.compress(GOOD)[:-12], "damaged or cut off"),
        (GOOD.decode().encode("utf-16"), "cases.jsonl:1: .* Save the file as UTF-8"),
        (json.dumps([json.loads(GOOD)], indent=2).encode(), "one object on one line"),
    ],
)
def test_a_file_with_nothing_to_run_is_refused(read, data, cause):
    with pytest.raises(EvibotError, match=cause):
        read(data)


def test_a_source_may_be_written_in_any_usual_way():
    given = [
        123,
        "https://pubmed.ncbi.nlm.nih.gov/45/",
        "https://doi.org/10.1000/AB",
        "https://example.org/a",
    ]
    sources = parse_case("", {"expect": {"sources": given}}).expected.sources
    assert sources == ("pmid:123", "pmid:45", "doi:10.1000/ab", "url:https://example.org/a")


WORDS = st.sampled_from(["A", "yes", "harm", "no_evidence", "123", "\ud800", ""]) | st.text(max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)
EXPECTS = st.dictionaries(st.sampled_from([*Expected.model_fields, "evidence"]) | WORDS, VALUES, max_size=2)
LINES = st.binary(max_size=20) | EXPECTS.map(lambda expect: json.dumps({"expect": expect}).encode())


@settings(max_examples=150)
@given(st.lists(LINES.map(lambda line: line.replace(b"\n", b"").replace(b"\r", b"")), max_size=4))
def test_every_line_becomes_one_case_that_expects_something_or_says_why_not(read, lines):
    cases = read(GOOD + b"\n".join(lines))[1:]
    assert [case.place for case in cases] == [
        f"cases.jsonl:{n}" for n, line in enumerate(lines, 2) if line.strip()
    ]
    assert all(bool(case.error) == (case.expected == Expected()) for case in cases)


def test_the_shipped_labels_name_starter_records_and_quote_them():
    records = {name: record for record in starter.digests() for name in record.identifiers}
    cases = shipped_cases().cases
    assert len({case.shown("id") for case in cases}) == len(cases) >= 40
    for case in cases:
        assert not case.error, case.shown("id")
        text = " ".join(r.text for r in [records[s] for s in case.expected.sources] or case.documents or ())
        assert [sentence for sentence in case.expected.sentences if sentence not in text] == []


@pytest.mark.skipif(not TASKS.is_dir(), reason="needs the shared tasks")
def test_the_public_tasks_are_read_as_they_are():
    paths = list(TASKS.glob("*.jsonl.gz"))
    assert paths
    assert [(case.place, case.error) for path in paths for case in read_cases(path).cases if case.error] == []
