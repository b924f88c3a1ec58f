"""The Clinical Inquiries corpus (Mollá and Santiago-Martínez 2011) as cases.

A question is put to the library, and should find what its authors cited. Each part of its answer (a snip)
is put to the abstracts cited for that part, and should get the part's grade and words.
"""

import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from bot.evaluation.cases import Case, Cases, parse_case
from retrieval.errors import EvibotError
from retrieval.formats import identifiers, pubmed_xml
from retrieval.formats.decoding import read_text
from retrieval.formats.limits import XML_RECORD_BYTES
from retrieval.formats.markup import from_xml, one_line
from retrieval.formats.xmlstream import elements, text
from retrieval.records import Record, Section
from summarizer.answer import Grade

_PUBMED = """PubmedArticle PubmedBookArticle MedlineCitation BookDocument Book BookTitle PMID Article ArticleTitle
    Abstract OtherAbstract AbstractText Label Journal Title JournalIssue PubDate Year MedlineDate
    PublicationTypeList PublicationType MeshHeadingList MeshHeading DescriptorName
    CommentsCorrectionsList CommentsCorrections RefType ArticleIdList ArticleId IdType"""
_SPELLINGS = {name.lower(): name for name in _PUBMED.split()}
_NO_FOLDER = (
    "There is no Abstracts folder beside the file, so each answer part was given its authors' own "
    "descriptions of the studies. The figures are not comparable with any made from the abstracts."
)
_LEFT_OUT = {
    "unsourced": "Questions that cite no PMID, and so were not put to the library",
    "unsupported": "Answer parts with no study to read, and so not asked",
    "ungraded": "Answer parts asked whose grade is not A, B or C, and so is not scored",
    "abstract": "Cited PMIDs with no abstract in the Abstracts folder",
}


def read_inquiries(name: str, data: bytes, folder: Path) -> Cases:
    corpus = _Corpus(folder / "Abstracts")
    cases: list[Case] = []
    try:
        for record in elements(io.BytesIO(data), "record"):
            cases += corpus.cases(name, record)
    except EvibotError as error:
        cases.append(Case(name, error=f"{str(error)[0].upper()}{str(error)[1:]}."))
    return Cases(name, tuple(cases), corpus.notes())


class _Corpus:
    def __init__(self, folder: Path) -> None:
        self._folder = folder if folder.is_dir() else None
        self._abstracts: dict[str, Record | None] = {}
        self._left_out: Counter[str] = Counter()
        self._damaged: list[str] = []

    def cases(self, name: str, record: Any) -> Iterator[Case]:
        place, snips = f"{name}:{record.sourceline}", list(record.iter("snip"))
        asked = {"id": record.get("id", ""), "role": "clinician", "question": text(record, "question")}
        if not (asked["question"] and snips):
            yield Case(place, asked, error="A <record> needs a <question> and at least one <snip>.")
            return
        if cited := _pmids(record):
            yield parse_case(place, asked | {"expect": {"sources": cited}})
        self._left_out["unsourced"] += not cited
        for number, snip in enumerate(snips, 1):
            if not (documents := self._documents(snip)):
                self._left_out["unsupported"] += 1
                continue
            expect = {"grade": _grade(snip), "summaries": text(snip, "sniptext")}
            self._left_out["ungraded"] += not expect["grade"]
            part = asked | {"id": f"{asked['id']}.{snip.get('id', number)}", "expect": expect}
            yield parse_case(f"{name}:{snip.sourceline}", part, documents)

    def notes(self) -> tuple[str, ...]:
        counts = (
            f"{what}: {self._left_out[why]:,}." for why, what in _LEFT_OUT.items() if self._left_out[why]
        )
        return (*([] if self._folder else [_NO_FOLDER]), *counts, *self._damaged)

    def _documents(self, snip: Any) -> tuple[Record, ...]:
        if not self._folder:
            return tuple(filter(None, map(_description, snip.iter("long"))))
        for pmid in _pmids(snip):
            if pmid not in self._abstracts:
                self._abstracts[pmid] = self._read(self._folder / f"{pmid}.xml")
                self._left_out["abstract"] += not self._abstracts[pmid]
        return tuple(filter(None, map(self._abstracts.get, _pmids(snip))))

    def _read(self, path: Path) -> Record | None:
        try:
            return _abstract(path) if path.is_file() else None
        except (EvibotError, OSError) as error:
            self._damaged.append(f"Abstracts/{path.name} was left out: {error}.")
            return None


def _pmids(element: Any) -> list[str]:
    """A reference that is not in PubMed has some other id."""
    return list(dict.fromkeys(filter(None, (identifiers.pmid(r.get("id", "")) for r in element.iter("ref")))))


def _grade(snip: Any) -> str:
    grade = next((sor.get("type", "").strip().upper() for sor in snip.iter("sor")), "")
    return grade if grade in get_args(Grade) else ""


def _description(long: Any) -> Record | None:
    """It has no PMID, since two descriptions may cite one study."""
    citation, told = one_line(from_xml(long.find("ref"))), text(long, "longtext")
    return Record((Section("", told),), citation) if told else None


def _abstract(path: Path) -> Record | None:
    """PubMed's XML, which the corpus keeps in Latin-1 with every name in lower case."""
    with path.open("rb") as file:
        xml = re.sub(r"^\s*<\?xml[^>]*>", "", read_text(file, XML_RECORD_BYTES))
    articles = (*pubmed_xml.ARTICLES, *map(str.lower, pubmed_xml.ARTICLES))
    for article in elements(io.BytesIO(xml.encode()), *articles):
        for element in article.iter("{*}*"):
            element.tag = _SPELLINGS.get(element.tag.lower(), element.tag)
            element.attrib.update({_SPELLINGS[k]: v for k, v in element.items() if k in _SPELLINGS})
        if (record := pubmed_xml.record(article)).text:
            return replace(record, pmid=path.stem)
    return None
