"""The manual keeps up with the settings and the commands."""

import re
import tomllib
from pathlib import Path

import click

from bot.cli import evibot
from bot.settings import Settings

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {path.name: path.read_text("utf-8") for path in DOCS.glob("*.md")}


def commands(group, prefix="evibot"):
    for name in group.list_commands(None):
        whole, command = f"{prefix} {name}", group.get_command(None, name)
        yield from commands(command, whole) if isinstance(command, click.Group) else [whole]


def test_the_settings_page_lists_every_setting_and_no_other():
    assert set(re.findall(r"^\| `(\w+)` \|", PAGES["settings.md"], re.M)) == set(Settings.model_fields)


def test_the_defaults_on_the_settings_page_are_the_real_ones():
    stated = re.findall(r"^\| `(\w+)` \| `([^`]+)` \|", PAGES["settings.md"], re.M)
    assert stated
    assert Settings(**tomllib.loads("\n".join(map(" = ".join, stated)))) == Settings()


def test_every_command_is_in_the_docs():
    manual = "\n".join(PAGES.values())
    assert [name for name in commands(evibot) if not re.search(rf"{name}(?![\w-])", manual)] == []
