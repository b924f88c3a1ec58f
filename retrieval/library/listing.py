"""Finding records by their words, for the owner."""

from collections.abc import Sequence

from retrieval.library.keywords import KeywordIndex
from retrieval.library.store import LARGE, Store
from retrieval.records import Record
from retrieval.text import stems

_PREFIXES = ("", "pmid:", "doi:", "url:")


def containing(
    store: Store, keywords: KeywordIndex, words: Sequence[str], digests: bool, limit: int
) -> list[Record]:
    """As the store's own, which reads every record. A large library tries its indexes first."""
    if store.last() > LARGE and not digests and words:
        names = [prefix + form for word in words for form in (word, word.lower()) for prefix in _PREFIXES]
        likely = [*store.named(names), *keywords.newest(stems(" ".join(words)), max(1000, 10 * limit))]
        if found := store.containing(words, digests, limit, likely):
            return found
    return store.containing(words, digests, limit)
