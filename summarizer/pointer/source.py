"""What the network reads: a question and its best sentences, as pieces that spell the text exactly."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tokenizers import Tokenizer

from retrieval.text import plain

BASE = "google-t5/t5-small"
TASK = "summarize:"  # the prefix under which T5 learnt to summarise news
START, END, UNKNOWN = 0, 1, 2
QUESTION_TOKENS, SOURCE_TOKENS, SUMMARY_TOKENS = 48, 192, 96
RANKS = 6


@dataclass(frozen=True)
class Piece:
    token: int  # what T5 reads: UNKNOWN for "α", and "2" for "²"
    text: str  # as it was written, after a space if it starts a word


@dataclass(frozen=True)
class Source:
    pieces: tuple[Piece, ...]
    starts: tuple[int, ...]  # the first piece of each sentence that fitted
    places: tuple[int, ...]  # where those sentences stood among the ones offered
    ids: tuple[int, ...]  # of each piece, in the vocabulary as this source extends it

    @cached_property
    def by_id(self) -> dict[int, Piece]:
        return dict(zip(self.ids, self.pieces, strict=True))

    @cached_property
    def ranks(self) -> list[int]:
        """For each piece: 0 in the question, 1 in the best sentence and so on, and the last for the end mark."""
        inner = (min(bisect_right(self.starts, at), RANKS - 2) for at in range(len(self.pieces) - 1))
        return [*inner, RANKS - 1]

    def place(self, position: int) -> int | None:
        """The offered sentence that holds a piece; None for the question and the end mark."""
        before = bisect_right(self.starts, position)
        return self.places[before - 1] if before and position < len(self.pieces) - 1 else None


class Speller:
    """Text to pieces and back. `size` is the network's vocabulary; ids past it belong to one source."""

    def __init__(self, tokenizer: Tokenizer, size: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "</s>" in an abstract is text
        self.tokenizer, self.size = tokenizer, size

    def piece(self, token: int) -> Piece:
        name = self.tokenizer.id_to_token(token) if token > UNKNOWN else ""
        return Piece(token, (name or "").replace("▁", " "))

    def split(self, text: str) -> list[Piece]:
        text = " ".join(plain(text).split())
        encoding = self.tokenizer.encode(text, add_special_tokens=False)
        pieces, done = list[Piece](), 0
        for token, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
            if self.piece(token).text == " ":  # its offsets are those of the letter after it
                end = start + text.startswith(" ", start) if start >= done else done
            pieces.append(Piece(max(token, UNKNOWN), (" " if not pieces else "") + text[done:end]))
            done = max(done, end)
        return pieces

    def source(self, question: str, sentences: Sequence[str]) -> Source:
        """Sentences are taken whole, best first, where they fit."""
        pieces = self.split(TASK) + self.split(question)[:QUESTION_TOKENS]
        starts, places = [], []
        for place, sentence in enumerate(map(self.split, sentences)):
            if sentence and len(pieces) + len(sentence) < SOURCE_TOKENS:
                starts.append(len(pieces))
                places.append(place)
                pieces += sentence
        pieces.append(self.piece(END))
        extra: dict[Piece, int] = {}
        ids = [
            p.token if p == self.piece(p.token) else extra.setdefault(p, self.size + len(extra))
            for p in pieces
        ]
        return Source(tuple(pieces), tuple(starts), tuple(places), tuple(ids))

    def target(self, summary: str, source: Source) -> tuple[list[int], list[int]]:
        """The tokens that the decoder is fed, and the extended ids that it should write."""
        pieces = [*self.split(summary), self.piece(END)][:SUMMARY_TOKENS]
        known = {piece: number for number, piece in source.by_id.items()}
        return [START, *(p.token for p in pieces[:-1])], [known.get(p, p.token) for p in pieces]
