"""Which reader a file needs, told from how it starts."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import PurePath
from typing import IO

from retrieval.errors import EvibotError
from retrieval.formats import jsonl
from retrieval.formats.decoding import decode
from retrieval.formats.entries import Entry

Reader = Callable[[str, IO[bytes]], Iterator[Entry]]

_JSON: dict[str, Reader] = {"JSON lines": jsonl.read_lines, "JSON": jsonl.read_document}
_XML_ROOTS = {
    "pubmed_xml": ("PubmedArticleSet", "PubmedBookArticleSet", "PubmedArticle", "MedlineCitationSet"),
    "jats": ("article", "pmc-articleset", "OAI-PMH"),
    "medlineplus": ("health-topics",),
    "endnote_xml": ("xml",),
}
# A file named so, which matches no format, is a broken export and must not pass for an article.
_EXPORTS = {
    ".bib": "no BibTeX entries in it",
    ".ris": 'no RIS records in it: each starts with "TY  - "',
    ".nbib": 'no MEDLINE records in it: each starts with "PMID- "',
    ".xml": "not XML",
}
_NO_COLUMNS = 'a table needs a header with "Title" or "Abstract" and a second known column, such as "DOI"'


def choose_reader(name: str, head: bytes) -> Reader:
    chosen = choose_format(name, head)
    return _JSON.get(chosen) or import_module(f"retrieval.formats.{chosen}").read


def choose_format(name: str, head: bytes) -> str:
    """A kind of JSON, or the name of the module that reads it."""
    if re.match(rb"(?:\xef\xbb\xbf)?\s*\{[ \t]*\S", head):
        return "JSON lines"
    if b"%PDF-" in head[:1024]:
        return "pdf"
    text = decode(head[: len(head) // 4 * 4] if len(head) > 1000 else head).lstrip()
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    if not text:
        raise EvibotError("the file is empty")
    if len(re.findall(r"[\0-\x08\x0e-\x19]", text)) > len(text) / 100:
        raise EvibotError("not a format that evibot reads")
    if re.match(r"\{|\[\s*[\[\]{]", text):
        if b"\0" in head[:8]:
            raise EvibotError("JSON must be saved as UTF-8, and this is UTF-16")
        return "JSON"
    if re.match(r"<[?!a-zA-Z]", text):
        return _markup_format(text)
    return _text_format(text, suffix)


def _markup_format(text: str) -> str:
    first = re.search(r"<(?:\w+:)?([A-Za-z][\w.-]{0,60})", re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", text))
    root = first[1] if first else ""
    if root == "article" and "<front" not in text:  # HTML has an <article> too
        return "webpage"
    if module := next((module for module, roots in _XML_ROOTS.items() if root in roots), None):
        return module
    if root.lower() in ("html", "head", "body", "meta", "title", "div", "main", "p", "h1"):
        return "webpage"
    if root in ("DescriptorRecordSet", "SupplementalRecordSet"):
        raise EvibotError("MeSH holds terms, not articles; use `evibot vocabulary add`")
    raise EvibotError(f"XML of a kind that evibot does not read (<{root}>)")


def _text_format(text: str, suffix: str) -> str:
    from retrieval.formats import tables, tagged

    if tables.find_header(text):
        return "tables"
    if tagged.find_dialect(text):
        return "tagged"
    if re.search(r"(?m)^[ \t]*@[A-Za-z]+[ \t]*[{(]", text):
        return "bibtex"
    if suffix in (".jsonl", ".ndjson", ".json") or re.search(r'(?m)^\{"', text):
        return "JSON lines"
    if suffix in (".csv", ".tsv") or len(re.findall(r"(?m)^\S+\t\S+\t\S+\t", text)) > text.count("\n") / 3:
        raise EvibotError(_NO_COLUMNS)
    if suffix in _EXPORTS:
        raise EvibotError(_EXPORTS[suffix])
    return "webpage" if re.search(r"(?i)<html\b", text) else "prose"
