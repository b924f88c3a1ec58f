"""Parsing and preparing as Ray tasks. They change nothing, so Ray can run one again if its worker dies."""

from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

import ray
from ray.exceptions import RayError

from retrieval import formats
from retrieval.cluster import tasks
from retrieval.errors import EvibotError
from retrieval.formats import Entry
from retrieval.formats.files import files_in
from retrieval.library.preparing import Batch, Prepared, ahead
from retrieval.models import Models

RETRIES = 5
GPU_SHARE = 0.25  # several tasks to a GPU, since each also spends time on words
SENT_BYTES = 100_000_000  # a larger file is streamed here, not sent


class Cluster:
    def __init__(self, models: Models) -> None:
        self._models, resources = models, ray.cluster_resources()
        self._cpus, self._gpus = int(resources.get("CPU", 0)), resources.get("GPU", 0)
        if not self._cpus:
            raise EvibotError("The Ray cluster has no CPUs. Add a node with: ray start --address HOST:PORT")
        # Without max_calls=0, Ray ends a worker after each GPU task, and the encoder would load every time.
        self._run = ray.remote(max_retries=RETRIES, max_calls=0)(tasks.run)
        self._version = version("evibot")

    def read(self, paths: Iterable[Path]) -> Iterator[Entry]:
        """What `formats.read` gives for each path in turn."""
        files = (file for path in paths for file in files_in(path))
        for file, task in ahead(((file, self._parse(file)) for file in files), self._cpus):
            entries = task and _result(task)
            yield from formats.read(file) if entries is None else entries

    def prepare(self, batches: Iterable[Batch]) -> Iterator[Prepared]:
        export = self._models.cache / self._models.encoder_spec.id
        # In a list, or Ray would fetch the files for every task, and not once for each worker.
        files = [ray.put({path.name: path.read_bytes() for path in export.iterdir() if path.is_file()})]
        run = self._run.options(num_gpus=GPU_SHARE if self._gpus else 0)
        started = (run.remote(self._version, tasks.encode, files, batch) for batch in batches)
        places = min(self._cpus, int(self._gpus / GPU_SHARE)) if self._gpus else self._cpus
        return map(_result, ahead(started, 2 * places))

    def _parse(self, file: Path) -> Any:
        """None for what is better read here, where a file that cannot be opened gets its usual message."""
        try:
            if not file.is_file() or file.stat().st_size > SENT_BYTES:
                return None
            content = file.read_bytes()
        except OSError:
            return None
        return self._run.remote(self._version, tasks.parse, file, content)


def _result(task: Any) -> Any:
    try:
        return ray.get(task)
    except RayError as error:
        cause = str(getattr(error, "cause", error)).strip().rpartition("\n")[2]
        raise EvibotError(
            f"The Ray cluster could not do its part: {cause}\nEvery node needs this version of evibot. "
            "What has been stored is kept, and the same command resumes."
        ) from error
