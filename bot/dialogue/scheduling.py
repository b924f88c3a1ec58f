"""Run Rasa's graph with the same nodes and results, and less of the work around them.

Rasa has dask plan the graph anew for the message and for each prediction, and holds every rule against the
conversation each time. Both are the same from turn to turn.
"""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from bot.dialogue.agent import Agent
from bot.dialogue.nlu import Resources

MOST_STATES = 4096
State = Mapping[str, Mapping[str, Any]]  # Rasa's: the previous action, the intent, the slots and the form


class InOrder:
    """Stands in for the dask runner whose nodes it takes."""

    def __init__(self, runner: Any) -> None:
        self.nodes = runner._instantiated_nodes
        self._needs = {name: tuple(node.needs.values()) for name, node in runner._graph_schema.nodes.items()}

    def run(self, inputs: Mapping[str, Any], targets: Sequence[str]) -> dict[str, Any]:
        results = dict(inputs)
        return {target: self._result(target, results) for target in targets}

    def _result(self, name: str, results: dict[str, Any]) -> Any:
        if name not in results:
            given = [(need, self._result(need, results)) for need in self._needs[name]]
            _, results[name] = self.nodes[name](*given)
        return results[name]


def remember_matches(policy: Any) -> None:
    """Unless a rule names a user's exact words, they cannot matter, and so are kept out of the cache."""
    match, lookups = policy._get_possible_keys, {id(lookup): lookup for lookup in policy.lookup.values()}

    @lru_cache(MOST_STATES)
    def matching(lookup: int, states: tuple[Any, ...]) -> frozenset[str]:
        return frozenset(match(lookups[lookup], [{kind: dict(items) for kind, items in s} for s in states]))

    def possible_keys(lookup: Mapping[str, str], states: Sequence[State]) -> frozenset[str]:
        return matching(id(lookup), tuple(map(_without_words, states)))

    if '\\"text\\"' not in json.dumps(policy.lookup):
        policy._get_possible_keys = possible_keys


def _without_words(state: State) -> tuple[Any, ...]:
    return tuple(
        (kind, tuple(item for item in part.items() if item[0] != "text")) for kind, part in state.items()
    )


def sentence_rows(messages: Sequence[Any]) -> np.ndarray:
    """The classifier's input. Rasa's way there also joins each word's features, which it then drops."""

    def row(message: Any) -> np.ndarray:
        whole = [part for part in message.features if (part.type, part.attribute) == ("sentence", "text")]
        counts = [part.features.toarray() for part in whole if part.is_sparse()]
        return np.hstack([*counts, *(part.features for part in whole if part.is_dense())])

    return np.vstack(list(map(row, messages)))


class QuickAgent(Agent):
    def __init__(self, model: Path, resources: Resources) -> None:
        super().__init__(model, resources)
        self._processor.graph_runner = runner = InOrder(self._processor.graph_runner)
        for component in (node._component for node in runner.nodes.values()):
            if type(component).__name__ == "RulePolicy":
                remember_matches(component)
            elif type(component).__name__ == "LogisticRegressionClassifier":
                component._create_X = sentence_rows
