from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.evaluation.files import read_cases
from bot.evaluation.inquiries import read_inquiries

RECORD = """<record id="7">
  <url>https://example.org/7</url>
  <question>Does betahistine
    help vertigo?</question>
  <answer>
    <snip id="1"><sniptext>Betahistine may ease vertigo.</sniptext><sor type="B">one small trial</sor>
      <long id="1_1"><longtext>A trial of 60 adults found fewer attacks.</longtext>
        <ref id="111" abstract="Abstracts/111.xml">Betahistine trial. 2001.</ref>
        <ref id="222" abstract="Abstracts/222.xml">A letter. 2002.</ref></long></snip>
    <snip id="2"><sniptext>Rest is advised.</sniptext><sor type="none"/>
      <long id="2_1"><longtext>A textbook advises rest.</longtext>
        <ref id="7_NOT_FOUND" abstract="Abstracts/NO_ABSTRACT">A textbook.</ref></long></snip>
  </answer>
</record>"""
ABSTRACT = """<?xml version="1.0"?>
<pubmedarticleset><pubmedarticle><medlinecitation><pmid>111</pmid><article>
<journal><journalissue><pubDate><year>2001</year></pubDate></journalissue></journal>
<articletitle>Betahistine in Ménière's disease</articletitle>
<abstract><abstracttext label="RESULTS" nlmcategory="RESULTS">Attacks fell by half.</abstracttext></abstract>
<publicationtypelist><publicationtype>Randomized Controlled Trial</publicationtype></publicationtypelist>
</article></medlinecitation></pubmedarticle></pubmedarticleset>"""


def corpus(folder, text=f"<ebm>{RECORD}</ebm>", abstracts=None):
    (folder / "corpus.xml").write_text(text, "utf-8")
    for pmid, data in (abstracts or {}).items():
        (folder / "Abstracts").mkdir(exist_ok=True)
        (folder / f"Abstracts/{pmid}.xml").write_bytes(data)
    return read_cases(folder / "corpus.xml")


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8"])
def test_a_question_goes_to_the_library_and_each_part_to_its_abstracts(tmp_path, encoding):
    found = corpus(tmp_path, abstracts={111: ABSTRACT.encode(encoding)})
    whole, part = found.cases
    assert (whole.shown("id"), whole.shown("question")) == ("7", "Does betahistine help vertigo?")
    assert (whole.documents, whole.expected.sources) == (None, ("pmid:111", "pmid:222"))
    assert (part.shown("id"), part.place, part.expected.grade) == ("7.1", "corpus.xml:6", "B")
    assert part.expected.summaries == ("Betahistine may ease vertigo.",)
    [record] = part.documents
    assert (record.pmid, record.year, record.title) == ("111", 2001, "Betahistine in Ménière's disease")
    assert [(s.label, s.text) for s in record.sections] == [("RESULTS", "Attacks fell by half.")]
    assert record.publication_types == ("Randomized Controlled Trial",)
    assert found.notes == (
        "Answer parts with no study to read, and so not asked: 1.",
        "Cited PMIDs with no abstract in the Abstracts folder: 1.",
    )


def test_without_the_abstracts_the_descriptions_stand_in_and_the_notes_say_so(tmp_path):
    found = corpus(tmp_path)
    assert [(case.documents[0].text, case.expected.grade) for case in found.cases[1:]] == [
        ("A trial of 60 adults found fewer attacks.", "B"),
        ("A textbook advises rest.", None),
    ]
    assert "no Abstracts folder" in found.notes[0]
    assert found.notes[1].endswith("not A, B or C, and so is not scored: 1.")


def test_a_damaged_abstract_is_named_and_the_others_are_used(tmp_path):
    found = corpus(tmp_path, abstracts={111: ABSTRACT.encode(), 222: ABSTRACT.encode()[:200]})
    assert [record.pmid for record in found.cases[1].documents] == ["111"]
    assert "Abstracts/222.xml was left out: the XML is broken" in found.notes[-1]


def test_a_reference_cannot_name_a_file_outside_the_folder(tmp_path):
    (tmp_path / "outside.xml").write_text(ABSTRACT, "utf-8")
    text = RECORD.replace('id="111" abstract="Abstracts/111.xml"', 'id="../outside" abstract="outside.xml"')
    assert [case.documents for case in corpus(tmp_path, text, {333: b""}).cases] == [None]


def test_a_record_with_no_question_and_a_broken_end_are_errors_and_the_rest_is_kept(tmp_path):
    *good, empty, broken = corpus(tmp_path, f"<ebm>{RECORD}\n<record id='8'/>\n<record><question>Is").cases
    assert [case.error for case in good] == ["", "", ""]
    assert (empty.place, "needs a <question>" in empty.error) == ("corpus.xml:15", True)
    assert "broken or cut off" in broken.error and "line 16" in broken.error


@settings(max_examples=60)
@given(st.text("ab<>&'\"é≥", min_size=1), st.integers(1, 300))
def test_text_comes_through_whole_and_a_cut_file_always_says_so(tmp_path_factory, question, cut):
    data = f"<ebm>{RECORD.replace('help vertigo?', escape(question))}</ebm>".encode()
    folder = tmp_path_factory.getbasetemp()
    assert {c.shown("question") for c in read_inquiries("", data, folder).cases} == {
        f"Does betahistine {question}"
    }
    assert "broken or cut off" in read_inquiries("", data[:-cut], folder).cases[-1].error
