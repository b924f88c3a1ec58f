"""Bytes as text."""

import logging
import re
import unicodedata
from typing import IO

from retrieval.formats.limits import WHOLE_BYTES, whole

logging.getLogger("bs4.dammit").setLevel(logging.CRITICAL)  # it warns of every empty file

# Normalising takes quadratic time in a run of accents, so a run is cut at 30, as Unicode's stream-safe form does.
_MARKS = re.compile(r"([^\0-\xff\w\s]{30})")


def decode(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if not text.isascii():
        text = "".join(unicodedata.normalize("NFC", piece) for piece in _MARKS.split(text))
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").replace("\xa0", " ")


def read_text(file: IO[bytes], limit: int = WHOLE_BYTES) -> str:
    return decode(whole(file, limit))
