"""The BERT-extractive summariser (after Liu 2019).

A pretrained encoder gives a vector for the question and for each sentence. Transformer layers on top score each
sentence in the context of all the others. The reader, which was fine-tuned on the same task, then reads the best
few word by word, together with the question.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from onnxruntime import InferenceSession

from domain_data import FOLDER
from retrieval.abstracts import Sentence
from retrieval.models import Encoder, Models
from retrieval.models.runtime import Floats, session
from retrieval.text import plain
from summarizer.answer import Citation
from summarizer.explaining.features import features, repeats
from summarizer.reader.passage import windows
from summarizer.reader.scores import Scores

LAYERS = FOLDER / "weights" / "summary.onnx"
SHORT_LIST = 5
READER_SHARE = 1 / 3
UNREAD = 0.1  # for a sentence past the reader's length
NEARLY_AS_GOOD = 0.7  # a further sentence must belong this nearly as much as the best
REPEAT = 0.15  # the share of word pairs at which a sentence repeats another


def inputs(question: str, offered: Sequence[Citation], encoder: Encoder) -> dict[str, Floats]:
    encoded = encoder.encode([question, *(plain(citation.quote) for citation in offered)])
    return {"features": features(question, offered, encoded[0], encoded[1:]), "vectors": encoded[1:]}


def choose(scores: Floats, texts: Sequence[str], most: int) -> list[int]:
    """The best sentence, then any that belong nearly as much and say something else.

    A row of `scores` is how good the sentence would be alone, and the share of it that belongs in a summary.
    """
    best, *others = np.argsort(-scores[:, 0], kind="stable").tolist()
    chosen, shared = [best], repeats(texts)
    shared = np.maximum(shared, shared.T)
    for place in others:
        if scores[place, 1] >= NEARLY_AS_GOOD * scores[best, 1] and shared[place, chosen].max() < REPEAT:
            chosen.append(place)
    return chosen[:most]


class Extractive:
    def __init__(self, models: Models) -> None:
        self._models = models

    @cached_property
    def _layers(self) -> InferenceSession:
        return session(LAYERS, threads=1)

    def shortlist(self, question: str, offered: Sequence[Citation]) -> tuple[list[Citation], Floats]:
        """The best few sentences, in their order, with their scores."""
        given = inputs(question, offered, self._models.sentences)
        scores = self._layers.run(None, {name: rows[None] for name, rows in given.items()})[0][0]
        places = sorted(np.argsort(-scores[:, 0], kind="stable")[:SHORT_LIST].tolist())
        best = [offered[place] for place in places]
        belongs = np.array(self._read(question, best) if len(best) > 1 else [1.0], np.float32)
        return best, scores[places] ** (1 - READER_SHARE) * belongs[:, None] ** READER_SHARE

    def _read(self, question: str, offered: Sequence[Citation]) -> list[float]:
        passages = windows(Sentence(plain(citation.quote), citation.start, "") for citation in offered)
        begun = [(Scores(self._models.reader, question, shown.text), shown.spans) for shown in passages]
        return [read.span("summary", *span).get("belongs", UNREAD) for read, spans in begun for span in spans]
