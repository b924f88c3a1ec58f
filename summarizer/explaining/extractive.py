"""The BERT-extractive summariser (after Liu 2019).

A pretrained encoder gives a vector for the question and for each sentence. Transformer layers on top score each
sentence in the context of all the others.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from onnxruntime import InferenceSession

from domain_data import FOLDER
from retrieval.models import Encoder, Models
from retrieval.models.runtime import Floats, session
from retrieval.text import plain
from summarizer.answer import Citation
from summarizer.explaining.features import features, repeats

LAYERS = FOLDER / "weights" / "summary.onnx"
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

    def scores(self, question: str, offered: Sequence[Citation]) -> Floats:
        given = inputs(question, offered, self._models.sentences)
        return self._layers.run(None, {name: rows[None] for name, rows in given.items()})[0][0]
