"""The first lines of an answer: the verdict, in the role's words."""

import re
from collections.abc import Sequence

from domain_data import load_yaml
from retrieval.abstracts import subject
from retrieval.design import design
from retrieval.terms import Coverage
from retrieval.vocabulary import Vocabulary
from retrieval.vocabulary.concepts import TREATMENTS, term_key
from summarizer.answer import Direction, Verdict
from summarizer.merging import Block
from summarizer.options import is_umbrella
from summarizer.question import Question
from summarizer.replies import say
from summarizer.roles import Role
from summarizer.wording import Writer

LONGEST_NAME = 60


def outcome_key(block: Block, question: Question) -> str:
    """The effect, where "no benefit" to a question about harm means that no harm was found."""
    return "safe" if block.effect == "no_benefit" and question.kind == "harm" else str(block.effect)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_a_sentence(name: str) -> str:
    return name[:1].lower() + name[1:] if name[1:2].islower() else name


class Opening:
    def __init__(self, question: Question, role: Role, writer: Writer, vocabulary: Vocabulary) -> None:
        self._question, self._wording, self._writer, self._vocabulary = (
            question,
            role.wording,
            writer,
            vocabulary,
        )

    def of(
        self,
        blocks: Sequence[Block],
        verdict: Verdict | None,
        direction: Direction | None,
        own_articles: bool,
    ) -> str:
        question, block = self._question, blocks[0]
        if bench := design(block.lead.reading.record).excluded:
            return say("bench", design=bench)
        if question.form == "direction":
            one, other = (
                " or ".join(t.text for t in question.need.terms(f)) for f in ("intervention", "comparator")
            )
            return say(str(direction), one=one or say("this_treatment"), other=other or say("the_control"))
        if question.form == "open" and question.kind != "harm":
            return self._options(blocks) if question.about_effect else self._wording["findings"]
        if block.effect is None:
            return (
                say(verdict)
                if verdict and question.form == "yes_no" and own_articles
                else self._wording["findings"]
            )
        if block.lead.reading.study.studies == 0 and block.effect == "uncertain":
            return self._wording["no_studies"]
        return self._verdict(block, verdict)

    def _verdict(self, block: Block, verdict: Verdict | None) -> str:
        key = outcome_key(block, self._question)
        treatment = self._name("intervention", block) or say("this_treatment")
        other = self._name("comparator", block) if key != "safe" else ""
        lines = [
            self._wording[f"{key}_against" if other else key].format(treatment=treatment, comparator=other)
        ]
        if verdict and verdict == self._literal(key) and not block.contested:
            lines.insert(0, say(verdict))
        if block.contested:
            lines.append(self._wording["disagreement"].format(treatment=treatment))
        return " ".join(map(capital, lines))

    def _literal(self, key: str) -> str | None:
        """The yes or no that this effect plainly means. The opening says it only if the reader agrees."""
        question, rules = self._question, load_yaml("language/questions.yml")
        if question.form != "yes_no" or re.search(rules["deciding"], question.text, re.I):
            return None
        asks_if_safe = re.search(rules["safe"], question.text, re.I)
        if question.kind != "harm":  # that it works, or does not, says nothing of whether it is safe
            return (
                None
                if asks_if_safe and key != "harm"
                else {"benefit": "yes", "no_benefit": "no", "harm": "no"}.get(key)
            )
        return {"harm": "no" if asks_if_safe else "yes", "safe": None if asks_if_safe else "no"}.get(key)

    def _options(self, blocks: Sequence[Block]) -> str:
        helping = [
            b.option.name
            for b in blocks
            if b.effect == "benefit" and b.option.concepts and len(b.option.name) <= LONGEST_NAME
        ]
        names = [self._writer.name(in_a_sentence(heading)) for heading in helping[:4]]
        if not names:
            return self._wording["options" if len(blocks) > 1 else "findings"]
        listed = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
        return capital(self._wording["benefit"].format(treatment=listed))

    def _name(self, facet: str, block: Block) -> str:
        """The vocabulary's name for what was asked about, only as far as the deciding study is about it."""
        reading = block.lead.reading
        said = (finding.text for finding in reading.findings if finding.stance == block.lead.finding.stance)
        studied = Coverage(" ".join([f"{subject(reading.record)}.", *said]), self._vocabulary)
        asked = [concept for concept in self._question.need.concepts(facet) if concept.kind in TREATMENTS]
        exact = [concept.name for concept in asked if studied.of_concept(concept) == 1]
        broader = [name for c in asked for name in c.parents if self._vocabulary.get(name) in studied.named]
        own = in_a_sentence(reading.study.intervention) if facet == "intervention" else ""
        if (
            len(own) > LONGEST_NAME
            or is_umbrella(reading.study, self._vocabulary)
            or self._question.need.terms("comparator")
        ):
            own = ""
        # The title's own form of a name has the right number: "antibiotics", but "aspirin".
        forms = {
            term_key(m.text): in_a_sentence(m.text) for m in self._vocabulary.find(subject(reading.record))
        }
        names = [
            forms.get(term_key(name), name) if name.islower() else name for name in exact[:2] or broader[:1]
        ]
        return self._writer.name(" or ".join(names) or own)
