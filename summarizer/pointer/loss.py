"""Pairs as tensors, and what the network is taught from them."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from summarizer.pointer.network import NEVER, PointerGenerator
from summarizer.pointer.pairs import Pair
from summarizer.pointer.source import UNKNOWN, Speller

NOTHING = -1  # the id of padding


@dataclass(frozen=True)
class Example:
    tokens: list[int]
    ids: list[int]  # the same pieces in the extended vocabulary
    ranks: list[int]
    fed: list[int]
    wanted: list[int]


def examples(pairs: Sequence[Pair], speller: Speller) -> list[Example]:
    """Less the pairs of which no sentence fits."""
    sources = ((speller.source(pair.question, pair.sentences), pair.summary) for pair in pairs)
    return [
        Example(
            [piece.token for piece in source.pieces],
            list(source.ids),
            source.ranks,
            *speller.target(summary, source),
        )
        for source, summary in sources
        if source.places
    ]


def losses(model: PointerGenerator, batch: Sequence[Example], copying: bool = True) -> tuple[Tensor, Tensor]:
    """The mean negative log likelihood of a token, and its coverage loss.

    A piece that the source holds counts only when it is copied. Given the choice, T5 learns to spell names
    from memory, and the gate shuts.
    """

    def padded(name: str, filler: int) -> Tensor:
        rows = [torch.tensor(getattr(example, name)) for example in batch]
        return pad_sequence(rows, batch_first=True, padding_value=filler).to(model.body.device)

    tokens, ids, wanted = padded("tokens", 0), padded("ids", NOTHING), padded("wanted", NOTHING)
    padding, real, known = (ids == NOTHING) * NEVER, wanted != NOTHING, wanted < model.speller.size
    encoded, memory = model.encode(tokens, padding)
    decoded = model.decode(padded("fed", 0), padding, memory)[:3]
    generated = decoded[1].gather(2, wanted.where(real & known, UNKNOWN)[..., None])[..., 0]
    if not copying:
        return -generated[real].mean(), generated.new_zeros(())
    attention, gate = model.point(
        decoded, tokens, padded("ranks", 0), encoded, padding, torch.zeros_like(padding)
    )
    matches, gate = ids[:, None] == wanted[..., None], gate[..., 0]
    chance = torch.where(matches.any(-1), (1 - gate) * (attention * matches).sum(-1), gate * generated.exp())
    repeated = torch.minimum(attention, attention.cumsum(1) - attention).sum(-1)
    return -(chance[real] + 1e-12).log().mean(), repeated[real].mean()
