"""Run an exported model."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

Floats = NDArray[np.float32]
BATCH_TOKENS = 512  # small batches stay in the processor's cache and need little padding
PROVIDERS = ("CUDAExecutionProvider", "CPUExecutionProvider")  # the first comes with onnxruntime-gpu


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@cache
def _share_memory() -> None:
    """One pool for all the models, which would otherwise each keep the most that they ever needed."""
    kinds = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    onnxruntime.create_and_register_allocator(
        onnxruntime.OrtMemoryInfo("Cpu", *kinds), onnxruntime.OrtArenaCfg({})
    )


def session(path: Path, threads: int | None = None) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    _share_memory()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.intra_op_num_threads = threads or cores()
    # Several runs share few cores, so a thread with nothing to do must not spin on one.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_mem_pattern = False  # it plans for one input length, and hardly two are alike
    providers = [name for name in PROVIDERS if name in onnxruntime.get_available_providers()]
    return onnxruntime.InferenceSession(path, options, providers)


@cache
def _background() -> ThreadPoolExecutor:
    """Two runs side by side use the cores better than one run that is split between them."""
    return ThreadPoolExecutor(cores(), "model")


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_background.cache_clear)


class Network:
    """An exported graph with its tokenizer. Safe to call from several threads."""

    def __init__(self, folder: Path, max_tokens: int, threads: int | None = None) -> None:
        self._session, self._threads = session(folder / "model.onnx", threads), threads or cores()
        self._inputs = [node.name for node in self._session.get_inputs()]
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(max_tokens)
        self.tokenizer.encode_special_tokens = True  # "[SEP]" in a question is text
        self.about = json.loads((folder / "about.json").read_text())

    def start(self, encoding: Encoding) -> Callable[[], Floats]:
        """Run one input in the background. The function that comes back waits for the output."""
        return _background().submit(lambda: self._run_batch([encoding])[0]).result

    def run(self, encodings: Sequence[Encoding]) -> list[Floats]:
        """One output for each input, worked out in batches of like length."""
        order = sorted(range(len(encodings)), key=lambda i: -len(encodings[i]))
        waiting, batches = [encodings[i] for i in order], []
        while waiting:
            size = max(1, BATCH_TOKENS // len(waiting[0]))
            batches.append(waiting[:size])
            del waiting[:size]
        each = _background().map if min(len(batches), self._threads) > 1 else map
        outputs = dict(zip(order, chain.from_iterable(each(self._run_batch, batches)), strict=True))
        return [outputs[i] for i in range(len(encodings))]

    def _run_batch(self, batch: list[Encoding]) -> Floats:
        ids, mask, types = np.zeros((3, len(batch), len(batch[0])), np.int64)
        for row, encoding in enumerate(batch):
            ids[row, : len(encoding)] = encoding.ids
            mask[row, : len(encoding)] = 1
            types[row, : len(encoding)] = encoding.type_ids
        feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": types}
        return self._session.run(None, {name: feed[name] for name in self._inputs})[0]


class Encoder(Network):
    def encode(self, texts: Sequence[str], prompt: str = "") -> Floats:
        """Unit vectors. `prompt` is "query" or "document", for models that were trained with one."""
        prefix = self.about["prompts"].get(prompt) or ""
        vectors = self.run(self.tokenizer.encode_batch_fast([prefix + text for text in texts]))
        return np.array(vectors, np.float32).reshape(len(texts), self.dimensions)

    @property
    def dimensions(self) -> int:
        return int(self.about["dimensions"])


class Ranker(Network):
    def score(self, question: str, passages: Iterable[str]) -> Floats:
        """Each passage is started as it arrives, so the caller can prepare the next meanwhile."""
        started = [self.start(self.tokenizer.encode(question, passage)) for passage in passages]
        return np.array([output()[0] for output in started], np.float32)
