"""Fine-tune the encoder, the ranker or the reader with low-rank updates (Hu et al. 2021).

    python -m training.finetune reader examples/reader.jsonl.gz domain_data/weights/reader.safetensors

`training.examples` writes the examples. This uses a GPU if it finds one.
"""

import argparse
import gzip
import json
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional
from torch.nn.utils import parametrize
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from retrieval.models import lowrank
from training.deberta import deberta_states

Row = dict[str, Any]
Marks = dict[str, list[float]]
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
RECIPES = {
    "encoder": {"model": "sentence-transformers/all-MiniLM-L6-v2", "epochs": 5, "batch": 192, "tokens": 64},
    "ranker": {"model": "cross-encoder/ms-marco-MiniLM-L6-v2", "epochs": 3, "batch": 48, "tokens": 96},
    "reader": {"model": "cross-encoder/nli-deberta-v3-xsmall", "epochs": 4, "batch": 96, "tokens": 384},
}


class Tuned(torch.nn.Module):
    """Its parameters have the names that `retrieval.models.export` merges them under."""

    def __init__(self, options: argparse.Namespace, outputs: int) -> None:
        super().__init__()
        loader = AutoModelForSequenceClassification if options.kind == "ranker" else AutoModel
        self.body = loader.from_pretrained(options.model, dtype=torch.float32)
        self.tokenizer, self.tokens = AutoTokenizer.from_pretrained(options.model), options.tokens
        for name, parameter in self.body.named_parameters():
            parameter.requires_grad = parameter.dim() == 1 or name.startswith("classifier")
        lowrank.tunable(self.body.base_model.encoder, options.rank)
        if outputs:
            self.head = torch.nn.Linear(self.body.config.hidden_size, outputs)

    def run(self, texts: list[Any]) -> tuple[Tensor, Any]:
        batch = self.tokenizer(
            texts,
            padding=True,
            pad_to_multiple_of=16,
            truncation=True,
            max_length=self.tokens,
            return_tensors="pt",
        )
        with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"), parametrize.cached():
            if self.body.config.model_type == "deberta-v2":
                return deberta_states(self.body, batch.to(DEVICE)).float(), batch
            return self.body(**batch.to(DEVICE))[0].float(), batch


def encoder_loss(model: Tuned, rows: list[Row], marks: Marks) -> Tensor:
    """Each question must pick its passage from all of the batch's, other right ones aside."""

    def embed(texts: list[str]) -> Tensor:
        states, batch = model.run(texts)
        return functional.normalize((states * batch["attention_mask"][..., None]).sum(1))

    wanted = [random.choice(row["right"]) for row in rows]
    wrong = [text for row in rows for text in random.sample(row["wrong"], min(3, len(row["wrong"])))]
    passages = wanted + sorted(set(wrong) - set(wanted))
    scores = 20 * embed([row["text"] for row in rows]) @ embed(passages).T
    spared = [[j != i and p in row["right"] for j, p in enumerate(passages)] for i, row in enumerate(rows)]
    scores = scores.masked_fill(torch.tensor(spared, device=DEVICE), -1e4)
    labels = torch.arange(len(rows), device=DEVICE)
    marks["first"] += (scores.argmax(1) == labels).tolist()
    return functional.cross_entropy(scores, labels)


def ranker_loss(model: Tuned, rows: list[Row], marks: Marks) -> Tensor:
    """Order each question's passages, and where they were judged, say whether each answers it."""
    lists = [
        row["passages"][:1] + random.sample(row["passages"][1:], min(9, len(row["passages"]) - 1))
        for row in rows
    ]
    pairs = [(row["text"], text) for row, listed in zip(rows, lists, strict=True) for text, _, _ in listed]
    flat = model.run(pairs)[0][:, 0].split([len(listed) for listed in lists])
    scores = pad_sequence(flat, batch_first=True, padding_value=-30)
    labels = pad_sequence([torch.tensor([item[1:] for item in listed]) for listed in lists], batch_first=True)
    gains, sure = labels.to(DEVICE).unbind(-1)
    answered = gains[:, 0] > 0.5
    marks["first"] += (gains.gather(1, scores.argmax(1, keepdim=True))[answered, 0] > 0.5).tolist()
    order = functional.cross_entropy(scores, functional.normalize(gains**3, p=1))
    return order + 2 * functional.binary_cross_entropy_with_logits(scores, gains, sure)


def reader_loss(model: Tuned, rows: list[Row], marks: Marks) -> Tensor:
    """A target is [head, first column, columns, start, end, value, weight]; no span means the whole input."""
    states, batch = model.run(
        [(row["text"], row["passage"]) if row["passage"] else row["text"] for row in rows]
    )
    groups, ends = defaultdict(list), []
    for number, row in enumerate(rows):
        encoding = batch.encodings[number]
        last = [s == bool(row["passage"]) for s in encoding.sequence_ids]
        ends.append([end * inside for (_, end), inside in zip(encoding.offsets, last, strict=True)])
        ends[-1][0] = -1  # so that the span (-2, -1] picks the first token
        for head, first, size, start, end, value, weight in row["targets"]:
            span = (start, end) if end else (-2, -1)
            if span[0] < max(ends[-1]):
                groups[head, first, size].append((number, span, value, weight, row["task"]))
    places = torch.tensor(ends, device=DEVICE)
    scores, total = model.head(states), torch.zeros((), device=DEVICE)
    for (head, first, size), group in groups.items():
        numbers, spans, values, weights, tasks = zip(*group, strict=True)
        which, bounds = torch.tensor(numbers, device=DEVICE), torch.tensor(spans, device=DEVICE)
        share = functional.normalize(
            ((places[which] > bounds[:, :1]) & (places[which] <= bounds[:, 1:])).float(), p=1
        )
        pooled = (scores[..., first : first + size].index_select(0, which) * share[..., None]).sum(1)
        labels = torch.tensor(values, device=DEVICE)
        if size == 1:
            losses = functional.binary_cross_entropy_with_logits(
                pooled[:, 0], labels.float(), reduction="none"
            )
            right = (pooled[:, 0] > 0) == (labels > 0.5)
        else:
            losses = functional.cross_entropy(pooled, labels, reduction="none", label_smoothing=0.03)
            right = pooled.argmax(1) == labels
        total = total + (losses * torch.tensor(weights, device=DEVICE)).sum()
        for task, mark in [] if model.training else zip(tasks, right.tolist(), strict=True):
            marks[f"{task}.{head}"].append(mark)
    return total / len(rows)


LOSSES: dict[str, Callable[[Tuned, list[Row], Marks], Tensor]] = {
    "encoder": encoder_loss,
    "ranker": ranker_loss,
    "reader": reader_loss,
}


def batches(rows: list[Row], size: int) -> Iterator[list[Row]]:
    """Shuffled, with passages of like length together."""
    rows = sorted(
        random.sample(rows, len(rows)), key=lambda row: min(7, -(-len(row.get("passage", "")) // 200))
    )
    starts = range(0, len(rows), size)
    return (rows[start : start + size] for start in random.sample(starts, len(starts)))


def train(options: argparse.Namespace) -> None:
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    with gzip.open(options.examples, "rt") as file:
        rows = [json.loads(line) for line in file]
    rows = [row | {"split": "fold"} if row.get("fold", -1) == options.fold else row for row in rows]
    taught = [row for row in rows if row["split"] in options.splits]
    held = [row for row in rows if row["split"] in ("dev", "fold")]
    outputs = max((first + size for row in rows for _, first, size, *_ in row.get("targets", [])), default=0)
    model, loss = Tuned(options, outputs).to(DEVICE), LOSSES[options.kind]
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, options.rate, fused=True)
    steps = options.epochs * -(-len(taught) // options.batch)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda n: min((n + 1) / (0.06 * steps), 1 - n / steps)
    )
    for epoch in range(1, options.epochs + 1):
        model.train()
        for batch in batches(taught, options.batch):
            loss(model, batch, defaultdict(list)).backward()
            torch.nn.utils.clip_grad_norm_(trained, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
        marks: Marks = defaultdict(list)
        model.eval()
        with torch.no_grad():
            for batch in batches(held, options.batch):
                loss(model, batch, marks)
        print(epoch, {name: round(100 * sum(v) / len(v), 1) for name, v in sorted(marks.items())}, flush=True)
        save_file(lowrank.trained(model), options.output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=RECIPES)
    parser.add_argument("examples", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--model", help="the base model's name or folder")
    parser.add_argument("--epochs", type=int)
    parser.add_argument("--batch", type=int)
    parser.add_argument("--rank", type=int, default=64)
    parser.add_argument("--rate", type=float, default=7e-4)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fold", type=int, help="hold out this third of the open yes/no task: 0, 1 or 2")
    parser.add_argument("--splits", nargs="+", default=["train"])
    parser.set_defaults(**RECIPES[parser.parse_args().kind])
    train(parser.parse_args())


if __name__ == "__main__":
    main()
