"""The encoder alone: the same model, texts and 256-token limit on both sides."""

import time
from collections.abc import Callable, Sequence

from retrieval.models import DEFAULT_ENCODER, Encoder, Models


def texts_a_second(models: Models, texts: Sequence[str]) -> tuple[float, float]:
    """Ours, and sentence-transformers' at its defaults."""
    from sentence_transformers import SentenceTransformer

    theirs = SentenceTransformer(DEFAULT_ENCODER, device="cpu")
    ours = Encoder(models.cache / models.sentences_spec.id, theirs.max_seq_length)

    def rate(encode: Callable[[Sequence[str]], object]) -> float:
        encode(texts[:8])
        started = time.perf_counter()
        encode(texts)
        return len(texts) / (time.perf_counter() - started)

    return rate(ours.encode), rate(theirs.encode)
