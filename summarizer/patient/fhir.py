"""A patient read from a FHIR R4 bundle."""

import re
from typing import Any

from retrieval.errors import EvibotError
from retrieval.vocabulary import Vocabulary
from summarizer.patient.coded import age, check_count, details_of, is_past
from summarizer.patient.model import Patient
from summarizer.patient.people import CASE

Resource = dict[str, Any]
_FIELDS = {
    "Condition": "conditions",
    "MedicationRequest": "medicines",
    "MedicationStatement": "medicines",
    "Procedure": "procedures",
    "AllergyIntolerance": "allergies",
}
_NEVER_SO = {"entered-in-error", "cancelled", "draft", "not-done", "not-taken", "intended", "preparation"}
_UNSETTLED = {"provisional", "differential", "unconfirmed"}
_OVER = {"resolved", "inactive", "remission", "stopped", "completed", "on-hold"}


def read_bundle(bundle: Any, vocabulary: Vocabulary) -> Patient:
    if not isinstance(bundle, dict) or bundle.get("resourceType") not in ("Bundle", "Patient"):
        raise EvibotError('That JSON is not a FHIR bundle: its "resourceType" is not "Bundle".')
    try:
        return _read(bundle.get("entry") or [{"resource": bundle}], vocabulary)
    except (AttributeError, TypeError, KeyError, IndexError) as error:
        raise EvibotError("That bundle is not FHIR R4: a field holds the wrong kind of value.") from error


def _read(entries: list[Resource], vocabulary: Vocabulary) -> Patient:
    resources = [entry["resource"] for entry in entries if entry.get("resource")]
    if not all(re.fullmatch("[A-Z][a-z][A-Za-z]+", r.get("resourceType", "")) for r in resources):
        raise EvibotError('That bundle is not FHIR R4: an entry has a missing or misspelt "resourceType".')
    people = [resource for resource in resources if resource.get("resourceType") == "Patient"]
    if len(people) != 1:
        raise EvibotError(f"That bundle has {len(people)} Patient resources, and it needs exactly one.")
    drugs = {
        address: resource
        for entry in entries
        if (resource := entry.get("resource") or {}).get("resourceType") == "Medication"
        for address in (entry.get("fullUrl"), f"Medication/{resource.get('id')}")
    }
    coded = [(r, field) for r in resources if (field := _FIELDS.get(r.get("resourceType")))]
    check_count(len(coded))
    named = ((field, _names(r, drugs), state) for r, field in coded if (state := _state(r, field)))
    details = details_of(named, vocabulary)
    person = people[0]
    sex = person.get("gender") if person.get("gender") in ("female", "male") else None
    years = age(person.get("birthDate") or "", person.get("deceasedDateTime") or "")
    return details.patient(age=years, sex=sex, who=CASE)


def _state(resource: Resource, field: str) -> str | None:
    codes = {
        code
        for key in ("status", "clinicalStatus", "verificationStatus")
        for code in _codes(resource.get(key))
    }
    if codes & _NEVER_SO or resource.get("doNotPerform"):
        return None
    if field == "allergies":  # an unconfirmed allergy is still worth knowing
        return None if codes & {"refuted", "resolved", "inactive"} else "present"
    if codes & _UNSETTLED or "refuted" in codes:
        return "absent" if "refuted" in codes else None
    if field == "procedures":
        return "present"
    lapsed = is_past((resource.get("effectivePeriod") or {}).get("end", ""))
    return (
        "ended"
        if codes & _OVER or lapsed or any(key.startswith("abatement") for key in resource)
        else "present"
    )


def _codes(value: Any) -> list[str]:
    return [value] if isinstance(value, str) else [c.get("code") for c in (value or {}).get("coding", [])]


def _names(resource: Resource, drugs: dict[Any, Resource]) -> list[str]:
    link = resource.get("medicationReference") or {}
    contained = {f"#{inner.get('id')}": inner for inner in resource.get("contained", [])}
    drug = contained.get(link.get("reference", "")) or drugs.get(link.get("reference", ""), {})
    code = resource.get("code") or resource.get("medicationCodeableConcept") or drug.get("code") or {}
    names = [
        code.get("text"),
        *(coding.get("display") for coding in code.get("coding", [])),
        link.get("display"),
    ]
    return [name for name in names if name]
