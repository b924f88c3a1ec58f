"""How much a reader accepts. docs/library.md states these."""

from typing import IO

from retrieval.errors import EvibotError
from retrieval.records import Record

MB = 1_000_000
ABSTRACT_CHARACTERS = 100_000
TITLE_CHARACTERS = 2_000
DETAIL_CHARACTERS = 500_000  # of a record's other fields together; some articles have 15,000 authors
LINE_BYTES = 2 * MB
ENTRY_CHARACTERS = 5 * MB  # of one record in an export that is neither JSON nor XML
WHOLE_BYTES = 100 * MB  # of a file that is not streamed
PAGE_BYTES = 10 * MB  # of a web page
PAGE_TAGS = 50_000
XML_RECORD_BYTES = 20 * MB
FREE_PARTS = 500_000  # values or tags, each of which takes 100 bytes or more once parsed
PART_BYTES = 10  # past those, how much of the file each must take up
PDF_PAGES = 100
PDF_STREAM_BYTES = 20 * MB  # of one page's drawing, or a font, once unpacked
PDF_PAGE_STEPS = 500_000  # operators and their operands
PDF_SECONDS = 10  # of processor time
UPLOAD_BYTES = 30 * MB  # of what is read in memory, once unpacked
UPLOAD_FAULTS = 10_000  # records that cannot be read
UPLOAD_SECONDS = 30  # of processor time
UPLOAD_MEMORY = 1_000 * MB
PACKING_DEPTH = 3
PACKING_RATIO = 400  # real exports unpack to about ten times their size
PACKING_FREE_BYTES = 20 * MB
ZIP_MEMBERS = 50_000
OVERLONG_ENTRY = f"the record is longer than {ENTRY_CHARACTERS // MB} MB"


def check_size(record: Record) -> Record:
    sizes = ("abstract", record.text, ABSTRACT_CHARACTERS), ("title", record.title, TITLE_CHARACTERS)
    for name, text, limit in sizes:
        if len(text) > limit:
            raise EvibotError(f'"{name}" is longer than {limit:,} characters')
    details = (record.journal, record.url or "", *record.authors, *record.publication_types, *record.mesh)
    if sum(map(len, details)) + sum(len(part.label) for part in record.sections) > DETAIL_CHARACTERS:
        raise EvibotError(
            f"its authors, journal and other details are longer than {DETAIL_CHARACTERS:,} characters"
        )
    return record


def check_packing(size: int, packed: int) -> None:
    if size > PACKING_FREE_BYTES + PACKING_RATIO * packed:
        raise EvibotError(f"unpacks to more than {PACKING_RATIO} times its size")


def json_parts(data: bytes) -> int:
    return sum(map(data.count, (b"{", b"[", b",")))


def xml_parts(data: bytes) -> int:
    """Elements and attributes."""
    return data.count(b"<") - data.count(b"</") + data.count(b"=")


def check_density(parts: int, size: int) -> None:
    """Before parsing: "[{},{},…" takes 25 times its size in memory."""
    if parts > max(FREE_PARTS, size // PART_BYTES):
        raise EvibotError(
            f"too many values or tags for its size: over {FREE_PARTS:,}, and one in every {PART_BYTES} bytes"
        )


def whole(file: IO[bytes], limit: int = WHOLE_BYTES) -> bytes:
    data = file.read(limit + 1)
    if len(data) > limit:
        raise EvibotError(f"larger than {limit // MB} MB, the limit for this format")
    return data
