"""Summaries for a question that wants an explanation, by whichever summariser is chosen."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from retrieval.abstracts import Sentence, sentences
from retrieval.design import design
from retrieval.models import Models
from retrieval.records import Record
from retrieval.text import plain
from retrieval.vocabulary import Vocabulary
from summarizer import centroid
from summarizer.answer import Citation, Statement
from summarizer.explaining.excerpts import is_whole
from summarizer.explaining.extractive import Extractive, choose
from summarizer.query import Method
from summarizer.verify import quotable

if TYPE_CHECKING:
    from summarizer.pointer import Pointer

MOST_OFFERED = 60  # sentences; of more, those with the best centroid scores
_PARTS = {"conclusion": 0, "background": 1, "results": 2}


def _is_study(record: Record) -> bool:
    return is_whole(record) and not design(record).background


def _telling_first(record: Record) -> Sequence[Sentence]:
    """The summarisers favour what comes first, which in a whole abstract is only the background."""
    if not _is_study(record):
        return sentences(record)
    return sorted(sentences(record), key=lambda sentence: _PARTS.get(sentence.part, len(_PARTS)))


def _concludes(citation: Citation) -> bool:
    """Of a study, whose summary should not be all background."""
    record = citation.record
    parts = {sentence.start: sentence.part for sentence in sentences(record)}
    return _is_study(record) and parts[citation.start] == "conclusion"


def offer(question: str, records: Sequence[Record]) -> dict[Citation, centroid.Item]:
    """The sentences that a summary may draw on, article by article."""
    offered = {
        citation: centroid.Item(sentence.text, 1 / (1 + place))
        for record in records
        for place, sentence in enumerate(_telling_first(record))
        if quotable(citation := Citation(record, sentence.start, sentence.end))
    }
    if len(offered) <= MOST_OFFERED:
        return offered
    scores = dict(zip(offered, centroid.scores(list(offered.values()), question), strict=True))
    kept = set(sorted(offered, key=lambda citation: -scores[citation])[:MOST_OFFERED])
    return {citation: item for citation, item in offered.items() if citation in kept}


class Explainer:
    def __init__(self, models: Models, method: Method = "bert", pointer_weights: Path | None = None) -> None:
        self._models, self._method, self._pointer_weights = models, method, pointer_weights
        self._extractive = Extractive(models)

    @cached_property
    def pointer(self) -> "Pointer":
        from summarizer.pointer import Pointer

        models = self._models
        return Pointer(models.cache, self._pointer_weights, models.folder, models.report)

    def prepare(self) -> None:
        """Fetch what the chosen summariser needs, so that no answer waits for it."""
        if self._method == "pointer":
            self.pointer.prepare()

    def ranked(
        self, question: str, records: Sequence[Record], count: int
    ) -> tuple[list[Citation], list[Citation]]:
        """BERT-extractive's view: its short list, best first, and the sentences that it would say."""
        if not (offered := list(offer(question, records))):
            return [], []
        best, scores = self._extractive.shortlist(question, offered)
        chosen = choose(scores, [citation.quote for citation in best], count + 1)
        order = (-scores[:, 0]).argsort().tolist()
        conclusions = [place for place in order if _concludes(best[place])]
        chosen += conclusions[:1] if set(conclusions).isdisjoint(chosen) else []
        return [best[place] for place in order], [best[place] for place in sorted(chosen)]

    def explain(
        self,
        question: str,
        records: Sequence[Record],
        count: int,
        vocabulary: Vocabulary,
        method: Method | None = None,
    ) -> list[Statement]:
        """About `count` statements, each with the sentence that bears it out."""
        method = method or self._method
        if method == "centroid":
            offered = offer(question, records)
            places = centroid.select(list(offered.values()), question, count)
            chosen = [citation for place, citation in enumerate(offered) if place in places]
        else:
            best_first, chosen = self.ranked(question, records, count)
            if method == "pointer":
                return self.pointer.write(question, best_first, chosen, vocabulary)
        return [Statement(plain(citation.quote), (citation,)) for citation in chosen]
