"""MeSH descriptors and supplementary concepts, from the National Library of Medicine's XML."""

import gzip
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from lxml import etree

from retrieval.errors import EvibotError
from retrieval.formats.xmlstream import elements
from retrieval.vocabulary.imported import Entry

DESCRIPTORS, SUPPLEMENT = "MeSH descriptors", "MeSH supplement"
# The first branch that a descriptor is under gives its kind. The other branches are not about health.
_BRANCHES = {
    "finding": ("C23",),
    "disease": ("C", "F03"),
    "drug": ("D01", "D02", "D03", "D04", "D06", "D09", "D10", "D20", "D27.505"),
    "procedure": ("E01", "E02", "E03", "E04", "E06", "F04.754"),
    "organism": ("B",),
}
_CLASSES = {"1": "drug", "2": "drug", "3": "disease", "4": "organism", "5": "population"}
_ACTIONS = "PharmacologicalActionList/*/DescriptorReferredTo/DescriptorUI"


def read(path: Path) -> Iterator[Entry]:
    descriptors: list[tuple[Entry, list[str]]] = []
    for record in _records(path):
        if record.tag == "SupplementalRecord":
            if kind := _CLASSES.get(record.get("SCRClass", "1")):
                yield _entry(record, SUPPLEMENT, "SupplementalRecord", kind)
            continue
        trees = _texts(record, "TreeNumberList/TreeNumber")
        if kind := _kind(trees, acts=record.find(_ACTIONS) is not None):
            descriptors.append((_entry(record, DESCRIPTORS, "Descriptor", kind), trees))
    owners: dict[str, list[Entry]] = defaultdict(list)
    for entry, trees in descriptors:
        for tree in trees:
            owners[tree].append(entry)
    for entry, trees in descriptors:
        above = [parent.id for tree in trees for parent in owners.get(tree.rpartition(".")[0], ())]
        yield replace(entry, parents=(*above, *entry.parents))


def _records(path: Path) -> Iterator[Any]:
    found = False
    try:
        with path.open("rb") as raw:
            file = gzip.open(raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw  # noqa: SIM115
            for record in elements(file, "DescriptorRecord", "SupplementalRecord"):
                found = True
                yield record
    except (EvibotError, OSError, EOFError, zlib.error) as error:
        raise EvibotError(f"{path} could not be read as MeSH XML: {error}") from error
    if not found:
        raise EvibotError(f"{path} has no MeSH descriptors or supplementary concepts.")


def _texts(record: Any, path: str) -> list[str]:
    return [" ".join(node.text.split()) for node in _finder(path)(record) if node.text]


@cache
def _finder(path: str) -> etree.XPath:
    return etree.XPath(path)


def _kind(trees: list[str], acts: bool) -> str | None:
    kinds = {next((k for k, roots in _BRANCHES.items() if tree.startswith(roots)), None) for tree in trees}
    if "disease" in kinds and not any(tree.startswith("C23.888") for tree in trees):  # signs and symptoms
        return "disease"
    return next((kind for kind in _BRANCHES if kind in kinds), "drug" if acts else None)


def _entry(record: Any, source: str, prefix: str, kind: str) -> Entry:
    identifiers, names = _texts(record, f"{prefix}UI"), _texts(record, f"{prefix}Name/String")
    if not identifiers or not names:
        raise EvibotError(f"The MeSH record at line {record.sourceline} has no identifier or no name.")
    terms = _texts(record, "ConceptList/Concept/TermList/Term/String")
    mapped = _texts(record, "HeadingMappedToList/*/DescriptorReferredTo/DescriptorUI")
    parents = tuple(parent.lstrip("*") for parent in (*mapped, *_texts(record, _ACTIONS)))
    return Entry(source, identifiers[0], _upright(names[0]), kind, tuple(terms), parents)


def _upright(name: str) -> str:
    """ "Anemia, Hemolytic" as "Hemolytic Anemia"."""
    return " ".join(reversed(name.split(", ")))
