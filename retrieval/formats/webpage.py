"""Saved web pages. A page is background, unless it is a journal's own page for an article."""

import logging
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from retrieval.errors import EvibotError
from retrieval.formats import identifiers, prose
from retrieval.formats.citations import citation
from retrieval.formats.decoding import read_text
from retrieval.formats.entries import EXTRACTED, WEB_PAGE, Entry
from retrieval.formats.limits import PAGE_BYTES, PAGE_TAGS, check_size
from retrieval.formats.markup import from_html, one_line, tidy
from retrieval.records import Record, Section

with warnings.catch_warnings(action="ignore"):  # about SOCKS proxies, though it fetches nothing here
    import trafilatura

logging.getLogger("trafilatura").setLevel(logging.CRITICAL)  # its warnings name the page

_SCRIPT = re.compile(r"<(su[bp])\b[^<>]{0,200}>(.{0,300}?)</\1>", re.I | re.S)


def read(name: str, file: IO[bytes]) -> Iterator[Entry]:
    source = read_text(file, PAGE_BYTES)
    if source.count("<") - source.count("</") > PAGE_TAGS:
        raise EvibotError(f"the page has more than {PAGE_TAGS:,} tags; save the article alone, or as text")
    flat = _SCRIPT.sub(_flattened, source)
    tree = trafilatura.load_html(
        flat if re.search(r"(?i)<html", flat) else f"<html><body>{flat}</body></html>"
    )
    if tree is None:
        raise EvibotError("not a web page that can be read")
    tags: dict[str, list[str]] = {}
    for meta in tree.iterfind(".//meta[@name][@content]"):
        if (key := meta.get("name").lower()).startswith("citation_"):
            tags.setdefault(key.removeprefix("citation_").replace("_", ""), []).append(meta.get("content"))
    about = trafilatura.extract_metadata(tree, extensive=False)
    text = tidy(trafilatura.extract(tree, include_comments=False, include_tables=False) or "")
    if "title" in tags and (article := _article(tags, text)).text:
        yield article
        return
    title = one_line(about.title or name)
    body = text.removeprefix(f"{title}\n")
    if not body:
        raise EvibotError("the page has no readable text")
    url, year = identifiers.url(about.url or ""), identifiers.year(about.date or "")
    page = Record((Section("", body),), title, url=url, year=year, journal=one_line(about.sitename or ""))
    yield check_size(replace(page, publication_types=(WEB_PAGE,)))


def _flattened(match: re.Match[str]) -> str:
    before = match.string[max(0, match.start() - 1) : match.start()]
    digit = before if before.isdigit() else ""
    inner = re.sub(r"<[^<>]*>", "", match[2])
    written = from_html(f"{digit}<{match[1]}>{inner}</{match[1]}>").removeprefix(digit)
    return written.replace("&", "&amp;").replace("<", "&lt;")


def _article(tags: dict[str, list[str]], text: str) -> Record:
    record = citation(tags, "named")
    types = (*record.publication_types, EXTRACTED)
    return check_size(
        replace(record, sections=record.sections or prose.abstract(text), publication_types=types)
    )
