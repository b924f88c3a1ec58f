"""The structure of an abstract: its sentences, and which are aim, results or conclusion."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

from domain_data import load_yaml
from retrieval.records import Record
from retrieval.text import plain

_RULES = load_yaml("language/text.yml")
_SECTIONS = {part: re.compile(pattern, re.I) for part, pattern in _RULES["sections"].items()}
_CUES = {part: re.compile(pattern, re.I) for part, pattern in _RULES["cues"].items()}
_AIM_OPENING = re.compile(_RULES["aim_opening"], re.I)
_INLINE_LABEL = re.compile(r"([A-Z][A-Z' ,/&-]{2,40}|(?:[A-Z][a-z']+ )?[A-Za-z][a-z]+):\s+")
_RUN_IN = _RULES["run_in_headings"]
_BARE_LABEL = re.compile(rf"({_RUN_IN.upper()}):? ?(?=[A-Z]\w)|({_RUN_IN})\.? (?=[A-Z])")  # "Conclusion The…"
_LOST_BREAK = re.compile(rf"\n|(?<=\)\.)(?=[A-Z][a-z]+ )|(?<=\.)(?={_RUN_IN.upper()})")
_AFTER_INITIAL = re.compile(r"(?<=[\s(][A-Z]\.) (?=[A-Z][a-z]*\b)")  # "…vitamin C. The…"

_PLAIN_BREAK = re.compile(r"(?:(?:^|\s)([a-z]{2,})|[)%])\. [A-Z][A-Za-z]*$")


class _Punkt(PunktSentenceTokenizer):
    def text_contains_sentbreak(self, text: str) -> bool:
        """Most full stops follow a plain word or a bracket, and need none of Punkt's weighing."""
        plainly = (found := _PLAIN_BREAK.search(text)) and found[1] not in _parameters.abbrev_types
        return bool(plainly) or super().text_contains_sentbreak(text)


_parameters = PunktParameters()
_parameters.abbrev_types = set(_RULES["abbreviations"])
_punkt = _Punkt(_parameters)


@dataclass(frozen=True)
class Sentence:
    text: str  # with plain punctuation; as long as the original
    start: int  # offset into Record.text
    part: str  # background, aim, methods, results, conclusion or other

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Punkt's boundaries, less those inside brackets or before a lower-case word."""
    for line in re.finditer(r"\S(?:[^\n]*\S)?", text):
        marked = _AFTER_INITIAL.sub("\n", line[0])
        ends = sorted({end for _, end in _punkt.span_tokenize(marked)} | _line_breaks(marked))
        start = 0
        for end in ends:
            piece, following = marked[start:end], marked[end : end + 40].lstrip()
            bracketed = piece.count("(") > piece.count(")") and ")" in following
            if following and (bracketed or re.match(r"[a-z]+\b(?![-\d])", following)):
                continue
            yield line.start() + end - len(piece.lstrip()), line.start() + end
            start = end


def _line_breaks(text: str) -> set[int]:
    """Also where the space after a full stop was lost: "(low certainty).The", "in adults.RESULTS"."""
    return {match.start() for match in _LOST_BREAK.finditer(text)}


@lru_cache(maxsize=1024)
def section_part(label: str) -> str:
    return next((part for part, pattern in _SECTIONS.items() if pattern.search(label.strip())), "")


@lru_cache(maxsize=512)
def sentences(record: Record) -> tuple[Sentence, ...]:
    found, offset = [], 0
    for section in record.sections:
        text, part = plain(section.text), section_part(section.label)
        for start, end in sentence_spans(text):
            label = _INLINE_LABEL.match(text, start, end)
            if label and not section.label and (label[1].isupper() or section_part(label[1]) != "methods"):
                part, start = section_part(label[1]), label.end()
            elif not section.label and (label := _BARE_LABEL.match(text, start, end)):
                part, start = section_part(label[1] or label[2]), label.end()
            found.append(Sentence(text[start:end], offset + start, part))
        offset += len(section.text) + 1
    if any(sentence.part in ("results", "conclusion") for sentence in found):
        return tuple(replace(s, part=s.part or "background") for s in found)
    return tuple(_guess_parts(found))


def _guess_parts(found: list[Sentence]) -> Iterator[Sentence]:
    """An abstract runs from background to conclusion, so each cue can only move it forward."""
    part = "background"
    for number, sentence in enumerate(found):
        cue = next((name for name, pattern in _CUES.items() if pattern.search(sentence.text)), "")
        place = (number + 1) / len(found)
        if number == len(found) - 1 or (cue == "conclusion" and place > 0.6):
            part = "conclusion"
        elif part != "conclusion" and (place > 0.6 or (cue == "results" and place > 0.3)):
            part = "results"
        elif part in ("background", "aim") and cue in ("aim", "methods"):
            part = cue
        elif part == "aim":
            part = "methods"
        yield replace(sentence, part=part)


def subject(record: Record) -> str:
    """What was studied, in a line: the title or, for a record without one, its aim."""
    return plain(record.title).strip().rstrip(".") or aim(record) or plain(record.text[:160]).strip()


@lru_cache(maxsize=512)
def aim(record: Record) -> str:
    """The first sentence of a labelled aim, without its "To assess the effects of"."""
    text = next((plain(s.text) for s in record.sections if section_part(s.label) == "aim"), "")
    lines = [text[start:end] for start, end in sentence_spans(text)]
    first = next((line for line in lines if len(line) > 30), text)
    topic = (_AIM_OPENING.sub("", first) or first).rstrip(". ")
    return topic[:1].upper() + topic[1:]


def gist(record: Record) -> str:
    """The text that stands for a record in vector search. Short, because import time follows it."""
    labelled = (s.text for s in record.sections if section_part(s.label) == "conclusion")
    ending = next(labelled, "") or record.text[-300:].partition(". ")[2] or record.text
    return plain(". ".join(filter(None, [record.title.rstrip("."), aim(record), ending[:300]])))[:500]
