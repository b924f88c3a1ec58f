import pytest

from retrieval.abstracts import sentences
from retrieval.records import Record, Section


@pytest.mark.parametrize(
    "joint", [" CONCLUSIONS: ", "CONCLUSIONS: ", "CONCLUSIONS", " Conclusion ", " Conclusions. "]
)
def test_a_heading_that_was_run_into_the_text_is_no_part_of_a_sentence(joint):
    record = Record((Section("", f"Pain fell in the zinc group.{joint}Zinc eases pain."),))
    last = sentences(record)[-1]
    assert (last.text, last.part) == ("Zinc eases pain.", "conclusion")
    assert record.text[last.start : last.end] == last.text


def test_a_sentence_that_only_opens_like_a_heading_is_kept_whole():
    text = "Results from three trials were pooled."
    assert [sentence.text for sentence in sentences(Record((Section("", text),)))] == [text]
