"""The real question in a long post."""

import re
from collections import Counter

from domain_data import load_yaml
from retrieval.text import plain, stems
from retrieval.vocabulary import Vocabulary

MAX_CHARACTERS = 20_000
CORE = 320  # characters: a message this short is read whole

_RULES = load_yaml("language/questions.yml")
_ASKING, _PLEASANTRY, _POINTER = (
    re.compile(_RULES[name], re.I) for name in ("asking", "pleasantries", "pointers")
)
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]{0,200}>|\[/?(?:quote|url|b|i)\b[^\]]{0,200}\]|https?://\S+|[*_`#]{2,}"
)
_BOUNDARY = re.compile(r"(?<=[.?!])(?<!\bvs\.)(?<!\bSt\.)(?<!\b[A-Za-z]\.[a-z]\.)\s+|(?<!\s)\s*\n\s*")


def _sentences(text: str) -> list[str]:
    return [sentence for sentence in _BOUNDARY.split(text.strip()) if sentence]


def _asks(sentence: str) -> bool:
    return bool("?" in sentence or _ASKING.search(sentence)) and not _PLEASANTRY.search(sentence)


def core(text: str, vocabulary: Vocabulary) -> str:
    """The asking sentence that names the most, and the nearest sentences that name what it leaves out."""
    text = plain(_MARKUP.sub(" ", text))
    if len(text) <= CORE:
        return " ".join(text.split())
    lines = [" ".join(sentence.split())[-CORE:] for sentence in _sentences(text)] or [""]
    named = [{_side(m.concept.kind): m.concept for m in vocabulary.find(line)} for line in lines]
    places = range(len(lines))
    main = max(places, key=lambda i: (_asks(lines[i]), len(named[i].keys() - {"who"}), "?" in lines[i], i))
    chosen, sides = {main}, set(named[main])
    repeats = Counter(line.get("problem") for line in named)

    def claim(place: int, side: str) -> tuple[int, int]:
        return repeats[named[place][side]] if side == "problem" else 0, -abs(place - main)

    for side in ("treatment", "problem", "who"):
        offering = [place for place in places if side in named[place]]
        wanted = side != "treatment" or _POINTER.search(lines[main])
        if side not in sides and offering and wanted:
            best = max(offering, key=lambda place: claim(place, side))
            chosen.add(best)
            sides |= set(named[best])
    if main and len(chosen) == 1 and not {"treatment", "problem"} <= sides:
        chosen.add(main - 1)
    return " ".join(lines[place] for place in sorted(chosen))[-2 * CORE :]


def _side(kind: str) -> str:
    return {"drug": "treatment", "procedure": "treatment", "population": "who"}.get(kind, "problem")


def split_questions(text: str) -> list[str]:
    """Two or three questions that can each stand alone; otherwise the whole message."""
    lines = _sentences(text)
    asking = [place for place, line in enumerate(lines) if _asks(line)]
    whole = [
        p for p in asking if len(stems(lines[p])) >= 2 and (_ASKING.search(lines[p]) or " for " in lines[p])
    ]
    if not 2 <= len(whole) <= 3 or whole != asking:
        return [text]
    if any(_POINTER.search(lines[place]) for place in whole[1:]) and len(text) > CORE:
        return [text]
    starts = [0, *(place + 1 for place in whole[:-1])]
    return [" ".join(lines[start : end + 1]) for start, end in zip(starts, whole, strict=True)]
