"""Which models there are, and their exports in the cache folder."""

import hashlib
import json
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from filelock import FileLock

from domain_data import FOLDER
from retrieval.models import exporters
from retrieval.models.runtime import Encoder, Network, Ranker

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
DEFAULT_RANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
READER = "cross-encoder/nli-deberta-v3-xsmall"
EXPORT_VERSIONS = {
    "encoder": 2,
    "ranker": 3,
    "reader": 3,
}  # a new one for the encoder re-encodes every library
ENCODER_TOKENS, RANKER_TOKENS, SENTENCE_TOKENS, READER_TOKENS = 64, 96, 128, 384


@dataclass(frozen=True)
class Spec:
    kind: Literal["encoder", "ranker", "reader"]
    name: str
    adapter: Path | None = None  # our fine-tuning of that model

    @cached_property
    def id(self) -> str:
        """Changes whenever the model's outputs would."""
        files = sorted(p for p in Path(self.name).rglob("*") if p.is_file())
        changed = [(path.name, path.stat().st_mtime_ns) for path in files]
        stamp = [EXPORT_VERSIONS[self.kind], self.kind, self.name, changed]
        digest = hashlib.sha256(json.dumps(stamp).encode())
        digest.update(self.adapter.read_bytes() if self.adapter else b"")
        return f"{self.kind}-{Path(self.name).name}-{digest.hexdigest()[:12]}"


def _tuned(kind: Literal["encoder", "ranker", "reader"], name: str, default: str) -> Spec:
    adapter = FOLDER / "weights" / f"{kind}.safetensors"
    return Spec(kind, name, adapter if name == default else None)


class Models:
    """Loads each model on first use. The owner's choice of encoder and ranker affects search only."""

    def __init__(
        self,
        cache: Path,
        encoder: str = DEFAULT_ENCODER,
        ranker: str = DEFAULT_RANKER,
        folder: Path | None = None,
        report: Callable[[str], None] = lambda message: None,
    ) -> None:
        self.cache, self.folder, self.report = cache, folder, report
        self.encoder_spec = _tuned("encoder", encoder, DEFAULT_ENCODER)
        self.sentences_spec = Spec("encoder", DEFAULT_ENCODER)
        self._ranker_spec = _tuned("ranker", ranker, DEFAULT_RANKER)
        self._reader_spec = _tuned("reader", READER, READER)

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self._export(self.encoder_spec), ENCODER_TOKENS)

    @cached_property
    def ranker(self) -> Ranker:
        return Ranker(
            self._export(self._ranker_spec), RANKER_TOKENS, threads=1
        )  # its passages run side by side

    @cached_property
    def sentences(self) -> Encoder:
        """The pinned general encoder, on which the intent and emergency classifiers are trained."""
        return Encoder(self._export(self.sentences_spec), SENTENCE_TOKENS)

    @cached_property
    def reader(self) -> Network:
        return Network(self._export(self._reader_spec), READER_TOKENS)

    def _export(self, spec: Spec) -> Path:
        if not (self.cache / spec.id).exists():
            self.prepare()
        return self.cache / spec.id

    def prepare(self) -> None:
        """Export every model that the cache lacks, so that nothing later needs the network."""
        self.cache.mkdir(parents=True, exist_ok=True)
        specs = dict.fromkeys([self.encoder_spec, self.sentences_spec, self._ranker_spec, self._reader_spec])
        with FileLock(self.cache / "export.lock"):
            if missing := [spec for spec in specs if not (self.cache / spec.id).exists()]:
                with tempfile.TemporaryDirectory(dir=self.cache) as scratch:
                    self._run_exporter(missing, Path(scratch))

    def _run_exporter(self, specs: list[Spec], scratch: Path) -> None:
        jobs = []
        for spec in specs:
            (folder := scratch / spec.id).mkdir()
            source = exporters.source(spec.name, self.folder)
            job = {"kind": spec.kind, "source": source, "adapter": spec.adapter, "folder": folder}
            jobs.append(json.dumps(job, default=str))
        with (
            (scratch / "log").open("w") as log,
            exporters.start("retrieval.models.export", jobs, log) as process,
        ):
            assert process.stdout
            for number, spec in enumerate(specs, 1):
                self.report(f"First start: fetching and exporting {spec.name} ({number} of {len(specs)})")
                if f"{scratch / spec.id}\n" not in process.stdout:
                    raise exporters.failure(spec.name, process.wait(), scratch / "log")
                (scratch / spec.id).rename(self.cache / spec.id)
