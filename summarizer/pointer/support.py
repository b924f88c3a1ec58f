"""Whether a generated sentence says what its source says.

New wording cannot be shown to be true, so the rule lists what is allowed: the sentence must be one source
sentence, in its order, less only an opening phrase or an abbreviation, or else the definition that opens it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from domain_data import load_yaml
from retrieval.text import plain, stems
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Citation, Statement
from summarizer.findings.words import pattern, small
from summarizer.verify import fault

_LISTS = {
    name: f"(?:{text.replace(', ', '|')})"
    for name, text in load_yaml("language/pointer.yml")["lists"].items()
}
_MARKERS = {
    "negation": rf"\b(?:<negation>|{_LISTS['negation']})\b",
    "hedge": rf"\b(?:<hedge>|<unknown>|{_LISTS['hedge']})\b",
    "population": rf"\b{_LISTS['population']}\b",
}
_OPENING = re.compile(rf"^(?:{_LISTS['opening']} )+", re.I)
_ASIDE = re.compile(rf" {_LISTS['aside']}(?![\w-])", re.I)
_APPOSITION = re.compile(r"([\w-]+), (an? [^,]+), (?:is|was|has) ")  # "Xolair, an antibody, is…"
_TOKEN = re.compile(r"\w+(?:[-.'/]\w+|(?<=\d),\d+)*|\S")


def refusal(text: str, source: Citation, others: Sequence[Citation], vocabulary: Vocabulary) -> str | None:
    """Why the source does not bear the sentence out, if it does not. `others` were also in the network's view."""
    quote = " ".join(plain(source.quote).split())
    if new := set(stems(text)) - set(stems(quote)):
        return "splice" if new <= set(stems(" ".join(other.quote for other in others))) else "words"
    for name, marker in _MARKERS.items():
        if Counter(pattern(marker).findall(small(text))) != Counter(pattern(marker).findall(small(quote))):
            return name
    if _populations(text, vocabulary) != _populations(quote, vocabulary):
        return "population"
    if found := fault(Statement(text, (source,)), vocabulary):
        return found
    said = _tokens(_core(text))
    kept = _within([token for token in _tokens(small(text)) if token != "is"], _tokens(small(quote)))
    return None if kept and any(said == _tokens(form) for form in _forms(quote)) else "wording"


def _populations(text: str, vocabulary: Vocabulary) -> set[str]:
    concepts = (mention.concept for mention in vocabulary.find(text))
    return {concept.name for concept in concepts if concept.kind == "population"}


def _core(text: str) -> str:
    return _ASIDE.sub("", _OPENING.sub("", text))


def _forms(quote: str) -> Iterator[str]:
    """The sentences that follow from this one."""
    yield (core := _core(quote))
    if apposition := _APPOSITION.match(core):
        yield f"{apposition[1]} is {apposition[2]}"


def _tokens(text: str) -> list[str]:
    """Words and signs. A capital is ignored at the start, and in a word too long for a unit: "Mg" is not "mg"."""
    found = enumerate(_TOKEN.findall(text.rstrip(". ")))
    return [token[0].lower() + token[1:] if len(token) > 3 or not at else token for at, token in found]


def _within(some: list[str], whole: list[str]) -> bool:
    rest = iter(whole)
    return all(token in rest for token in some)
