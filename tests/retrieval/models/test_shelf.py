import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from retrieval.errors import EvibotError
from retrieval.models import DEFAULT_ENCODER, Models


def test_the_int8_encoder_agrees_with_the_original(app):
    from huggingface_hub import try_to_load_from_cache
    from sentence_transformers import SentenceTransformer

    texts = ["Aspirin prevents pre-eclampsia in women at high risk.", "piles", "Honey for a cough"]
    folder = Path(try_to_load_from_cache(DEFAULT_ENCODER, "modules.json")).parent
    original = SentenceTransformer(str(folder)).encode(texts)
    assert np.sum(app.models.sentences.encode(texts) * original, axis=1).min() > 0.97


def test_the_ranker_prefers_the_passage_that_answers(app):
    scores = app.models.ranker.score(
        "Does honey help a cough?", ["Surgery for hernia", "Honey for acute cough"]
    )
    assert scores[1] > scores[0]


def test_with_no_network_the_error_names_the_model_and_the_way_out(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(EvibotError, match=r"all-MiniLM-L6-v2.*EVIBOT_MODEL_FOLDER"):
        Models(tmp_path / "cache").prepare()


def test_answering_imports_neither_torch_nor_rasa(app):
    script = "import sys, evibot; print(evibot.ask('Does honey help a cough?').status, {'torch', 'rasa'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "answered set()\n"


def test_the_dialogue_imports_no_torch():
    script = "import sys, bot.dialogue.agent, skops.io; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize(
    "module", ["bot.app", "summarizer.pointer.runtime", "summarizer.explaining.extractive"]
)
def test_the_runtime_is_told_not_to_report_before_it_is_imported(module, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    watch = "lambda event, of: event == 'import' and of[0] == 'onnxruntime' and print(os.getenv('ORT_DISABLE_TELEMETRY'))"
    script = f"import os, sys; sys.addaudithook({watch}); import {module}"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"
