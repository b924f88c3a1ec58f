"""PDF, by its text layer."""

import io
import logging
import re
import time
from collections.abc import Callable, Iterator
from typing import IO, Any

from pypdf import PdfReader, apply_configuration
from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError

from retrieval.errors import EvibotError
from retrieval.formats import limits, prose
from retrieval.formats.entries import Entry
from retrieval.formats.limits import ABSTRACT_CHARACTERS, PDF_PAGES, whole
from retrieval.formats.markup import one_line, raised

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its warnings quote the file

FRONT_PAGES = 5  # an abstract that ends within these spares the reading of the rest
_INTRICATE = "the PDF is too intricate or unpacks too far; save its text, or an export of its abstract"
_UNPACKERS = ("array_based_stream", "brotli", "lzw", "run_length", "zlib")
_CAPS: dict[str, Any] = {f"{name}_maximum_output_length": limits.PDF_STREAM_BYTES for name in _UNPACKERS}
_CAPS["stream_parsing_work_maximum_count"] = limits.PDF_PAGE_STEPS
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xad": ""})


def read(name: str, file: IO[bytes]) -> Iterator[Entry]:
    data = whole(file)
    try:
        with apply_configuration(**_CAPS):
            title, text = _contents(PdfReader(io.BytesIO(data)))
    except (EvibotError, MemoryError):
        raise
    except LimitReachedError as error:
        raise EvibotError(_INTRICATE) from error
    except (FileNotDecryptedError, DependencyError) as error:
        raise EvibotError("the PDF is locked with a password") from error
    except Exception as error:  # pypdf raises errors of every built-in kind on damaged files
        raise EvibotError("the PDF is damaged or cut off") from error
    if not text.strip():
        raise EvibotError("the PDF has no text, only pictures of it; run it through OCR first")
    real_title = len(title.split()) > 3 and not re.search(r"(?i)microsoft word|\.\w{3,4}$", title)
    yield prose.record(name, text, title if real_title else "")


def _contents(document: PdfReader) -> tuple[str, str]:
    if len(document.pages) > PDF_PAGES:
        raise EvibotError(f"the PDF has more than {PDF_PAGES} pages")
    text, deadline = "", time.thread_time() + limits.PDF_SECONDS

    def check_time(*_: object) -> None:
        """Pages and forms can draw the same content again and again, so no size bounds the work."""
        if time.thread_time() > deadline:
            raise EvibotError(_INTRICATE)

    for number, page in enumerate(document.pages):
        text += _page_text(page, check_time).translate(_LIGATURES) + "\n"
        check_time()
        if len(text) > ABSTRACT_CHARACTERS or (number < FRONT_PAGES and prose.is_settled(text)):
            break
    return one_line(str((document.metadata and document.metadata.title) or "")), text


def _page_text(page: Any, at_each_step: Callable[..., None]) -> str:
    """A PDF has no markup: a superscript is a short number in smaller type, set higher."""
    parts: list[str] = []
    size, height = 0.0, 0.0

    def visit(text: str, _: Any, matrix: list[float], font: Any, points: float) -> None:
        nonlocal size, height
        own_size, own_height = points * abs(matrix[3]), matrix[5]
        if (
            re.fullmatch(r"\s*[-−]?\d{1,3}\s*", text)
            and own_size < 0.85 * size
            and 0 < own_height - height < size
        ):
            parts[-1], text = parts[-1].rstrip(), raised(text.lstrip().replace("\n", " "))
        elif text.strip():
            size, height = own_size, own_height
        parts.extend([text] if text else [])

    page.extract_text(visitor_text=visit, visitor_operand_before=at_each_step)
    return "".join(parts)
