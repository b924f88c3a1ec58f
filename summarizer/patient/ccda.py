"""A patient read from a C-CDA document."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from lxml import etree

from retrieval.errors import EvibotError
from retrieval.formats.xmlstream import excess
from retrieval.vocabulary import Vocabulary
from summarizer.patient.coded import READ_OF_A_NAME, age, check_count, details_of, is_past
from summarizer.patient.model import Patient
from summarizer.patient.people import CASE

Element = Any
_HL7 = "urn:hl7-org:v3"
_PERSON = "h:recordTarget/h:patientRole/h:patient"
# For each detail: its sections by LOINC code, its entries, and the elements that name one.
_SECTIONS = {
    "conditions": (
        ("11450-4", "11348-0", "11535-2", "78375-3", "C-CDAV2-DDN", "46241-6", "42347-5"),
        "h:entry/h:observation | h:entry/h:act/h:entryRelationship/h:observation",
        "h:value",
    ),
    "medicines": (
        ("10160-0", "10183-2", "75311-1"),
        "h:entry/h:substanceAdministration | h:entry/h:act/h:entryRelationship/h:substanceAdministration",
        "h:consumable//h:manufacturedMaterial/*[self::h:code or self::h:name]",
    ),
    "procedures": (
        ("47519-4", "46264-8"),
        "h:entry/* | h:entry/h:organizer/h:component/h:procedure",
        "h:code",
    ),
    "allergies": (
        ("48765-2",),
        "h:entry/h:act/h:entryRelationship/h:observation",
        "h:participant//h:playingEntity/*[self::h:code or self::h:name]",
    ),
}
_FIELDS = {code: field for field, (codes, *_) in _SECTIONS.items() for code in codes}
_STATUS = "h:entryRelationship/h:observation[h:code/@code='33999-4']/h:value/@code"
_RESOLVED = {"413322009", "73425007"}  # SNOMED CT: resolved, inactive


def read_document(text: str, vocabulary: Vocabulary) -> Patient:
    root = _parse(text)
    if len(people := _all(root, _PERSON)) != 1:
        raise EvibotError(f"That document names {len(people)} patients, and it needs exactly one.")
    sections = list(root.iter(f"{{{_HL7}}}section"))
    narrative = _narrative(sections)
    concern = cache(_concern)
    stated = (
        (field, entry, _state(entry, field, concern(entry.getparent().getparent())))
        for field, entry in _entries(sections)
    )
    named = ((field, _names(entry, field, narrative), state) for field, entry, state in stated if state)
    details = details_of(named, vocabulary)
    sex = {"F": "female", "M": "male"}.get(_one(people[0], "h:administrativeGenderCode/@code"))
    died = _one(people[0], "*[local-name()='deceasedTime']/@value")
    return details.patient(age=age(_one(people[0], "h:birthTime/@value"), died), sex=sex, who=CASE)


def _parse(text: str) -> Element:
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True, remove_comments=True)
    try:
        root = etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:  # its message may quote the record
        cause = (
            f"cannot be read: {excess(error)}"
            if excess(error)
            else f"is damaged or cut short at line {error.lineno}"
        )
        raise EvibotError(f"That XML {cause}.") from None
    if root.getroottree().docinfo.doctype:
        raise EvibotError("That XML has a DOCTYPE, which a C-CDA document does not.")
    if root.tag != f"{{{_HL7}}}ClinicalDocument":
        raise EvibotError(
            "That XML is not a C-CDA document: it has no ClinicalDocument. FHIR is read as JSON."
        )
    return root


def _all(node: Element, path: str) -> list[Any]:
    return list(node.xpath(path, namespaces={"h": _HL7}))


def _one(node: Element, path: str) -> str:
    return next(map(str, _all(node, path)), "")


def _narrative(sections: list[Element]) -> Callable[[str], str | None]:
    """Gives the words that an entry points to by their ID."""
    texts = (text for section in sections for text in section.iterchildren(f"{{{_HL7}}}text"))
    nodes = {name: node for text in texts for node in text.iterdescendants("*") if (name := node.get("ID"))}
    return cache(lambda name: "".join(nodes[name].itertext())[:READ_OF_A_NAME] if name in nodes else None)


def _entries(sections: list[Element]) -> Iterator[tuple[str, Element]]:
    found, count = [], 0
    for section in sections:
        given = (child.get("code") for child in section.iterchildren(f"{{{_HL7}}}code"))
        if field := _FIELDS.get(next(filter(None, given), "")):
            # Each path is counted alone, since joining two takes quadratic time.
            count += max(1, sum(len(_all(section, path)) for path in _SECTIONS[field][1].split(" | ")))
            check_count(count)
            found.append((field, section))
    for field, section in found:
        yield from ((field, e) for e in _all(section, _SECTIONS[field][1]) if not _all(e, "h:subject"))


def _concern(holder: Element) -> str:
    """The status of the concern that an entry belongs to, if it belongs to one."""
    return _one(holder, "self::h:act[h:code/@code='CONC']/h:statusCode/@code")


def _state(entry: Element, field: str, concern: str) -> str | None:
    status = _one(entry, "h:statusCode/@code")
    if {status, concern} & {"nullified", "cancelled"}:
        return None
    if entry.get("negationInd") == "true":
        return "absent" if field == "conditions" else None
    if field == "procedures":
        return "present" if entry.get("moodCode") == "EVN" and status != "aborted" else None
    end = _one(entry, "h:effectiveTime/h:high/@value")
    if field == "medicines":  # "completed" often describes the entry and not the course, so the dates decide
        over = is_past(end) or status in ("aborted", "suspended")
    else:
        over = is_past(end) or concern == "completed" or _one(entry, _STATUS) in _RESOLVED
    if over and field == "allergies":
        return None if is_past(end) or _one(entry, _STATUS) in _RESOLVED else "present"
    return "ended" if over else "present"


def _names(entry: Element, field: str, narrative: Callable[[str], str | None]) -> Iterator[str]:
    for node in _all(entry, _SECTIONS[field][2]):
        yield from map(str, _all(node, "@displayName | h:translation/@displayName"))
        yield "".join(node.itertext())
        if shown := narrative(_one(node, ".//h:reference/@value").lstrip("#")):
            yield shown
