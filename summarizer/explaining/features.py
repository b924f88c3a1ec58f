"""What the summary layers are told of each sentence, beside its vector: its shape, place and likeness to others."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from domain_data import load_yaml
from retrieval.models.runtime import Floats
from retrieval.text import WORD, fold, plain, stems
from summarizer import centroid
from summarizer.answer import Citation

_CUES = load_yaml("language/explaining.yml")
_SENTENCE_CUES, _QUESTION_CUES = (
    [re.compile(cue) for cue in _CUES[of].values()] for of in ("sentence", "question")
)


def bigrams(text: str) -> set[tuple[str, str]]:
    return set(pairwise(map(fold, WORD.findall(text))))


def repeats(texts: Sequence[str]) -> Floats:
    """[i, j] is the share of sentence i's word pairs that sentence j also has."""
    pairs = list(map(bigrams, texts))
    return np.array([[len(own & other) / max(1, len(own)) for other in pairs] for own in pairs], np.float32)


def features(question: str, offered: Sequence[Citation], asked: Floats, vectors: Floats) -> Floats:
    """One row for each sentence. `asked` and `vectors` are the encoder's view of the question and of them."""
    texts = [plain(citation.quote) for citation in offered]
    space = centroid.Space(texts)
    weighted = list(map(space.vector, texts))
    shared = repeats(texts)
    likeness = [
        vectors @ vectors.T,
        shared,
        shared.T,
        np.array([[centroid.cosine(a, b) for b in weighted] for a in weighted]),
    ]
    apart = 1 - np.eye(len(texts))
    compared = np.column_stack(
        [
            vectors @ asked,
            [centroid.cosine(vector, space.vector(question)) for vector in weighted],
            [centroid.cosine(vector, space.centroid) for vector in weighted],
            *((matrix * apart).sum(1) / max(1, len(texts) - 1) for matrix in likeness),
            *((matrix * apart).max(1) for matrix in likeness),
            [_answering(question, text) for text in texts],
            [math.log(1 + len(text.split())) / 4 for text in texts],
        ]
    )
    cues = [[bool(cue.search(text)) for cue in _SENTENCE_CUES] for text in texts]
    whole = [*(bool(cue.search(question)) for cue in _QUESTION_CUES), math.log(1 + len(question.split())) / 3]
    columns = [compared, compared - compared.max(0), _places(offered), cues, [whole] * len(texts)]
    return np.column_stack(columns).astype(np.float32)


def _answering(question: str, text: str) -> list[float]:
    """How much of the question the sentence restates, how soon, and how much it adds."""
    wanted, said, pairs = set(stems(question)), stems(text), bigrams(question)
    first = next((place for place, word in enumerate(said) if word in wanted), 20)
    return [
        len(wanted.intersection(said)) / max(1, len(wanted)),
        len(pairs & bigrams(text)) / max(1, len(pairs)),
        1 / (1 + first),
        len(set(said) - wanted) / max(1, len(said)),
        min(5, text.count(",")) / 5,
    ]


def _places(offered: Sequence[Citation]) -> list[list[float]]:
    sizes = Counter(citation.record for citation in offered)
    articles, seen, rows = list(sizes), Counter[object](), []
    for number, citation in enumerate(offered):
        article, size, place = articles.index(citation.record), sizes[citation.record], seen[citation.record]
        seen[citation.record] += 1
        rows.append(
            [
                *(
                    1 / (1 + n)
                    for n in (number, article, place, size - 1 - place, len(articles) - 1 - article)
                ),
                number / len(offered),
                *(1 / n for n in (size, len(articles), len(offered))),
                math.log(len(offered)) / 3,
            ]
        )
    return rows
