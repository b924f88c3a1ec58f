"""A question as understood."""

import re
from dataclasses import dataclass
from typing import Literal

from domain_data import load_yaml
from retrieval.terms import Need
from retrieval.text import stems
from summarizer.answer import Kind, Topic
from summarizer.question.rewriting import Reading

Form = Literal["yes_no", "choice", "open", "direction"]
Obstacle = Literal["foreign", "nonsense", "off_topic", "vague"]
EFFECT_KINDS = ("treatment", "prevention", "harm")


@dataclass(frozen=True)
class Question:
    need: Need  # the rewritten text, with its intervention, comparator, problem, outcome and population
    kind: Kind
    form: Form
    readings: tuple[Reading, ...] = ()
    obstacle: Obstacle | None = None  # why the library cannot be searched for it

    @property
    def text(self) -> str:
        return self.need.text

    @property
    def about_effect(self) -> bool:
        return self.kind in EFFECT_KINDS

    @property
    def wants_background(self) -> bool:
        """What a thing is, or how a disease arises, is found or runs, with no one factor or test in mind."""
        general = not self.about_effect and not self.need.terms("intervention", "population")
        return self.kind == "overview" or general

    @property
    def names_a_problem(self) -> bool:
        """Anything more telling than "the pain" or "side effects"."""
        rules = load_yaml("language/questions.yml")
        said = {word for term in self.need.terms("problem", "outcome") for word in stems(term.text)}
        return not said <= set(stems(f"{rules['vague_problems']} {rules['generic_words']}"))

    @property
    def practical(self) -> bool:
        """About how to take or get a medicine, and not whether it works."""
        return bool(re.search(load_yaml("language/questions.yml")["practical"], self.text, re.I))

    @property
    def group(self) -> tuple[str, ...]:
        """The people whom a general question asks about: "in children"."""
        terms = self.need.terms("population")
        asked = [
            t
            for t in terms
            if re.search(rf"(?i)\b(?:in|for|among|during) (?:the )?{re.escape(t.text)}", self.text)
        ]
        return tuple(c.name for t in asked if not t.words for c in t.concepts if c.kind == "population")

    @property
    def topic(self) -> Topic:
        def names(facet: str) -> tuple[str, ...]:
            return tuple(concept.name for concept in self.need.concepts(facet))

        return Topic(
            self.kind, names("intervention"), names("problem") or names("outcome"), names("population")
        )
