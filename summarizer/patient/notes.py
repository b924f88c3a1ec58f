"""A patient read from a message or a clinical note.

The text is walked once. A mention of a person says whose details follow, and a cue ("has", "no",
"stopped", "worried about") says what they are to that person, as in ConText (Harkema et al. 2009).
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

from retrieval.errors import EvibotError
from retrieval.text import WORD, plain
from retrieval.vocabulary import Mention, Vocabulary
from summarizer.patient.asking import question_start
from summarizer.patient.details import Details
from summarizer.patient.model import OLDEST, Patient, Sex
from summarizer.patient.people import CASE, PRONOUN, SELF, Person, people, same_person, the_patient
from summarizer.patient.words import RULES, STUDIES, either, in_digits, pattern, search, years
from summarizer.question.edits import apply
from summarizer.question.rewriting import Rewriter

MAX_CHARACTERS = 100_000
LONGEST_MESSAGE = 600
_PIECE = re.compile(r"\n|.{1,1000}(?:\n|\. |\Z)|.{1,1000}")
_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\w)|(?<=\b[A-Z])\.(?= [a-z])){1,1000}[.!?]*")
_CUE = r"\b(?:{})\b".format(
    "|".join(f"(?P<{state}>{either(words)})" for state, words in RULES["cues"].items())
)
_HEADING = r"\W*(?:{})\W*?(?::|$)".format(
    "|".join(f"(?P<{s}>{either(w)})" for s, w in RULES["headings"].items())
)


def read_patient(
    text: str, vocabulary: Vocabulary, rewriter: Rewriter | None, described: bool = False
) -> Patient:
    """The details that the text gives of one person.

    `described` says that the text is known to describe the patient, so "pregnant, asthma" needs no "I am".
    """
    if len(text) > MAX_CHARACTERS:
        raise EvibotError(f"That note has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    text = respelt(text)
    text = (
        re.sub(r"^(\d{1,3})(?=, ?[^\W\d]|\.?$)", r"aged \1", text) if described else text
    )  # "80, on warfarin"
    described = described or any(pattern(_HEADING).match(line) and ":" in line for line in text.split("\n"))
    if not (described or people(text) or search(r"\bpt\b", text)):
        return Patient()
    text = _spelt_out(text, rewriter) if rewriter else text
    mentioned = people(text)
    who = the_patient(text, mentioned, described)
    return Patient() if who is None else _Reading(text, vocabulary, who, described).patient(mentioned)


def respelt(text: str) -> str:
    text = in_digits("\n".join(" ".join(line.split()) for line in plain(text).splitlines()))
    for written, meant in RULES["respellings"].items():
        text = re.sub(written, meant, text)
    return text


def _spelt_out(text: str, rewriter: Rewriter) -> str:
    """Typos are mended in a message only: a long note is full of names, which are no typos."""
    words = WORD.findall(text) if len(text) > LONGEST_MESSAGE else []
    keep = {word for word in words if len(word) > 4 and word[1:].islower()}

    @cache  # a note repeats its blank lines and headings
    def spelt(piece: str) -> str:
        shorthand, typos, _ = rewriter.rewrite(piece, keep).steps
        return apply(apply(piece, shorthand), typos)

    return "".join(map(spelt, _PIECE.findall(text)))


class _Reading:
    def __init__(self, text: str, vocabulary: Vocabulary, who: str, described: bool) -> None:
        self._text, self._vocabulary, self._who = text, vocabulary, who
        self._details = Details(vocabulary)
        self._listing = described or who == CASE  # whether a bare term, with no cue, is the patient's
        self._section, self._section_end = "present", 0
        self._subject: str | None = who if self._listing else None
        self._age: float | None = None
        self._sex: Sex | None = RULES["people"].get(who, {}).get("sex")

    def patient(self, mentioned: list[Person]) -> Patient:
        starts = [person.start for person in mentioned]
        for sentence in _SENTENCE.finditer(self._text):
            first, last = (bisect_left(starts, edge) for edge in sentence.span())
            self._read(sentence[0], sentence.start(), mentioned[first:last])
        group = RULES["people"].get(self._who, {}).get("group")
        if group and (concept := self._vocabulary.get(group)):
            self._details.add(concept, "present")
        return self._details.patient(age=self._age, sex=self._sex, who=self._who)

    def _read(self, sentence: str, offset: int, mentioned: list[Person]) -> None:
        if heading := pattern(_HEADING).match(sentence):
            self._section, self._subject = str(heading.lastgroup), self._who
            self._section_end = self._end_of_section(heading, offset)
        elif offset >= self._section_end:
            self._section = "present"
        if self._listing and self._who != SELF:
            self._subject = self._who
        question = question_start(sentence, self._vocabulary)
        state = self._section if self._listing or self._subject == self._who else "doubt"
        # Within a question, only what hangs on a person counts: "my asthma", "if I'm on warfarin".
        anchor = -1
        for place, _, event in sorted(
            self._events(sentence, offset, mentioned, heading), key=lambda e: e[:2]
        ):
            if place >= question > anchor:
                self._subject, state, anchor = None, "doubt", place
            if isinstance(event, Person):
                state, anchor = self._meet(event, sentence, offset, place >= question, state), place
            elif isinstance(event, Mention):
                if self._subject == self._who and not self._another_generation(sentence, event):
                    self._details.add(event.concept, _state_after(sentence, event, state))
            elif event.re is pattern(_CUE):
                state = self._cued(event, state, place >= question)
            elif self._subject == self._who and self._section != "family":
                self._note(event)
        if self._subject is None and self._listing:
            self._subject = self._who

    def _end_of_section(self, heading: re.Match[str], offset: int) -> int:
        """A lone heading runs to a blank line. One in a line covers its sentence, or a plan's line."""
        inline = bool(heading.string[heading.end() :].strip())
        if inline and heading.lastgroup != "doubt":
            return offset + len(heading.string)
        end = self._text.find("\n" if inline else "\n\n", offset + len(heading.string) + (0 if inline else 2))
        return end if end >= 0 else len(self._text)

    def _another_generation(self, sentence: str, term: Mention) -> bool:
        """ "I have a baby" and "asthma since childhood" do not make the patient a child."""
        if STUDIES["ages"].get(term.concept.name, (0, OLDEST))[1] > 21:
            return False
        grown = self._who == SELF or RULES["people"].get(self._who, {}).get("group") == "adult"
        later = search(rf"{_CUE}|\b(?:since|in|as|and)\b", sentence[: term.start])
        return (
            grown
            or (bool(later) and term.concept.name != "preterm infant")
            or "childhood" in term.text.lower()
        )

    def _events(
        self, sentence: str, offset: int, mentioned: list[Person], heading: re.Match[str] | None
    ) -> Iterator[tuple[int, int, Person | Mention | re.Match[str]]]:
        start = heading.end() if heading else 0
        terms = [term for term in self._vocabulary.find(sentence) if term.start >= start]
        yield from ((person.start - offset, 0, person) for person in mentioned)
        yield from ((term.end - 1, 2, term) for term in terms)
        yield from (
            (m.end() - 1, 1, m) for regex in ("<age>", "<sex>") for m in pattern(regex).finditer(sentence)
        )
        for cue in pattern(_CUE).finditer(sentence, start):
            if not any(term.start <= cue.start() and cue.end() <= term.end for term in terms):
                yield cue.start(), 1, cue

    def _meet(self, person: Person, sentence: str, offset: int, asking: bool, state: str) -> str:
        """Takes the person as the subject, and returns the state of what follows."""
        before, after = sentence[: person.start - offset], sentence[person.end - offset :]
        words = self._text[person.start : person.end].lower()
        passing = bool(search(r"^ and <verb>\b", after) or search("<being>", before))
        self._turn_to(person, not before.strip(), passing)
        if self._section != "present":
            return self._section
        if words == "him" or (words == "her" and after.startswith(" for ")):  # "they tested him for gout"
            return state
        if words in ("my", "his", "her"):  # "my asthma" is had, but "my risk of stroke" is not
            governed = state == "ended" and search(r"<stopping>(?: taking| using)? $", before)
            return state if governed or (state in ("present", "family") and not asking) else "owned"
        if search(r"\b(?:<asks>|am) $", before) and not pattern(r"\W*(?:with|who)\b").match(after):
            return "asked"
        if search(r"^ (?:can|could|should|might|may)\b", after):
            return "asked"
        being = words.endswith("m") or pattern(r"(?:,| am)\b").match(after) or person.who != SELF
        return "present" if being or self._listing else "speaking"

    def _turn_to(self, person: Person, opening: bool, passing: bool) -> None:
        """Someone named in passing takes nothing over: "I'm feeding my baby and have mastitis"."""
        if person.who == PRONOUN:
            fits = self._sex in (None, person.sex) and self._who != SELF
            if self._subject in (None, self._who) or opening or (self._subject == SELF and not passing):
                self._subject = self._who if fits else "another"
            if fits and self._subject == self._who:
                self._sex = person.sex
        elif same_person(person.who, self._who) and not person.of_another:
            self._subject, self._sex = self._who, self._sex or person.sex
        elif not passing:
            self._subject = person.who

    def _cued(self, cue: re.Match[str], state: str, asking: bool) -> str:
        said, before = str(cue.lastgroup), cue.string[: cue.start()]
        if said == "neutral" or self._section == "family":
            return state
        if state == "asked":  # in "can I take ibuprofen while on warfarin", only the warfarin is taken
            return "present" if search(r"(?:while|when|being) $", before) else state
        fresh = search("^<turning>$", cue[0]) or search("<new_clause>", before)
        if said == "present":
            stated = fresh or state == "speaking" or (state == "owned" and not asking)
            return self._section if stated else state
        if said == "allergy" and not fresh:
            return {"absent": "tolerated", "doubt": "doubt"}.get(state, said)
        return said

    def _note(self, match: re.Match[str]) -> None:
        if match.re is pattern("<sex>"):
            self._sex = self._sex or ("male" if match["male"] else "female")
        elif self._age is None and not search("<another_age>", match.string[: match.start()]):
            number = match["number"] or match["stated"] or match["decade"]
            age = years(number, match["unit"] or match["stated_unit"]) + (5 if match["decade"] else 0)
            self._age = age if age <= OLDEST else None


def _state_after(sentence: str, term: Mention, state: str) -> str:
    """The state of a term, once the words around it are read: "ex-smoker", "pneumonia, now resolved"."""
    before = sentence[: term.start]
    if prefix := search(r"\b(?:(non)|ex|former)[ -]$", before):
        return state if state != "present" else "absent" if prefix[1] else "ended"
    if state == "owned":
        state = "present" if search(r"\b(?:my|his|her) (?:[\w-]+ )?$", before) else "doubt"
    if state == "absent" and "," in before:
        state = _after_a_denial(sentence, term)
    if state not in ("present", "absent", "allergy"):
        return state
    rest = sentence[term.end :]
    after = next((said for said, words in RULES["after"].items() if pattern(words).match(rest)), state)
    return "tolerated" if state == "absent" and after == "allergy" else after


def _after_a_denial(sentence: str, term: Mention) -> str:
    """Whether a denial reaches past a comma."""
    comma = sentence.rfind(",", 0, term.start)
    denied_here = any(cue["absent"] for cue in pattern(_CUE).finditer(sentence, comma, term.start))
    if denied_here or search(r"\bn?or\b", sentence[comma:]) or search("<denied_list>", sentence[:comma]):
        return "absent"
    return "doubt" if search("<unclear_list>", sentence[:comma]) else "present"
