import gzip

import pytest

from benchmarks.features.inputs import pdf, zipped
from bot.requests import own_articles
from retrieval import formats
from retrieval.errors import EvibotError
from retrieval.formats import bibtex, limits, tables, tagged, webpage  # noqa: F401  (loaded once, before any fork)
from retrieval.formats import pdf as _pdf  # noqa: F401
from retrieval.vocabulary import Vocabulary, mesh, snomed
from summarizer.patient.records import read_record
from summarizer.question.posts import core
from tests.limits.oversized import ARTICLES, FILES, MB, PATIENTS, TEXT, UPLOADS, crowded_zip, problems, pubmed

GOOD_RIS = b"TY  - JOUR\nTI  - Kept\nER  -\n"
SLOW_PAGE = b"<html><body><p " + b" ".join(b"a%d=1" % n for n in range(500_000)) + b">Text"


@pytest.fixture(scope="module")
def vocabulary():
    return Vocabulary()


@pytest.mark.parametrize("name", ARTICLES | FILES)
def test_a_file_past_a_limit_is_refused_at_once(capped, tmp_path, name):
    make, cause = (ARTICLES | FILES)[name]
    (path := tmp_path / "file").write_bytes(make())
    reasons = capped(lambda: [entry.reason for entry in formats.read(path)])
    path.unlink()
    assert cause in reasons


@pytest.mark.parametrize("name", UPLOADS)
def test_a_flood_of_records_is_refused_as_own_articles(capped, tmp_path, name):
    make, cause = UPLOADS[name]
    (tmp_path / "file").write_bytes(make())
    assert cause in capped(lambda: own_articles(formats.read(tmp_path / "file")))


@pytest.mark.parametrize("name", PATIENTS)
def test_a_patient_s_record_past_a_limit_is_refused_at_once(capped, vocabulary, name):
    make, cause = PATIENTS[name]
    content = make()
    said = capped(lambda: read_record(content, vocabulary, None))
    assert said.startswith("Refused") and cause in said


@pytest.mark.parametrize(
    ("start", "filling", "end"),
    [
        (b"TY  - JOUR\nAB  - ", b"a\n", b"ER  -\n" + GOOD_RIS),
        (b"@article{a, title={", b"{a}", b"}}\n@article{b, title={Kept}}"),
        (b"Title,DOI\n", b"ab,", b"\nKept,"),
    ],
    ids=["RIS", "BibTeX", "CSV"],
)
def test_the_records_after_an_overlong_one_are_kept(tmp_path, start, filling, end):
    (tmp_path / "file").write_bytes(start + filling * 3 * MB + end)
    skipped, record = formats.read(tmp_path / "file")
    assert "longer than 5 MB" in skipped.reason and record.title == "Kept"


@pytest.mark.parametrize(
    ("content", "outcome"),
    [
        (b"TY  - JOUR\nTI  - Kept\nDO  - " + b"doi-org" * 100_000 + b"\nER  -", "Kept"),
        (
            pubmed(f"<Abstract><AbstractText>{'Aim: a. ' * MB}</AbstractText></Abstract>"),
            "100,000 characters",
        ),
        (b"@a{a,}\n" * 2 * MB, "too many values or tags"),
    ],
    ids=["DOI", "headings", "BibTeX entries"],
)
def test_no_field_takes_time_out_of_proportion(capped, tmp_path, content, outcome):
    (tmp_path / "file").write_bytes(content)
    assert outcome in capped(lambda: list(formats.read(tmp_path / "file")))


def test_c_cda_entries_that_share_one_long_narrative_are_read_quickly(capped, vocabulary):
    entry = "<entry><observation><value><reference value='#a'/></value></observation></entry>"
    content = problems(entry * 3000, f"<a ID='a'>gout{' ' * 5 * MB}</a>")
    assert "conditions=('gout',)" in capped(lambda: read_record(content, vocabulary, None))


@pytest.mark.parametrize("story", ["Flu. " * 20_000, f"Flu{' ' * 100_000}a. "], ids=["sentences", "spaces"])
def test_a_post_takes_time_in_proportion_to_its_length(capped, vocabulary, story):
    assert capped(lambda: core(f"{story}Does zinc help?", vocabulary)).endswith("Does zinc help?")


def test_a_pdf_that_draws_for_too_long_is_refused(tmp_path, monkeypatch):
    (tmp_path / "file").write_bytes(pdf([TEXT + "0 0 m " * 5000] * 100))
    monkeypatch.setattr(limits, "PDF_SECONDS", 0.1)
    (entry,) = formats.read(tmp_path / "file")
    assert "too intricate" in entry.reason


@pytest.mark.parametrize(
    ("content", "limit", "value"),
    [
        (SLOW_PAGE, "UPLOAD_SECONDS", 1),
        (zipped({"a": b'[{"abstract": "' + b"a" * 19 * MB + b'"}]'}), "UPLOAD_MEMORY", 80 * MB),
        (GOOD_RIS * 100_000, "UPLOAD_SECONDS", 0.1),
    ],
    ids=["a parser that runs away", "memory", "many records"],
)
def test_an_upload_is_stopped_when_it_has_had_its_share(monkeypatch, content, limit, value):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(EvibotError, match=r"seconds or .* of memory"):
        list(formats.read_bytes("upload", content))


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["here", "apart"])
def test_an_upload_of_nothing_but_faults_is_left(pack):
    with pytest.raises(EvibotError, match=r"10,000 records could not be read.* not valid JSON"):
        list(formats.read_bytes("upload", pack(b'{"pmid": 1}\n' + b"{\n" * MB)))


def test_an_upload_that_is_read_apart_gives_what_the_file_gives(tmp_path):
    page = "<html><body><p>Stretch the calf ≥ twice a day, and before bed.</p>".encode()
    members = {"a": pdf([TEXT]), "b": page, "c": b"@article{a, title={Kept}}", "d": GOOD_RIS, "e": b""}
    (path := tmp_path / "file").write_bytes(zipped(members))
    entries = list(formats.read_bytes(str(path), path.read_bytes()))
    assert entries == list(formats.read(path))
    assert [isinstance(entry, formats.Skipped) for entry in entries] == [False] * 4 + [True]


def test_an_upload_may_unpack_to_30_mb():
    members = {str(n): b"%d" % n * 10_000 for n in range(1000, 1800)}
    (entry,) = formats.read_bytes("upload", zipped(members))
    assert entry.reason == "larger than 30 MB once unpacked"


@pytest.mark.parametrize(
    ("reader", "make", "cause"),
    [
        (
            mesh,
            lambda: gzip.compress(b"<DescriptorRecordSet>") + gzip.compress(b"<a/>" * MB) * 999,
            "too many",
        ),
        (mesh, lambda: b"<DescriptorRecordSet>" + b"<a>" * MB, "nested more than 256 deep"),
        (snomed, lambda: zipped({"sct2_Concept_Snapshot.txt": b"\n" * 60 * MB}), "400 times its size"),
        (snomed, lambda: crowded_zip(400_000), "more than 50,000 files"),
        (
            snomed,
            lambda: zipped(
                {f"sct2_{t}_Snapshot.txt": b"a" * 3 * MB for t in ("Concept", "Description", "Relationship")}
            ),
            "line 1: longer than 2 MB",
        ),
    ],
    ids=["MeSH bomb", "deep MeSH", "SNOMED CT bomb", "crowded release", "long line"],
)
def test_a_vocabulary_past_a_limit_is_refused_at_once(capped, tmp_path, reader, make, cause):
    (tmp_path / "file").write_bytes(make())
    said = capped(lambda: list(reader.read(tmp_path / "file")))
    assert said.startswith("Refused") and cause in said


def test_a_note_of_blank_lines_is_read_quickly(capped, vocabulary):
    note = "She has gout" + "\n" * 99_000 + "FH: asthma"
    assert "conditions=('gout',)" in capped(lambda: read_record(note, vocabulary, None))
