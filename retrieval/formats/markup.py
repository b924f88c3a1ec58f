"""Marked-up text as plain text that means the same: 10<sup>9</sup> is 10⁹, never 109."""

import html
import re
from typing import Any

from lxml import etree

_RAISED = dict(zip("0123456789+-−–‐=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁻⁼⁽⁾", strict=True))
_BLOCKS = ("p", "div", "br", "break", "li", "list-item", "ul", "ol", "tr", "title", "h1", "h2", "h3", "h4")
_INLINE = ("i", "b", "u", "em", "strong", "span", "a", "italic", "bold", "sc", "sub", "inf", "sup", "scp")
_UNSEEN = ("annotation", "annotation-xml", "object-id")
# Only known tags with well-formed attributes count, so that "p<a and b>c" stays as it is.
_TAG = re.compile(
    rf"""</?(?:jats:)?({"|".join(_BLOCKS + _INLINE)}|sec)(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'))*\s*/?>""",
    re.I,
)
_GAP = re.compile(r"[\0-\x1f\x7f][ \0-\x1f\x7f]*| [ \0-\x1f\x7f]+")
_SCRIPT = re.compile(r"<(?:jats:)?(sup|sub|inf)>((?:(?!</?su[bp]>).){0,80}?)</(?:jats:)?\1>", re.I)


def raised(text: str) -> str:
    core = text.strip()
    if all(character in _RAISED for character in core):
        return "".join(_RAISED.get(character, character) for character in text)
    if re.fullmatch(r"st|nd|rd|th|[^\w\s]", core):
        return text
    return f"^{text}" if core.isalpha() else f"^({core})" + text[len(text.rstrip()) :]


def lowered(before: str, text: str) -> str:
    """HbA1c and CO2 are written on the line, but two numbers must not join."""
    return f"_{text}" if before[-1:].isdigit() and text[:1].isdigit() else text


def tidy(text: str) -> str:
    """Single spaces, no empty lines and no control codes."""
    return "\n".join(filter(None, map(one_line, text.split("\n")))) if "\n" in text else one_line(text)


def one_line(text: str) -> str:
    if "  " in text or not text.isprintable():
        text = _GAP.sub(" ", text).encode(errors="replace").decode()
    return text.strip()


def from_html(text: str) -> str:
    """For a field of an export, which may hold tags and entities beside a bare "<"."""

    def script(match: re.Match[str]) -> str:
        inner = html.unescape(_TAG.sub("", match[2]))
        before = match.string[max(0, match.start() - 1) : match.start()]
        return raised(inner) if match[1].lower() == "sup" else lowered(before, inner)

    if "<" in text:
        text = _TAG.sub(lambda tag: "\n" * (tag[1].lower() in _BLOCKS), _SCRIPT.sub(script, text))
    if "&" in text:
        text = re.sub(r"&#?\w{1,30};", lambda entity: html.unescape(entity[0]), text)
    return tidy(text)


def from_xml(element: Any) -> str:
    return "" if element is None else tidy(_inside(element))


def _inside(element: Any) -> str:
    parts = [(element.text or "").replace("\n", " ")]
    if not len(element):
        return parts[0]
    for child in element:
        parts += [_written(child, parts[-1] or "".join(parts[-2:])), (child.tail or "").replace("\n", " ")]
    return "".join(parts)


def _written(node: Any, before: str) -> str:
    if not isinstance(node.tag, str):
        return html.unescape(node.text) if node.tag is etree.Entity else ""
    name = node.tag.rpartition("}")[2].rpartition(":")[2]
    if name in _UNSEEN:
        return ""
    if name == "alternatives" and len(node):  # one formula, written in several ways
        return _written(next(node.iter("{*}math"), node[0]), before)
    if name in ("msup", "msub", "msubsup", "mfrac") and len(node) > 1:
        return _formula(name, [_written(child, "").strip() for child in node])
    text = _inside(node)
    if name == "sup":
        return raised(text)
    if name == "sub":
        return lowered(before, text)
    if name == "msqrt":
        return f"√({text.strip()})"
    return f"\n{text}\n" if name in _BLOCKS else f"{text} " if name in ("td", "th", "label") else text


def _formula(name: str, parts: list[str]) -> str:
    if name == "mfrac":
        return "/".join(part if part.isalnum() else f"({part})" for part in parts)
    below = lowered(parts[0], parts[1]) if "sub" in name else ""
    return parts[0] + below + (raised(parts[-1]) if name.endswith("sup") else "")
