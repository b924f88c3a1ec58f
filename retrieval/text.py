"""Words, in a form that ignores case, accents, hyphens and British or American spelling."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from nltk.stem.snowball import EnglishStemmer

from domain_data import load_yaml

STOP_WORDS = frozenset(load_yaml("language/text.yml")["stop_words"].split())
WORD = re.compile(r"[^\W_]+(?:['’][^\W\d_]{1,2}\b)?")

_SPELLINGS = [
    (re.compile(r"[ao]e(?=[a-z]{2}|a\b)"), "e"),  # haemorrhoid, oedema, diarrhoea
    (re.compile(r"(?<=[a-z]{3})our(?=(?:s|ed|ing|al|ally|able)?\b)"), "or"),
    (re.compile(r"(?<=[a-z]{3}[iy])z(?=e|ing|ation)"), "s"),
    (re.compile(r"sulph"), "sulf"),
    (re.compile(r"(?<=[a-z]{2}[bt])re(?=s?\b)"), "er"),  # fibre, centre
]
_PLAIN = str.maketrans(dict.fromkeys("‐‑‒–−", "-") | dict.fromkeys("\xa0\u2009\u202f\u2002\u2005\u200a", " "))
_PLAIN |= str.maketrans(dict.fromkeys("‘’", "'") | dict.fromkeys("“”", '"'))
_TYPOGRAPHIC = re.compile(f"[{''.join(map(chr, _PLAIN))}]")
_stemmer = EnglishStemmer()


class Token(NamedTuple):
    text: str
    start: int
    end: int


def plain(text: str) -> str:
    """Keyboard hyphens, quotes and spaces for typographic ones. Offsets do not move."""
    return text if text.isascii() else _TYPOGRAPHIC.sub(lambda mark: mark[0].translate(_PLAIN), text)


def tokens(text: str) -> list[Token]:
    return [Token(match[0], match.start(), match.end()) for match in WORD.finditer(text)]


def lower(word: str) -> str:
    """Lower case, without accents or apostrophes."""
    if word.isascii() and word.isalnum():
        return word.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", word.lower()) if c.isalnum())


@lru_cache(maxsize=100_000)
def fold(word: str) -> str:
    """One form for a word's spellings and its plural."""
    word = lower(word)
    for pattern, replacement in _SPELLINGS:
        word = pattern.sub(replacement, word)
    if len(word) <= 3 or word in ("aids", "tens", "pots", "sids", "news"):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return re.sub(r"(?<=ss|sh)es$|(?<=tch)es$|(?<=x)es$|(?<![sui])s$", "", word)


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """The stem of a word that carries topic; empty for a stop word."""
    return "" if lower(word) in STOP_WORDS else _stemmer.stem(fold(word))


def stems(text: str) -> list[str]:
    return list(filter(None, map(stem, WORD.findall(text))))
