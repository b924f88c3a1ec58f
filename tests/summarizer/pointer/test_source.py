import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.pointer.beam import Names
from summarizer.pointer.source import END, SOURCE_TOKENS, UNKNOWN

WORDS = st.lists(st.text("abcXYZ019αβκµ²½≥<±%-.,()/é中ﬁ", min_size=1, max_size=9), min_size=1, max_size=12)


@pytest.fixture(scope="module")
def speller(pointer):
    return pointer.network.speller


@given(WORDS)
def test_the_pieces_spell_the_text_exactly(speller, words):
    assert "".join(piece.text for piece in speller.split(" ".join(words))) == " " + " ".join(words)


def test_signs_that_t5_lacks_each_get_an_id_of_their_own(speller):
    source = speller.source("", ["TNF-α rose, TNF-β fell, and α was <5."])
    extra = [p.text for p, number in zip(source.pieces, source.ids, strict=True) if number >= speller.size]
    assert extra == ["α", "β", "α", "<"]
    assert len({number for number in source.ids if number >= speller.size}) == 3


def test_such_a_sign_is_taught_by_that_id_and_fed_back_as_unknown(speller):
    source = speller.source("", ["TNF-α rose."])
    fed, wanted = speller.target("TNF-α", source)
    assert (source.by_id[wanted[-2]].text, wanted[-1], fed[-1]) == ("α", END, UNKNOWN)


def test_an_end_mark_in_an_abstract_is_text(speller):
    assert END not in [piece.token for piece in speller.split("It ended </s> there.")]


def test_a_sentence_that_does_not_fit_is_passed_over_whole(speller):
    source = speller.source("Why? " * 500, ["Short one.", "word " * 300, "Another short one."])
    assert source.places == (0, 2)
    assert len(source.pieces) <= SOURCE_TOKENS
    assert [source.place(at) for at in (0, source.starts[1], len(source.pieces) - 1)] == [None, 2, None]


@pytest.mark.parametrize(
    ("text", "last", "following", "allowed"),
    [
        (" pembro", "bro", "liz", True),
        (" pembro", "bro", " is", False),
        (" pembrolizu", "zu", "nib", False),
        (" pembrolizumab", "mab", ".", True),
        (" PD", "PD", "-", True),
        (" PD-L", "L", "2", False),
        (" PD-L", "L", " ", False),
        (" p<0.", ".", "05", True),
        (" p<0.", ".", "5", False),
        (" it bind", " bind", " a", False),
        (" it helps", " helps", " a", True),
    ],
)
def test_a_name_or_number_is_copied_whole_or_not_at_all(text, last, following, allowed):
    assert Names(" pembrolizumab binds PD-L1 (p<0.05)").allow(text, last, following) is allowed
