"""What every export has in common: where its base model is, a process of its own, and its errors."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from retrieval.errors import EvibotError

NOT_FOUND = 3  # an exporter's exit status when a model can be neither fetched nor read


def source(name: str, folder: Path | None) -> str:
    """The owner's copy of the model, if the folder has one."""
    local = folder and folder / Path(name).name
    return str(local) if local and local.is_dir() else name


def start(module: str, arguments: Sequence[str | Path], log: IO[str]) -> subprocess.Popen[str]:
    env = os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", module, *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=env)


def not_found(name: str) -> EvibotError:
    return EvibotError(
        f"Could not load the model {name}. Its first use needs to reach huggingface.co. To give a folder instead, "
        f"copy the model to FOLDER/{Path(name).name} and set EVIBOT_MODEL_FOLDER=FOLDER."
    )


def failure(name: str, status: int, log: Path) -> EvibotError:
    if status == NOT_FOUND:
        return not_found(name)
    cause = log.read_text().strip().rpartition("\n")[2] or f"exit status {status}"
    return EvibotError(f"Could not export the model {name}: {cause}")
