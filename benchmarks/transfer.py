"""Does training on news carry over? t5-small on BioASQ, before and after plain fine-tuning on it.

    python -m benchmarks.transfer summaries.jsonl.gz pairs.jsonl FOLDER

`training.pointer_pairs` writes the pairs. The first run fine-tunes into FOLDER, and later ones reuse that.
Every row reads the same sentences of the same cases, and decodes greedily.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch.nn.utils.rnn import pad_sequence

from benchmarks.pointer import ranked, rouge, sample, table
from bot.app import Evibot
from retrieval.models.lowrank import merge
from summarizer.explaining import Explainer
from summarizer.pointer.beam import SHORTEST
from summarizer.pointer.network import PointerGenerator
from summarizer.pointer.pairs import read_pairs
from summarizer.pointer.shelf import WEIGHTS, base_model
from summarizer.pointer.source import SUMMARY_TOKENS, Source
from summarizer.pointer.training import Recipe, Run

BATCH, PAIRS = 20, 600


def generate(model: PointerGenerator, sources: Sequence[Source]) -> list[str]:
    """With T5's own decoder, and no pointer."""
    order, texts = sorted(range(len(sources)), key=lambda n: len(sources[n].ids)), dict[int, str]()
    for batch in (order[start : start + BATCH] for start in range(0, len(order), BATCH)):
        tokens = pad_sequence(
            [torch.tensor([piece.token for piece in sources[n].pieces]) for n in batch], batch_first=True
        )
        written = model.body.generate(
            tokens, attention_mask=tokens != 0, min_new_tokens=SHORTEST, max_new_tokens=SUMMARY_TOKENS
        )
        texts.update(zip(batch, model.speller.tokenizer.decode_batch(written.tolist()), strict=True))
    return [texts[n] for n in range(len(sources))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sample", type=int, default=120)
    options, app = parser.parse_args(), Evibot()
    base, cases = base_model(app.settings.model_folder), sample(options.cases, options.sample)
    model, explainer = PointerGenerator(base), Explainer(app.models)
    offers = [[citation.quote for citation in ranked(explainer, case)[0]] for case in cases]
    sources = [model.speller.source(case["question"], o) for case, o in zip(cases, offers, strict=True)]
    read = [[offer[place] for place in source.places] for source, offer in zip(sources, offers, strict=True)]
    rows = {
        "The first sentence that it reads": rouge(cases, ["".join(sentences[:1]) for sentences in read]),
        "Before, without the question": rouge(
            cases, generate(model, [model.speller.source("", s) for s in read])
        ),
        "Before": rouge(cases, generate(model, sources)),
    }
    if not (options.folder / WEIGHTS).exists():
        pairs, recipe = read_pairs(options.pairs)[:PAIRS], Recipe(epochs=1, copying=False)
        Run(base, pairs, options.folder, recipe, "cpu").finish(lambda done: None)
    merge(model, load_file(options.folder / WEIGHTS))
    rows["After"] = rouge(cases, generate(model, sources))
    rows["After, less before"] = rows["After"] - rows["Before"]
    rows["After, less before without the question"] = rows["After"] - rows["Before, without the question"]
    print(table(rows))


if __name__ == "__main__":
    main()
