"""Write the network as two int8 ONNX graphs. It runs as a process of its own, so serving needs no torch.

The arguments are the base model's name or folder, the trained weights and the folder to write to.
"""

import json
import sys
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor

from retrieval.models import int8
from retrieval.models.exporters import NOT_FOUND
from retrieval.models.lowrank import merge
from summarizer.pointer.network import PointerGenerator


class Graph(torch.nn.Module):
    def __init__(self, model: PointerGenerator) -> None:
        super().__init__()
        self.model = model


class Encoding(Graph):
    def forward(self, source: Tensor) -> tuple[Tensor, ...]:
        encoded, memory = self.model.encode(source, source * 0.0)
        return encoded, *memory


class Step(Graph):
    """One token for each hypothesis of a beam, all of which share one source."""

    def forward(self, tokens: Tensor, covered: Tensor, *fixed: Tensor) -> tuple[Tensor, ...]:
        source, ranks, encoded, *kept = fixed
        padding, half = source * 0.0, len(kept) // 2
        states, words, heads, present = self.model.decode(tokens, padding, kept[:half], kept[half:])
        attention, gate = self.model.point((states, words, heads), source, ranks, encoded, padding, covered)
        return words[:, 0].exp(), attention[:, 0], gate[:, 0], *present


def export(model: PointerGenerator, folder: Path) -> None:
    config, source = model.body.config, torch.ones((1, 9), dtype=torch.int64)
    memory, past, present = (
        [f"{name}{n}" for n in range(2 * config.num_decoder_layers)] for name in ("memory", "past", "present")
    )
    axes = {"source": {1: "pieces"}, "encoded": {1: "pieces"}} | {name: {2: "pieces"} for name in memory}
    _write(Encoding(model), {"source": source}, ["encoded", *memory], axes, folder / "encoder.onnx")
    sample = {"tokens": source[:, :2].T, "covered": torch.zeros(2, 9), "source": source, "ranks": source * 2}
    sample |= zip(["encoded", *memory], Encoding(model)(source), strict=True)
    sample |= {name: torch.zeros(2, config.num_heads, 3, config.d_kv) for name in past}
    axes |= {"tokens": {0: "beam"}, "covered": {0: "beam", 1: "pieces"}, "ranks": {1: "pieces"}}
    axes |= {name: {0: "beam", 2: "written"} for name in past}
    _write(Step(model), sample, ["words", "attention", "gate", *present], axes, folder / "step.onnx")
    model.speller.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "about.json").write_text(json.dumps({"size": config.vocab_size}))


def _write(
    graph: Graph,
    sample: dict[str, Tensor],
    outputs: list[str],
    axes: dict[str, dict[int, str]],
    path: Path,
) -> None:
    # The copier is small, and its scores are multiplied by each other, so it stays in floating point.
    int8.write(graph, sample, axes, path, outputs, exact="copier", op_types_to_quantize=["MatMul"])


def main() -> None:
    base, weights, folder = sys.argv[1:]
    try:
        model = PointerGenerator(base).requires_grad_(False)
    except OSError as error:
        print(error, file=sys.stderr)
        sys.exit(NOT_FOUND)
    merge(model, load_file(weights))
    export(model, Path(folder))


if __name__ == "__main__":
    main()
