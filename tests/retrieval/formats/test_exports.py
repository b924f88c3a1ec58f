"""The samples are one invented article, and a second with only a title, as twelve tools write them."""

import gzip
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrieval import formats
from retrieval.design import design
from retrieval.formats import Deleted, Skipped
from retrieval.formats.files import read_in_memory
from retrieval.records import Record, Section

SAMPLES = sorted((Path(__file__).parent / "samples").iterdir())
TEXTS = [path for path in SAMPLES if path.suffix != ".xml"]
SHARED = Path(__file__).parents[4] / "shared/data/formats"
SECTIONS = (
    Section("BACKGROUND", "Zorvex is untested."),
    Section("RESULTS", "Counts fell by 2 x 10⁹/L, in 40% of adults (p<0.05)."),
    Section("CONCLUSIONS", "Zorvex helps."),
)


def ris(*lines):
    return "\n".join(["TY  - JOUR", "TI  - A title", *lines, "ER  - \n"])


def pubmed(article="", citation=""):
    inside = f"<PMID>1</PMID><Article><ArticleTitle>T</ArticleTitle>{article}</Article>{citation}"
    return f"<PubmedArticleSet><PubmedArticle><MedlineCitation>{inside}</MedlineCitation></PubmedArticle></PubmedArticleSet>"


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_tool_s_export_gives_the_same_record_whatever_its_name(read, path):
    first, second = read(path.read_bytes(), "misnamed.ris")
    assert first.sections == SECTIONS
    assert (first.title, first.journal) == ("Zorvex for night cramps in adults", "Journal of Examples")
    assert (first.pmid, first.doi, first.year) == ("30000001", "10.5555/zorvex.1", 2021)
    assert len(first.authors) == 2 and first.authors[0].startswith("Müller")
    assert (second.title, second.text) == ("A second report, with no abstract", "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("path", TEXTS, ids=lambda path: path.name)
def test_files_saved_on_windows_read_alike(read, path, encoding):
    assert read(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding)) == read(path.read_bytes())


@pytest.mark.parametrize("name", ["cinahl.ris", "pubmed.nbib"])
def test_an_export_pasted_through_a_word_processor_reads_alike(read, name):
    text = (SAMPLES[0].parent / name).read_text("utf-8")
    assert read(text.replace(" - ", " – ").replace(" ", "\xa0")) == read(text)


@pytest.mark.parametrize(
    ("lines", "pmid"),
    [
        (["DB  - Embase", "AN  - 30000001", "ID  - 30000001"], None),
        (["DB  - Embase", "C5  - 30000001"], "30000001"),
        (["DB  - Scopus", "C2  - 30000001"], "30000001"),
        (["C2  - 3000001"], None),
        (["DB  - Ovid MEDLINE(R)", "ID  - 47"], None),
        (["DB  - PubMed Central", "AN  - 3000001"], None),
        (["N1  - Comment in: J Ex. 2020 PMID: 30000009"], None),
        (["C3  -  PUBMED 30000001,EMBASE 5"], "30000001"),
        (["UR  - https://pubmed.ncbi.nlm.nih.gov/30000001/"], "30000001"),
    ],
)
def test_a_number_is_a_pmid_only_where_its_database_says_so(read, lines, pmid):
    assert read(ris(*lines))[0].pmid == pmid


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("PMID- 1\nTI  - T\nRIN - J Ex. 2020. PMID: 2", "Retracted Publication"),
        ("PMID- 1\nTI  - T\nPT  - Retraction of Publication", "Retraction Notice"),
        ("PMID- 1\nTI  - T\nUIN - J Ex. 2020. PMID: 2", "Superseded"),
        (ris("M3  - Retracted"), "Retracted Publication"),
        (ris("DO  - 10.1101/2020.01.01.123456"), "Preprint"),
        (ris().replace("JOUR", "ELEC"), "Web Page"),
        (
            pubmed(
                '<PublicationTypeList><PublicationType UI="D016440">X</PublicationType></PublicationTypeList>'
            ),
            "Retraction Notice",
        ),
        (
            pubmed(
                "",
                '<CommentsCorrectionsList><CommentsCorrections RefType="ExpressionOfConcernIn"/>'
                "</CommentsCorrectionsList>",
            ),
            "Expression of Concern",
        ),
    ],
)
def test_a_record_s_standing_becomes_a_publication_type(read, text, kind):
    assert read(text)[0].publication_types == (kind,)


def test_embase_s_animal_work_is_excluded_and_a_study_with_people_is_not(read):
    animals, both = read(ris("KW  - animal experiment") + ris("KW  - animal model", "KW  - human"))
    assert (design(animals).excluded, design(both).excluded) == ("an animal study", None)


def test_a_placeholder_is_no_abstract_and_a_home_page_is_no_identifier(read):
    (record,) = read(ris("AB  - [No abstract available]", "UR  - https://example.org/"))
    assert (record.text, record.url) == ("", None)


def test_a_missing_end_line_merges_no_records_and_a_cut_off_one_is_reported(read):
    first, second, cut = read("TY  - JOUR\nTI  - One\n" + ris() + "TY  - JOUR\nTI  - Thr", "a")
    assert (first.title, second.title, cut.place) == ("One", "A title", "a:6")


def test_a_table_may_have_a_preamble_and_semicolons_and_names_its_bad_rows(read):
    rows = [
        "My search",
        "",
        "Title;Abstract;DOI",
        'One;"Two\nlines.";',
        "",
        "Two;a;b;c",
        "Three;;",
        'Four;"cut',
    ]
    entries = read("\n".join(rows), "a")
    assert [e.place if isinstance(e, Skipped) else e.title for e in entries] == ["One", "a:7", "Three", "a:9"]


def test_a_table_with_unknown_columns_says_which_it_needs(read):
    assert '"Title" or "Abstract"' in read("name,text\na,b", "a.csv")[0].reason


def test_a_broken_bibtex_entry_is_named_while_the_rest_load(read):
    broken, good = read("@article{a,\n title = {Open\n\n@article{b,\n title = {Costs of $5 & $9, ~3%}}", "a")
    assert (broken.place, good.title) == ("a:1", "Costs of $5 & $9, ∼3%")


def test_deletions_come_in_the_file_s_order(read):
    text = pubmed().replace(
        "</PubmedArticleSet>", "<DeleteCitation><PMID>1</PMID></DeleteCitation></PubmedArticleSet>"
    )
    assert read(text) == [Record(title="T", pmid="1"), Deleted("1")]


def test_medlineplus_gives_english_background(read):
    summary = (
        "<full-summary>&lt;p&gt;Cramps\n hurt.&lt;/p&gt;&lt;ul&gt;&lt;li&gt;Rest&lt;/li&gt;</full-summary>"
    )
    topics = (
        f'<health-topic title="Cramp" language="{name}">{summary}</health-topic>'
        for name in ("English", "Spanish")
    )
    english, spanish = read(f'<health-topics date-generated="08/30/2024">{"".join(topics)}</health-topics>')
    assert (english.text, english.year, design(english).background) == ("Cramps hurt.\nRest", 2024, True)
    assert spanish.reason == "the topic is not in English"


@settings(max_examples=300)
@given(st.sampled_from(SAMPLES), st.integers(0, 1200), st.integers(0, 200), st.binary(max_size=4))
def test_a_damaged_export_never_raises_and_is_never_passed_over_in_silence(path, start, lost, noise):
    data = path.read_bytes()
    assert list(read_in_memory(path.name, data[:start] + noise + data[start + lost :]))


@pytest.mark.parametrize("ending", [b"", b"</wrong>"])
@pytest.mark.parametrize("path", [path for path in SAMPLES if path not in TEXTS], ids=lambda path: path.name)
def test_xml_that_breaks_off_never_gives_part_of_a_record(read, path, ending):
    data = path.read_bytes()
    whole = read(data)
    for end in range(150, len(data) - 5, 7):
        *records, fault = read(data[:end] + ending)
        assert records == whole[: len(records)] and isinstance(fault, Skipped)


@pytest.mark.skipif(not SHARED.exists(), reason="needs the shared sample files")
def test_real_files_give_as_many_records_as_they_hold():
    starts = (
        rb"(?m)^(?:\xef\xbb\xbf)?(?:TY  - |PMID- |@ARTICLE)|<MedlineCitation[ >]|<BookDocument>|<article "
    )
    paths = [p for folder in ("exports", "pubmed", "jats") for p in (SHARED / folder).iterdir()]
    tables = {"cochrane.csv": 3, "embase.csv": 10, "pubmed.csv": 10, "zotero.csv": 10}
    for path in paths:
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        kinds = [type(entry) for entry in formats.read(path)]
        expected = tables.get(path.name) or len(re.findall(starts, data))
        assert (path.name, kinds.count(Record), kinds.count(Skipped)) == (path.name, expected, 0)
