"""BM25 and FAISS, fused, then a cross-encoder on a short list."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import tee

from retrieval.design import Design
from retrieval.library import Library
from retrieval.models import Models
from retrieval.records import Record
from retrieval.search.candidates import candidates, given
from retrieval.search.relevance import Features, Match, chance_direct, score
from retrieval.terms import Need
from retrieval.vocabulary import Vocabulary

SHORT_LIST = 12
DOUBTFUL = 0.25, 0.4  # chances at which the hopeless records can decide between an answer and none
STRONGER_FIRST = 3.0  # relevance is judged from titles, which do not show how good a study is


@dataclass(frozen=True)
class Hit:
    record: Record
    design: Design
    features: Features

    @property
    def order(self) -> float:
        return score("order", self.features) + STRONGER_FIRST * self.design.strength

    @property
    def direct(self) -> float:
        """The chance that this record studies the very thing that was asked."""
        return chance_direct(self.features)

    def names(self, *facets: str) -> bool:
        """Whether the title or aim names what the question has for each of these facets."""
        missing = (
            self.features.get(f"{f}_{kind}_not_in_topic", 0) for f in facets for kind in ("concept", "words")
        )
        return all(share < 0.3 for share in missing)


class Search:
    def __init__(self, library: Library, models: Models, vocabulary: Vocabulary) -> None:
        self._library, self._models, self._vocabulary = library, models, vocabulary

    def shortlist(self, need: Need, among: Sequence[Record] = ()) -> list[Match]:
        encoder, vocabulary = self._models.encoder, self._vocabulary
        found = given(need, among, encoder) if among else candidates(need, self._library, encoder, vocabulary)
        rarity = cache(lambda stem: -math.log(self._library.keywords.share(stem) * 0.99 + 1e-4))
        matches = [
            Match(candidate, need, self._vocabulary, rarity)
            for candidate in found
            if candidate.record.text and not candidate.design.excluded and not candidate.design.background
        ]
        return sorted(matches, key=Match.promise, reverse=True)[
            : SHORT_LIST + 4 * (not need.terms("intervention"))
        ]

    def studies(self, need: Need, among: Sequence[Record] = ()) -> list[Hit]:
        """Studies that may support a finding about people, best first: the library's, or those given."""
        matches = self.shortlist(need, among)
        scores = self.ranked(need, filter(Match.hopeful, matches))
        found = hits(scores)
        # A record's chance falls where the cross-encoder likes another better, even a hopeless one.
        if DOUBTFUL[0] < max((hit.direct for hit in found), default=0.0) < DOUBTFUL[1]:
            return hits(scores | self.ranked(need, (match for match in matches if match not in scores)))
        return found

    def ranked(self, need: Need, offered: Iterable[Match]) -> dict[Match, float]:
        waiting, matches = tee(offered)
        scores = self._models.ranker.score(need.text, map(Match.passage, waiting))
        return dict(zip(matches, scores.tolist(), strict=True))


def hits(scores: Mapping[Match, float]) -> list[Hit]:
    best = max(scores.values(), default=0.0)
    found = (
        Hit(m.candidate.record, m.candidate.design, m.features(ranked, best)) for m, ranked in scores.items()
    )
    return sorted(found, key=lambda hit: -hit.order)
