"""`evibot library`: bring evidence in, and see what is there."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.commands import fetching
from bot.commands.importing import bring_in, describe, printable
from retrieval import formats
from retrieval.errors import EvibotError
from retrieval.formats import identifiers
from retrieval.library.stats import stats as count

if TYPE_CHECKING:
    from bot.app import Evibot

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group(commands=fetching.COMMANDS)
def library() -> None:
    """Add, fetch, list and remove the evidence that answers rest on."""


@library.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--ray", "address", metavar="ADDRESS", help="Spread the work over the Ray cluster at HOST:PORT."
)
@click.pass_obj
def add(app: "Evibot", paths: tuple[Path, ...], address: str | None) -> None:
    """Import files, folders or zips. Run it again to resume an import that was stopped.

    Example: evibot library add search.ris articles/
    """
    if address is None:
        tally = bring_in(app, (entry for path in paths for entry in formats.read(path)))
    else:
        from retrieval.cluster import connect

        with connect(address, app.models) as cluster:
            tally = bring_in(app, cluster.read(paths), cluster.prepare)
    tally.report()
    if tally.reasons and not tally.counts:
        raise EvibotError("Nothing could be imported.")


@library.command("list")
@click.argument("words", nargs=-1)
@click.option("--limit", type=click.IntRange(1, 10**9), default=50, show_default=True, help="Most to list.")
@click.option("--digests", is_flag=True, help="List the starter digests instead.")
@json_option
@click.pass_obj
def list_records(app: "Evibot", words: tuple[str, ...], limit: int, digests: bool, as_json: bool) -> None:
    """List the records that contain all the WORDS, last added first.

    Example: evibot library list aspirin pregnancy
    """
    records = app.library.containing(words, digests, limit)
    if as_json:
        shown = ("key", "pmid", "doi", "url", "title", "year", "journal", "publication_types")
        click.echo(json.dumps([{name: getattr(record, name) for name in shown} for record in records]))
        return
    for record in records:
        click.echo(describe(record))
    if not records:
        click.echo("No records match." if words else "No records yet. See: evibot library --help", err=True)


@library.command()
@click.argument("names", nargs=-1, required=True, metavar="IDENTIFIER...")
@click.pass_obj
def remove(app: "Evibot", names: tuple[str, ...]) -> None:
    """Remove records by PMID, DOI, URL, or the key that `list` shows.

    Example: evibot library remove 31684684
    """
    wanted = {name: identifiers.names(printable(name)) for name in names}
    if unknown := [name for name, keys in wanted.items() if not app.library.store.named(keys)]:
        raise EvibotError(f"Not in the library: {printable(', '.join(unknown))}. Nothing was removed.")
    for record in app.library.remove(key for keys in wanted.values() for key in keys):
        click.echo(f"Removed {describe(record)}")


@library.command()
@json_option
@click.pass_obj
def stats(app: "Evibot", as_json: bool) -> None:
    """Show how big and how current the library is."""
    figures = asdict(count(app.library.store)) | {"home": str(app.settings.home)}
    if as_json:
        click.echo(json.dumps(figures))
        return
    for name, value in figures.items():
        click.echo(f"{name.replace('_', ' ').capitalize():18}{'-' if value is None else value}")
