"""Invented imports, and everything that a library holds in a form that can be compared."""

import json
import random

from retrieval.library import starter
from retrieval.library.keywords import KeywordIndex
from retrieval.library.store import Store
from retrieval.library.succession import FORMER
from retrieval.text import stem

DRUGS = ["zorvex", "quillamine", "brantol", "mirodex", "telvasin"]
PROBLEMS = ["night cramps (NC)", "dry cough", "restless legs (RL)", "hiccups", "chronic itch (CI)"]


def rows(seed, count, articles):
    """JSON records of so many articles, so that some come again: unchanged, corrected or under another name."""
    chance = random.Random(seed)
    for _ in range(count):
        number, text = chance.randint(1, articles), f"{chance.choice(DRUGS)} eased {chance.choice(PROBLEMS)}"
        names = [("pmid", number), ("doi", f"10.5555/{number}")]
        yield dict(chance.sample(names, chance.randint(1, 2)), abstract=f"Trial {number}: {text}.")


def write(path, lines):
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return path


def without_starter(home):
    """A home that takes no time to make or to copy."""
    Store(home / "library.db").set_note("starter", starter.edition())
    return home


def contents(home):
    store = Store(home / "library.db")
    keywords = KeywordIndex(home / "keywords", store)
    assert store.value("PRAGMA integrity_check") == "ok"
    tables = {
        "records": "records",
        "names": f"identifiers WHERE name NOT GLOB '{FORMER}*'",
        "vectors": "vectors",
        "words": "words",
        "abbreviations": "abbreviations",
    }
    held = {name: sorted(store.execute(f"SELECT * FROM {table}")) for name, table in tables.items()}
    return held | {"hits": {drug: set(keywords.search({((stem(drug),),): 1.0}, 10_000)) for drug in DRUGS}}
