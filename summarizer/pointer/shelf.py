"""Where the pointer-generator's base model and weights are, and their export in the cache folder."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from safetensors import SafetensorError, safe_open

from domain_data import FOLDER
from retrieval.errors import EvibotError
from retrieval.models.shelf import NOT_FOUND, Spec
from summarizer.pointer.source import BASE

WEIGHTS = "pointer.safetensors"
EXPORT_VERSION = 1
NO_BASE = (
    f"Could not load the model {BASE}. Its first use needs to reach huggingface.co. To give a folder instead, "
    f"copy the model to FOLDER/{Path(BASE).name} and set EVIBOT_MODEL_FOLDER=FOLDER."
)


def base_model(model_folder: Path | None) -> str:
    local = model_folder and model_folder / Path(BASE).name
    return str(local) if local and local.is_dir() else BASE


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
    process = subprocess.run(
        [sys.executable, "-P", "-m", "summarizer.pointer.export", base, weights, folder],
        env=os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1", "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
    )
    if process.returncode == NOT_FOUND:
        raise EvibotError(NO_BASE)
    if process.returncode:
        cause = process.stderr.strip().rpartition("\n")[2] or f"exit status {process.returncode}"
        raise EvibotError(f"Could not export the pointer-generator: {cause}")
    return folder
