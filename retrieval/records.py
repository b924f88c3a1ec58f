"""An article as the library holds it."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote


@dataclass(frozen=True)
class Section:
    label: str
    text: str


@dataclass(frozen=True)
class Record:
    sections: tuple[Section, ...] = ()
    title: str = ""
    pmid: str | None = None
    doi: str | None = None
    url: str | None = None
    pmcid: str | None = None
    year: int | None = None
    journal: str = ""
    authors: tuple[str, ...] = ()
    publication_types: tuple[str, ...] = ()
    mesh: tuple[str, ...] = ()
    digest: bool = False  # a model-written summary that stands in for the real abstract
    searched: int | None = None  # the year of a review's last search

    @cached_property
    def text(self) -> str:
        """The abstract. The offsets of every quote point into this."""
        return "\n".join(section.text for section in self.sections)

    @cached_property
    def characters(self) -> int:
        """In all of its texts."""
        about = (self.title, self.journal, *self.authors, *self.publication_types, *self.mesh)
        return len(self.text) + sum(map(len, (*about, *(section.label for section in self.sections))))

    @cached_property
    def identifiers(self) -> tuple[str, ...]:
        """Every name that matches this record, or failing those a hash of its content."""
        known = {"doi": self.doi and self.doi.lower(), "pmid": self.pmid, "url": self.url}
        if names := tuple(f"{kind}:{value}" for kind, value in known.items() if value):
            return names
        return ("sha256:" + hashlib.sha256(f"{self.title}\n{self.text}".encode()).hexdigest()[:32],)

    @property
    def key(self) -> str:
        return self.identifiers[0]

    @property
    def edition(self) -> tuple[str, int] | None:
        """A Cochrane review's number and version."""
        match = re.fullmatch(r"10\.1002/14651858\.(\w+)(?:\.pub(\d{1,3}))?", (self.doi or "").lower())
        return (match[1], int(match[2] or 1)) if match else None

    @property
    def link(self) -> str | None:
        """Where a reader can see the article: always http(s), and safe inside a Markdown link."""
        if self.pmid and self.pmid.isdecimal():
            return f"https://pubmed.ncbi.nlm.nih.gov/{self.pmid}/"
        if self.doi:
            return "https://doi.org/" + quote(self.doi)
        if self.url and self.url.lower().startswith(("https://", "http://")):
            return quote(self.url, safe="/:?#@!$&+,;=%")
        return None
