"""For each line of input, fork a real server with no models, and print its pid and address. Imports are paid once."""

import asyncio
import os
import sys

from bot.app import Evibot
from bot.settings import load_settings
from bot.web.server import listening
from bot.web.services import Services


async def serve(home):
    async with listening(Services(Evibot(load_settings(home=home))), "127.0.0.1", 0) as url:
        print(os.getpid(), url, flush=True)
        await asyncio.sleep(60)


if __name__ == "__main__":
    while sys.stdin.readline():
        if not os.fork():
            asyncio.run(serve(sys.argv[1]))
            os._exit(0)
        os.wait()
