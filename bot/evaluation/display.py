"""A report for people: tables in a terminal, or one page that needs no other file."""

import io
import sys
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from rich import box
from rich.console import Console
from rich.table import Column, Table

from bot.evaluation.intervals import Interval
from bot.evaluation.report import Comparison, Report

CAVEAT = "The interval of a mean is too narrow where n is under about 20."
_HERE = Path(__file__).parent


def number(value: float, sign: str = "") -> str:
    return f"{value:{sign}z.1f}"


def bounds(interval: Interval) -> str:
    if interval.low is None or interval.high is None:
        return ""
    return f"{number(interval.low)} to {number(interval.high)}"


def tally(report: Report) -> str:
    counts = {"Cases": report.cases, "Misses": len(report.misses), "Errors": len(report.errors)}
    return (
        "".join(f"{name}: {count:,}. " for name, count in counts.items())
        + f"Summariser: {report.summarizer}."
    )


def page(report: Report) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    style = "".join(
        p.read_text("utf-8") for p in (_HERE.parent / "web/static/css/base.css", _HERE / "report.css")
    )
    template = environment.from_string((_HERE / "report.html").read_text("utf-8"))
    return template.render(
        report=report, style=style, number=number, bounds=bounds, tally=tally, caveat=CAVEAT
    )


def print_report(report: Report) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a case's id may hold what the terminal cannot show
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(f"Evaluation of {report.name}", style="bold")
    console.print("\n".join([tally(report), *report.notes]))
    figures = _table("Measure", "n", "Score", "95% interval")
    for figure in report.measures.values():
        figures.add_row(figure.title, str(figure.n), *_cells(figure.score, figure.unit))
    console.print("", figures)
    console.print(CAVEAT, style="dim")
    for name, rows in report.confusion.items():
        table = _table("Expected \\ got", *next(iter(rows.values())))
        for expected, counts in rows.items():
            table.add_row(expected, *map(str, counts.values()))
        console.print(f"\n{name.capitalize()}", table)
    for comparison in report.comparisons.values():
        console.print(f"\n{comparison.title}. Differences are from {comparison.arms[0]}.")
        console.print(_compared(comparison))
    if report.errors:
        console.print("\nErrors")
    for error in report.errors:
        console.print(
            f"{error.place}{f' ({error.id[:40]})' if error.id else ''}: {error.cause}", soft_wrap=True
        )


def _table(first: str, *others: str) -> Table:
    columns = (Column(name, justify="right", overflow="fold") for name in others)
    return Table(
        Column(first, overflow="fold"),
        *columns,
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )


def _cells(interval: Interval | None, unit: str = "", sign: str = "") -> tuple[str, str]:
    return (f"{number(interval.value, sign)}{unit:1}", bounds(interval)) if interval else ("", "")


def _compared(comparison: Comparison) -> Table:
    table = _table("Measure", "n", "Score", "95% interval", "Difference", "95% interval")
    for row in comparison.measures.values():
        table.add_row(row.title, str(row.n), style="bold")
        for arm, score in row.scores.items():
            table.add_row(
                f"  {arm}", "", *_cells(score, row.unit), *_cells(row.differences.get(arm), sign="+")
            )
    return table
