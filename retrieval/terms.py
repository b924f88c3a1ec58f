"""What a search looks for, and how fully a text covers it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from retrieval.text import stems
from retrieval.vocabulary import Concept, Vocabulary

FACETS = ("intervention", "comparator", "problem", "outcome", "population")
BROADER = 0.5  # the credit for a text that names only the class of what was asked about


@dataclass(frozen=True)
class Term:
    """One thing that a question names: its concepts, and its words outside the vocabulary."""

    text: str
    concepts: tuple[Concept, ...] = ()
    words: tuple[str, ...] = ()  # stems
    unknown: tuple[str, ...] = ()  # words that neither English, the vocabulary nor the library has


@dataclass(frozen=True)
class Need:
    text: str
    facets: Mapping[str, tuple[Term, ...]] = field(default_factory=dict)

    def terms(self, *facets: str) -> tuple[Term, ...]:
        return tuple(term for facet in facets or FACETS for term in self.facets.get(facet, ()))

    def concepts(self, *facets: str) -> tuple[Concept, ...]:
        return tuple(dict.fromkeys(concept for term in self.terms(*facets) for concept in term.concepts))

    @property
    def unknown(self) -> tuple[str, ...]:
        """Words that nothing is known of, where they are all that names the treatment or the problem.

        An unknown eponym makes an unknown disease, whatever known word follows it.
        """
        problems = self.terms("problem")
        sides = [
            terms
            for terms in (self.terms("intervention"), problems)
            if all(len(t.unknown) == len(t.words) and not t.concepts for t in terms)
        ]
        eponyms = [word for term in problems for word in term.unknown if word[0].isupper()]
        return (*(word for terms in sides for term in terms for word in term.unknown), *eponyms)


class Coverage:
    """The concepts and words of one text."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._text, self._vocabulary = text, vocabulary
        self.stems = set(stems(text))

    @cached_property
    def named(self) -> set[Concept]:
        return {sense for mention in self._vocabulary.find(self._text) for sense in mention.senses}

    @cached_property
    def implied(self) -> set[Concept]:
        return {kin for concept in self.named for kin in self._vocabulary.ancestors(concept)}

    def of_concept(self, concept: Concept) -> float:
        if set(stems(concept.name)) <= self.stems or concept in self.implied:
            return 1.0
        return BROADER if any(self._vocabulary.get(name) in self.named for name in concept.parents) else 0.0

    def of_term(self, term: Term, rarity: Callable[[str], float] = lambda stem: 1.0) -> float:
        """From 0 to 1. Where a term has concepts they decide, since its other words are only wording."""
        if term.concepts:
            found = [self.of_concept(concept) for concept in term.concepts]
            return (max(found) + sum(found) / len(found)) / 2
        weights = {word: rarity(word) for word in term.words}
        return sum(weight for word, weight in weights.items() if word in self.stems) / sum(weights.values())

    def of_any(self, terms: Iterable[Term], rarity: Callable[[str], float] = lambda stem: 1.0) -> float:
        return max((self.of_term(term, rarity) for term in terms), default=0.0)


def features(text: str, vocabulary: Vocabulary) -> set[str]:
    """Stems and concept names: what two texts share when they are about the same thing."""
    return {*stems(text), *(f"={mention.concept.name}" for mention in vocabulary.find(text))}
