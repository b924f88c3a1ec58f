"""MeSH and SNOMED CT behind the core vocabulary, read from SQLite as they are needed."""

import json
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from retrieval.library.store import Database
from retrieval.text import STOP_WORDS, WORD, lower
from retrieval.vocabulary.concepts import LONGEST_TERM, Concept, Mention, Vocabulary, scan, senses, term_key

FILE = "vocabulary.db"
BATCH = 5000
_FIVE_LETTERS = re.compile("[A-Za-z]{5}")
# One script for each schema version. A released script never changes.
MIGRATIONS = [
    """
    CREATE TABLE concepts (
        id TEXT PRIMARY KEY, source TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL,
        terms TEXT NOT NULL) WITHOUT ROWID;
    CREATE INDEX concepts_by_name ON concepts (name);
    CREATE TABLE terms (key TEXT, concept TEXT, source TEXT NOT NULL, PRIMARY KEY (key, concept))
        WITHOUT ROWID;
    CREATE TABLE parents (child TEXT, parent TEXT, source TEXT NOT NULL, PRIMARY KEY (child, parent))
        WITHOUT ROWID;
    CREATE INDEX parents_by_parent ON parents (parent);
    """
]


@dataclass(frozen=True)
class Entry:
    """A concept as a release gives it."""

    source: str
    id: str
    name: str
    kind: str
    terms: tuple[str, ...]
    parents: tuple[str, ...]  # ids


def open_vocabulary(home: Path) -> Vocabulary:
    return ImportedVocabulary(Database(home / FILE, MIGRATIONS)) if (home / FILE).exists() else Vocabulary()


def store(home: Path, entries: Iterable[Entry], is_everyday: Callable[[str], bool]) -> Counter[str]:
    """Replaces what each source gave before, all or nothing. Returns the concepts stored, by source."""
    database, counts, waiting = Database(home / FILE, MIGRATIONS), Counter[str](), iter(entries)
    is_everyday = lru_cache(maxsize=200_000)(is_everyday)
    with database.transaction():
        while batch := list(islice(waiting, BATCH)):
            for source in {entry.source for entry in batch} - set(counts):
                for table in ("concepts", "terms", "parents"):
                    database.execute(f"DELETE FROM {table} WHERE source = ?", source)
            counts.update(entry.source for entry in batch)
            _insert(database, batch, is_everyday)
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return Counter({source: count for source, count in stored(home).items() if source in counts})


def stored(home: Path) -> dict[str, int]:
    if not (home / FILE).exists():
        return {}
    return dict(Database(home / FILE, MIGRATIONS).execute("SELECT source, count(*) FROM concepts GROUP BY 1"))


def _insert(database: Database, batch: list[Entry], is_everyday: Callable[[str], bool]) -> None:
    concepts, terms, parents = [], [], []
    for entry in batch:
        kept = [
            t for t in dict.fromkeys((entry.name, *entry.terms)) if _distinctive(t, entry.kind, is_everyday)
        ]
        concepts.append((entry.id, entry.source, _in_sentence(entry.name), entry.kind, json.dumps(kept)))
        terms += [(term_key(term), entry.id, entry.source) for term in kept]
        parents += [(entry.id, parent, entry.source) for parent in entry.parents]
    database.execute_many("INSERT OR REPLACE INTO concepts VALUES (?, ?, ?, ?, ?)", concepts)
    database.execute_many("INSERT OR IGNORE INTO terms VALUES (?, ?, ?)", terms)
    database.execute_many("INSERT OR IGNORE INTO parents VALUES (?, ?, ?)", parents)


def _distinctive(term: str, kind: str, is_everyday: Callable[[str], bool]) -> bool:
    """Releases name "Lead" and "Risk factor" too. Of everyday words, only a disease's phrase is kept."""
    if ", " in term or not 0 < len(words := WORD.findall(term)) <= LONGEST_TERM:
        return False
    if not _FIVE_LETTERS.search(term) and len(lower(term)) < 5:
        return False
    if not all(word.isdecimal() or len(word) < 3 or is_everyday(word) for word in words):
        return True
    return kind == "disease" and len(words) > 1 and not any(lower(word) in STOP_WORDS for word in words)


def _in_sentence(name: str) -> str:
    """ "Vitamin E Deficiency" as "vitamin E deficiency"."""
    return WORD.sub(lambda word: word[0].lower() if word[0][1:].islower() else word[0], name)


class ImportedVocabulary(Vocabulary):
    """The core concepts win. An imported one with a core concept's MeSH id or name is that concept."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._by_mesh = {
            concept.mesh: concept for concept in reversed(self.concepts.values()) if concept.mesh
        }
        self._following = lru_cache(maxsize=100_000)(self._next_key)
        self._imported = lru_cache(maxsize=20_000)(self._load)

    def get(self, name: str) -> Concept | None:
        return super().get(name) or self._imported(name)

    def lookup(self, term: str) -> tuple[Concept, ...]:
        return super().lookup(term) or self._named_in_release(term_key(term), term)

    def find(self, text: str) -> list[Mention]:
        core = super().find(text)
        starts, ends = [mention.start for mention in core], [mention.end for mention in core]
        found = dict(zip(starts, core, strict=True))
        for mention in scan(text, lambda key: self._following(key).startswith(key), self._named_in_release):
            covered = core[bisect_right(ends, mention.start) : bisect_left(starts, mention.end)]
            if not covered or self._refines(mention, covered):
                for hidden in covered:
                    del found[hidden.start]
                found[mention.start] = mention
        return [found[start] for start in sorted(found)]

    def children(self, concept: Concept) -> list[Concept]:
        if concept.name in self.concepts:
            return super().children(concept)
        sql = """SELECT c.id, c.name FROM concepts p JOIN parents ON parent = p.id
            JOIN concepts c ON c.id = child WHERE p.name = ?"""
        names = dict.fromkeys(
            self._name(*row) for row in self._database.execute(sql, concept.name).fetchall()
        )
        return [child for name in names if (child := self.get(name)) and concept.name in child.parents]

    def _refines(self, mention: Mention, covered: list[Mention]) -> bool:
        """ "Hemiplegic migraine" may stand for migraine, but "aspirin therapy" must not hide aspirin."""
        inside = all(mention.start <= core.start and core.end <= mention.end for core in covered)
        if not inside or covered[0].text == mention.text:
            return False
        lost = {core.concept for core in covered} - self.ancestors(mention.concept)
        return not lost or (
            mention.concept.kind == "disease" and not {c.kind for c in lost} & {"disease", "drug"}
        )

    def _next_key(self, key: str) -> str:
        return self._database.value("SELECT key FROM terms WHERE key >= ? LIMIT 1", key) or ""

    def _named_in_release(self, key: str, text: str) -> tuple[Concept, ...]:
        if self._following(key) != key:
            return ()
        sql = "SELECT id, name, terms FROM terms JOIN concepts ON id = concept WHERE key = ?"
        found = [
            (term, concept)
            for identifier, name, terms in self._database.execute(sql, key).fetchall()
            if (concept := self.get(self._name(identifier, name)))
            for term in json.loads(terms)
            if term_key(term) == key
        ]
        return senses(sorted(found, key=lambda pair: pair[1].name not in self.concepts), text)

    def _name(self, identifier: str, name: str | None) -> str:
        """The core concept's name, where the entry is one."""
        core = self._by_mesh.get(identifier) or next(iter(Vocabulary.lookup(self, name or "")), None)
        return core.name if core else name or ""

    def _load(self, name: str) -> Concept | None:
        """Entries with one name, from whatever source, are one concept."""
        sql = "SELECT id, kind, terms FROM concepts WHERE name = ? ORDER BY source"
        if not (rows := self._database.execute(sql, name).fetchall()):
            return None
        sql = "SELECT parent, name FROM parents LEFT JOIN concepts ON id = parent WHERE child = ?"
        parents = [
            self._name(*parent) for row in rows for parent in self._database.execute(sql, row[0]).fetchall()
        ]
        synonyms = [term for row in rows for term in json.loads(row[2]) if _in_sentence(term) != name]
        return Concept(
            name,
            rows[0][1],
            mesh=next((row[0] for row in rows if not row[0].isdecimal()), ""),
            parents=tuple(parent for parent in dict.fromkeys(parents) if parent not in ("", name)),
            synonyms=tuple(dict.fromkeys(synonyms)),
        )
