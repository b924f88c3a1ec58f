"""`evibot train`: a pointer-generator from the owner's own pairs."""

import sys
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from retrieval.errors import EvibotError

if TYPE_CHECKING:
    from bot.app import Evibot
    from summarizer.pointer.pairs import Pair
    from summarizer.pointer.training import Run

COUNT = click.IntRange(min=1)


@click.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the weights, the checkpoint and the loss plot.",
)
@click.option(
    "--from-library", type=COUNT, metavar="N", help="Add up to N pairs from the library's abstracts."
)
@click.option("--epochs", type=COUNT, default=2, show_default=True, help="Passes over the pairs.")
@click.option("--batch", type=COUNT, default=6, show_default=True, help="Pairs in each step.")
@click.option("--seed", default=0, show_default=True)
@click.option("--cpu", is_flag=True, help="Do not use a GPU, even if there is one.")
@click.pass_obj
def train(
    app: "Evibot",
    file: Path | None,
    out: Path,
    from_library: int | None,
    cpu: bool,
    epochs: int,
    batch: int,
    seed: int,
) -> None:
    """Train the pointer-generator summariser.

    Each line of FILE is {"question": "…", "source": "…", "summary": "…"}. Stop with Ctrl+C whenever you
    like: the same command carries on from its last checkpoint.
    """
    if not (file or from_library):
        raise click.UsageError("Give a file of pairs, --from-library N, or both.")
    pairs = _pairs(app, file, from_library)
    import torch

    from summarizer.pointer.shelf import base_model
    from summarizer.pointer.training import PLOT, Recipe, Run

    device = "cuda" if torch.cuda.is_available() and not cpu else "cpu"
    run = Run(base_model(app.settings.model_folder), pairs, out, Recipe(epochs, batch, seed), device)
    where = "GPU" if device == "cuda" else "CPU"
    app.report(f"Training on {len(run.taught):,} pairs, with {len(run.held)} held out, on the {where}.")
    if unused := len(pairs) - len(run.taught) - len(run.held):
        app.report(f"Left out {unused:,} of the pairs, whose every sentence is too long to read.")
    if run.done:
        app.report(f"Carrying on from step {run.done:,} of {len(run.steps):,}.")
    weights = _finish(run)
    losses = list(run.history.held.values())
    click.echo(f"The held-out loss went from {losses[0]:.2f} to {losses[-1]:.2f}: see {out / PLOT}")
    click.echo(f"To use it, set EVIBOT_SUMMARIZER=pointer and EVIBOT_POINTER_WEIGHTS={weights.resolve()}")


def _pairs(app: "Evibot", file: Path | None, from_library: int | None) -> list["Pair"]:
    from summarizer.pointer.pairs import library_pairs, read_pairs

    pairs = read_pairs(file) if file else []
    if from_library:
        records = (record for batch in app.library.store.batches(0, 500) for record in batch.values())
        if not (made := list(islice(library_pairs(records), from_library))):
            raise EvibotError("The library has no abstract with results and a conclusion. Import some first.")
        pairs += made
    return pairs


def _finish(run: "Run") -> Path:
    from bot.commands.importing import meter

    try:
        with meter() as shown:
            return run.finish(lambda done: shown.show("Training steps", done, len(run.steps)))
    except KeyboardInterrupt:
        click.echo("Stopped. The same command carries on from the last checkpoint.", err=True)
        sys.exit(130)
