"""Trials mostly leave pregnant women out, so a study of adults does not speak for them."""

import re
from collections.abc import Callable
from dataclasses import replace

from retrieval.records import Record
from retrieval.terms import Need, Term
from retrieval.vocabulary import Vocabulary
from summarizer.gathering import Gathered
from summarizer.patient import Patient
from summarizer.patient.populations import studied
from summarizer.question import Question
from summarizer.replies import say

_PREGNANCY = re.compile(r"(?<!non.)\bpregnan", re.I)


def concerns(patient: Patient | None, question: Question) -> bool:
    pregnant = patient and (patient.pregnant or "pregnancy" in patient.groups)
    return bool(pregnant) and question.about_effect and question.form != "direction"


def own_studies_first(
    found: Gathered, question: Question, search: Callable[[Question], Gathered], vocabulary: Vocabulary
) -> Gathered:
    """Studies of pregnant women decide a verdict alone, and lead a list of options. Their lack is said."""

    def of_pregnancy(gathered: Gathered) -> tuple[Record, ...]:
        return tuple(record for record in gathered.records if studied(record, vocabulary).pregnant)

    own = of_pregnancy(found)
    if not own and not question.group:
        own = of_pregnancy(search(_in_pregnancy(question, vocabulary)))
    general = tuple(record for record in found.records if record not in own)
    if not own:
        some = any(_PREGNANCY.search(record.text) for record in general)  # a review may have a trial of them
        return found if some else replace(found, caveat=say("none_in_pregnancy"))
    if question.form == "open":
        return replace(found, records=(*own, *general))
    return replace(
        found, records=own, set_aside=dict.fromkeys(general, say("not_in_pregnancy")) | found.set_aside
    )


def _in_pregnancy(question: Question, vocabulary: Vocabulary) -> Question:
    whom = (Term("pregnancy", vocabulary.lookup("pregnancy")[:1]),)
    need = Need(f"{question.text.rstrip('?. ')} in pregnancy?", {**question.need.facets, "population": whom})
    return replace(question, need=need)
