"""`evibot ask`: one question, or a batch."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from retrieval.errors import EvibotError

if TYPE_CHECKING:
    from bot.app import Evibot

FILE = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("question", required=False)
@click.argument("more", nargs=-1, metavar="")
@click.option(
    "--role", default="consumer", show_default=True, help="consumer, student, clinician or your own."
)
@click.option("--patient", help="Who it is for, in words.")
@click.option("--patient-file", type=FILE, help="A note, a FHIR R4 bundle or a C-CDA document.")
@click.option(
    "--from", "articles", type=FILE, metavar="FILE...", multiple=True, help="Use only these articles."
)
@click.option("--json", "as_data", is_flag=True, help="Print the answer as JSON.")
@click.option(
    "--batch", type=click.File("rb"), help="JSON questions, one a line; prints one JSON answer a line."
)
@click.pass_obj
def ask(app: "Evibot", batch: BinaryIO | None, as_data: bool, **asked: Any) -> None:
    """Answer a question.

    \b
    evibot ask "Does aspirin prevent pre-eclampsia?" --role clinician
    evibot ask "What helps?" --from one.pdf two.ris --patient "80 years old, on warfarin"
    """
    if (batch is None) == (asked["question"] is None):
        raise click.UsageError("Give either a question or --batch FILE.")
    if batch:
        _answer_batch(app, batch)
        return
    from rich.console import Console
    from rich.markdown import Markdown

    from bot.render import as_json, markdown

    answer = app.answer(_query(app, **asked))
    if as_data:
        click.echo(json.dumps(as_json(answer)))
    elif sys.stdout.isatty():
        Console().print(Markdown(markdown(answer), hyperlinks=False))
    else:
        click.echo(markdown(answer))
    sys.exit(answer.status == "error")


def _query(
    app: "Evibot",
    question: str,
    more: tuple[str, ...],
    role: str,
    patient: str | None,
    patient_file: Path | None,
    articles: tuple[Path, ...],
) -> Any:
    from bot.commands.importing import printable
    from bot.requests import own_articles
    from retrieval.formats import read
    from summarizer.patient import combine, describe
    from summarizer.patient.records import MAX_BYTES
    from summarizer.query import Query

    known = None
    if patient_file:
        with patient_file.open("rb") as file:
            known = app.read_patient(file.read(MAX_BYTES + 1))
    known = combine(known, app.read_patient(patient)) if patient else known
    if known is not None:
        lead = "About the patient, I understood: " if known else ""
        click.echo(lead + printable(describe(known)), err=True)
    if not articles:
        return Query(" ".join([question, *more]), role, known)
    documents, skipped = own_articles(entry for path in (*articles, *map(Path, more)) for entry in read(path))
    for line in skipped:
        click.echo(line, err=True)
    return Query(question, role, known, documents)


def _answer_batch(app: "Evibot", batch: BinaryIO) -> None:
    from bot.render import as_json
    from bot.requests import BATCH_LINE_BYTES, parse_line, parse_query
    from retrieval.formats.jsonl import lines
    from summarizer.answer import Answer

    app.models.prepare()  # a missing model is no fault of one line's
    for number, line in enumerate(lines(batch, BATCH_LINE_BYTES), 1):
        if line and not line.strip():
            continue
        row = None
        try:
            row = parse_line(line)
            answer = app.answer(parse_query(row, app))
        except (ValueError, RecursionError) as error:
            answer = Answer("error", f"Line {number} is not JSON: {error}")
        except EvibotError as error:
            answer = Answer("error", f"Line {number}: {error}")
        click.echo(json.dumps({"id": row.get("id") if isinstance(row, dict) else None} | as_json(answer)))
