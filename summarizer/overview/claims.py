"""What a record says about the subject, in pieces that can stand alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from retrieval.design import design
from retrieval.records import Record
from retrieval.text import plain
from retrieval.vocabulary import Vocabulary
from retrieval.vocabulary.concepts import TREATMENTS
from retrieval.vocabulary.definitions import definitions
from summarizer.answer import Citation
from summarizer.overview import passages
from summarizer.overview.frames import Frame, frame, predicates
from summarizer.overview.generation import realise
from summarizer.overview.passages import Passage
from summarizer.overview.rules import TOPIC, rule
from summarizer.overview.topic import Naming, Subject

LONGEST_RUN = 3  # sentences quoted together because each leans on the one before
LONGEST_NAME = 90  # characters
ABSTRACT_OPENING = 3  # sentences after which an abstract has usually turned to its own question


@dataclass(frozen=True)
class Claim:
    text: str
    wordings: tuple[str, ...]  # with TOPIC for the subject: the whole, and its last sentence; a list's lead
    citation: Citation
    frame: Frame | None = None
    heading: str = ""  # the subheading above it, if that is about the subject
    place: int = 0  # among the sentences under that subheading, or in the record
    in_context: bool = False  # the text around it is about the subject, so it need not name it
    handout: bool = False
    listed: bool = False


@dataclass(frozen=True)
class _Antecedent:
    name: str
    number: str
    start: int


def claims(record: Record, subject: Subject, vocabulary: Vocabulary) -> list[Claim]:
    handout = design(record).background
    found = list(passages.of_handout(record)) if handout else passages.of_abstract(record)
    text = plain(record.text[: found[-1].end]) if found else ""
    reader = _Reader(record, Naming(subject, record.title, text, vocabulary), handout)
    unfit = [rule("never")] if handout else [rule("never"), rule("never_in_studies")]
    short_forms = {} if handout else definitions(text)
    return [
        claim
        for passage in found
        for claim in reader.read(replace(passage, text=_spelled_out(passage.text, short_forms)))
        if not any(words.search(claim.text) for words in unfit)
    ]


def _spelled_out(text: str, short_forms: dict[str, str]) -> str:
    """A sentence leaves its abstract, and the definitions of its short forms, behind."""
    for short, long in short_forms.items():
        if f"({short}" not in text:
            words = long[0].lower() + long[1:] if re.match(r"[A-Z][a-z]+\b(?!'s)", long) else long
            text = re.sub(rf"(?<![\w-]){re.escape(short)}(?![\w-])", words.replace("\\", ""), text)
    return text[0].upper() + text[1:]


class _Reader:
    """Reads passages in order, following what each one is about."""

    def __init__(self, record: Record, naming: Naming, handout: bool) -> None:
        self._record, self._naming, self._handout = record, naming, handout
        self._own = handout and naming.subject.is_title(record.title, naming.vocabulary)
        self._heading, self._place = "", -1
        self._on_topic = self._in_context = self._own  # the section, and the paragraph so far
        self._named: _Antecedent | None = None  # the subject as it last opened a sentence
        self._in_focus = False  # whether "it" would now mean the subject
        self._run: list[Passage] = []

    def read(self, passage: Passage) -> Iterator[Claim]:
        self._move_to(passage)
        leans = self._handout and rule("refers_back").search(passage.text)
        if not leans and (opening := self._opening(passage)):
            yield from self._about_subject(passage, *opening)
            return
        masked = self._naming.masked(passage.text)
        self._in_focus = self._own and self._in_context and bool(rule("keeps_topic").match(masked))
        if self._in_focus and self._named:
            self._named = replace(self._named, start=passage.start)
        if not (leans or rule("leaning").match(passage.text)):
            self._run, self._in_context = [], self._stays(masked)
        elif not self._handout or len(self._run) in (0, LONGEST_RUN) or self._run[-1].lead:
            self._run = []
            return
        self._run.append(passage)
        yield self._claim(" ".join(part.text for part in self._run))

    def _about_subject(self, passage: Passage, named: _Antecedent, rest: str) -> Iterator[Claim]:
        said = predicates(named.number, rest)
        found = [frame(named.name, named.number, predicate) for predicate in said]
        first = next(filter(None, found), None)
        is_subject = bool(first or rule("verb_follows").match(said[0]))
        if is_subject:
            self._named = replace(named, number=first["subject"]["number"] if first else named.number)
        self._in_context = self._in_context or is_subject
        self._in_focus = is_subject and not self._brings_rival(rest)
        self._run = [replace(passage, text=named.name + rest, start=named.start)]
        if is_subject or self._on_topic:
            for predicate, parsed in zip(said, found, strict=True):
                yield self._claim(realise(parsed) if parsed else named.name + predicate, parsed)

    def _move_to(self, passage: Passage) -> None:
        self._place += 1
        if passage.heading != self._heading:
            self._heading, self._place, self._run, self._in_focus = passage.heading, 0, [], False
            self._on_topic = self._is_about(passage.heading)
        if passage.opens_paragraph:
            self._in_context = self._on_topic

    def _is_about(self, heading: str) -> bool:
        masked = self._naming.masked(heading)
        if TOPIC in masked:
            return self._own or bool(rule("topic_heading").search(masked))
        other = any(mention.concept.kind == "disease" for mention in self._naming.vocabulary.find(heading))
        return self._own and not other and not rule("other_heading").match(heading)

    def _opening(self, passage: Passage) -> tuple[_Antecedent, str] | None:
        """The subject and the rest, if the sentence opens with the subject or with a pronoun for it."""
        text = rule("connective").sub("", passage.text)
        for start, end in self._naming.spans(text[:LONGEST_NAME])[:1]:
            if text[:start].lower() in ("", "a ", "an ", "the "):
                name = text[0].upper() + text[1:end]
                plural = re.search(r"[^isu]s\)?$", name) and not self._naming.subject.name.endswith("s")
                shown = name if self._handout else _without_short_form(name)
                return _Antecedent(shown, "plural" if plural else "singular", passage.start), text[end:]
        pronoun, named = rule("pronoun").match(text), self._named
        if not (pronoun and named and pronoun[named.number]) or rule("empty_it").match(text):
            return None
        named, rest = replace(named, name=_without_short_form(named.name)), text[pronoun.end() :]
        if self._in_focus:
            return named, rest
        by_noun = " " in pronoun[0] and self._own and self._in_context and passage.opens_paragraph
        return (replace(named, start=passage.start), rest) if by_noun else None

    def _brings_rival(self, rest: str) -> bool:
        """Whether a later "it" could as well mean a treatment that this sentence brings in."""
        kinds = {mention.concept.kind for mention in self._naming.vocabulary.find(rest)}
        return not rule("defining").match(rest) and not kinds.isdisjoint(TREATMENTS)

    def _stays(self, masked: str) -> bool:
        """Whether the text is still about the subject after a sentence that does not open with it."""
        if rule("subtype").match(masked):
            return False
        if TOPIC in masked and self._on_topic:
            return True
        opening = [
            m for m in self._naming.vocabulary.find(masked[:80]) if len(masked[: m.start].split()) <= 1
        ]
        other = any(m.concept.kind == "disease" and m.concept.parents for m in opening)
        early = not self._handout and self._place < ABSTRACT_OPENING
        return self._in_context and not other and (self._on_topic or early)

    def _opens_with_kind(self, text: str) -> bool:
        """What is said of a named kind of the subject belongs in its overview. What follows may not."""
        vocabulary, name = self._naming.vocabulary, self._naming.subject.name
        return bool(rule("subtype").match(self._naming.masked(text))) or any(
            not m.start and vocabulary.is_a(m.concept, name) for m in vocabulary.find(text[:LONGEST_NAME])
        )

    def _claim(self, text: str, parsed: Frame | None = None) -> Claim:
        last = self._run[-1]
        wordings = [text, last.text] if len(self._run) > 1 else [text]
        if last.lead:
            wordings = [wording.partition(":")[0] + ":" for wording in wordings]
        return Claim(
            text,
            tuple(map(self._naming.masked, wordings)),
            Citation(self._record, self._run[0].start, last.end),
            parsed,
            self._naming.masked(self._heading) if self._on_topic else "",
            self._place,
            self._in_context or (self._on_topic and self._opens_with_kind(text)),
            self._handout and self._on_topic,
            bool(last.lead),
        )


def _without_short_form(name: str) -> str:
    return re.sub(r" ?\(.*\)$", "", name)
