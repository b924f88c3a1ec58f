"""Where the pointer-generator's base model and weights are, and their export in the cache folder."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from safetensors import SafetensorError, safe_open

from domain_data import FOLDER
from retrieval.errors import EvibotError
from retrieval.models import exporters
from retrieval.models.shelf import Spec
from summarizer.pointer.source import BASE

WEIGHTS = "pointer.safetensors"
EXPORT_VERSION = 1


def base_model(model_folder: Path | None) -> str:
    return exporters.source(BASE, model_folder)


def weights_file(weights: Path | None) -> Path:
    """The shipped weights, or the owner's: the folder that `evibot train` wrote, or the file in it."""
    path = weights or FOLDER / "weights"
    path = path / WEIGHTS if path.is_dir() else path
    try:
        with safe_open(path, "np") as tensors:
            tensors.get_tensor("copier.ranks")
    except (OSError, SafetensorError) as error:
        raise EvibotError(
            f"{path} is not the result of a finished `evibot train`. Check the setting pointer_weights."
        ) from error
    return path


def exported(cache: Path, weights: Path, base: str, report: Callable[[str], None]) -> Path:
    folder = cache / f"pointer{EXPORT_VERSION}-{Spec('encoder', BASE, weights).id.partition('-')[2]}"
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "pointer.lock"), tempfile.TemporaryDirectory(dir=cache) as scratch:
            if not folder.exists():
                report(f"First use of the pointer-generator: fetching and exporting {BASE}")
                _export(base, weights, Path(scratch, "export")).rename(folder)
    return folder


def _export(base: str, weights: Path, folder: Path) -> Path:
    folder.mkdir()
    log = folder.with_name("log")
    with (
        log.open("w") as file,
        exporters.start("summarizer.pointer.export", [base, weights, folder], file) as process,
    ):
        process.communicate()
    if process.returncode:
        raise exporters.failure(BASE, process.returncode, log)
    return folder
