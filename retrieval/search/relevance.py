"""Whether a record studies what was asked, or only something near it."""

import json
import math
import re
from collections.abc import Callable
from functools import cache, cached_property

from domain_data import FOLDER
from retrieval.abstracts import aim, sentences, subject
from retrieval.design import REVIEWS
from retrieval.search.candidates import Candidate
from retrieval.terms import BROADER, Coverage, Need
from retrieval.text import stems
from retrieval.vocabulary import Vocabulary

SURE = 0.5  # the ranker's log odds
HOPELESS = 0.4  # about halves the cross-encoder's work
Features = dict[str, float]
Rarity = Callable[[str], float]


class Match:
    """One candidate against one need."""

    def __init__(self, candidate: Candidate, need: Need, vocabulary: Vocabulary, rarity: Rarity) -> None:
        self.candidate, self._need, self._vocabulary, self._rarity = candidate, need, vocabulary, rarity
        self._topic = Coverage(f"{candidate.record.title}. {aim(candidate.record)}", vocabulary)

    def _covered(self, coverage: Coverage, *facets: str) -> float:
        terms = self._need.terms(*facets)
        return coverage.of_any(terms, self._rarity) if terms else 1.0

    def promise(self) -> float:
        """A cheap score that decides who is shown to the cross-encoder."""
        covered = self._covered(self._topic, "intervention") + self._covered(self._topic, "problem")
        return self.candidate.fused + 0.06 * covered + 0.15 * self.candidate.design.strength

    def passage(self) -> str:
        """For the cross-encoder: the subject, and the finding that adds most of what the subject lacks."""
        record = self.candidate.record
        wanted = {word for term in self._need.terms() for word in stems(term.text)} - self._topic.stems
        found = [sentence for sentence in sentences(record) if sentence.part in ("results", "conclusion")]
        prose = [(re.sub(r" ?\([^()]*\d[^()]*\)", "", s.text), s.part == "conclusion") for s in found]
        best = max(
            prose, key=lambda p: 0.5 * p[1] + len(wanted.intersection(stems(p[0]))), default=("", False)
        )
        return f"{subject(record)[:170]}. {best[0][:150]}"

    @cached_property
    def _body(self) -> Coverage:
        record = self.candidate.record
        told = " ".join(s.text for s in sentences(record) if s.part not in ("background", "other"))
        return Coverage(f"{record.title}. {told}", self._vocabulary)

    @cached_property
    def _own_features(self) -> Features:
        candidate, need = self.candidate, self._need
        found = {
            "similarity": candidate.similarity,
            "keywords": candidate.keywords,
            "strength": candidate.design.strength,
            "review": candidate.design.name in REVIEWS,
            "cochrane": candidate.record.edition is not None,
            "open": not need.terms("intervention"),
        }
        for facet in ("intervention", "problem", "outcome", "comparator", "population"):
            sure = "concept" if need.concepts(facet) else "words"
            found[f"{facet}_{sure}_not_in_topic"] = 1 - self._covered(self._topic, facet)
            found[f"{facet}_{sure}_not_in_text"] = 1 - self._covered(self._body, facet)
        return found

    def features(self, ranker_score: float, best_score: float) -> Features:
        ruled_out = self._ruled_out(ranker_score)
        return self._own_features | {
            "ranker": ranker_score,
            "behind": best_score - ranker_score,
            "ruled_out": ruled_out,
        }

    def hopeful(self) -> bool:
        """Whether the cross-encoder is worth running: with its favour, the record could be an answer."""
        return chance_direct(self.features(SURE, SURE)) > HOPELESS

    def _ruled_out(self, ranker_score: float) -> bool:
        """A record must plainly name something that was asked about, and always the drugs.

        A disease has more names than any vocabulary, so a sure ranker may vouch for that.
        """
        body = self._body

        def lacks(facet: str, kind: str) -> bool:
            terms = self._need.terms(facet)
            exact = terms and all(any(concept.kind == kind for concept in term.concepts) for term in terms)
            return bool(exact) and max(map(body.of_concept, self._need.concepts(facet))) < BROADER

        strange = not set(stems(" ".join(self._need.unknown))) <= body.stems
        asked = self._need.terms("intervention", "problem", "outcome")
        adrift = self._topic.of_any(asked, self._rarity) < BROADER and body.of_any(asked, self._rarity) < 0.9
        missing = (
            lacks("intervention", "drug")
            or lacks("comparator", "drug")
            or (ranker_score < SURE and lacks("problem", "disease"))
        )
        return strange or adrift or missing


@cache
def _weights() -> dict[str, dict[str, float]]:
    return json.loads((FOLDER / "weights/relevance.json").read_text())


def score(model: str, features: Features) -> float:
    """A linear model from `training.relevance`: "order" ranks records, and "direct" is a log odds."""
    weights = _weights()[model]
    return weights["bias"] + sum(weights.get(name, 0.0) * value for name, value in features.items())


def chance_direct(features: Features) -> float:
    return 0.0 if features["ruled_out"] else 1 / (1 + math.exp(-score("direct", features)))
