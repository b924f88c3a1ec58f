import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain_data import load_yaml
from summarizer.pointer.support import refusal
from summarizer.pointer.writing import Drafted, settle

OTHER = "Zorvatinib caused liver damage in a quarter of those treated."
PASSING = [
    ("Zorvatinib blocks the TRK receptor.", "Zorvatinib blocks the TRK receptor."),
    ("In conclusion, we show that zorvatinib blocks the receptor.", "Zorvatinib blocks the receptor."),
    ("Zorvatinib (ZV-12) blocks the TRK receptor [3].", "Zorvatinib blocks the TRK receptor."),
    ("Zorvatinib, a kinase inhibitor, is taken by mouth.", "Zorvatinib is a kinase inhibitor."),
]
REFUSED = [
    ("Zorvatinib blocks the TRK receptor.", "Zorvatinib cures the TRK receptor.", "words"),
    ("Aspirin was given to the second group.", "Aspirin caused liver damage.", "splice"),
    ("Zorvatinib did not shrink the tumours.", "Zorvatinib did shrink the tumours.", "negation"),
    ("Zorvatinib did shrink the tumours.", "Zorvatinib did not shrink the tumours.", "negation"),
    ("Zorvatinib may shrink the tumours.", "Zorvatinib shrinks the tumours.", "hedge"),
    ("Zorvatinib shrinks the tumours.", "Zorvatinib may shrink the tumours.", "hedge"),
    ("Our data suggest that zorvatinib shrinks tumours.", "Zorvatinib shrinks tumours.", "hedge"),
    ("Zorvatinib shrinks tumours; but it harms the liver.", "Zorvatinib shrinks tumours.", "hedge"),
    ("Zorvatinib shrinks tumours in mice.", "Zorvatinib shrinks tumours.", "population"),
    ("Zorvatinib is safe and was tested in toddlers.", "Zorvatinib is safe.", "population"),
    ("Zorvatinib is safe at low doses.", "Zorvatinib is safe.", "wording"),
    ("Zorvatinib outlasted aspirin in the blood.", "Aspirin outlasted zorvatinib in the blood.", "wording"),
    ("Aspirin eased pain and zorvatinib eased fever.", "Aspirin eased fever.", "wording"),
    ("Loss of the TRK receptor causes deafness.", "The TRK receptor causes deafness.", "wording"),
    ("Zorvatinib eased the pain (p=0.4).", "Zorvatinib eased the pain.", "direction"),
    ("Zorvatinib eased the pain (NS).", "Zorvatinib eased the pain.", "wording"),
    ("Zorvatinib is active at levels <5 mM.", "Zorvatinib is active at levels >5 mM.", "wording"),
    ("Zorvatinib is active at levels of 5 mM.", "Zorvatinib is active at levels of 5 mm.", "wording"),
    ("Few of the tumours shrank with zorvatinib.", "A few of the tumours shrank with zorvatinib.", "wording"),
    ("Zorvatinib (ZV) binds the receptor (TRK).", "Zorvatinib (TRK) binds the receptor.", "wording"),
    ("Zorvatinib was tied to deaths, which chance explains.", "Zorvatinib was tied to deaths.", "wording"),
    ("It helps those who smoke and are thin.", "It helps those who smoke.", "wording"),
    ("Zorvatinib (topical) is safe to use.", "Zorvatinib is safe to use.", "wording"),
    ("The tablets hold 5 mg of the salt.", "The tablets hold 5 Mg of the salt.", "wording"),
    ("It is so.", "It is so.", "quote"),
]


@pytest.mark.parametrize(("quote", "written"), PASSING)
def test_a_source_sentence_passes_less_what_only_frames_it(cite, vocabulary, quote, written):
    assert refusal(written, cite(quote), [cite(OTHER)], vocabulary) is None


@pytest.mark.parametrize(("quote", "written", "reason"), REFUSED)
def test_a_sentence_that_could_say_something_else_is_refused(cite, vocabulary, quote, written, reason):
    assert refusal(written, cite(quote), [cite(OTHER)], vocabulary) == reason
    assert reason in load_yaml("language/pointer.yml")["reasons"]


@given(st.lists(st.sampled_from(OTHER.rstrip(".").split()), min_size=1, max_size=12))
def test_no_other_sentence_made_of_a_plain_ones_words_passes(cite, vocabulary, words):
    written = " ".join(words) + "."
    assert (refusal(written, cite(OTHER), [], vocabulary) is None) == (written == OTHER)


def test_a_refused_sentence_gives_way_to_its_own_source_if_that_was_extracted(cite):
    one, two = cite("The first sentence."), cite("The second sentence.")
    said = settle([Drafted("Made up.", (), two, "words")], [one, two])
    assert [(statement.text, statement.citations) for statement in said] == [(two.quote, (two,))]


def test_otherwise_it_gives_way_to_the_best_one_that_is_unsaid(cite):
    one, two, three = map(cite, ["The first sentence.", "The second sentence.", "The third sentence."])
    drafted = [Drafted("Made up.", (), three, "words"), Drafted("First sentence.", (), one, None)]
    assert [statement.text for statement in settle(drafted, [one, two])] == [two.quote, "First sentence."]


def test_no_source_is_said_twice(cite):
    one = cite("The first sentence.")
    drafted = [
        Drafted("First.", (), one, None),
        Drafted("First.", (), one, None),
        Drafted("?", (), one, "words"),
    ]
    assert [statement.text for statement in settle(drafted, [one])] == ["First."]
