"""Fetch models and write them as int8 ONNX. It runs as a process of its own, so serving needs no torch.

Each argument is a JSON object: kind, source (a name or folder), adapter (a file or null) and folder.
"""

import json
import sys
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from sentence_transformers import CrossEncoder, SentenceTransformer
from transformers import AutoModel, AutoTokenizer

from retrieval.models import int8
from retrieval.models.attention import FastBert, FastDeberta
from retrieval.models.exporters import NOT_FOUND
from retrieval.models.lowrank import merge

INPUTS = ["input_ids", "attention_mask", "token_type_ids"]


class Graph(torch.nn.Module):
    """Token ids in; a unit vector, a score, or labels for each token out."""

    def __init__(self, kind: str, source: str, adapter: dict[str, torch.Tensor]) -> None:
        super().__init__()
        self.kind = kind
        self.about: dict[str, Any] = {}
        plain = {"attn_implementation": "eager", "dtype": torch.float32}
        if kind == "encoder":
            self.pipeline = SentenceTransformer(source, device="cpu", model_kwargs=plain)
            self.body, self.tokenizer = self.pipeline[0].auto_model, self.pipeline.tokenizer
            self.about = {"prompts": self.pipeline.prompts, "dimensions": len(self.pipeline.encode(""))}
        elif kind == "ranker":
            ranker = CrossEncoder(source, device="cpu", model_kwargs=plain)
            self.body, self.tokenizer = ranker.model, ranker.tokenizer
        else:
            self.body = AutoModel.from_pretrained(source, **plain)
            self.tokenizer = AutoTokenizer.from_pretrained(source)
            self.head = torch.nn.Linear(*reversed(adapter["head.weight"].shape))
        merge(self, adapter)
        self.layers: torch.nn.Module | None = None
        if self.body.config.model_type == "bert":
            self.layers = FastBert(self.body.base_model.eval(), first_only=kind == "ranker")
        elif kind == "reader":
            self.layers = FastDeberta(self.body.eval())

    def forward(self, ids: torch.Tensor, mask: torch.Tensor, types: torch.Tensor) -> torch.Tensor:
        features = {"input_ids": ids, "attention_mask": mask}
        if getattr(self.body.config, "type_vocab_size", 0) > 1:
            features["token_type_ids"] = types
        output = self.layers(ids, mask, types) if self.layers else self.body(**features)[0]
        if self.kind == "reader":
            return self.head(output)
        if self.kind == "ranker":
            return self.body.classifier(self.body.base_model.pooler(output)) if self.layers else output
        features["token_embeddings"] = output
        for module in list(self.pipeline)[1:]:
            features = module(features)
        return torch.nn.functional.normalize(features["sentence_embedding"])


def export(graph: Graph, folder: Path) -> None:
    ids = torch.ones((1, 9), dtype=torch.int64)
    mask = torch.tril(ids, diagonal=7)  # with padding, so that the trace keeps the masking
    sample = dict(zip(INPUTS, (ids, mask, ids * 0), strict=True))
    axes = {name: {0: "batch", 1: "tokens"} for name in INPUTS}
    # The weights are mapped from a file of their own, so the many rare words cost no memory.
    int8.write(graph, sample, axes, folder / "model.onnx", use_external_data_format=True)
    for weights in folder.glob("*.data"):  # written for their owner alone
        weights.chmod((folder / "model.onnx").stat().st_mode)
    graph.tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "about.json").write_text(json.dumps(graph.about))


def main() -> None:
    for job in map(json.loads, sys.argv[1:]):
        adapter = load_file(job["adapter"]) if job["adapter"] else {}
        try:
            graph = Graph(job["kind"], job["source"], adapter)
        except OSError as error:
            print(error, file=sys.stderr)
            sys.exit(NOT_FOUND)
        export(graph, Path(job["folder"]))
        print(job["folder"], flush=True)


if __name__ == "__main__":
    main()
