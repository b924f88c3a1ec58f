"""What is asked of the summariser, by any interface."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from retrieval.records import Record
from summarizer.patient.model import Patient

Step = Literal[-1, 0, 1]
Method = Literal["centroid", "bert", "pointer"]  # of writing an explanation


@dataclass(frozen=True)
class Style:
    """A reader's preferences, as steps from the role's template. They change presentation only."""

    length: Step = 0  # shorter, longer
    level: Step = 0  # plainer, more technical
    numbers: Step = 0  # fewer, more
    slots: tuple[str, ...] = ()  # overview slots to show first
    sources: Mapping[str, float] = field(default_factory=dict)  # Record.key -> liking; breaks ties


@dataclass(frozen=True)
class Query:
    text: str
    role: str = "consumer"
    patient: Patient | None = None
    documents: tuple[Record, ...] | None = None  # when given, the answer rests on these alone
    fetched: tuple[Record, ...] = ()  # from a live search: judged for relevance in place of the library
    style: Style = field(default_factory=Style)
    newest_first: bool = False
    summarizer: Method | None = None  # in place of the owner's setting
