"""Make Rasa 3.6 importable on a current Python, without TensorFlow, and silent. Import this before Rasa."""

import importlib
import importlib.abc
import importlib.machinery
import logging
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import Any

import jsonschema
import numpy
import packaging.version
import structlog

CHANNELS = "facebook hangouts slack socketio telegram twilio twilio_voice webexteams"
UNUSED_PARTS = {
    "rasa.core.policies.ted_policy",
    "rasa.core.policies.unexpected_intent_policy",
    "rasa.nlu.classifiers.diet_classifier",
    "rasa.nlu.featurizers.dense_featurizer.convert_featurizer",
    "rasa.nlu.featurizers.dense_featurizer.lm_featurizer",
    "rasa.nlu.selectors.response_selector",
    "rasa.utils.tensorflow.callback",
    "rasa.utils.tensorflow.data_generator",
    *(f"rasa.core.channels.{channel}" for channel in CHANNELS.split()),
}
# Rasa imports these for its servers, remote stores, reminders, shell, plots and telemetry.
UNUSED_LIBRARIES = {
    *("aiormq", "apscheduler", "boto3", "jwt", "matplotlib", "prompt_toolkit", "pymongo", "pytz"),
    *("questionary", "randomname", "requests", "sanic", "terminaltables"),
}
USED_PARTS = (
    "rasa.core.agent",
    "rasa.core.actions.forms",
    "rasa.core.actions.two_stage_fallback",
    "rasa.engine.recipes.default_components",
    "rasa_sdk.executor",
    "skops.io",
)


class Placeholder(ModuleType):
    """A module in which every name is an empty class."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (), {"name": staticmethod(lambda: name)})  # Rasa asks each channel its name


class PlaceholderFinder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name == "torch":  # skops imports every part of scikit-learn, and one of them would load it
            raise ModuleNotFoundError(name=name)
        if name in UNUSED_PARTS or name.partition(".")[0] in UNUSED_LIBRARIES - set(_really_loaded()):
            return importlib.machinery.ModuleSpec(name, self, is_package=True)
        return None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return Placeholder(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def _really_loaded() -> list[str]:
    return [name for name in UNUSED_LIBRARIES if type(sys.modules.get(name)) is ModuleType]


@contextmanager
def placeholders() -> Iterator[None]:
    """Stand in for what is unused while Rasa is imported. Afterwards, other code finds the real libraries."""
    finder = PlaceholderFinder()
    sys.meta_path.insert(0, finder)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        sys.meta_path.remove(finder)
        for name, module in list(sys.modules.items()):
            if type(module) is Placeholder and name not in UNUSED_PARTS:
                del sys.modules[name]


def _silence() -> None:
    """Rasa logs whole messages at every level, and reports to its makers unless told not to."""
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    for name in ("rasa", "rasa_sdk"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        logging.getLogger(name).propagate = False
        logging.getLogger(name).addHandler(logging.NullHandler())
    warnings.filterwarnings("ignore", module=r"rasa(_sdk)?\.")
    structlog.configure(
        processors=[],
        wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL),
        logger_factory=structlog.ReturnLoggerFactory(),
    )


def _restore_removed_names() -> None:
    vars(numpy).setdefault("VisibleDeprecationWarning", numpy.exceptions.VisibleDeprecationWarning)
    vars(packaging.version).setdefault("LegacyVersion", type("LegacyVersion", (), {}))


def _check_action_results_quickly() -> None:
    """Rasa checks the schema itself anew after every action, which takes longer than the rest of a turn."""
    action: Any = importlib.import_module("rasa.core.actions.action").RemoteAction
    validator = jsonschema.Draft202012Validator(action.action_response_format_spec())
    action._validate_action_result = staticmethod(validator.validate)


_silence()
_restore_removed_names()
with placeholders():
    for part in USED_PARTS:
        importlib.import_module(part)
_check_action_results_quickly()
