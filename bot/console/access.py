"""The console's token. It is read at each request, so changing or deleting its file acts at once."""

import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from bot.settings import Settings
from bot.shared.decisions import TOKEN_FILE
from bot.web.errors import Refusal
from bot.web.services import SERVICES

SHORTEST = 20  # characters


def token_file(settings: Settings) -> Path:
    return settings.home / TOKEN_FILE


def make_token(settings: Settings) -> None:
    def private(path: str, flags: int) -> int:
        return os.open(path, flags, 0o600)

    if settings.console:
        with suppress(FileExistsError), open(token_file(settings), "x", opener=private) as file:
            file.write(secrets.token_urlsafe(32) + "\n")


def token(request: web.Request) -> bytes:
    settings = request.app[SERVICES].settings
    with suppress(FileNotFoundError):
        if settings.console and len(held := token_file(settings).read_bytes().strip()) >= SHORTEST:
            return held
    raise Refusal(404, f"The console is off. It needs a token of at least {SHORTEST} characters.")


def check(request: web.Request) -> None:
    given = request.headers.get("Authorization", "").encode(errors="replace")
    if not hmac.compare_digest(given, b"Bearer " + token(request)):
        raise Refusal(403, "That is not the console's token.")
