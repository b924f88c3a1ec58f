"""What one study says to one question: the reader's view and the rules', put together."""

from dataclasses import dataclass, replace
from typing import cast

from retrieval.abstracts import sentences
from retrieval.models import Network
from retrieval.records import Record
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Citation
from summarizer.findings import Finding, Study
from summarizer.findings.model import Stance
from summarizer.reader.arms import marked_question
from summarizer.reader.passage import FULL, Passage, join, passage
from summarizer.reader.scores import Odds, Scores, likeliest
from summarizer.verify import quotable

RULE_BOOST = 1.5  # how much the rules' stance raises the reader's odds of the same one


@dataclass(frozen=True)
class Reading:
    record: Record
    study: Study  # its findings carry the combined stance
    findings: tuple[Finding, ...]  # those that the reader saw, the likeliest answer first
    answers: tuple[float, ...]  # for each of them, the chance that it answers the question
    stances: tuple[Odds, ...]
    effect: Odds
    verdict: Odds
    direction: Odds
    place: int  # among the hits, best first

    def chance(self, finding: Finding) -> float:
        return self.answers[self.findings.index(finding)] if finding in self.findings else 0.0


@dataclass(frozen=True)
class Begun:
    """A study that the reader is at work on."""

    record: Record
    shown: Passage
    scores: Scores
    conclusion: Scores | None  # a single study's yes or no is in its conclusion, so that is also read alone


def has_findings(record: Record) -> bool:
    """A record with none that can be quoted has no say in the verdict."""
    told = (s for s in sentences(record) if s.part in ("results", "conclusion"))
    return any(quotable(Citation(record, sentence.start, sentence.end)) for sentence in told)


def begin(
    question: str, record: Record, reader: Network, vocabulary: Vocabulary, budget: int, yes_or_no: bool
) -> Begun:
    shown = passage(question, record, vocabulary, budget)
    scores = Scores(reader, marked_question(question), shown.text)
    alone = join("", [sentence for sentence in shown.sentences if sentence.part == "conclusion"])
    again = (
        yes_or_no
        and budget == FULL
        and not record.edition
        and 0 < len(alone.sentences) < len(shown.sentences)
    )
    return Begun(record, shown, scores, Scores(reader, question, alone.text) if again else None)


def finish(begun: Begun, study: Study, place: int) -> Reading | None:
    """None where the reader saw none of the findings."""
    shown, scores, seen = begun.shown, begun.scores, []
    findings = {finding.citation.start: finding for finding in study.findings if quotable(finding.citation)}
    for sentence, span in zip(shown.sentences, shown.spans, strict=True):
        if (finding := findings.get(sentence.start)) and (odds := scores.span("stance", *span)):
            stance = likeliest(
                {name: p * (RULE_BOOST if name == finding.stance else 1) for name, p in odds.items()}
            )
            finding = replace(finding, stance=None if stance == "none" else cast(Stance, stance))
            findings[sentence.start] = finding
            seen.append((finding, scores.span("evidence", *span)["answers"], odds))
    if not seen:
        return None
    ordered, answers, stances = zip(*sorted(seen, key=lambda item: -item[1]), strict=True)
    study = replace(study, findings=tuple(findings.values()))
    effect, verdict, direction = (scores.whole(head) for head in ("effect", "verdict", "direction"))
    if begun.conclusion:
        again = begun.conclusion.whole("verdict")
        verdict = {name: 0.4 * chance + 0.6 * again[name] for name, chance in verdict.items()}
    return Reading(begun.record, study, ordered, answers, stances, effect, verdict, direction, place)
