"""Input past each limit that the docs state, with the words that its refusal must hold."""

import gzip
import io
import json
import zipfile

from benchmarks.features.inputs import pdf, zipped

MB = 1_000_000
DEEP = 200_000
LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
TEXT = "BT /F 9 Tf 9 9 Td (Cramps) Tj ET "


def pubmed(inside, doctype=""):
    article = f"<MedlineCitation><PMID>1</PMID><Article>{inside}</Article></MedlineCitation>"
    return f"{doctype}<PubmedArticleSet><PubmedArticle>{article}</PubmedArticle></PubmedArticleSet>".encode()


def ccda(inside, doctype=""):
    person = "<recordTarget><patientRole><patient/></patientRole></recordTarget>"
    return f'{doctype}<ClinicalDocument xmlns="urn:hl7-org:v3">{person}{inside}</ClinicalDocument>'.encode()


def problems(entries, narrative=""):
    return ccda(f'<section><code code="11450-4"/><text>{narrative}</text>{entries}</section>')


def bundle(resources):
    entries = [{"resource": resource} for resource in ({"resourceType": "Patient"}, *resources)]
    return json.dumps({"resourceType": "Bundle", "entry": entries}).encode()


def bomb(pack, size):
    return pack(b'{"abstract": "' + b"a" * size)


def crowded_zip(files):
    """One file, listed many times."""
    data = zipped({"a": b""})
    start, end = data.index(b"PK\1\2"), data.index(b"PK\5\6")
    listing = data[start:end] * files
    return (
        data[:start] + listing + data[end : end + 12] + len(listing).to_bytes(4, "little") + data[end + 16 :]
    )


def understated_zip():
    """Its listing says that the file is small."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a", b"a" * 40 * MB)
        archive.infolist()[0].file_size = 100
    return buffer.getvalue()


def wrapped(pack, times):
    return pack(wrapped(pack, times - 1)) if times else b'{"pmid": 1}'


def one_file(data):
    return zipped({"a": data})


# What `evibot library add`, `evibot ask --from` and both uploads read.
ARTICLES = {
    "gzip bomb": (lambda: gzip.compress(bomb(gzip.compress, 10 * MB) * 500), "400 times its size"),
    "zip bomb": (lambda: one_file(bomb(one_file, 40 * MB)), "400 times its size"),
    "zip that understates": (understated_zip, "archive is damaged"),
    "deep zips": (lambda: wrapped(one_file, 50), "nested more than 3 deep"),
    "deep gzips": (lambda: wrapped(gzip.compress, 50), "nested more than 3 deep"),
    "crowded zip": (lambda: crowded_zip(400_000), "more than 50,000 files"),
    "deep JSON": (lambda: b"[" * DEEP, "nested too deeply"),
    "deep JSON line": (lambda: b'{"a":' * DEEP, "nested too deeply"),
    "long number": (lambda: b'{"pmid": ' + b"1" * MB + b"}", "overlong number"),
    "dense JSON": (lambda: b"[" + b"{}," * 6 * MB + b"{}]", "too many values or tags"),
    "long line": (lambda: bomb(bytes, 19 * MB), "longer than 2 MB"),
    "long abstract": (lambda: json.dumps([{"abstract": "a " * 5 * MB}]).encode(), "100,000 characters"),
    "long title": (lambda: pubmed(f"<ArticleTitle>{'a ' * 2 * MB}</ArticleTitle>"), "2,000 characters"),
    "long journal": (lambda: json.dumps([{"abstract": "a", "journal": "a" * MB}]).encode(), "500,000 char"),
    "deep XML": (lambda: pubmed("<i>" * DEEP), "nested more than 256 deep"),
    "dense XML": (lambda: pubmed("<i/>a" * 3 * MB), "too many values or tags"),
    "entities": (
        lambda: pubmed('<Abstract Language="&e10;"/>', f"<!DOCTYPE a [{LAUGHS}]>"),
        "expand too far",
    ),
    "long RIS record": (lambda: b"TY  - JOUR\nAB  - " + b"a\n" * 9 * MB + b"ER  -", "longer than 5 MB"),
    "long MEDLINE record": (lambda: b"PMID- 1\n" + b"AU  - a\n" * 2 * MB, "longer than 5 MB"),
    "long BibTeX entry": (lambda: b"@article{a, title={" + b"{a}" * 6 * MB + b"}}", "longer than 5 MB"),
    "long header": (lambda: b"Title,DOI," + b"a" * MB, "131,072 characters"),
    "long cell": (lambda: b"Title,DOI\n" + b"a" * MB + b",b", "131,072 characters"),
    "long row": (lambda: b"Title,DOI\n" + b"ab," * 6 * MB, "longer than 5 MB"),
    "long text": (lambda: b"Some words. " * 500_000, "100,000 characters"),
    "large text": (lambda: b"Some words. " * MB, "larger than 10 MB"),
    "piled accents": (lambda: ("a" + "\u0301\u0316" * 500_000).encode(), "100,000 characters"),
    "large page": (lambda: b"<html>" + b"a" * 11 * MB, "larger than 10 MB"),
    "dense page": (lambda: b"<html><body>" + b"<p>Some words.</p>" * 500_000, "50,000 tags"),
    "long PDF": (lambda: pdf([TEXT] * 101), "more than 100 pages"),
    "bloated PDF": (lambda: pdf([TEXT * 2 * MB]), "PDF is too intricate"),
    "intricate PDF": (lambda: pdf(["0 0 m " * MB] * 5), "PDF is too intricate"),
}
# Too large to upload.
FILES = {
    "large XML record": (lambda: pubmed(f"<i>{'a' * 1000}</i>" * 21_000), "larger than 20 MB"),
    "large JSON array": (lambda: b'[{"abstract": "'.ljust(101 * MB), "larger than 100 MB"),
    "large RIS file": (lambda: b"TY  - JOUR\n".ljust(101 * MB), "larger than 100 MB"),
    "large PDF": (lambda: b"%PDF-1.4\n".ljust(101 * MB), "larger than 100 MB"),
}
# What an upload may not hold, though the library may.
UPLOADS = {
    "bad lines": (
        lambda: b'{"pmid": 1}\n' + b"{\n" * 9 * MB,
        "10,000 records have no abstract, or cannot be read",
    ),
    "bare records": (lambda: b'{"pmid": 1}\n' * MB, "10,000 records have no abstract"),
    "many articles": (lambda: b'{"abstract": "Text."}\n' * 500_000, "more than 200 articles"),
}
PATIENTS = {
    "large record": (lambda: b"a" * 50 * MB, "20 MB"),
    "long note": (lambda: b"She has gout. " * MB, "limit is 100,000"),
    "gzip bomb": (lambda: bomb(gzip.compress, 10 * MB) * 500, "not plain text"),
    "deep JSON": (lambda: b'{"a":' * DEEP, "nested too deeply"),
    "dense JSON": (lambda: b"[" + b"{}," * 6 * MB + b"{}]", "too many values or tags"),
    "many names": (
        lambda: bundle({"resourceType": "Condition", "code": {"text": f"gout {n}"}} for n in range(50_000)),
        "more than 20,000 coded entries",
    ),
    "many codings": (
        lambda: bundle(
            [{"resourceType": "Condition", "code": {"coding": [{"display": "a b " * 70}] * 50_000}}]
        ),
        "more than 2,000,000 characters",
    ),
    "many entries": (
        lambda: problems("<entry><observation/></entry>" * 200_000),
        "more than 20,000 coded entries",
    ),
    "deep XML": (lambda: ccda("<a>" * DEEP), "nested more than 256 deep"),
    "dense XML": (lambda: ccda("<a/>a" * 3 * MB), "too many values or tags"),
    "entities": (lambda: ccda('<a b="&e10;">&e10;</a>', f"<!DOCTYPE a [{LAUGHS}]>"), "DOCTYPE"),
}
