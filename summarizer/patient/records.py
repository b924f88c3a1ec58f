"""A patient read from whatever was pasted or uploaded. The content decides the format."""

import json
import re
from collections.abc import Callable

from retrieval.errors import EvibotError
from retrieval.formats.limits import check_density, json_parts, xml_parts
from retrieval.vocabulary import Vocabulary
from summarizer.patient.fhir import read_bundle
from summarizer.patient.model import Patient
from summarizer.patient.notes import read_patient
from summarizer.question.rewriting import Rewriter

MAX_BYTES = 20_000_000
_NOT_TEXT = re.compile(r"^(?:%PDF|\{\\rtf)|[\0-\x08]")


def read_record(content: str | bytes, vocabulary: Vocabulary, rewriter: Rewriter | None) -> Patient:
    """From a description, a note, a FHIR R4 bundle in JSON or a C-CDA document."""
    if len(content) > MAX_BYTES:
        raise EvibotError(f"That record is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    text = content if isinstance(content, str) else content.decode(json.detect_encoding(content), "replace")
    text = text.lstrip("\ufeff").strip()
    fence = re.match(r"```\w*\s+", text)  # as pasted into a chat
    text = text[fence.end() if fence else 0 :].removesuffix("```")
    if isinstance(content, bytes) and not text:
        raise EvibotError("That file is empty.")
    if _NOT_TEXT.search(text[:2000]):
        raise EvibotError("That file is not plain text, FHIR JSON or C-CDA XML. Paste its text instead.")
    if re.match(r"<[?!A-Za-z]", text) or "urn:hl7-org:v3" in text:
        from summarizer.patient.ccda import read_document  # lxml is not needed at start-up

        return read_document(_sparse(text, xml_parts), vocabulary)
    if re.match(r"\{|\[\s*\{", text) or '"resourceType"' in text:
        return read_bundle(_parsed(_sparse(text, json_parts)), vocabulary)
    return read_patient(text.encode(errors="replace").decode(), vocabulary, rewriter, described=True)


def _sparse(text: str, parts: Callable[[bytes], int]) -> str:
    try:
        check_density(parts(text.encode(errors="replace")), len(text))
    except EvibotError as error:
        raise EvibotError(f"That record has {error}.") from None
    return text


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise EvibotError(f"That JSON is damaged or cut short at line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise EvibotError("That JSON is nested too deeply, or has a number that is too long.") from None
