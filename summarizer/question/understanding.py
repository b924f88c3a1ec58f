"""From a message to a Question."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import groupby
from typing import cast

from domain_data import load_yaml
from retrieval.library import Library
from retrieval.models import Models
from retrieval.records import Record
from retrieval.terms import Need, Term
from retrieval.text import WORD, Token, stem, stems, tokens
from retrieval.vocabulary import Mention, Vocabulary
from retrieval.vocabulary.concepts import TREATMENTS
from summarizer.answer import Kind
from summarizer.question.model import EFFECT_KINDS, Form, Obstacle, Question
from summarizer.question.posts import core
from summarizer.question.rewriting import Rewriter
from summarizer.reader.arms import CONTROL, FRAME
from summarizer.reader.scores import Odds, Scores, likeliest

_RULES = load_yaml("language/questions.yml")
_OVERVIEW = re.compile(_RULES["overview"], re.I)
_YES_OR_NO = re.compile(_RULES["yes_or_no"], re.I)
_ASKS_WHICH = re.compile(_RULES["asks_which"], re.I)
_WEIGHING = {name: re.compile(cue, re.I) for name, cue in _RULES["weighing"].items()}
_KINDS = {name: re.compile(cue, re.I) for name, cue in _RULES["kinds"].items()}
_GENERIC = frozenset(stems(_RULES["generic_words"]))
_FOREIGN = frozenset(_RULES["foreign_words"].split())
Span = tuple[str, int, int]  # a facet, and where it lies


def own_words(documents: Iterable[Record]) -> set[str]:
    """Words that mean what the user's articles mean by them, and so are never rewritten."""
    return {word for record in documents for word in WORD.findall(f"{record.title} {record.text}")}


class Interpreter:
    def __init__(self, vocabulary: Vocabulary, library: Library, models: Models) -> None:
        self._vocabulary, self._models = vocabulary, models
        self.rewriter = Rewriter(vocabulary, library, models)

    def understand(self, message: str, keep: Container[str] = ()) -> Question:
        whole = len(message) < 2000 and FRAME.match(message.strip())
        rewrite = self.rewriter.rewrite(whole[0] if whole else core(message, self._vocabulary), keep)
        text = rewrite.text
        if framed := whole and FRAME.match(text):
            spans = [(facet, *framed.span(facet)) for facet in framed.groupdict()]
            return Question(self.need(text, spans), "treatment", "direction", rewrite.readings)
        scores = Scores(self._models.reader, text)
        need = self.need(text, list(self._spans(text, scores)))
        odds = scores.whole("kind")
        kind = likeliest({name: p for name, p in odds.items() if name not in ("off_topic", "vague")})
        form = likeliest(scores.whole("form"))
        if (about := _OVERVIEW.match(text)) and self._is_one_concept(about["subject"]):
            treatment = self._vocabulary.find(about["subject"])[0].concept.kind in TREATMENTS
            need = self.need(text, [("intervention" if treatment else "problem", *about.span("subject"))])
            return Question(need, "overview", "open", rewrite.readings)
        if kind == "overview" and need.concepts("intervention") and need.concepts("problem") and not keep:
            kind = "treatment"
        drug = any(concept.kind == "drug" for concept in need.concepts("intervention"))
        if drug and not keep and form != "open" and kind in ("diagnosis", "prognosis", "cause"):
            kind = "harm" if kind == "cause" else "treatment"
        if form == "open":
            kind = next((name for name, cue in _KINDS.items() if cue.search(text)), kind)
        closed = keep and _YES_OR_NO.search(text)
        if closed and (form == "open" or not need.terms("intervention")):
            # The user's articles may answer any yes/no question, with no treatment in it at all.
            kind, form = kind if need.terms("intervention") and kind != "overview" else "cause", "yes_no"
        elif (kind in ("treatment", "prevention") and not need.terms("intervention")) or (
            keep and not closed and not need.terms("comparator") and _ASKS_WHICH.search(text)
        ):
            form = "open"
        if keep and kind in EFFECT_KINDS and not _weighs_a_treatment(need, form):
            others = {name: odds[name] for name in ("cause", "diagnosis", "prognosis", "overview")}
            kind = likeliest(others) if form == "open" else "cause"
        return Question(
            need, cast(Kind, kind), cast(Form, form), rewrite.readings, self._obstacle(need, odds)
        )

    def _is_one_concept(self, text: str) -> bool:
        return bool(self._vocabulary.lookup(re.sub(r" \(.*\)", "", text))) and bool(
            self._vocabulary.find(text)
        )

    def _spans(self, text: str, scores: Scores) -> Iterator[Span]:
        """Runs of words with one facet. A concept's words share theirs, and so does its name in brackets."""
        units = _units(text, self._vocabulary.find(text))
        facets = [likeliest(scores.span("facet", unit.start, unit.end) or {"none": 1}) for unit in units]
        needs_treatment = (
            likeliest(scores.whole("kind")) == "harm" or likeliest(scores.whole("form")) != "open"
        )
        for place, unit in enumerate(units):  # a side that the reader left empty takes a concept of its kind
            kinds = {mention.concept.kind for mention in self._vocabulary.find(text[unit.start : unit.end])}
            if facets[place] == "none" and "disease" in kinds and {"problem", "outcome"}.isdisjoint(facets):
                facets[place] = "problem"
            if (
                facets[place] == "none"
                and "drug" in kinds
                and needs_treatment
                and "intervention" not in facets
            ):
                facets[place] = "intervention"
        for facet, run in groupby(zip(facets, units, strict=True), key=lambda pair: pair[0]):
            words = [unit for _, unit in run]
            if facet != "none":
                yield facet, words[0].start, words[-1].end

    def need(self, text: str, spans: list[Span]) -> Need:
        facets = defaultdict(list)
        for facet, start, end in spans:
            joints = r" or |(?<=\w\w)/(?=\w\w)|[;?] " + "| and " * (facet == "problem")
            whole = self._vocabulary.lookup(text[start:end])
            for piece in [text[start:end]] if whole else re.split(joints, text[start:end]):
                term = self._term(piece.strip(), facet)
                if (term.concepts or term.words) and not (facet == "comparator" and CONTROL.search(piece)):
                    facets[facet].append(term)
        return Need(text, {facet: tuple(terms) for facet, terms in facets.items()})

    def _term(self, text: str, facet: str) -> Term:
        mentions = self._vocabulary.find(text)
        treatments = [m for m in mentions if m.concept.kind in TREATMENTS]
        if facet in ("intervention", "comparator"):
            # "Flu" in "the flu injection" says which injection, and is not itself the treatment.
            mentions = treatments or [m for m in mentions if m.text == text]
        elif facet == "problem":
            mentions = [m for m in mentions if m.concept.kind != "population" or m.text == text]
        rest = [t.text for t in tokens(text) if not any(m.start <= t.start < m.end for m in mentions)]
        words = [word for word in rest if stem(word) and stem(word) not in _GENERIC and not word.isdigit()]
        unknown = [
            w for w in words if len(w) > 4 and w[:4].isalpha() and not self.rewriter.speller.is_known(w)
        ]
        concepts = tuple(dict.fromkeys(mention.concept for mention in mentions))
        return Term(text, concepts, tuple(map(stem, words)), tuple(unknown))

    def _obstacle(self, need: Need, odds: Odds) -> Obstacle | None:
        words = [word.lower() for word in WORD.findall(need.text) if word.isalpha()]
        strange = [word for word in words if word in _FOREIGN or not self.rewriter.speller.is_known(word)]
        letters = "".join(words)
        if sum(not letter.isascii() for letter in letters) > len(letters) / 3:
            return "foreign"
        if len(_FOREIGN.intersection(words)) >= 2 and len(strange) > len(words) / 3:
            return "foreign"
        if len(strange) == len(words):
            return "nonsense"
        named = need.terms("intervention", "problem", "outcome")
        if odds["off_topic"] > (0.8 if need.concepts() else 0.5 if named else max(0.1, odds["vague"])):
            return "off_topic"
        vague = odds["vague"] > 0.5 and not need.concepts("intervention", "problem")
        asked = Question(need, "treatment", "open")
        specific = asked.names_a_problem or need.concepts("intervention", "population") or need.unknown
        return "vague" if vague or not named or not specific else None


def _weighs_a_treatment(need: Need, form: str) -> bool:
    """The reader learnt from health questions, and takes "Which enzyme does X block?" for one about X's effect."""
    cued = any(_WEIGHING[name].search(need.text) for name in ("any", "open" if form == "open" else "closed"))
    kinds = {concept.kind for concept in need.concepts()}
    named = not kinds.isdisjoint(TREATMENTS) and (form != "open" or "disease" in kinds)
    return cued or named or form == "choice"


def _units(text: str, mentions: list[Mention]) -> list[Token]:
    units: list[Token] = []
    for token in tokens(text):
        mention = next((m for m in mentions if m.start <= token.start < m.end), None)
        gloss = mention and text[mention.start - 1 : mention.end + 1] == f"({mention.concept.name})"
        if units and mention and (gloss or mention.start < token.start):
            units[-1] = Token("", units[-1].start, token.end + bool(gloss and token.end == mention.end))
        else:
            units.append(token)
    return units
