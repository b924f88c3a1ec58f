"""A large library made from a small real one, for timing only. Its abstracts are patchworks and say nothing true.

Each made record has a real parent. Its vector is a draw from the spread of the parent's neighbours, and its text
is the parent's with half of the sentences taken from those neighbours and a few invented words.
"""

import gc
import random
import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

import faiss
import numpy as np
from scipy import sparse

from retrieval.abstracts import aim, section_part
from retrieval.library import Library, compressed
from retrieval.library.keywords import Stemmed
from retrieval.library.lexicon import Tally
from retrieval.library.merging import names, version
from retrieval.library.store import Store
from retrieval.models.runtime import Floats
from retrieval.records import Record, Section
from retrieval.text import stems

# Chosen so that a sample of the made vectors has the real ones' neighbour statistics: see `likeness`.
NEIGHBOURS, PARENT_SHARE, SPREAD = 64, 0.68, 0.85
DONORS = 20  # nearest neighbours that give sentences
INVENTED, RARITY = 3, 1.08  # words a record, and their Zipf exponent
FIRST_PMID = 100_000_000
_SYLLABLES = [first + second for first in "bcdfghlmnprstvz" for second in "aeiou"]
Line = tuple[str, str]  # a sentence and its stems


@dataclass(frozen=True)
class Parent:
    record: Record
    sections: list[list[Line]]
    lines: list[Line]
    kept: list[bool]  # for each section: an aim stays whole, as it is the record's topic
    title: str  # stems, like the next two
    aim: str
    mesh: str


def _stemmed(text: str) -> str:
    return " ".join(stems(text))


def _parent(record: Record) -> Parent:
    split = [re.split(r"(?<=[.?]) (?=[A-Z])", section.text) for section in record.sections]
    sections = [[(line, _stemmed(line)) for line in lines] for lines in split]
    kept = [section_part(section.label) == "aim" for section in record.sections]
    stemmed = map(_stemmed, (record.title, aim(record), " ".join(record.mesh)))
    return Parent(record, sections, [line for lines in sections for line in lines], kept, *stemmed)


def all_vectors(store: Store, after: int = 0) -> tuple[Any, Floats]:
    numbers, vectors = zip(*compressed.stored(store, after), strict=True)
    return np.concatenate(numbers), np.concatenate(vectors, dtype=np.float32)


def nearest(queries: Floats, vectors: Floats, limit: int) -> Any:
    """For each query, the places of the nearest vectors, in order."""
    found = []
    for start in range(0, len(queries), 1000):
        distances = -queries[start : start + 1000] @ vectors.T
        best = np.argpartition(distances, limit, axis=1)[:, :limit]
        found.append(np.take_along_axis(best, np.take_along_axis(distances, best, 1).argsort(1), 1))
    return np.concatenate(found)


def draw(vectors: Floats, neighbours: Any, parents: Any, numbers: np.random.Generator) -> Floats:
    """Between a parent and its neighbours' mean, plus normal noise with those neighbours' covariance."""
    size, width = len(parents), neighbours.shape[1]
    noise = numbers.standard_normal((size, width), np.float32)
    weights = (1 - PARENT_SHARE) / width + SPREAD * (noise - noise.mean(1, keepdims=True)) / width**0.5
    places = weights.ravel(), neighbours[parents].ravel(), np.arange(size + 1) * width
    made = PARENT_SHARE * vectors[parents] + sparse.csr_matrix(places, (size, len(vectors))) @ vectors
    return made / np.linalg.norm(made, axis=1, keepdims=True)


def _invented(rank: int) -> str:
    word, rank = "", rank % len(_SYLLABLES) ** 5 + len(_SYLLABLES) ** 2
    while rank:
        rank, place = divmod(rank, len(_SYLLABLES))
        word += _SYLLABLES[place]
    return word + "x"


def _child(parent: Parent, donors: list[Parent], words: list[str], pmid: int) -> tuple[Record, Stemmed]:
    chance, place, sections, body = random.Random(pmid).random, 0, [], []
    for section, lines, kept in zip(parent.record.sections, parent.sections, parent.kept, strict=True):
        chosen = []
        for line in lines:
            if not kept and chance() < 0.5:  # from as far through its own abstract
                given = donors[int(chance() * len(donors))].lines
                line = given[int((place + 0.5) * len(given) / len(parent.lines))]
            chosen.append(line)
            place += 1
        sections.append(Section(section.label, " ".join(text for text, _ in chosen)))
        body += [stemmed for _, stemmed in chosen]
    real, rare = parent.record, " ".join(words)
    record = replace(
        real,
        sections=tuple(sections),
        mesh=(*real.mesh, rare),
        pmid=str(pmid),
        doi=real.edition and f"10.1002/14651858.CD{pmid}",  # which is how a review's design is known
        url=real.url and f"{real.url}#{pmid}",
        pmcid=None,
        authors=(),
    )
    topic, whole = [parent.title, parent.aim], [parent.title, *body, parent.mesh, _stemmed(rare)]
    return record, (" ".join(filter(None, topic)), " ".join(filter(None, whole)))


def grow(library: Library, size: int) -> None:
    """Add made records until the library has this many, through the product's own store and indexes."""
    store, numbers = library.store, np.random.default_rng(0)
    ids, vectors = all_vectors(store)
    records = store.select("")
    usable = [
        n for n, number in enumerate(ids.tolist()) if records[number].text and not records[number].digest
    ]
    parents, vectors = [_parent(records[ids[n]]) for n in usable], vectors[usable]
    neighbours = nearest(vectors, vectors, NEIGHBOURS + 1)[:, 1:]
    donors = [[parents[n] for n in row] for row in neighbours[:, :DONORS].tolist()]
    gc.freeze()
    store.execute("PRAGMA cache_size = -500000")
    for start in range(len(records), size, len(parents)):
        chosen = numbers.integers(len(parents), size=min(len(parents), size - start))
        made = draw(vectors, neighbours, chosen, numbers).astype(np.float16)
        words = [list(map(_invented, row)) for row in numbers.zipf(RARITY, (len(made), INVENTED)).tolist()]
        stemmed: dict[int, Stemmed] = {}
        with store.transaction():
            for n, place in enumerate(chosen.tolist()):
                record, stems_ = _child(parents[place], donors[place], words[n], FIRST_PMID + start + n)
                stemmed[number := store.insert(record)] = stems_
                store.name(number, [*names(record), version(record)])
            store.execute_many(
                "INSERT INTO vectors VALUES (?, ?)", zip(stemmed, map(bytes, made), strict=True)
            )
            library.lexicon.add(Tally(Counter(word for row in words for word in set(row)), Counter()))
        library.keywords.catch_up(lambda batches, ready=stemmed: ({n: ready[n] for n in b} for b in batches))  # type: ignore[misc]


def likeness(vectors: Floats, questions: Floats) -> dict[str, float]:
    """The statistics that decide how hard a set of vectors is to index."""
    probes, centres = (
        vectors[:: len(vectors) // 1000],
        faiss.Kmeans(vectors.shape[1], 160, spherical=True, niter=10),
    )
    around = np.einsum("qd,qnd->qn", probes, vectors[nearest(probes, vectors, 101)[:, 1:]])
    distances = np.sqrt(np.maximum(2 - 2 * around[:, :20], 1e-6))
    dimensions = -1 / np.minimum(np.log(distances[:, :-1] / distances[:, -1:]).mean(1), -1e-6)
    centres.train(vectors)
    centroids = np.asarray(centres.centroids)
    lists = (vectors @ centroids.T).argmax(1)
    wanted, probed = nearest(questions, vectors, 20), nearest(questions, centroids, 26)
    return {
        "Similarity to the nearest record": around[:, 0].mean(),
        "… to the 20th": around[:, 19].mean(),
        "… to the 100th": around[:, 99].mean(),
        "… to any record": (probes @ vectors.mean(0)).mean(),
        "Local intrinsic dimension, median": float(np.median(dimensions)),
        "Imbalance of 160 lists (1 is even)": 160 * ((np.bincount(lists) / len(lists)) ** 2).sum(),
        "A question's similarity to its 20th record": np.einsum(
            "qd,qd->q", questions, vectors[wanted[:, -1]]
        ).mean(),
        "Share of a question's 20 nearest in the nearest 16% of lists": np.mean(
            [np.isin(lists[best], near).mean() for best, near in zip(wanted, probed, strict=True)]
        ),
    }
