"""One spelling for each identifier. Each function gives None for text that is not one."""

import re
from urllib.parse import unquote

LONGEST_DOI = 600  # characters, with the address before it; the pattern takes quadratic time
_PMID = re.compile(
    r"(?:pmid:?\s*|https?://(?:pubmed\.ncbi\.nlm\.nih\.gov|(?:www\.)?ncbi\.nlm\.nih\.gov/pubmed)/)?"
    r"0*([1-9]\d{0,8})(?:\.0|/)?",
    re.I | re.A,
)
_DOI = re.compile(r"(?:doi:?\s*)?(?:(?:https?://)?[\w.-]*doi[.-]org[\w.:-]*/)?(10\.\d{4,9}/\S{1,300})", re.I)


def pmid(text: str) -> str | None:
    match = _PMID.fullmatch(text.strip())
    return match[1] if match else None


def doi(text: str) -> str | None:
    written = unquote(text.strip()).removesuffix(" [doi]")
    match = _DOI.fullmatch(written) if len(written) <= LONGEST_DOI else None
    return match[1].rstrip(".,;") if match else None


def pmcid(text: str) -> str | None:
    match = re.fullmatch(r"(?:PMC)?(\d{1,9})(?:\.\d+)?", text.strip(), re.I | re.A)
    return f"PMC{match[1]}" if match else None


def url(text: str) -> str | None:
    match = re.fullmatch(r"(https?://[^\s/?#]+)(\S{0,2000})", text.strip(), re.I)
    return match[1].lower() + match[2] if match else None


def year(text: str) -> int | None:
    """The first year in a date, however it is written."""
    match = re.search(r"(?<!\d)(1[6-9]\d\d|2[01]\d\d)(?:\d{4})?(?!\d)", text, re.A)
    return int(match[1]) if match else None


def names(text: str) -> list[str]:
    """The entries of `Record.identifiers` that a typed identifier could mean."""
    link = url(text.removeprefix("url:"))
    found = {"pmid": pmid(text), "doi": (doi(text) or "").lower(), "url": link}
    return [f"{kind}:{value}" for kind, value in found.items() if value] or [text]
