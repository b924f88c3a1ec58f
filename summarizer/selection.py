"""Which of a block's findings are shown. Only the number of justifications depends on the reader."""

import re
from dataclasses import dataclass

from retrieval.vocabulary import Vocabulary
from summarizer import centroid
from summarizer.answer import Purpose
from summarizer.findings import Finding, Study
from summarizer.findings.statistics import without_statistics
from summarizer.merging import Block
from summarizer.options import about_another, is_umbrella, treatments
from summarizer.question import Question
from summarizer.reader.reading import Reading
from summarizer.wording import difficulty

MOST_HARMS = 3
SAME_FINDING = 0.55  # the cosine at which findings with one stance are stated once
ANSWERS_WEIGHT = 3.0  # the reader's belief that a sentence answers, beside MEAD's own features
BEARS_ON_IT = 0.04
TOO_HARD = 11  # the school grade above which a lone justification does more to baffle than to justify
EASE_WEIGHT = 0.12  # for each school grade of a sentence, where the reader wants plain language
_OUTDONE = re.compile(r"(?:more|less) effective|superior|inferior|better than")
_TROUBLES = ("disease", "finding")


@dataclass(frozen=True)
class Shown:
    finding: Finding
    study: Study
    purpose: Purpose
    repeats: tuple[Finding, ...] = ()  # the same finding in other articles


def select(block: Block, question: Question, count: int, plain: bool, vocabulary: Vocabulary) -> list[Shown]:
    """The deciding finding and its justifications, each other study's finding, any dissent, and the harms."""
    lead = block.lead
    # Where the verdict is itself a harm, so are its justifications, and no reader may be shown fewer.
    warns = _is_harm(lead.finding) and question.about_effect
    count = 2 if warns else count
    chosen = [lead.finding, *_justifications(block, question, count - 1, plain, vocabulary)]
    if (
        plain
        and not warns
        and len(chosen) == count == 2
        and _too_hard(chosen[1], lead.reading.study, vocabulary)
    ):
        chosen.pop()
    others = [(held.finding, held.reading.study) for held in block.others]
    shown = _without_repeats([*((finding, lead.reading.study) for finding in chosen), *others])
    shown += [Shown(held.finding, held.reading.study, "disagreement") for held in block.dissenting]
    said = {finding.citation for item in shown for finding in (item.finding, *item.repeats)}
    return shown + [harm for harm in harms(block, question, vocabulary) if harm.finding.citation not in said]


def _justifications(
    block: Block, question: Question, count: int, plain: bool, vocabulary: Vocabulary
) -> list[Finding]:
    """Findings on the very outcome asked about; and for a reader who wants more than one, on others."""
    reading, deciding = block.lead.reading, block.lead.finding
    offered = [
        finding
        for finding in reading.study.findings
        if finding != deciding
        and not finding.subgroup
        and (count > 1 or reading.chance(finding) > BEARS_ON_IT)
        if (finding.stance and _is_harm(finding) == _is_harm(deciding)) or not question.about_effect
        if finding.relation != "other" or reading.chance(finding) > BEARS_ON_IT
        if not about_another(finding, block.option.concepts, vocabulary)
    ]
    items = [
        centroid.Item(
            f.text, _position(f, reading), _merit(f, reading) + plain * _ease(f, reading.study, vocabulary)
        )
        for f in offered
    ]
    said = [deciding.text] if deciding.part == "results" else []  # a result may put figures on a conclusion
    return [offered[place] for place in centroid.select(items, question.text, count, said)]


def _too_hard(finding: Finding, study: Study, vocabulary: Vocabulary) -> bool:
    bare_ratio = re.search(r"\b(?:RR|OR|HR) \d", without_statistics(finding.text))
    return bool(bare_ratio) or difficulty(finding, study, vocabulary) > TOO_HARD


def _ease(finding: Finding, study: Study, vocabulary: Vocabulary) -> float:
    return -EASE_WEIGHT * difficulty(finding, study, vocabulary)


def _position(finding: Finding, reading: Reading) -> float:
    """Authors put their main result, and their main conclusion, first."""
    fellows = [other for other in reading.study.findings if other.part == finding.part and other.stance]
    return 1 - fellows.index(finding) / len(fellows) if finding in fellows else 0.0


def _merit(finding: Finding, reading: Reading) -> float:
    absolute = finding.risk or finding.difference
    return ANSWERS_WEIGHT * reading.chance(finding) + 0.5 * bool(finding.estimates) + 0.5 * bool(absolute)


def _without_repeats(findings: list[tuple[Finding, Study]]) -> list[Shown]:
    space = centroid.Space(finding.text for finding, _ in findings)
    shown: list[Shown] = []
    for finding, study in findings:
        for place, item in enumerate(shown):
            same = (item.finding.stance, item.finding.direction) == (finding.stance, finding.direction)
            close = (
                centroid.cosine(space.vector(item.finding.text), space.vector(finding.text)) > SAME_FINDING
            )
            if same and close and item.study is not study:
                shown[place] = Shown(item.finding, item.study, "evidence", (*item.repeats, finding))
                break
        else:
            shown.append(Shown(finding, study, "evidence"))
    return shown


def _is_harm(finding: Finding) -> bool:
    return finding.stance in ("harm", "safe") or finding.relation == "harm"


def _only_outdone(finding: Finding, vocabulary: Vocabulary) -> bool:
    """That another treatment works better is no harm."""
    return (
        finding.relation != "harm"
        and len(treatments(finding.text, vocabulary)) > 1
        and bool(_OUTDONE.search(finding.text))
    )


def harms(block: Block, question: Question, vocabulary: Vocabulary) -> list[Shown]:
    """Harms that any of the block's studies found; failing those, what the lead says of safety."""
    if not question.about_effect or question.form == "direction":
        return []
    found = [
        Shown(finding, held.reading.study, "harm")
        for held in block.positions
        for finding in held.reading.study.findings
        if _is_harm(finding)
        and (finding.stance or finding.estimates)
        and (finding.stance == "harm" or held is block.lead)
        if finding.relation == "harm" or finding in held.reading.findings  # the rules alone misread too many
        if block.option.concepts or not block.option.name or not is_umbrella(held.reading.study, vocabulary)
        if not about_another(finding, block.option.concepts, vocabulary)
        and not _only_outdone(finding, vocabulary)
    ]
    real = [item for item in found if item.finding.stance in ("harm", "mixed", None)]
    offered = real if real or block.option.name else found
    items = [
        centroid.Item(
            item.finding.text,
            float(item.finding.part == "conclusion"),
            2.0 * (item.study is block.lead.reading.study)
            + (item.finding.relation == "harm")
            + _ease(item.finding, item.study, vocabulary) / 2,
        )
        for item in offered
    ]
    chosen: list[Shown] = []
    told = {concept.name for concept in question.need.concepts("problem")}
    for place in centroid.select(items, question.text, 2 * MOST_HARMS):
        named = {m.concept.name for m in vocabulary.find(items[place].text) if m.concept.kind in _TROUBLES}
        if not chosen or (real and named - told - {"side effect"}):  # each further one must name a new harm
            chosen.append(offered[place])
            told |= named
    return chosen[:MOST_HARMS]
