"""Requests that only someone's own clinician can settle."""

from bot.safety.patterns import pattern
from bot.safety.reading import normalise
from domain_data import load_yaml
from summarizer.answer import Topic
from summarizer.patient import Patient
from summarizer.question.model import EFFECT_KINDS

UNCHECKED = load_yaml("safety/advice.yml")["unchecked"]


def cautions(text: str) -> tuple[str, ...]:
    """Who can decide, for a request for a diagnosis, a personal dose, or leave to change a medicine."""
    words = normalise(text)
    return tuple(
        request["note"]
        for request in load_yaml("safety/cautions.yml").values()
        if any(pattern(source).search(words) for source in request["patterns"])
    )


def unchecked(patient: Patient | None, topic: Topic) -> tuple[str, ...]:
    """A verdict on a treatment must not pass for a check against this patient's medicines and allergies."""
    others = patient and (patient.allergies or set(patient.medicines) - set(topic.interventions))
    treating = topic.interventions or topic.kind in EFFECT_KINDS
    return (UNCHECKED,) if others and treating else ()
