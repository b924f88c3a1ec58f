"""What a study set out to compare, in whom, and its size."""

import re
from functools import lru_cache

from retrieval.abstracts import aim
from retrieval.records import Record
from retrieval.text import plain
from retrieval.vocabulary import Vocabulary
from summarizer.findings.model import Study
from summarizer.findings.size import search_year, size
from summarizer.findings.standalone import abbreviations, spelt_out
from summarizer.findings.words import capitalised, search, small, unbracketed

_OPENING = (
    r"^(?:(?:an?|the) )?(?:(?:[\w,-]+ ){0,6}?(?:effects?|efficacy|effectiveness|safety|impact|comparison"
    r"|evaluation|trial|study|use|role|influence) (?:of|comparing) (?:an? |the )?){0,2}"
)
_PURPOSE = (
    r"(?:(?:the )?(?:\w+ )?(?:treatment|prevention|management|prophylaxis|diagnosis|detection|relief)"
    r"(?: (?:and|or) \w+)? of |(?:treat|prevent|manag|reduc|improv|diagnos|detect|promot|increas|reliev)"
    r"(?:ing|e)?(?: (?:and|or) \w+)? )"
)
_JOINT = (
    rf" (?:(?:for|in|to) {_PURPOSE}|for |in (?!addition|combination|vitro|situ|compar)|on |among |"
    r"(?=after |during |following ))"
)
_WHO = r"(?:^|\b(?:in|for|among|of) )((?:(?!in |for |of )[\w-]+ ){0,3}<people>\b(?![-']).*)"


@lru_cache(maxsize=256)
def scope(record: Record, vocabulary: Vocabulary) -> Study:
    """The study without its findings."""
    short = abbreviations(record)
    topics = [_topic(spelt_out(line[:400], short), vocabulary) for line in (plain(record.title), aim(record))]
    intervention, comparator, problem, population = (
        next(filter(None, f), "") for f in zip(*topics, strict=True)
    )
    if topics[0][0] and topics[1][0] and not topics[0][1]:  # the aim's comparator may be the title's subject
        comparator = "" if small(comparator) in small(intervention) else comparator
    participants, studies = size(record)
    return Study(
        (),
        population,
        capitalised(intervention),
        comparator,
        problem,
        participants,
        studies,
        searched=record.searched or search_year(record),
    )


def _topic(line: str, vocabulary: Vocabulary) -> tuple[str, str, str, str]:
    """Intervention, comparator, problem and population, from "A versus B for C in D"."""
    line = re.split(r": |\. |; | - ", unbracketed(line))[0].rstrip(".?")
    opening = search(_OPENING, line)
    line = re.sub(r",? (?:was|were) compared", " compared", line[opening.end() if opening else 0 :])
    line = re.sub(r"^[Cc]omparison between (.+?) and ", r"\1 versus ", line)
    if verb := search(r" (?:reduce|decrease|improve|increase|prevent)s ", line):
        line = f"{line[: verb.start()]} for {line[verb.end() :]}"
    joint = search(_JOINT, line)
    arms, rest = (line[: joint.start()], line[joint.end() :]) if joint else (line, "")
    against = search(r",? <against> ", arms)
    first, second = (arms[: against.start()], arms[against.end() :]) if against else (arms, "")
    if not against and (later := search(r",? <against> ([^,]*)", rest)):
        rest, second = rest[: later.start()], re.split(" (?:in|for|on) ", rest[slice(*later.span(1))])[0]
    if len(first.split()) == 1 and len(second.split()) > 1 and search(r"^<modifier>$", first):
        first = f"{first} {second.split(' ', 1)[1]}"  # "open versus keyhole repair"
    who = search(_WHO, rest)
    population = (
        re.split(
            r",(?! \w+ (?:and|or) )|(?<!not) on | up to | to (?!\d)| in terms of ", rest[who.start(1) :]
        )[0]
        if who
        else ""
    )
    problem = (rest[: who.start()] if who else rest).partition(", and ")[0]
    if not problem and (having := search(r" with ", population)):
        problem = population[having.end() :]
    if not (joint or against) or _is_illness(first, vocabulary) or search(r"^<anything>$", first):
        first = second = ""
    return _heading(first), _heading(second), _heading(problem), _heading(population, 16)


def _is_illness(phrase: str, vocabulary: Vocabulary) -> bool:
    return any(concept.kind == "disease" for concept in vocabulary.lookup(phrase)[:1])


def _heading(phrase: str, longest: int = 11) -> str:
    phrase = phrase.strip(" ,")
    clause = (
        r"^(?:to|of|and|if|whether|among|others|does|do|is|how|what|after|during|following)\b|\b"
        r"(?:is|are|was|were|can|could|would|has|reduces|improves|prevents|increases|affects|reduce"
        r"|improve|effective|evidence|review|study|trial|efficacy|effectiveness|safety)\b"
    )
    return "" if len(phrase.split()) > longest or search(clause, phrase) else phrase
