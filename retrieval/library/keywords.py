"""BM25 over the library, in tantivy."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

import tantivy
from tantivy import Occur, Query

from retrieval.abstracts import aim
from retrieval.library.store import Store
from retrieval.records import Record
from retrieval.text import stems

TOPIC_WEIGHT = 1.0  # a word in the title or aim, against one in the abstract
Phrase = tuple[str, ...]  # stems
Stemmed = tuple[str, str]  # a record's topic and its body, as stems joined by spaces
Stemming = Callable[[Iterator[dict[int, Record]]], Iterable[Mapping[int, Stemmed]]]


def stemmed(record: Record) -> Stemmed:
    topic, body = f"{record.title} {aim(record)}", " ".join([record.title, record.text, *record.mesh])
    return " ".join(stems(topic)), " ".join(stems(body))


def stem_here(batches: Iterator[dict[int, Record]]) -> Iterator[dict[int, Stemmed]]:
    for records in batches:
        yield {number: stemmed(record) for number, record in records.items()}


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_integer_field("id", stored=True, indexed=True, fast=True)
    for name in ("topic", "body"):
        builder.add_text_field(name, tokenizer_name="whitespace")
    return builder.build()


class KeywordIndex:
    def __init__(self, folder: Path, store: Store) -> None:
        self._folder, self._store, self._schema = folder, store, _schema()
        try:
            self._open()
        except BaseException as error:  # damaged: the store has all that it takes to build it again
            if not isinstance(error, ValueError) and type(error).__name__ != "PanicException":  # Rust's
                raise
            shutil.rmtree(folder)
            self._open()

    def _open(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        self._index = tantivy.Index(self._schema, str(self._folder))
        self._index.config_reader("manual")

    def reload(self) -> None:
        self._index.reload()

    def last(self) -> int:
        self.reload()
        hits = self._index.searcher().search(Query.all_query(), 1, count=False, order_by_field="id").hits
        return int(hits[0][0]) if hits else 0

    def catch_up(self, stemming: Stemming = stem_here) -> None:
        """Index what the store has gained and drop what it has lost. The caller holds the library's lock.

        `stemming` may do its work elsewhere, but must hand the batches back in order.
        """
        last, removals = self.last(), self._store.removals_after(int(self._store.note("unindexed") or 0))
        writer = self._index.writer(30_000_000, 1)
        for _, number in removals:
            writer.delete_documents_by_term("id", number)
        for batch in stemming(self._store.batches(last, 500)):
            for number, (topic, body) in batch.items():
                writer.add_document(tantivy.Document(id=number, topic=topic, body=body))
        writer.commit()
        writer.wait_merging_threads()
        if removals:
            self._store.set_note("unindexed", str(removals[-1][0]))
        self.reload()

    def search(self, terms: Mapping[tuple[Phrase, ...], float], limit: int) -> dict[int, float]:
        """Each term is a weighted set of synonyms, of which a record's best one counts."""
        clauses = [
            (Occur.Should, Query.boost_query(self._any(synonyms, field), weight * boost))
            for synonyms, weight in terms.items()
            for field, boost in (("topic", TOPIC_WEIGHT), ("body", 1.0))
        ]
        searcher = self._index.searcher()
        hits = searcher.search(Query.boolean_query(clauses), limit, count=False).hits
        return {searcher.doc(address)["id"][0]: score for score, address in hits}

    def _any(self, phrases: Iterable[Phrase], field: str) -> Query:
        return Query.disjunction_max_query([self._phrase(phrase, field) for phrase in phrases if phrase])

    def _phrase(self, phrase: Phrase, field: str) -> Query:
        if len(phrase) == 1:
            return Query.term_query(self._schema, field, phrase[0])
        return Query.boost_query(Query.phrase_query(self._schema, field, list(phrase)), len(phrase) ** -0.5)

    def together(self, *phrases: str) -> int:
        """How many records have all of these phrases."""
        clauses = [(Occur.Must, self._any([tuple(stems(phrase))], "body")) for phrase in phrases]
        return self._index.searcher().search(Query.boolean_query(clauses), 1).count  # type: ignore[attr-defined]

    def share(self, stem: str) -> float:
        """The share of records that use this stem."""
        searcher = self._index.searcher()
        return searcher.doc_freq("body", stem) / max(1, searcher.num_docs)
