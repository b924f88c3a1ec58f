"""Train the BERT-extractive summariser's layers, on a CPU in a few minutes.

    python -m training.extractive TASKS/train/summaries.jsonl.gz

Each sentence is taught its ROUGE-2 against the nearest reference summary: F, and precision. The encoder is frozen.
"""

import argparse
import gzip
import json
import random
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from rouge_score.rouge_scorer import RougeScorer
from rouge_score.tokenizers import DefaultTokenizer
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from bot.app import Evibot
from retrieval.formats.jsonl import parse_record
from retrieval.models import Encoder
from summarizer.explaining import offer
from summarizer.explaining.extractive import LAYERS, inputs

WIDTH, HEADS, DEPTH, MEANING = 48, 4, 2, 8  # so few examples would overfit anything wider
MEMBERS, EPOCHS, BATCH, RATE = 4, 6, 16, 2e-3
Example = tuple[Tensor, Tensor, Tensor]  # features, vectors and targets, with a row for each sentence


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.mix = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.Dropout(0.2))
        self.think = nn.Sequential(
            nn.LayerNorm(WIDTH),
            nn.Linear(WIDTH, 2 * WIDTH),
            nn.ReLU(),
            nn.Dropout(0.2),
            nn.Linear(2 * WIDTH, WIDTH),
            nn.Dropout(0.2),
        )

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        query, key, value = (
            self.project(states).unflatten(-1, (3, HEADS, WIDTH // HEADS)).permute(2, 0, 3, 1, 4)
        )
        scores = query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5 + padding[:, None, None]
        states = states + self.mix((scores.softmax(-1) @ value).transpose(1, 2).flatten(2))
        return states + self.think(states)


class SummaryLayers(nn.Module):
    def __init__(self, examples: Sequence[Example]) -> None:
        super().__init__()
        seen, dimensions = torch.cat([features for features, _, _ in examples]), examples[0][1].shape[1]
        self.mean, self.spread, self.scale = seen.mean(0), seen.std(0) + 1e-3, 0.3 * dimensions**0.5
        self.meaning = nn.Sequential(nn.Dropout(0.5), nn.Linear(dimensions, MEANING))
        self.noise, self.enter = nn.Dropout(0.1), nn.Linear(seen.shape[1] + MEANING, WIDTH)
        self.layers, self.leave = nn.ModuleList(Layer() for _ in range(DEPTH)), nn.Linear(WIDTH, 2)

    def forward(self, features: Tensor, vectors: Tensor, padding: Tensor) -> Tensor:
        given = [self.noise((features - self.mean) / self.spread), self.meaning(vectors * self.scale)]
        states = self.enter(torch.cat(given, -1))
        for layer in self.layers:
            states = layer(states, padding)
        return self.leave(states)


class Committee(nn.ModuleList):
    def forward(self, features: Tensor, vectors: Tensor) -> Tensor:
        return torch.stack(
            [member(features, vectors, features[..., 0] * 0).sigmoid() for member in self]
        ).mean(0)


def examples(path: Path, encoder: Encoder) -> Iterator[Example]:
    stemming = DefaultTokenizer(use_stemmer=True)
    stemming.tokenize = cache(stemming.tokenize)
    scorer = RougeScorer(["rouge2"], tokenizer=stemming)
    with gzip.open(path) as file:
        for row in map(json.loads, file):
            offered = list(offer(row["question"], list(map(parse_record, row["documents"]))))
            if len(offered) > 1:
                scores = [
                    [scorer.score(wanted, c.quote)["rouge2"] for wanted in row["expect"]["summaries"]]
                    for c in offered
                ]
                targets = np.array(
                    [[(s.fmeasure, s.precision) for s in each] for each in scores], np.float32
                ).max(1)
                given = inputs(row["question"], offered, encoder)
                yield torch.tensor(given["features"]), torch.tensor(given["vectors"]), torch.tensor(targets)


def loss(scores: Tensor, targets: Tensor, padding: Tensor) -> Tensor:
    """Each sentence's own two figures, and which of a question's sentences is the best."""
    real = (padding == 0).float()
    own = functional.binary_cross_entropy_with_logits(scores, targets, reduction="none").sum(-1)
    best = functional.cross_entropy(
        1.5 * scores[..., 0] + padding, (6 * targets[..., 0] + padding).softmax(1)
    )
    return ((own * real).sum(1) / real.sum(1).sqrt()).mean() + 0.5 * best


def train(taught: Sequence[Example]) -> SummaryLayers:
    model, by_length, batches = SummaryLayers(taught), sorted(taught, key=lambda example: len(example[0])), []
    for start in range(0, len(taught), BATCH):
        features, vectors, targets = zip(*by_length[start : start + BATCH], strict=True)
        padding = pad_sequence([torch.zeros(len(rows)) for rows in features], True, -1e4)
        batches.append([*(pad_sequence(part, True) for part in (features, vectors, targets)), padding])
    optimiser = torch.optim.AdamW(model.parameters(), RATE, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, EPOCHS * len(batches), pct_start=0.1)
    for _ in range(EPOCHS):
        for features, vectors, targets, padding in random.sample(batches, len(batches)):
            optimiser.zero_grad()
            loss(model(features, vectors, padding), targets, padding).backward()
            optimiser.step()
            schedule.step()
    return model


def write(taught: Sequence[Example], path: Path) -> None:
    committee, names = Committee(train(taught) for _ in range(MEMBERS)).eval(), ["features", "vectors"]
    sample = tuple(part[None] for part in taught[0][:2])
    axes = {name: {1: "sentences"} for name in names}
    torch.onnx.export(
        committee, sample, path, input_names=names, dynamic_axes=axes, dynamo=False, opset_version=17
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--output", type=Path, default=LAYERS)
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    write(list(examples(options.cases, Evibot().models.sentences)), options.output)


if __name__ == "__main__":
    main()
