import pytest

from bot.settings import load_settings
from retrieval.records import Record, Section
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Citation
from summarizer.pointer import Pointer


@pytest.fixture(scope="session")
def pointer():
    settings = load_settings()
    return Pointer(settings.cache, None, settings.model_folder)


@pytest.fixture(scope="session")
def vocabulary():
    return Vocabulary()


@pytest.fixture(scope="session")
def cite():
    return lambda text, title="": Citation(Record((Section("", text),), title), 0, len(text))


@pytest.fixture(scope="session")
def models(pointer, tmp_path_factory):
    """A model folder whose t5-small is a real T5 with the real tokenizer, but tiny and untrained."""
    import torch
    from transformers import PreTrainedTokenizerFast, T5Config, T5ForConditionalGeneration

    folder = tmp_path_factory.mktemp("models")
    torch.manual_seed(0)
    config = T5Config(d_model=16, d_ff=32, d_kv=8, num_heads=2, num_layers=2, decoder_start_token_id=0)
    T5ForConditionalGeneration(config).save_pretrained(folder / "t5-small")
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(pointer.prepare() / "tokenizer.json"))
    tokenizer.save_pretrained(folder / "t5-small")
    return folder
