"""Loaded once by the fork server, so that each process forked from it starts an import at once."""

import os

from bot import cli
from bot.app import Evibot
from bot.commands import library  # noqa: F401
from bot.settings import load_settings
from retrieval.models import Encoder, Models
from retrieval.models.shelf import ENCODER_TOKENS

os.environ["TOKENIZERS_PARALLELISM"] = "false"  # no thread outlives a fork, so none is started
settings = load_settings()
Evibot.models = models = Models(settings.cache, folder=settings.model_folder)
models.prepare()
models.encoder = Encoder(settings.cache / models.encoder_spec.id, ENCODER_TOKENS, threads=1)
models.encoder.encode(["warm"])
main = cli.main
