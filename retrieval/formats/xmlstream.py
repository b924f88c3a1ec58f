"""XML, one record at a time in flat memory. No DTD or entity is ever fetched or expanded."""

from collections.abc import Iterator
from typing import Any

from lxml import etree

from retrieval.errors import EvibotError
from retrieval.formats.limits import FREE_PARTS, MB, XML_RECORD_BYTES, check_density, xml_parts
from retrieval.formats.markup import from_xml, one_line

SAFE = {"resolve_entities": False, "load_dtd": False, "no_network": True, "remove_comments": True}
_EXCESSES = {
    "excessive depth": "its tags are nested more than 256 deep",
    "amplification": "the entities in its DOCTYPE expand too far",
    "xml_parse_huge": "one of its texts is longer than 10 MB",
}


class _Held:
    """How much has been read since the last record ended."""

    size = parts = 0

    def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        if self.size > XML_RECORD_BYTES:
            raise EvibotError(f"an XML record is larger than {XML_RECORD_BYTES // MB} MB")
        if self.size > FREE_PARTS:  # which spares ordinary records the counting
            self.parts += xml_parts(chunk)
            check_density(self.parts, self.size)


def elements(file: Any, *tags: str) -> Iterator[Any]:
    """Each outermost element with one of these tags, which is freed when the next is asked for."""
    parser = etree.XMLPullParser(events=("end",), tag=tags, **SAFE)
    chunk, held = file.read1(65_536).lstrip(), _Held()
    while True:
        fault = _feed(parser, chunk)
        for _, element in parser.read_events():
            unfinished = fault and element.getnext() is None and not element.tail  # lxml ends it anyway
            if not unfinished and next(element.iterancestors(*tags), None) is None:
                yield element
                element.clear()
                while element.getparent() is not None and element.getprevious() is not None:
                    del element.getparent()[0]
                held = _Held()
        if fault:
            raise EvibotError(fault)
        if not chunk:
            return
        held.add(chunk)
        chunk = file.read1(65_536)


def _feed(parser: Any, chunk: bytes) -> str | None:
    try:
        if chunk:
            parser.feed(chunk)
        else:
            parser.close()
    except etree.XMLSyntaxError as error:
        return f"the XML is broken or cut off, and was read no further: {excess(error) or error.msg}"
    return None


def excess(error: etree.XMLSyntaxError) -> str | None:
    """Which of libxml2's own limits was passed. Its messages tell a programmer how to lift them."""
    return next((cause for word, cause in _EXCESSES.items() if word in error.msg.lower()), None)


def text(element: Any, *paths: str) -> str:
    """The text at the first of these paths that has any."""
    return next(filter(None, (one_line(from_xml(element.find(path))) for path in paths)), "")


def texts(element: Any, path: str) -> tuple[str, ...]:
    return tuple(filter(None, (one_line(from_xml(found)) for found in element.iterfind(path))))
