"""An abstract written as one run of text, cut at its headings."""

import re

from domain_data import load_yaml
from retrieval.formats.limits import ABSTRACT_CHARACTERS
from retrieval.records import Section

_RULES = load_yaml("language/formats.yml")
_MAIN = frozenset(_RULES["headings"].split())
_ALLOWED = _MAIN | frozenset(_RULES["heading_joiners"].split())
_WORDS = r"[A-Z][A-Za-z'’]{1,15}(?:(?:,? | ?[/&] ?)[A-Za-z'’]{2,15}){0,5}(?:\([Ss]\))?"
_HEADING = re.compile(rf"(?:^|(?<=[.?!)\]])[ ]?)({_WORDS})(?: ?:\s*|[-–—] |—|\n)", re.M)
_COPYRIGHT = re.compile(
    r"(?<=[.?!])\s*(?:Copyright\b|©|\(©\)|\([cC]\)(?= \d{4}))(?=.{0,40}\b(?:19|20)\d\d\b).{0,400}\Z"
)


def is_heading(text: str) -> bool:
    """Capitals are a sign in themselves, so other words may stand beside the known one."""
    words = set(re.findall(r"[a-z']{2,}", text.lower().replace("’", "'")))
    return (words <= _ALLOWED or (text.isupper() and len(words) < 7)) and not words.isdisjoint(_MAIN)


def sections(abstract: str) -> tuple[Section, ...]:
    """A publisher's closing copyright line is left out, as PubMed leaves it out."""
    if len(abstract) > 2 * ABSTRACT_CHARACTERS:  # it will be refused, so it is not worth cutting
        return (Section("", abstract),)
    text = _COPYRIGHT.sub("", abstract)
    if re.match(_RULES["no_abstract"], text, re.I):
        return ()
    found = [match for match in _HEADING.finditer(text) if is_heading(match[1])]
    if len(found) < 2:
        found = []
    labels = ["", *(match[1] for match in found)]
    starts, ends = [0, *(match.end() for match in found)], [*(match.start() for match in found), len(text)]
    cut = zip(labels, starts, ends, strict=True)
    return tuple(Section(label, body) for label, start, end in cut if (body := text[start:end].strip()))
