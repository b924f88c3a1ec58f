"""Cut a message into passages, and describe each for the rules and the classifier."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

from bot.safety.patterns import WORDS, pattern
from bot.safety.reading import Sentence
from bot.safety.signs import Sign, complete_signs, find_parts

BUCKETS = 2**16
STEM_LETTERS = 6
SHORT_WORDS = 30  # a message this short is judged whole, and without its questions
PASSAGE_WORDS, PASSAGE_SENTENCES = 60, 5
MOST_SENTENCES = 150  # beyond this, neighbours are merged, which bounds the time
CUES = WORDS["terms"] | {name: WORDS[name] for name in ("person", "supposing", "remote", "denying")}


@dataclass(frozen=True)
class Passage:
    text: str
    asks: bool  # it is all questions
    cues: frozenset[str]  # names of the word lists found in what it reports
    parts: frozenset[str]  # parts of warning signs found there
    grams: frozenset[int]  # words, pairs of words and word lists anywhere in it, hashed

    @cached_property
    def signs(self) -> list[Sign]:
        return complete_signs(self.parts)

    @cached_property
    def buckets(self) -> list[int]:
        pairs = map("&".join, combinations(sorted(self.cues), 2))
        return list(self.grams | _hashed([*pairs, f"cues={len(self.cues)}"]))


def _hashed(names: Iterable[str]) -> frozenset[int]:
    return frozenset(zlib.crc32(name.encode()) % BUCKETS for name in names)


def _with_ages_in_words(text: str) -> str:
    """As a number, an age of 40 would weigh like 40 tablets or 40 degrees."""

    def worded(match: re.Match[str]) -> str:
        band = next(name for name, oldest in WORDS["age_bands"].items() if int(match["age"]) <= oldest)
        return match[0].removesuffix(match["age"]) + band

    return pattern(WORDS["age"]).sub(worded, text)


def describe(sentence: Sentence, parts: frozenset[str] = frozenset()) -> Passage:
    anywhere = [name for name, source in CUES.items() if pattern(source).search(sentence.text)]
    cues = frozenset(name for name in anywhere if pattern(CUES[name]).search(sentence.reported))
    text, reported = _with_ages_in_words(sentence.text), _with_ages_in_words(sentence.reported)
    words = [word[:STEM_LETTERS] for word in text.split()]
    grams = [*words, *map(" ".join, pairwise(["^", *words]))]
    grams += [f"+{word[:STEM_LETTERS]}" for word in reported.split()]
    grams += [f"#{name}" for name in anywhere] + [f"+#{name}" for name in cues]
    asks = sentence.text.endswith("?") or bool(pattern(WORDS["asking"]).match(sentence.text))
    return Passage(text, asks, cues, parts, _hashed(grams))


def join(run: Sequence[Passage]) -> Passage:
    return Passage(
        " ".join(each.text for each in run),
        all(each.asks for each in run),
        frozenset().union(*(each.cues for each in run)),
        frozenset().union(*(each.parts for each in run)),
        frozenset().union(*(each.grams for each in run)),
    )


def _merged(sentences: Sequence[Sentence]) -> list[Sentence]:
    size = len(sentences) // MOST_SENTENCES + 1
    groups = [sentences[start : start + size] for start in range(0, len(sentences), size)]
    return [
        Sentence(" ".join(s.text for s in group), " ".join(s.reported for s in group)) for group in groups
    ]


def passages(sentences: Sequence[Sentence]) -> list[Passage]:
    """Each sentence alone and with those that follow, so that a danger is neither diluted nor split."""
    merged = _merged(sentences)
    singles = list(map(describe, merged, find_parts(merged)))
    sizes = [len(single.text.split()) for single in singles]
    if sum(sizes) <= SHORT_WORDS:
        statements = [single for single in singles if not single.text.endswith("?")]
        return list(dict.fromkeys(join(run) for run in (singles, statements) if run))
    found = list(singles)
    for start in range(len(singles)):
        end = min(start + PASSAGE_SENTENCES, len(singles))
        while sum(sizes[start:end]) > PASSAGE_WORDS:
            end -= 1
        if end > start + 1:
            found.append(join(singles[start:end]))
    return found
