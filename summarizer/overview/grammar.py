"""The feature grammar. It loads with the first overview, because nltk is slow to import."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from nltk.featstruct import TYPE, substitute_bindings, unify
from nltk.grammar import FeatStructNonterminal, FeatureGrammar

from domain_data import FOLDER
from summarizer.overview.rules import RULES


@cache
def template(**features: str) -> str:
    goal = FeatStructNonterminal("S")
    goal.update(features)
    return " ".join(_expand(goal))


def _expand(symbol: Any) -> Iterator[str]:
    if isinstance(symbol, str):
        yield symbol
        return
    for production in _grammar().productions(lhs=symbol):
        if _clash(production.lhs(), symbol):
            continue
        bindings: dict[Any, Any] = {}
        if unify(production.lhs(), symbol, bindings, rename_vars=False) is not None:
            for child in production.rhs():
                yield from _expand(child if isinstance(child, str) else substitute_bindings(child, bindings))
            return
    raise ValueError(f"The grammar has no rule for {symbol[TYPE]} with {dict(symbol)}")


def _clash(one: Any, other: Any) -> bool:
    """Whether a feature has two values. `unify` finds that too, but only after copying both structures."""
    pairs = ((value, other.get(name)) for name, value in one.items())
    return any(
        isinstance(first, str) and isinstance(second, str) and first != second for first, second in pairs
    )


@cache
def _grammar() -> FeatureGrammar:
    lexicon = [
        f"V[verb={verb}, {features}] -> '{word}'"
        for verb, (third, past) in RULES["verbs"].items()
        for features, word in (
            ("form=base", verb),
            ("form=present, number=singular", third),
            ("form=present, number=plural", verb),
            ("form=past", past),
            ("form=participle", past),
        )
    ]
    return FeatureGrammar.fromstring(
        "\n".join([(FOLDER / "overview/grammar.fcfg").read_text("utf-8"), *lexicon])
    )
