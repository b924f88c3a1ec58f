import subprocess
import sys

import pytest

from retrieval.errors import EvibotError
from summarizer.pointer import Pointer
from summarizer.verify import fault

QUESTION = "What is the target of zorvaximab?"
RARE = "Zorvaximab is an antibody that binds integrin αvβ6 at concentrations of <5 ± 2 µM."
OTHER = "The antibody was first made in a laboratory in the north of the country."


def test_rare_names_and_signs_that_t5_lacks_are_copied_whole(pointer, cite, vocabulary):
    offered = [cite(RARE), cite(OTHER)]
    first = pointer.draft(QUESTION, offered, vocabulary).sentences[0]
    assert (first.text, first.citation, first.refusal) == (RARE, offered[0], None)
    assert [step.copied for step in first.written if step.piece.text in ("α", "β", "<", "±")] == [1] * 4


def test_the_question_is_not_given_back_as_its_answer(pointer, cite, vocabulary):
    offered = [cite("Contrary to what was long held, the fluid is far from sterile.")]
    draft = pointer.draft("Are there microbes in the fluid around the lungs?", offered, vocabulary)
    assert draft.text
    assert "?" not in draft.text and not draft.text.startswith("Are")


def test_every_statement_cites_what_was_offered_and_passes_the_check(pointer, cite, vocabulary):
    offered = [cite(OTHER), cite(RARE)]
    said = pointer.write(QUESTION, offered, offered[:1], vocabulary)
    assert said
    assert all(s.citations[0] in offered and fault(s, vocabulary) is None for s in said)


def test_when_no_sentence_fits_the_extracted_one_stands(pointer, cite, vocabulary):
    long = cite("It goes on and on, " * 60)
    assert [s.text for s in pointer.write(QUESTION, [long], [long], vocabulary)] == [long.quote]


def test_when_nothing_was_worth_extracting_nothing_is_written(pointer, cite, vocabulary):
    assert pointer.write(QUESTION, [cite(RARE)], [], vocabulary) == []


def test_writing_imports_no_torch(pointer):
    script = f"""
import sys, pathlib
from retrieval.records import Record, Section
from retrieval.vocabulary import Vocabulary
from summarizer.answer import Citation
from summarizer.pointer import Pointer
offered = [Citation(Record((Section("", {OTHER!r}),)), 0, {len(OTHER)})]
said = Pointer(pathlib.Path(sys.argv[1])).write("Where?", offered, offered, Vocabulary())
print(len(said), "torch" in sys.modules)"""
    command = [sys.executable, "-c", script, pointer.prepare().parent]
    assert subprocess.check_output(command, text=True) == "1 False\n"


@pytest.mark.parametrize("content", [None, b"not weights"])
def test_weights_that_training_did_not_write_are_named_with_their_setting(tmp_path, content):
    if content:
        (tmp_path / "pointer.safetensors").write_bytes(content)
    with pytest.raises(EvibotError, match=r"pointer\.safetensors.*pointer_weights"):
        Pointer(tmp_path / "cache", tmp_path).prepare()
