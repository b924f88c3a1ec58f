"""PDFs, saved pages and plain text."""

import io

import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from retrieval.design import design
from retrieval.formats import prose

ADVICE = (
    "Stretching the calf before bed may ease night cramps, and many people find that a warm bath helps too."
)


def pdf(operations, password=None):
    writer, stream = PdfWriter(), DecodedStreamObject()
    page = writer.add_blank_page(600, 800)
    font = DictionaryObject(
        {NameObject("/Subtype"): NameObject("/Type1"), NameObject("/BaseFont"): NameObject("/Helvetica")}
    )
    page[NameObject("/Resources")] = DictionaryObject(
        {NameObject("/Font"): DictionaryObject({NameObject("/F"): font})}
    )
    stream.set_data(operations.encode())
    page.replace_contents(stream)
    if password:
        writer.encrypt(password)
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


def line(text, y, x=50, size=10):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET "


def test_a_pdf_gives_its_abstract_with_lines_joined_and_powers_kept(read):
    page = [
        line("Zorvex for night cramps", 760, size=16),
        line("doi: 10.5555/zorvex.1", 740),
        line("Abstract", 720),
        line("Methods: We randomised 200 adults with night cramps to", 700),
        line("Zorvex or a placebo for six weeks.", 688),
        line("Results: Counts fell by 10", 676) + line("9", 680, 165, 6) + line(" per litre.", 676, 169),
        line("Conclusions: Zorvex helps.", 664),
        line("Introduction", 640),
        line("Others have hoped that quinine would help.", 628),
    ]
    (record,) = read(pdf("".join(page)))
    assert (record.title, record.doi) == ("Zorvex for night cramps", "10.5555/zorvex.1")
    assert [(section.label, section.text) for section in record.sections] == [
        ("Methods", "We randomised 200 adults with night cramps to Zorvex or a placebo for six weeks."),
        ("Results", "Counts fell by 10⁹ per litre."),
        ("Conclusions", "Zorvex helps."),
    ]
    assert design(record).name == "randomised trial"


@pytest.mark.parametrize(
    ("data", "reason"),
    [(pdf(""), "OCR"), (pdf(line("a", 9), "secret"), "password"), (pdf(line("a", 9))[:200], "damaged")],
    ids=["scan", "locked", "cut"],
)
def test_an_unreadable_pdf_says_why(read, data, reason):
    assert reason in read(data)[0].reason


def test_a_web_page_is_background_without_its_menus_even_if_it_tells_of_a_trial(read):
    body = f"<h1>Night cramps</h1><p>{ADVICE}</p>"
    body += "<p>Adults were randomised in one trial. Counts were 10<sup>9</sup>.</p>"
    head = '<title>Night cramps</title><link rel="canonical" href="https://example.org/cramps"><script>run()</script>'
    (page,) = read(f'<html><head>{head}</head><body><nav><a href="/">Shop</a></nav><article>{body}</article>')
    assert (page.title, page.url) == ("Night cramps", "https://example.org/cramps")
    assert page.text == f"{ADVICE}\nAdults were randomised in one trial. Counts were 10⁹."
    assert design(page).background


def test_a_journal_s_own_page_is_its_article(read):
    tags = {
        "title": "Zorvex",
        "doi": "10.5555/z",
        "abstract": "We randomised 200 adults.",
        "publication_date": "2021/3/1",
    }
    head = "".join(f'<meta name="citation_{name}" content="{value}">' for name, value in tags.items())
    (record,) = read(f"<html><head>{head}</head><body><p>{ADVICE}</p></body></html>")
    assert (record.doi, record.year, record.text) == ("10.5555/z", 2021, "We randomised 200 adults.")
    assert not design(record).background


@pytest.mark.parametrize(
    ("text", "background"),
    [
        (ADVICE, True),
        (f"Title, abstract and more\n\n{ADVICE} See doi:10.5555/other.", True),
        ("We randomised 200 adults to Zorvex or placebo. Cramps were fewer with Zorvex.", False),
        ("Methods: A trial of Zorvex.\nResults: Cramps were fewer.", False),
    ],
)
def test_plain_text_is_background_unless_it_reports_a_study(read, text, background):
    (record,) = read(text, "notes.txt")
    assert (design(record).background, record.doi) == (background, None)


@pytest.mark.parametrize("ending", ["Introduction", "Keywords: cramps", "It goes on."])
def test_text_after_a_settled_opening_does_not_change_the_record(ending):
    lines = [
        "Zorvex for cramps",
        "Abstract",
        f"We randomised 200 adults. {ADVICE}",
        ending,
        *[ADVICE, "So."] * 70,
    ]
    lines.insert(90, "doi: 10.5555/zorvex.1")
    whole = prose.record("file", "\n".join(lines))
    openings = ["\n".join(lines[:count]) for count in range(1, len(lines), 3)]
    settled = [opening for opening in openings if prose.is_settled(opening)]
    assert settled and all(prose.record("file", opening) == whole for opening in settled)
