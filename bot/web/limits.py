"""Who the client is, and how often it may ask."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.web.errors import Refusal
from bot.web.services import SERVICES

Address = IPv4Address | IPv6Address
Networks = Iterable[IPv4Network | IPv6Network]
MAX_CLIENTS = 100_000


def within(address: Address, networks: Networks) -> bool:
    return any(address in network for network in networks)


def client_address(peer: str, forwarded: str, proxies: Networks) -> Address:
    """The nearest hop that is not a trusted proxy. Anything further left is the client's own claim."""
    client = _address(peer) or IPv4Address(0)
    for hop in reversed(forwarded.split(",")):
        if not within(client, proxies) or (earlier := _address(hop)) is None:
            break
        client = earlier
    return client


def _address(text: str) -> Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def client(request: web.Request) -> Address:
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
    return client_address(request.remote or "", forwarded, request.app[SERVICES].settings.trusted_proxies)


def _subscriber(address: Address) -> bytes:
    return address.packed[:8]  # one IPv6 subscriber has a whole /64


class RateLimiter:
    """A token bucket for each client, which holds a minute's requests."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._size, self._clock = per_minute, clock
        self._buckets: OrderedDict[bytes, tuple[float, float]] = OrderedDict()  # tokens, and when

    def wait(self, address: Address) -> int:
        """Take a token and return 0, or return the seconds until there is one."""
        key, now = _subscriber(address), self._clock()
        tokens, then = self._buckets.pop(key, (self._size, now))
        tokens = min(self._size, tokens + (now - then) * self._size / 60)
        self._buckets[key] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > MAX_CLIENTS:
            self._buckets.popitem(last=False)
        return 0 if tokens >= 1 else math.ceil((1 - tokens) * 60 / self._size)


LIMITER = web.AppKey("limiter", RateLimiter)


async def _wait(request: web.Request) -> int:
    """This server's own limit comes first: it spares the shared database a flood, and holds while that is down."""
    address, member = client(request), request.app[SERVICES].member
    if not (seconds := request.app[LIMITER].wait(address)) and member:
        return await member.briefly(lambda: member.buckets.wait(_subscriber(address))) or 0
    return seconds


@web.middleware
async def check_rate(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.method not in ("GET", "HEAD") and (seconds := await _wait(request)):
        raise Refusal(429, "Too many requests from this address. Please wait a moment.", seconds)
    return await handler(request)
