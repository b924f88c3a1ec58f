"""`evibot move`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from retrieval.errors import EvibotError

if TYPE_CHECKING:
    from bot.app import Evibot

SHOWN = {
    "votes": "Votes",
    "choices": "Chosen preferences",
    "shares": "Shared answers",
    "answers": "Daily counts",
    "posts": "Forum posts",
    "note": "Notes",
    "role": "Roles",
    "block": "Blocked identifiers",
}


@click.command()
@click.option("--replace", is_flag=True, help="Discard what the database holds, even if it is in use.")
@click.pass_obj
def move(app: "Evibot", replace: bool) -> None:
    """Copy this home's votes and other state to the PostgreSQL in database_url.

    Stop the server first. The home's files stay, and running it again adds nothing twice.
    """
    from bot.backup import snapshots
    from bot.shared import connect, moving

    if not (server := connect(app.settings)):
        raise EvibotError("Set database_url to the PostgreSQL to move to. See docs/servers.md.")
    with TemporaryDirectory() as folder:
        copies = snapshots(app.settings.home, moving.FILES, Path(folder))
        counts = moving.move(app.settings, copies, server, replace)
    if counts is None:
        return click.echo("This home has been moved already. Nothing was changed.")
    for name, title in SHOWN.items():
        click.echo(f"{title}: {counts.get(name, 0):,}")
    click.echo("Moved. Start the servers with the same database_url.")
