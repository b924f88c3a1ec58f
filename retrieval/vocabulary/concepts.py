"""Concepts with synonyms, is-a parents and a kind, and where a text mentions them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache

from domain_data import FOLDER, load_table
from retrieval.text import WORD, fold
from retrieval.vocabulary.matching import idiom_fits, is_idiom, spells

KINDS = ("disease", "drug", "procedure", "organism", "finding", "population")
TREATMENTS = ("drug", "procedure")  # the kinds that can be given or done
LONGEST_TERM = 8  # words
_BREAKS = frozenset(".,;:?!")


@dataclass(frozen=True)
class Concept:
    name: str
    kind: str
    mesh: str = field(default="", compare=False)
    parents: tuple[str, ...] = field(default=(), compare=False)
    lay: str = field(default="", compare=False)
    synonyms: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def terms(self) -> tuple[str, ...]:
        return (self.name, *self.synonyms)


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    text: str
    senses: tuple[Concept, ...]  # the likeliest first

    @property
    def concept(self) -> Concept:
        return self.senses[0]


def term_key(term: str) -> str:
    """Equal for "pre-eclampsia", "Pre eclampsia" and "preeclampsia"."""
    return "".join(map(fold, WORD.findall(term)))


@cache
def core_concepts() -> tuple[Concept, ...]:
    def cells(text: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, text.split("|"))))

    return tuple(
        Concept(row["name"], kind, row["mesh"], cells(row["parents"]), row["lay"], cells(row["synonyms"]))
        for kind in KINDS
        if (FOLDER / f"vocabulary/{kind}.tsv").exists()
        for row in load_table(f"vocabulary/{kind}.tsv")
    )


class Vocabulary:
    def __init__(self, concepts: Iterable[Concept] | None = None) -> None:
        self.concepts = {c.name: c for c in (core_concepts() if concepts is None else concepts)}
        self._terms: dict[str, list[tuple[str, Concept]]] = defaultdict(list)
        self._children: dict[str, list[Concept]] = defaultdict(list)
        self._openings: set[str] = set()
        self._senses = lru_cache(maxsize=20_000)(self._spelt)
        named = [(c.name, c) for c in self.concepts.values()]
        for term, concept in named + [(t, c) for c in self.concepts.values() for t in c.synonyms]:
            key = term_key(term)
            self._terms[key].append((term, concept))
            self._openings.update(key[:size] for size in range(1, len(key) + 1))
        for concept in self.concepts.values():
            for parent in concept.parents:
                self._children[parent].append(concept)

    def get(self, name: str) -> Concept | None:
        return self.concepts.get(name)

    def lookup(self, term: str) -> tuple[Concept, ...]:
        """The concepts that the term can name, the likeliest first."""
        return self._named(term_key(term), term)

    def find(self, text: str) -> list[Mention]:
        """The longest terms in the text, left to right, with no overlap."""
        return scan(text, self._openings.__contains__, self._named)

    def _named(self, key: str, text: str) -> tuple[Concept, ...]:
        return self._senses(key, text) if key in self._terms else ()

    def _spelt(self, key: str, text: str) -> tuple[Concept, ...]:
        return senses(self._terms[key], text)

    def ancestors(self, concept: Concept) -> set[Concept]:
        """The concept and all that it is a kind of."""
        found, waiting = set(), [concept]
        while waiting:
            if (current := waiting.pop()) not in found:
                found.add(current)
                waiting.extend(parent for name in current.parents if (parent := self.get(name)))
        return found

    def children(self, concept: Concept) -> list[Concept]:
        return self._children.get(concept.name, [])

    def is_a(self, concept: Concept, name: str) -> bool:
        return any(ancestor.name == name for ancestor in self.ancestors(concept))


def senses(terms: Iterable[tuple[str, Concept]], text: str) -> tuple[Concept, ...]:
    """Of the terms that share the text's key, the concepts of those that it spells."""
    return tuple(dict.fromkeys(c for term, c in terms if spells(text, term, is_name=term == c.name)))


def scan(
    text: str, opens: Callable[[str], bool], named: Callable[[str, str], tuple[Concept, ...]]
) -> list[Mention]:
    """`opens` says whether any term's key starts so, and `named` gives the concepts of a key as written."""
    words = list(WORD.finditer(text))
    folded, found, place = [fold(word[0]) for word in words], [], 0
    for first, key in enumerate(folded):
        if first < place or not opens(key):
            continue
        best, (start, end), last = None, words[first].span(), min(len(words), first + LONGEST_TERM)
        for after in range(first + 1, last + 1):
            written = text[start:end]
            if (concepts := named(key, written)) and (not is_idiom(written) or idiom_fits(text, start, end)):
                best, place = Mention(start, end, written, concepts), after
            if after == last or not opens(key := key + folded[after]):
                break
            gap = text[end : words[after].start()]
            if len(gap) > 1 and len(written) > 1 and _BREAKS.intersection(gap):  # "E. coli" is whole
                break
            end = words[after].end()
        if best:
            found.append(best)
    return found
