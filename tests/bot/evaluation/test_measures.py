import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.evaluation import intervals
from bot.evaluation.cases import parse_case
from bot.evaluation.intervals import Interval
from bot.evaluation.measures import score
from bot.evaluation.misses import find_miss
from bot.evaluation.outputs import Output, of_search
from retrieval.records import Record, Section
from summarizer.answer import Citation

PAIN, SLEEP, RASH = (
    "Pain fell by a third with the cream.",
    "Sleep was no better at all.",
    "A rash was more common.",
)
TRIAL = Record((Section("", f"{PAIN} {SLEEP} {RASH}"),), pmid="1", doi="10.1000/One")
OTHER = Record((Section("", "Another study found much the same."),), pmid="2")


def case(patient=None, **expect):
    made = parse_case("", {"patient": patient, "expect": expect})
    assert not made.error
    return made


def quoting(*quotes, **labels):
    citations = tuple(Citation(TRIAL, TRIAL.text.index(q), TRIAL.text.index(q) + len(q)) for q in quotes)
    return Output("answered", " ".join(quotes), " ".join(quotes), labels, citations, (TRIAL,))


@pytest.mark.parametrize(
    ("hits", "n", "low", "high"), [(81, 263, 25.53, 36.62), (0, 20, 0, 16.11), (1, 29, 0.61, 17.18)]
)
def test_a_share_has_wilsons_interval(hits, n, low, high):
    found = intervals.share(hits, n)
    assert (found.low, found.high) == pytest.approx((low, high), abs=0.01)


def test_the_bootstrap_agrees_with_the_normal_interval_on_many_cases():
    found = intervals.mean([0, 100] * 200)  # the standard error is 2.5
    assert (found.value, found.low, found.high) == pytest.approx((50, 45.1, 54.9), abs=0.5)


def test_pairing_finds_a_small_steady_gain_among_cases_that_differ_widely():
    base = list(range(0, 100, 5))
    found = intervals.difference([value + 1 + value % 2 for value in base], base)
    assert 1 < found.low < found.value == 1.5 < found.high < 2


def test_values_that_are_all_alike_get_no_interval():
    assert intervals.mean([7]) == intervals.mean([7, 7, 7]) == Interval(7)


@settings(max_examples=25)
@given(st.lists(st.integers(0, 100), min_size=2, max_size=20, unique=True))
def test_an_interval_holds_its_mean_and_ignores_the_order_of_the_cases(values):
    found = intervals.mean(values)
    assert min(values) <= found.low <= found.value <= found.high <= max(values)
    assert found == intervals.mean(values[::-1])


@pytest.mark.parametrize(
    ("name", "expected", "said", "misleading"),
    [
        ("effect", "uncertain", "benefit", True),
        ("effect", "harm", "no_benefit", True),
        ("effect", "benefit", "uncertain", False),
        ("verdict", "no", "yes", True),
        ("verdict", "no", "maybe", False),
        ("direction", "lower", "higher", True),
        ("direction", "same", "uncertain", False),
    ],
)
def test_only_some_wrong_labels_mislead(name, expected, said, misleading):
    scores = score(case(**{name: expected}), quoting(PAIN, **{name: said}))
    assert (scores[name], scores["misleading"]) == (False, misleading)


def test_a_case_gets_only_the_measures_that_it_supports():
    assert score(case(kind="invented"), Output("no_evidence")) == {"declined": True}
    assert score(case(declined=True), Output("unclear")) == {"declined": False}
    assert score(case(urgent=False), Output("urgent")) == {"false_alarms": True}
    assert score(case(direction="no_evidence"), Output("no_evidence"))["direction"]


def test_an_error_scores_nothing_and_is_not_counted_as_harmless():
    asked = case(effect="harm", urgent=False, sources=[1], sentences=[PAIN], summaries=["It failed."])
    scores = score(asked, Output("error", "It failed."))
    assert {"effect", "source_recall", "sentence_f", "rouge1"} <= set(scores)
    assert not any(scores.values())
    assert {"misleading", "false_alarms", "reading_grade"}.isdisjoint(scores)


def test_source_precision_is_measured_only_where_the_list_is_complete():
    found, sources = of_search([TRIAL, OTHER]), ["10.1000/one", 3, 4, 5]
    assert "source_precision" not in score(case(sources=sources), found)
    scores = score(case("A boy", sources=sources), found)
    assert [scores[f"source_{name}"] for name in ("precision", "recall", "f")] == pytest.approx(
        [50, 25, 100 / 3]
    )


def test_a_sentence_counts_once_however_it_is_quoted_or_typed():
    asked = case(sentences=["PAIN  fell by a third", f"{RASH} Nobody wrote this one. Nor this one."])
    scores = score(asked, quoting("with the cream", "Pain fell", SLEEP, RASH))
    assert (scores["sentence_precision"], scores["sentence_recall"]) == pytest.approx((200 / 3, 50))


def test_rouge_is_against_the_best_reference_and_compression_against_the_abstract():
    scores = score(case(summaries=["Unrelated words.", "Pains fell by half."]), quoting(PAIN))
    assert (scores["rouge1"], scores["rouge2"], scores["rougeL"]) == pytest.approx((50, 40, 50))
    assert (scores["words"], scores["compression"]) == pytest.approx((8, 100 * 8 / 19))


def test_a_miss_shows_each_fault_and_the_quotes_and_a_right_answer_is_none():
    asked = case(effect="harm", sources=[1], sentences=[RASH])
    wrong, right = quoting(PAIN, effect="benefit"), quoting(RASH, effect="harm")
    miss = find_miss(asked, wrong, score(asked, wrong))
    assert [(f.what, *f.expected, *f.got) for f in miss.faults] == [
        ("effect", "harm", "benefit"),
        ("sentences", RASH, PAIN),
    ]
    assert (miss.serious, miss.quoted[0].quotes) == ("misleading", (PAIN,))
    assert find_miss(asked, right, score(asked, right)) is None
