"""Inputs of any size, made from the public files in the shared data folder."""

import gzip
import io
import json
import random
import re
import textwrap
import zipfile
from collections.abc import Callable, Iterable
from functools import cached_property
from html import escape
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from retrieval.formats.jsonl import parse_record

Row = dict[str, Any]
_ENGLISH_TOPIC = '<health-topic [^>]*language="English".*?</health-topic>'


def repeated(text: str, unit: str, count: int) -> bytes:
    """The file with its records, which `unit` matches, repeated or cut to this many."""
    found = list(re.finditer(unit, text, re.S | re.M))
    body = "\n".join(match[0] for match in islice(cycle(found), count))
    return f"{text[: found[0].start()]}{body}\n{text[found[-1].end() :]}".encode()


def pdf(pages: Iterable[str]) -> bytes:
    """Each page is given as its drawing operations."""
    writer, name = PdfWriter(), NameObject
    font = DictionaryObject({name("/Subtype"): name("/Type1"), name("/BaseFont"): name("/Helvetica")})
    for operations in pages:
        page, stream = writer.add_blank_page(600, 800), DecodedStreamObject()
        page[name("/Resources")] = DictionaryObject({name("/Font"): DictionaryObject({name("/F"): font})})
        stream.set_data(operations.encode("ascii", "replace"))
        page.replace_contents(stream.flate_encode())
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


def zipped(members: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


class Inputs:
    """Questions, posts, notes and articles are drawn afresh each time, so that no cache has seen them."""

    def __init__(self, data: Path, seed: int = 0) -> None:
        self._data, self.chance = data, random.Random(seed)

    def text(self, name: str) -> str:
        content = (self._data / name).read_bytes()
        return (gzip.decompress(content) if name.endswith(".gz") else content).decode().replace("\r", "")

    def rows(self, name: str) -> list[Row]:
        return [json.loads(line) for line in self.text(f"{name}.jsonl.gz").split("\n") if line]

    @cached_property
    def _trials(self) -> list[Row]:
        return [row for row in self.rows("library/trials") if row.get("title") and row.get("abstract")]

    @cached_property
    def _topics(self) -> list[str]:
        return [row["title"].lower() for row in self.rows("library/health_topics")]

    @cached_property
    def _paragraphs(self) -> list[str]:
        return self.text("reference/plain_language.target.gz").splitlines()

    @cached_property
    def _askable(self) -> list[tuple[str, Row]]:
        """Reviews with a title of the form "X for Y", each with that as a question."""
        shape = re.compile(r"([\w -]{5,40}) for ([\w -]{5,40})\.?")
        titled = ((shape.fullmatch(row.get("title") or ""), row) for row in self.rows("library/cochrane"))
        return [(f"Does {found[1].lower()} help {found[2].lower()}?", row) for found, row in titled if found]

    @cached_property
    def _cases(self) -> list[str]:
        return [row["text"] for row in self.rows("reference/case_descriptions")]

    def question(self) -> str:
        return self.own_question(1)[0]

    def own_question(self, count: int) -> tuple[str, list[Row]]:
        """A question, and articles of which one answers it."""
        question, row = self._askable.pop(self.chance.randrange(len(self._askable)))
        return question, [row, *self.articles(count - 1)]

    def overview(self) -> str:
        return f"Tell me about {self.chance.choice(self._topics)}"

    def post(self, characters: int, usable: Callable[[str], bool] = bool) -> str:
        """Plain-language summaries of other subjects, and then a question."""
        story = ""
        while len(story) < characters:
            paragraph = self.chance.choice(self._paragraphs)
            story += f"{paragraph} " if usable(paragraph) else ""
        question = self.question()
        return f"{story[: characters - len(question) - 2]}. {question}"

    def note(self, characters: int) -> bytes:
        return "\n\n".join(self.chance.choices(self._cases, k=characters // 200))[:characters].encode()

    def articles(self, count: int) -> list[Row]:
        return self.chance.sample(self._trials, count)

    def fhir(self, size: int) -> bytes:
        """One patient, with the resources of four, repeated up to this many bytes."""
        bundles = [json.loads(self.text(f"formats/fhir/synthea_{n}.json")) for n in range(1, 5)]
        entries = [entry for bundle in bundles for entry in bundle["entry"]]
        others = [entry for entry in entries if entry["resource"]["resourceType"] != "Patient"]
        kept = self.chance.choices(others, k=size * len(entries) // len(json.dumps(entries)))
        person = next(entry for entry in entries if entry["resource"]["resourceType"] == "Patient")
        return json.dumps(bundles[0] | {"entry": [person, *kept]}).encode()

    def ccda(self, size: int) -> bytes:
        """HL7's example, with each entry repeated until the document has about this many bytes."""
        text, entry = self.text("formats/ccda/CCD1.xml"), r"(?s)<entry[ >].*?</entry>"
        entries = sum(map(len, re.findall(entry, text)))
        times = max(1, (size - len(text) + entries) // entries)
        return re.sub(entry, lambda found: found[0] * times, text).encode()

    def importers(self) -> dict[str, tuple[int, Callable[[int], bytes]]]:
        """For each format, a usual number of records, and what makes a file of that many."""

        def export(name: str, unit: str) -> Callable[[int], bytes]:
            return lambda count: repeated(self.text(f"formats/{name}"), unit, count)

        return {
            "JSON lines": (400, lambda count: lines(self.articles(count))),
            "JSON array": (400, lambda count: json.dumps(self.articles(count), indent=1).encode()),
            "PubMed XML": (200, export("pubmed/spine.xml.gz", "<PubmedArticle>.*?</PubmedArticle>")),
            "MEDLINE": (200, export("pubmed/rcts.nbib.gz", r"^PMID- .*?(?:\n\n|\Z)")),
            "RIS": (200, export("exports/embase.ris", "^TY  - .*?^ER  -")),
            "CSV": (200, export("exports/zotero.csv", r'(?<=\n)"[^\n]+')),
            "BibTeX": (100, export("exports/Scopus_bib_example.bib", r"^@\w+\{.*?\}\s*(?=^@|\Z)")),
            "EndNote XML": (200, lambda count: _endnote(self.articles(count))),
            "JATS": (30, self._jats),
            "MedlinePlus": (100, export("nlm/mplus_topics_2024_excerpt.xml", _ENGLISH_TOPIC)),
            "Plain text, zipped": (50, lambda count: self._each(count, lambda row: _prose(row).encode())),
            "Web pages, zipped": (10, lambda count: self._each(count, _page)),
            "PDFs of 8 pages, zipped": (3, self.papers),
        }

    def papers(self, count: int) -> bytes:
        return self._each(count, self._paper)

    def _jats(self, count: int) -> bytes:
        papers = (path.read_text("utf-8") for path in sorted((self._data / "formats/jats").iterdir()))
        body = "".join(paper[paper.index("<article ") :] for paper in papers)
        return repeated(f"<pmc-articleset>{body}</pmc-articleset>", "<article .*?</article>", count)

    def _each(self, count: int, make: Callable[[Row], bytes]) -> bytes:
        return zipped({str(number): make(row) for number, row in enumerate(self.articles(count))})

    def _paper(self, row: Row) -> bytes:
        body = " ".join(parse_record(other).text for other in self.articles(40))
        written = f"{_prose(row)}\nIntroduction\n{body}".replace("\\", "").replace("(", "[").replace(")", "]")
        wrapped = [line for part in written.split("\n") for line in textwrap.wrap(part, 90)]
        return pdf(
            "".join(f"BT /F 9 Tf 50 {780 - 12 * n} Td ({line}) Tj ET " for n, line in enumerate(page))
            for page in (wrapped[start : start + 60] for start in range(0, 8 * 60, 60))
        )


def lines(rows: Iterable[Row]) -> bytes:
    return "".join(f"{json.dumps(row)}\n" for row in rows).encode()


def _prose(row: Row) -> str:
    return f"{row['title'].rstrip('.')}\nAbstract\n{parse_record(row).text}"


def _page(row: Row) -> bytes:
    title, *paragraphs = map(escape, _prose(row).split("\n"))
    menu = "".join(f'<li><a href="/{number}">Topic {number}</a></li>' for number in range(100))
    body = f"<nav><ul>{menu}</ul></nav><article><h1>{title}</h1><p>{'</p><p>'.join(paragraphs)}</p></article>"
    return f"<html><head><title>{title}</title></head><body>{body}</body></html>".encode()


def _endnote(rows: list[Row]) -> bytes:
    records = (
        f"<record><titles><title><style>{escape(row['title'])}</style></title></titles>"
        f"<abstract><style>{escape(parse_record(row).text)}</style></abstract></record>"
        for row in rows
    )
    return f"<xml><records>{''.join(records)}</records></xml>".encode()
