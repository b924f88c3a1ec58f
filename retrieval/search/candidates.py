"""The first stage: BM25 and nearest neighbours, fused."""

from collections.abc import Sequence
from dataclasses import dataclass

from retrieval.abstracts import gist
from retrieval.design import Design, design
from retrieval.library import Library
from retrieval.library.keywords import Phrase
from retrieval.library.succession import followed
from retrieval.models import Encoder
from retrieval.records import Record
from retrieval.terms import Need
from retrieval.text import stems
from retrieval.vocabulary import Concept, Vocabulary

DEPTH = 100  # from each index
FUSED = 48
KEYWORD_SHARE = 0.25  # BM25, scaled to the best hit, against cosine similarity
FACET_WEIGHTS = {"intervention": 1.0, "problem": 1.0, "comparator": 0.5, "outcome": 0.5, "population": 0.3}
OTHER_WORDS = 0.15
MOST_SYNONYMS = 40


@dataclass(frozen=True)
class Candidate:
    record: Record
    design: Design
    similarity: float
    keywords: float

    @property
    def fused(self) -> float:
        return self.similarity + KEYWORD_SHARE * self.keywords


def candidates(need: Need, library: Library, encoder: Encoder, vocabulary: Vocabulary) -> list[Candidate]:
    library.keywords.reload()
    near = library.vectors.search(encoder.encode([need.text], "query")[0], DEPTH)
    matched = library.keywords.search(_weighted_terms(need, vocabulary), DEPTH)
    near, matched = followed(library.store, near, matched)
    # A record that one index did not return scores just under that index's last.
    far = min(near.values(), default=0.0) - 0.02
    best = max(matched.values(), default=1.0)
    faint = 0.9 * min(matched.values()) if len(matched) == DEPTH else 0.0
    scores = {n: (near.get(n, far), matched.get(n, faint) / best) for n in near | matched}
    leading = sorted(scores, key=lambda n: -scores[n][0] - KEYWORD_SHARE * scores[n][1])[:FUSED]
    records = library.store.current(leading)
    return [Candidate(records[n], design(records[n]), *scores[n]) for n in leading if n in records]


def given(need: Need, records: Sequence[Record], encoder: Encoder) -> list[Candidate]:
    """Records from outside the library, with the share of the question's words in place of BM25."""
    nearness = (
        encoder.encode([gist(r) for r in records], "document") @ encoder.encode([need.text], "query")[0]
    )
    words = {word for term in need.terms() for word in stems(term.text)}
    shares = [len(words.intersection(stems(f"{r.title} {r.text}"))) / max(1, len(words)) for r in records]
    return [
        Candidate(r, design(r), *scores)
        for r, *scores in zip(records, nearness.tolist(), shares, strict=True)
    ]


def _weighted_terms(need: Need, vocabulary: Vocabulary) -> dict[tuple[Phrase, ...], float]:
    terms: dict[tuple[Phrase, ...], float] = {((word,),): OTHER_WORDS for word in stems(need.text)}
    for facet, weight in reversed(FACET_WEIGHTS.items()):
        for term in need.terms(facet):
            terms |= {((word,),): weight / (2 if term.concepts else 1) for word in term.words}
            terms |= {_synonyms(concept, vocabulary): weight for concept in term.concepts}
    return terms


def _synonyms(concept: Concept, vocabulary: Vocabulary) -> tuple[Phrase, ...]:
    """The concept's names, and those of its kinds. A lay phrase that is mostly stop words says too little."""
    names = [*concept.terms, *(child.name for child in vocabulary.children(concept))]
    phrases = [
        tuple(found) for name in names if len(found := stems(name)) == len(name.replace("-", " ").split())
    ]
    return tuple(dict.fromkeys([tuple(stems(concept.name)), *phrases]))[:MOST_SYNONYMS]
