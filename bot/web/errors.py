"""Every failure leaves as JSON that names its cause."""

import logging
import traceback

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.dialogue import Busy
from bot.shared import Unavailable
from retrieval.errors import EvibotError

BUSY_SECONDS = 5

log = logging.getLogger(__name__)


class Refusal(Exception):
    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after


@web.middleware
async def as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        waiting = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {}
        return _error(refusal.status, str(refusal), waiting)
    except (Busy, Unavailable) as error:
        return _error(503, str(error), {"Retry-After": str(BUSY_SECONDS)})
    except EvibotError as error:
        return _error(400, str(error))
    except web.HTTPMethodNotAllowed as error:
        allowed = ", ".join(sorted(error.allowed_methods))
        return _error(405, f"This address takes {allowed}.", {"Allow": allowed})
    except web.HTTPNotFound:
        return _error(404, "There is nothing at this address. /openapi.json lists the API.")
    except web.HTTPError as error:
        return _error(error.status, f"{error.reason}.")
    except web.HTTPException:  # a redirect
        raise
    except Exception as error:  # its message may hold the user's words, so only its place is logged
        log.error(
            "%s in a request\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        )
        return _error(500, "Something went wrong on the server. Please try again.")


def _error(status: int, message: str, headers: dict[str, str] | None = None) -> web.Response:
    return web.json_response({"status": "error", "error": message}, status=status, headers=headers)
