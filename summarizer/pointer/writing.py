"""Write a summary, check each sentence, and let those that fail give way to extracted ones."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path

import numpy as np

from retrieval.abstracts import sentence_spans
from retrieval.text import plain
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Citation, Statement
from summarizer.findings.words import capitalised
from summarizer.pointer.beam import Written, search
from summarizer.pointer.runtime import Exported
from summarizer.pointer.shelf import base_model, exported, weights_file
from summarizer.pointer.source import Source
from summarizer.pointer.support import refusal


@dataclass(frozen=True)
class Drafted:
    """A sentence as the network wrote it."""

    text: str
    written: tuple[Written, ...]
    citation: Citation  # the sentence that bears it out or, failing one, that it attended to most
    refusal: str | None


@dataclass(frozen=True)
class Draft:
    source: Source
    sentences: tuple[Drafted, ...]

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


class Pointer:
    """Fetches, exports and loads the network on first use."""

    def __init__(
        self,
        cache: Path,
        weights: Path | None = None,
        model_folder: Path | None = None,
        report: Callable[[str], None] = lambda message: None,
    ) -> None:
        self._cache, self._weights, self._model_folder, self._report = cache, weights, model_folder, report

    def prepare(self) -> Path:
        """Export the network unless the cache has it, so that nothing later needs a connection."""
        base = base_model(self._model_folder)
        return exported(self._cache, weights_file(self._weights), base, self._report)

    @cached_property
    def network(self) -> Exported:
        return Exported(self.prepare())

    def write(
        self,
        question: str,
        offered: Sequence[Citation],
        extracted: Sequence[Citation],
        vocabulary: Vocabulary,
    ) -> list[Statement]:
        """`offered` is best first. Where nothing was worth extracting, nothing is written."""
        return settle(self.draft(question, offered, vocabulary).sentences, extracted) if extracted else []

    def draft(self, question: str, offered: Sequence[Citation], vocabulary: Vocabulary) -> Draft:
        source = self.network.speller.source(question, [citation.quote for citation in offered])
        written = search(self.network, source) if source.places else ()
        text = "".join(step.piece.text for step in written)
        ends = list(accumulate(len(step.piece.text) for step in written))
        sentences, first = [], 0
        for start, end in sentence_spans(text):
            steps = written[first : (first := int(np.searchsorted(ends, end)) + 1)]
            drawn = [offered[place] for place in _most_attended(steps, source)]
            sentences.append(_checked(capitalised(text[start:end]), steps, drawn, vocabulary))
        return Draft(source, tuple(sentences))


def _most_attended(steps: Sequence[Written], source: Source) -> list[int]:
    paid = Counter[int | None]()
    for step in steps:
        paid[source.place(int(step.attention.argmax()))] += 1
    return sorted(source.places, key=lambda place: -paid[place])


def _checked(text: str, steps: tuple[Written, ...], drawn: list[Citation], vocabulary: Vocabulary) -> Drafted:
    tried = [Drafted(text, steps, citation, refusal(text, citation, drawn, vocabulary)) for citation in drawn]
    return next((sentence for sentence in tried if not sentence.refusal), tried[0])


def settle(sentences: Sequence[Drafted], extracted: Sequence[Citation]) -> list[Statement]:
    """A refused sentence gives way to an extracted one: its own source, or else the first that is unsaid."""
    passed = {sentence.citation for sentence in sentences if not sentence.refusal}
    spare, said = [citation for citation in extracted if citation not in passed], dict[Citation, str]()
    for sentence in sentences:
        if not sentence.refusal:
            said.setdefault(sentence.citation, sentence.text)
        elif spare and sentence.citation not in passed:
            spare.remove(citation := sentence.citation if sentence.citation in spare else spare[0])
            said[citation] = plain(citation.quote)
    said = said or {citation: plain(citation.quote) for citation in extracted}
    return [Statement(text, (citation,)) for citation, text in said.items()]
