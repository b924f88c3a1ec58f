"""The `evibot` command."""

import sys
from importlib import import_module

import click

from retrieval.errors import EvibotError

# Each command's module in bot/commands.
COMMANDS = {
    "ask": "ask",
    "attention": "attention",
    "backup": "backup",
    "chat": "dialogue",
    "dialogue": "dialogue",
    "evaluate": "evaluate",
    "library": "library",
    "move": "move",
    "restore": "backup",
    "roles": "roles",
    "serve": "serve",
    "train": "train",
    "vocabulary": "vocabulary",
}


class Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, context: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        return getattr(import_module(f"bot.commands.{COMMANDS[name]}"), name) if name in COMMANDS else None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="evibot")
@click.pass_context
def evibot(context: click.Context) -> None:
    """Answers to health questions from the medical literature, graded and cited.

    EVIBOT_HOME names the folder that holds the library and all other state.
    """
    from bot.app import Evibot

    context.obj = context.obj or Evibot(report=lambda message: click.echo(message, err=True))


def _import_nltk_alone() -> None:
    """nltk takes a second longer to import where it finds these, for parts that evibot does not use."""
    hidden = [name for name in ("scipy", "sklearn") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    import_module("nltk")
    for name in hidden:
        del sys.modules[name]


def main() -> None:
    sys.setswitchinterval(0.0005)  # a model's thread needs the interpreter only briefly, but at once
    _import_nltk_alone()
    try:
        evibot()
    except EvibotError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.strerror}: {error.filename}" if error.filename else f"Error: {error}")
