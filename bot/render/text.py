"""An answer as Markdown, in which text from users and abstracts stays text."""

import re
from collections.abc import Iterator

from bot.safety import UNCHECKED
from summarizer.answer import Answer, Part, Source, Statement
from summarizer.replies import say

_MARKUP = re.compile(r"[\\`*_\[\]|~]|<(?=\S)|&(?=#?\w+;)|^[-+>#=]|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+")


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", _CONTROL.sub(" ", text).strip())


def markdown(answer: Answer) -> str:
    return "\n\n".join(filter(None, _paragraphs(answer)))


def _paragraphs(answer: Answer) -> Iterator[str]:
    if not answer.parts:
        yield "\n\n".join(map(escape, answer.summary.splitlines()))
    else:
        yield answer.headline and f"**{escape(answer.headline)}**"
    if UNCHECKED in answer.notes:  # beside the verdict that it qualifies
        yield f"*{escape(UNCHECKED)}*"
    for part in answer.parts:
        yield from _part(part, answer)
    elsewhere = [
        f"- {escape(harm.text)} *({escape(item.reason)})* {_source(item.source)}"
        for item in answer.set_aside
        for harm in item.harms
    ]
    if elsewhere:
        yield "\n".join([f"**{say('harms_elsewhere')}**", *elsewhere])
    if answer.set_aside:
        aside = (f"- {_source(item.source)}: {escape(item.reason)}" for item in answer.set_aside)
        yield "\n".join([f"**{say('set_aside')}**", *aside])
    if answer.related:
        yield "\n".join([f"**{say('related')}**", *(f"- {_source(source)}" for source in answer.related)])
    if answer.sources:
        listed = (f"{number}. {_source(source)}" for number, source in enumerate(answer.sources, 1))
        yield "\n".join([f"**{say('sources')}**", *listed])
    yield " ".join(escape(note) for note in answer.notes if note != UNCHECKED)


def _part(part: Part, answer: Answer) -> Iterator[str]:
    heading = f"**{escape(part.heading)}**" if part.heading else ""
    yield ": ".join(filter(None, [heading, escape(part.standing)]))
    main = [s for s in part.statements if s.purpose in ("evidence", "background")]
    numbered = part.grade is not None
    yield "\n".join(f"{f'{n}.' if numbered else '-'} {_statement(s, answer)}" for n, s in enumerate(main, 1))
    for purpose in ("disagreement", "harm"):
        if lines := [f"- {_statement(s, answer)}" for s in part.statements if s.purpose == purpose]:
            yield "\n".join([f"*{escape(answer.headings[purpose])}:*", *lines])


def _statement(statement: Statement, answer: Answer) -> str:
    marks = "".join(f"\\[{n}\\]" for n in sorted({answer.source_index(c) + 1 for c in statement.citations}))
    return " ".join(
        filter(
            None, [escape(statement.text), statement.context and f"*({escape(statement.context)})*", marks]
        )
    )


def _source(source: Source) -> str:
    record = source.record
    name = f"[{escape(source.label)}]({record.link})" if record.link else escape(source.label)
    details = [source.design, record.year, record.digest and say("digest")]
    return f"{name} ({', '.join(str(detail) for detail in details if detail)})"
