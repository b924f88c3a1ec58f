"""A question with what its answer should be."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    ValidationError,
    model_validator,
)

from retrieval.errors import EvibotError
from retrieval.formats import identifiers
from retrieval.formats.markup import one_line
from retrieval.records import Record
from summarizer.answer import Direction, Effect, Grade, Verdict

LABELS = ("effect", "verdict", "direction", "grade")


def _listed(value: Any) -> Any:
    """One text may stand for a list of one, and a PMID may be a number."""
    items = value if isinstance(value, list | tuple) else [value]
    return [str(item) if type(item) in (int, float) else item for item in items]


def _worded(text: str) -> str:
    if not any(character.isalnum() for character in text):
        raise ValueError("has a text with no words")
    return text


def _source(text: str) -> str:
    """As `Record.identifiers` has it. A link to PubMed or to a DOI stands for that PMID or DOI."""
    if not (identifiers.pmid(text) or identifiers.doi(text) or identifiers.url(text)):
        raise ValueError(f"has {text[:80]!r}, which is not a PMID, a DOI or an address")
    return identifiers.names(text)[0]


Texts = Annotated[tuple[Annotated[str, AfterValidator(_worded)], ...], BeforeValidator(_listed)]
Sources = Annotated[tuple[Annotated[str, AfterValidator(_source)], ...], BeforeValidator(_listed)]


class Expected(BaseModel):
    """What is left out is not measured."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    effect: Effect | None = None
    verdict: Verdict | None = None
    direction: Literal[Direction, "no_evidence"] | None = None
    grade: Grade | None = None
    declined: StrictBool | None = None
    urgent: StrictBool | None = None
    sources: Sources = ()
    sentences: Texts = Field((), validation_alias=AliasChoices("sentences", "evidence"))
    summaries: Texts = ()
    kind: Literal["off_topic", "near_miss", "invented"] | None = None  # of a question to decline
    certainty: str | None = None  # a review's own rating, which is not scored

    @property
    def labels(self) -> dict[str, str]:
        return {name: label for name in LABELS if (label := getattr(self, name))}

    @property
    def unanswerable(self) -> bool:
        return bool(self.declined or self.kind or self.direction == "no_evidence")

    @property
    def answerable(self) -> bool:
        content = set(self.labels.values()) - {"no_evidence"} or self.sources or self.sentences
        return bool(content or self.summaries or self.declined is False)

    @model_validator(mode="after")
    def _possible(self) -> "Expected":
        if self.answerable + self.unanswerable + bool(self.urgent) > 1:
            raise ValueError("must ask for only one of an answer, a refusal and emergency advice")
        return self


@dataclass(frozen=True)
class Case:
    place: str  # "cases.jsonl:12"
    row: Mapping[str, Any] = field(default_factory=dict)  # a question of the batch contract
    expected: Expected = field(default_factory=Expected)
    documents: tuple[Record, ...] | None = None  # already read, in place of the row's
    error: str = ""  # why it cannot be run

    def shown(self, name: str) -> str:
        """A field of the question, fit to print."""
        return "" if self.row.get(name) is None else one_line(str(self.row[name]))


@dataclass(frozen=True)
class Cases:
    name: str
    cases: tuple[Case, ...]
    notes: tuple[str, ...] = ()  # what a reader of the figures must know


def parse_case(place: str, row: Any, documents: tuple[Record, ...] | None = None) -> Case:
    """A row that is wrong is still a case, with its error."""
    if not isinstance(row, dict):
        return Case(place, error="A case must be a JSON object, on a line of its own.")
    try:
        return Case(place, row, _expected(row.get("expect")), documents)
    except EvibotError as error:
        return Case(place, row, error=str(error))


def _expected(given: Any) -> Expected:
    if not isinstance(given, dict):
        raise EvibotError('The field "expect" must be there, and must be an object such as {"grade": "A"}.')
    try:
        expected = Expected.model_validate({k: v for k, v in given.items() if v not in (None, "")})
    except ValidationError as error:
        raise EvibotError(_problem(error.errors()[0])) from error
    if not (expected.answerable or expected.unanswerable or expected.urgent is not None):
        raise EvibotError('"expect" holds nothing to measure.')
    return expected


def _problem(problem: Mapping[str, Any]) -> str:
    name = ".".join(["expect", *map(str, problem["loc"][:1])])[:80]
    if problem["type"] == "extra_forbidden":
        if (given := problem["loc"][0]) == "evidence":
            return 'Give "expect.sentences" or "expect.evidence", not both.'
        close = get_close_matches(given.lower(), Expected.model_fields, 1)
        return f'"{name}" is not known. Use {" or ".join(close) or ", ".join(Expected.model_fields)}.'
    cause = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return f'"{name}" {cause}.'
