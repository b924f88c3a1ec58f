"""`evibot backup` and `evibot restore`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bot.app import Evibot


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.pass_obj
def backup(app: "Evibot", file: Path) -> None:
    """Save the databases, roles and settings in FILE. The server may keep running.

    Example: evibot backup monday.zip
    """
    from bot.backup import back_up_all

    click.echo(f"Saved {', '.join(back_up_all(app.settings, file))} in {file}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.pass_obj
def restore(app: "Evibot", file: Path) -> None:
    """Go back to the backup in FILE, after saving the present state. The server may keep running.

    Example: evibot restore monday.zip
    """
    from bot import backup

    settings = app.settings.home / backup.SETTINGS
    before = settings.exists() and settings.read_bytes()
    previous = backup.restore(app, file)
    click.echo(f"Restored {file}." + (f" What it replaced is in {previous}." if previous else ""))
    if before != (settings.exists() and settings.read_bytes()):
        click.echo(f"{settings} has changed. A running server must be restarted to use those settings.")
