"""What a reader is given for one case, by the bot or by search alone, in the form that is measured."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.evaluation.cases import LABELS
from retrieval.abstracts import sentences
from retrieval.records import Record
from summarizer.answer import Answer, Citation


@dataclass(frozen=True)
class Output:
    status: str
    summary: str = ""  # the opening, or the error
    prose: str = ""  # the opening and the findings, each once
    labels: Mapping[str, str] = field(default_factory=dict)
    citations: tuple[Citation, ...] = ()
    given: tuple[Record, ...] = ()  # the abstracts that it stands in for

    @property
    def failed(self) -> bool:
        return self.status == "error"

    @property
    def records(self) -> tuple[Record, ...]:
        return tuple({citation.record.key: citation.record for citation in self.citations}.values())

    @property
    def sentences(self) -> tuple[str, ...]:
        """Each sentence that is quoted, whole or in part, once."""
        quoted = (
            sentence.text
            for citation in self.citations
            for sentence in sentences(citation.record)
            if sentence.start < citation.end and citation.start < sentence.end
        )
        return tuple(dict.fromkeys(quoted))

    def label(self, name: str) -> str:
        """Where there is no label, the reason."""
        return self.labels.get(name) or ("none" if self.status == "answered" else self.status)


def of_answer(answer: Answer, documents: Sequence[Record] | None) -> Output:
    return Output(
        answer.status,
        answer.summary,
        " ".join([answer.headline, *(statement.text for statement in answer.statements)]).strip(),
        {name: label for name in LABELS if (label := getattr(answer, name))},
        tuple(citation for statement in answer.statements for citation in statement.citations),
        tuple(documents or (source.record for source in answer.sources)),
    )


def of_search(found: Sequence[Record]) -> Output:
    records = tuple(record for record in dict.fromkeys(found) if record.text)
    text = "\n".join(record.text for record in records)
    citations = tuple(Citation(record, 0, len(record.text)) for record in records)
    return Output("answered" if records else "no_evidence", text, text, {}, citations, records)
