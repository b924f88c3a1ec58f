"""`evibot evaluate`: measure the bot on cases with known answers."""

import json
import sys
from contextlib import nullcontext
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from bot.app import Evibot
    from bot.evaluation.cases import Cases


@click.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--html",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write a report that lists the misses.",
)
@click.option("--json", "as_data", is_flag=True, help="Print the figures and the misses as JSON.")
@click.option(
    "--summarizer",
    "methods",
    type=click.Choice(["centroid", "bert", "pointer"]),
    multiple=True,
    default=["centroid", "bert"],
    show_default=True,
    help="Compare this one with your setting. Give it again for another.",
)
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Run only the first N cases.")
@click.pass_obj
def evaluate(
    app: "Evibot", file: Path | None, html: Path | None, as_data: bool, methods: Any, limit: int | None
) -> None:
    """Measure the bot on cases with known answers.

    FILE has the lines of `evibot ask --batch`, each with an "expect" field, or is the Clinical Inquiries
    corpus's XML. With no FILE, a small model-labelled set runs on the starter library.

    \b
    evibot evaluate
    evibot evaluate cases.jsonl --html report.html
    """
    from bot.evaluation.display import page, print_report
    from bot.evaluation.files import read_cases
    from bot.evaluation.report import build_report
    from bot.evaluation.running import run
    from bot.evaluation.shipped import on_starter_library, shipped_cases

    if html:
        _check_target(html)
    cases = _first(read_cases(file) if file else shipped_cases(), limit)
    with nullcontext(app) if file else on_starter_library(app) as bot:
        _ = bot.summarizer  # a missing model is no fault of one case's
        with click.progressbar(cases.cases, label="Answering", show_pos=True, file=sys.stderr) as waiting:
            report = build_report(bot, cases, [run(bot, case, methods) for case in waiting])
    if as_data:
        click.echo(json.dumps(asdict(report)))
    else:
        print_report(report)
    if html:
        html.write_text(page(report), "utf-8")
        click.echo(f"\nWrote {click.format_filename(html)}", err=True)
    elif report.misses and not as_data:
        click.echo("\nTo see each miss, add --html report.html", err=True)
    sys.exit(1 if report.errors else 0)


def _check_target(html: Path) -> None:
    """Before a long run, and so that `--html cases.jsonl` cannot write over the cases."""
    if html.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("the report's name must end in .html", param_hint="--html")
    if not html.parent.is_dir():
        raise click.BadParameter(f"there is no folder {html.parent}", param_hint="--html")


def _first(cases: "Cases", limit: int | None) -> "Cases":
    if limit is None or limit >= len(cases.cases):
        return cases
    note = f"Only the first {limit:,} of {len(cases.cases):,} cases were run."
    return replace(cases, cases=cases.cases[:limit], notes=(note, *cases.notes))
