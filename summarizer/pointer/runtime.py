"""Run the exported network. Safe to call from several threads."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from retrieval.models.runtime import Floats, session
from summarizer.pointer.source import Source, Speller


class Exported:
    def __init__(self, folder: Path) -> None:
        self.encoder, self.step = session(folder / "encoder.onnx"), session(folder / "step.onnx")
        size = json.loads((folder / "about.json").read_text())["size"]
        self.speller = Speller(Tokenizer.from_file(str(folder / "tokenizer.json")), size)


class Decoder:
    """The state of one summary in the writing: a row for each hypothesis."""

    def __init__(self, network: Exported, source: Source) -> None:
        self._step, tokens = network.step, np.array([[piece.token for piece in source.pieces]], np.int64)
        self._fixed = [
            tokens,
            np.array([source.ranks], np.int64),
            *network.encoder.run(None, {"source": tokens}),
        ]
        self._past = [memory[:, :, :0] for memory in self._fixed[3:]]
        self._covered = np.zeros(tokens.shape, np.float32)
        self._names = [node.name for node in self._step.get_inputs()]

    def advance(self, rows: Sequence[int], tokens: Sequence[int]) -> tuple[Floats, Floats, Floats]:
        """Extend those hypotheses by those tokens.

        Gives each one's chances over the vocabulary, its attention over the source, and its gate.
        """
        kept = list(rows)
        covered, past = self._covered[kept], [half[kept] for half in self._past]
        inputs = [np.array(tokens, np.int64)[:, None], covered, *self._fixed, *past]
        words, attention, gate, *self._past = self._step.run(
            None, dict(zip(self._names, inputs, strict=True))
        )
        self._covered = covered + attention
        return words, attention, gate
