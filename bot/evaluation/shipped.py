"""The cases that come with evibot, and the library that their labels hold for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import Evibot
from bot.evaluation.cases import Cases, parse_case
from domain_data import load_yaml
from retrieval.library import starter

NOTE = (
    "These cases are model-labelled, and were answered from the starter library alone. Its digests are "
    "plainer than real abstracts, so your own cases may score lower."
)


def shipped_cases() -> Cases:
    records = {record.doi or record.url: record for record in starter.digests()}
    cases = []
    for number, row in enumerate(load_yaml("evaluation/starter.yml"), 1):
        documents = tuple(records[name] for name in row["documents"]) if "documents" in row else None
        cases.append(parse_case(f"case {number}", row | {"documents": None}, documents))
    return Cases("the starter set", tuple(cases), (NOTE,))


@contextmanager
def on_starter_library(app: Evibot) -> Iterator[Evibot]:
    """The owner's settings in an empty home: an imported abstract replaces the digest that a label quotes."""
    with TemporaryDirectory(prefix="evibot-", ignore_cleanup_errors=True) as home:
        yield Evibot(app.settings.model_copy(update={"home": Path(home), "database_url": None}), app.report)
