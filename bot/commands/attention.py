"""`evibot attention`: what the pointer-generator looked at as it wrote."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.commands.ask import FILE
from retrieval.errors import EvibotError

if TYPE_CHECKING:
    from bot.app import Evibot


@click.command()
@click.argument("question")
@click.argument("more", nargs=-1, type=FILE, metavar="")
@click.option(
    "--from", "articles", type=FILE, metavar="FILE...", multiple=True, required=True, help="The articles."
)
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), required=True, help="The page to write."
)
@click.pass_obj
def attention(
    app: "Evibot", question: str, more: tuple[Path, ...], articles: tuple[Path, ...], out: Path
) -> None:
    """Show which source words each word of a generated summary attended to or copied.

    \b
    evibot attention "How does it work?" --from one.pdf two.ris --out view.html
    """
    from bot.requests import own_articles
    from retrieval.formats import read
    from summarizer.explaining import Explainer
    from summarizer.pointer.view import attention_page

    if out.exists() and any(map(out.samefile, (*articles, *more))):
        raise EvibotError(f"{out} is one of the articles. Give --out another name.")
    records, skipped = own_articles(entry for path in (*articles, *more) for entry in read(path))
    for line in skipped:
        click.echo(line, err=True)
    explainer = Explainer(app.models, "pointer", app.settings.pointer_weights)
    question = question.encode(errors="replace").decode()
    offered, _ = explainer.ranked(question, records, 1)
    draft = explainer.pointer.draft(question, offered, app.vocabulary)
    if not draft.sentences:
        raise EvibotError("The articles have no sentence of a length that the pointer-generator can read.")
    out.write_text(attention_page(question, offered, draft), encoding="utf-8")
    passed = sum(not sentence.refusal for sentence in draft.sentences)
    click.echo(f"Wrote {out}. Sentences that passed the check: {passed} of {len(draft.sentences)}.")
