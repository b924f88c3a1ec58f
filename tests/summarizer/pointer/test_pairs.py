import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrieval.errors import EvibotError
from summarizer.pointer.pairs import library_pairs, read_pairs

GOOD = b'{"source": "Honey eased the cough.", "summary": "It helps."}\n'


def test_a_source_is_split_and_ranked_for_its_question(tmp_path):
    source = ["The clinic opened in May.", "Rain fell all week. Honey eased the cough."]
    line = {"question": "Does honey ease a cough?", "source": source, "summary": "Yes."}
    (path := tmp_path / "pairs.jsonl").write_text(json.dumps(line) + "\n\n", encoding="utf-8-sig")
    [pair] = read_pairs(path)
    assert (pair.sentences[0], len(pair.sentences)) == ("Honey eased the cough.", 3)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"source,summary", "not JSON"),
        (b'{"source": "caf\xe9"}', "not JSON in UTF-8"),
        (b"[1]", "not a JSON object"),
        (b'{"source": "Text."}', '"summary"'),
        (b'{"source": "Text.", "summary": " "}', '"summary"'),
        (b'{"source": [], "summary": "Text."}', '"source"'),
        (b'{"source": "Text.", "summary": "Text.", "question": 3}', '"question"'),
        (b'{"source": "Text.", "summary": "Text.", "question": "\\ud800"}', '"question"'),
    ],
)
def test_a_bad_line_is_named_with_its_fault(tmp_path, line, message):
    (path := tmp_path / "pairs.jsonl").write_bytes(GOOD + line)
    with pytest.raises(EvibotError, match=f"pairs.jsonl, line 2: {message}"):
        read_pairs(path)


@given(st.binary(max_size=40))
def test_stray_bytes_get_a_clear_error(tmp_path_factory, content):
    (path := tmp_path_factory.getbasetemp() / "stray.jsonl").write_bytes(content)
    with pytest.raises(EvibotError, match="Each line is"):
        read_pairs(path)


def test_the_library_gives_pairs_only_where_real_results_bear_the_conclusion_out(study):
    results = "Honey eased the cough in most children."
    records = [
        study("Honey", results, "Honey eased the cough. More trials are needed."),
        study("Honey", results, "Policy makers should fund larger trials."),
        study("Honey", results, "Honey eased the cough.", digest=True),
    ]
    assert [(p.sentences, p.summary) for p in library_pairs(records)] == [
        ((results,), "Honey eased the cough.")
    ]
