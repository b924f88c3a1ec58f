"""What a sentence says of its subject, as {subject, verb, object} feature structures."""

import re
from typing import Any

from summarizer.overview.rules import RULES, pattern, rule

Frame = dict[str, Any]
_BE = {"is": "singular", "are": "plural", "was": "singular", "were": "plural", "be": "", "been": ""}
_PARTICIPLES = {forms[1]: verb for verb, forms in RULES["verbs"].items()}
_PRESENT = {forms[0]: (verb, "singular") for verb, forms in RULES["verbs"].items()}
_PRESENT |= {verb: (verb, "plural") for verb in RULES["verbs"]}
_GROUP = (
    r" (?:(?P<modal>can|may|might|could|will) |(?P<have>has|have) )?(?P<early>ADV)"
    rf"(?:(?P<be>{'|'.join(_BE)}) (?P<late>ADV)(?:(?P<participle>{'|'.join(_PARTICIPLES)}) )?"
    rf"|(?P<verb>{'|'.join(_PRESENT)}) )(?P<object>.+?)\.?$"
)
_INSERT = (  # between two commas, after the subject
    r", (?:(?P<noun>(?:an?|the) .+?)|which (?P<clause>.+?)|(?P<passive>ADV\w+ed (?:by|as) .+?)),"
    rf"(?= ADV(?:{'|'.join([*_BE, *_PRESENT])}|can|may|has|have|remains) )"
)


def predicates(number: str, rest: str) -> list[str]:
    """What a sentence says after its subject: the whole of it, then each clause that can stand alone."""
    rest = rule("alias").sub("", rest)
    insert = pattern(_INSERT).match(rest)
    main = rest[insert.end() :] if insert else rest
    parsed = frame("", number, main)
    plural = (parsed["subject"]["number"] if parsed else number) == "plural"
    be, found = "are" if plural else "is", [rest, main]
    if insert:
        found.append(f" {insert['clause'] or be + ' ' + (insert['noun'] or insert['passive'])}.")
    if parsed and (joined := rule("coordinated").match(parsed["object"])):
        found.append(f" {joined['rest']}.")
    if parsed and (parsed["verb"], parsed["tense"], parsed["adverb"]) == ("be", "present", ""):
        if embedded := rule("embedded").match(parsed["object"]):
            found.append(f" {be} {embedded['rest']}.")
        elif (clause := rule("relative").match(parsed["object"])) and clause["affected"]:
            found.append(f" {clause['adverb']}affect{'' if plural else 's'} {clause['affected']}.")
        elif clause and not plural:  # in "Warts are a disease that spreads" the verb would not agree
            found.append(f" {clause['rest']}.")
    return list(dict.fromkeys(found))


def frame(subject: str, number: str, predicate: str) -> Frame | None:
    """None for a verb that the generator does not know. `number` is used where no verb shows it."""
    group = pattern(_GROUP).match(predicate)
    if not group or re.match(r"not\b|of\b|and\b|or\b", group["object"]):
        return None
    be, verb = (group["be"] or "").lower(), (group["verb"] or "").lower()
    if (group["have"] and be != "been") or (group["early"] and group["late"]):
        return None
    if group["modal"]:
        tense = "modal"
    elif group["have"]:
        tense, number = "perfect", "singular" if group["have"] == "has" else "plural"
    elif be:
        tense, number = "past" if be in ("was", "were") else "present", _BE[be]
    else:
        tense, number = "present", _PRESENT[verb][1]
    # In "asthma causes include…" and "aspirin use is…", what looks like the verb is a noun.
    if not number or (verb and re.match(r"(?:is|are|was|has|have|can|may|include)s?\b", group["object"])):
        return None
    participle, adverb = (group["participle"] or "").lower(), group["early"] or group["late"] or ""
    return {
        "subject": {"text": subject, "number": number},
        "verb": _PRESENT[verb][0] if verb else _PARTICIPLES.get(participle, "be"),
        "object": group["object"],
        "tense": tense,
        "voice": "passive" if participle else "active",
        "modal": group["modal"] or "",
        "adverb": adverb.replace("also ", "").strip(),
        "link": "addition" if "also " in adverb else "none",
    }
