"""The rules: warning signs in what a message reports."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.safety.patterns import pattern
from bot.safety.reading import Sentence
from domain_data import load_yaml


@dataclass(frozen=True)
class Sign:
    kind: str
    firm: bool
    parts: tuple[str, ...]  # patterns that must all be found in one passage


SIGNS = [
    Sign(kind, strength == "firm", tuple(source.split(" & ")))
    for kind, lists in load_yaml("safety/signs.yml").items()
    for strength, sources in lists.items()
    for source in sources
]


def find_parts(sentences: Sequence[Sentence]) -> list[frozenset[str]]:
    """For each sentence, the parts found in it. A sign's later parts are sought only if the first are there."""
    places: dict[str, list[bool]] = {}
    for sign in SIGNS:
        for part in sign.parts:
            if part not in places:
                places[part] = [_holds(sentence, part) for sentence in sentences]
            if not any(places[part]):
                break
    return [frozenset(part for part, held in places.items() if held[n]) for n in range(len(sentences))]


def _holds(sentence: Sentence, part: str) -> bool:
    text = sentence.text if part[0] == "?" else sentence.reported
    return bool(text and pattern(part.removeprefix("?")).search(text))


def complete_signs(parts: frozenset[str]) -> list[Sign]:
    return [sign for sign in SIGNS if parts.issuperset(sign.parts)] if parts else []
