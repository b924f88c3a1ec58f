import json
from xml.etree import ElementTree

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from safetensors.torch import load_file

from bot.app import Evibot
from bot.commands.train import train
from bot.settings import load_settings
from retrieval.errors import EvibotError
from retrieval.models.lowrank import merge
from summarizer.pointer import Pointer, training
from summarizer.pointer.loss import examples, losses
from summarizer.pointer.network import PointerGenerator
from summarizer.pointer.pairs import read_pairs
from summarizer.pointer.runtime import Decoder
from summarizer.pointer.training import Recipe, Run

RECIPE = Recipe(epochs=2, batch=2)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    texts = [f"Drug-{n} binds TNF-α{' well' * (n % 3)}." for n in range(13)]
    lines = [{"question": "What binds?", "source": text, "summary": text} for text in texts]
    path = tmp_path_factory.mktemp("pairs") / "pairs.jsonl"
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


@pytest.fixture(scope="module")
def command(models, tmp_path_factory):
    app = Evibot(load_settings(home=tmp_path_factory.mktemp("home"), model_folder=models), print)
    return lambda *words: CliRunner().invoke(
        train, [*map(str, words), "--cpu"], obj=app, catch_exceptions=False
    )


@pytest.fixture(scope="module")
def finished(command, file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    return folder, command(file, "--out", folder, "--batch", 2).output


@pytest.fixture(scope="module")
def run(finished, file, models):
    return Run(str(models / "t5-small"), read_pairs(file), finished[0], RECIPE, "cpu")


def test_training_lowers_the_held_out_loss_plots_it_and_says_how_to_use_the_result(finished, run):
    folder, output = finished
    assert run.history.held[run.done] < run.history.held[0]
    assert f"EVIBOT_POINTER_WEIGHTS={folder / 'pointer.safetensors'}" in output
    taught = ElementTree.parse(folder / "loss.svg").findall("{*}polyline")[-2]
    assert len(taught.get("points").split()) == run.done == 12


def test_a_stopped_run_carries_on_to_the_same_weights(command, file, finished, tmp_path, monkeypatch):
    step = Run._step

    def interrupted(run):
        if run.done == training.SAVE_EVERY + 1:
            raise KeyboardInterrupt
        step(run)

    with monkeypatch.context() as patch:
        patch.setattr(Run, "_step", interrupted)
        assert command(file, "--out", tmp_path, "--batch", 2).exit_code == 130
    assert not (tmp_path / "pointer.safetensors").exists()
    assert "Carrying on from step 10 of 12" in command(file, "--out", tmp_path, "--batch", 2).output
    torch.testing.assert_close(*(load_file(f / "pointer.safetensors") for f in (tmp_path, finished[0])))


def test_another_runs_folder_is_not_overwritten(command, file, finished):
    with pytest.raises(EvibotError, match="other pairs or options"):
        command(file, "--out", finished[0], "--batch", 3)


def test_a_damaged_checkpoint_is_named(command, file, finished, tmp_path):
    (tmp_path / "checkpoint.pt").write_bytes((finished[0] / "checkpoint.pt").read_bytes()[:500])
    with pytest.raises(EvibotError, match=r"checkpoint\.pt is damaged"):
        command(file, "--out", tmp_path)


def test_too_few_pairs_are_refused(command, tmp_path):
    (tmp_path / "one.jsonl").write_text('{"source": "Text.", "summary": "Text."}')
    with pytest.raises(EvibotError, match="10 usable pairs or more, and has 1"):
        command(tmp_path / "one.jsonl", "--out", tmp_path)


def test_an_empty_library_gives_no_pairs(command, tmp_path):
    with pytest.raises(EvibotError, match="Import some first"):
        command("--from-library", 50, "--out", tmp_path)


def test_the_restated_layers_with_padding_agree_with_t5s_own(run):
    batch = sorted(run.taught, key=lambda example: len(example.fed))[:: len(run.taught) - 1]
    labels = [torch.tensor([[*example.fed[1:], 1]]) for example in batch]
    own = [
        run.model.body(torch.tensor([e.tokens]), labels=y).loss * y.numel()
        for e, y in zip(batch, labels, strict=True)
    ]
    assert labels[0].numel() < labels[1].numel()
    expected = sum(own).item() / sum(y.numel() for y in labels)
    assert losses(run.model, batch, copying=False)[0].item() == pytest.approx(expected, rel=1e-4)


def test_coverage_steers_attention_away_from_what_it_has_seen(models, file):
    model = PointerGenerator(str(models / "t5-small"))
    batch, repeated = examples(read_pairs(file), model.speller)[:2], []
    for weight in (0.0, -20.0):
        model.copier.coverage.data.fill_(weight)
        repeated.append(losses(model, batch)[1].item())
    assert repeated[1] < repeated[0]


def test_the_exported_steps_agree_with_the_trained_network(finished, run, models, tmp_path):
    network = Pointer(tmp_path, finished[0], models).network
    source = network.speller.source("What binds?", ["Drug-99 binds TNF-α."])
    fed, _ = network.speller.target("Drug-99 binds TNF-α.", source)
    decoder = Decoder(network, source)
    stepped = [decoder.advance([0, 0], [token, 5]) for token in fed]
    merged = PointerGenerator(str(models / "t5-small"))
    merge(merged, load_file(finished[0] / "pointer.safetensors"))
    tokens = torch.tensor([[piece.token for piece in source.pieces]])
    for model in (run.model, merged):
        with torch.no_grad():
            encoded, memory = model.encode(tokens, padding := tokens * 0.0)
            decoded = model.decode(torch.tensor([fed]), padding, memory)[:3]
            attention, gate = model.point(
                decoded, tokens, torch.tensor([source.ranks]), encoded, padding, padding
            )
        np.testing.assert_allclose([step[1][0] for step in stepped], attention[0], atol=0.03)
        np.testing.assert_allclose([step[2][0] for step in stepped], gate[0], atol=0.03)
