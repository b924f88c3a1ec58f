"""Run the exported network. Safe to call from several threads."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from summarizer.pointer.source import Source, Speller

Floats = NDArray[np.float32]


def _session(path: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 0
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(path, options)


class Exported:
    def __init__(self, folder: Path) -> None:
        self.encoder, self.step = _session(folder / "encoder.onnx"), _session(folder / "step.onnx")
        size = json.loads((folder / "about.json").read_text())["size"]
        self.speller = Speller(Tokenizer.from_file(str(folder / "tokenizer.json")), size)


class Decoder:
    """The state of one summary in the writing: a row for each hypothesis."""

    def __init__(self, network: Exported, source: Source) -> None:
        self._step, tokens = network.step, np.array([[piece.token for piece in source.pieces]], np.int64)
        self._fixed = [tokens, *network.encoder.run(None, {"source": tokens})]
        self._past = [memory[:, :, :0] for memory in self._fixed[2:]]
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
