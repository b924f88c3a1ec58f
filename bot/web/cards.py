"""A reply as the chat page draws it. The page gets data and text, never HTML."""

from dataclasses import asdict
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from bot.app import Evibot
from bot.console.notes import WORDING as REVIEW
from bot.dialogue import Reply
from bot.feedback import answer_id
from bot.render import as_json, markdown
from bot.render.data import Json
from bot.render.export import bibtex, ris
from bot.safety import UNCHECKED
from summarizer.answer import Answer, Source

_MARKDOWN = MarkdownIt("zero").enable(["blockquote", "emphasis", "escape", "link", "list"])


def public(answer: Answer) -> Json:
    """The answer, with the id that a vote names."""
    return as_json(answer) | {"answer_id": answer_id(answer)}


def card(reply: Reply, bot: Evibot) -> Json:
    """`prose` is whatever the reply says beside its answer."""
    answer = reply.answer
    prose = reply.text.removesuffix(markdown(answer)) if answer else reply.text
    return {
        "text": reply.text,
        "prose": _tree(SyntaxTreeNode(_MARKDOWN.parse(prose))),
        "buttons": [asdict(button) for button in reply.buttons],
        "answer": answer and _in_full(answer, bot),
    }


def _in_full(answer: Answer, bot: Evibot) -> Json:
    role = bot.roles.get(answer.role)
    sources = (*answer.sources, *answer.related, *(item.source for item in answer.set_aside))
    return public(answer) | {
        "reader": role and {"title": role.title, "language": role.language},
        "reviews": [note for note in answer.notes if note.startswith(REVIEW.partition("{")[0])],
        "warning": UNCHECKED if UNCHECKED in answer.notes else None,
        "articles": {source.record.key: _article(source) for source in sources},
    }


def _article(source: Source) -> Json:
    sections = [asdict(section) for section in source.record.sections]
    return {"sections": sections, "ris": ris(source), "bibtex": bibtex(source)}


def _tree(parent: SyntaxTreeNode) -> list[Any]:
    nodes: list[Any] = []
    for node in parent.children:
        if node.type == "inline" or node.hidden:
            nodes += _tree(node)
        elif node.is_nested:
            nodes.append({"tag": node.tag, "href": node.attrs.get("href"), "children": _tree(node)})
        else:
            nodes.append(" " if node.type == "softbreak" else node.content)
    return nodes
