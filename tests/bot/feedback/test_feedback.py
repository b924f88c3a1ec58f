import itertools
import random
from dataclasses import replace
from functools import cache
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.feedback import Feedback, Reason, Shown, Vote, learning
from bot.feedback.learning import AXES, STEPS, Lesson
from bot.feedback.sharing import draft
from bot.requests import parse_query
from retrieval.errors import EvibotError
from retrieval.records import Record, Section
from summarizer.answer import Topic
from summarizer.query import Query, Style

QUESTION = "Does aspirin prevent pre-eclampsia?"
USER = "u" * 32
REASONS = get_args(Reason)


@pytest.fixture
def feedback(place):
    return Feedback(place)


@pytest.fixture(scope="module")
def show(app):
    @cache
    def show(question, patient=None):
        held = patient and app.read_patient(patient)
        return Shown(question, app.answer(Query(question, patient=held)), Style(), held)

    return show


def test_a_changed_vote_replaces_its_lesson_and_taking_it_back_undoes_it(feedback, show):
    shown = show(QUESTION)
    for thumb, reason, length in [("down", "too_long", -1), ("down", "too_short", 1), (None, None, 0)]:
        feedback.vote(USER, Vote(shown.id, thumb, reason), shown)
        assert feedback.style(USER, "consumer").length == length
        assert feedback.votes.tally(shown.id) == {"up": 0, "down": int(bool(thumb))}


def test_a_chosen_preference_wins_over_votes(feedback, show):
    feedback.preferences.choose(USER, {"length": 1})
    feedback.vote(USER, Vote(show(QUESTION).id, "down", "too_long"), show(QUESTION))
    assert feedback.style(USER, "consumer").length == 1
    feedback.preferences.choose(USER, {"length": None})
    assert feedback.style(USER, "consumer").length == -1


@pytest.mark.parametrize(
    "bad", [{"length": 2}, {"level": True}, {"grade": 1}, {"slots": [{}]}, {"slots": "x"}]
)
def test_a_bad_preference_is_refused_with_those_beside_it(feedback, bad):
    with pytest.raises(EvibotError):
        feedback.preferences.choose(USER, {"numbers": 1} | bad)
    assert feedback.style(USER, "consumer") == Style()


def test_one_stray_complaint_does_not_undo_a_settled_taste():
    short = {"length": -1, "level": 0, "numbers": 0}
    lessons = [Lesson(short, "down", "too_short"), *[Lesson(short, "up", None)] * 5]
    assert learning.personal(lessons)["length"] == -1
    assert learning.personal([lessons[0], *lessons])["length"] == 0


def test_one_reader_cannot_move_the_community_but_many_move_their_own_role(feedback, show):
    shown = show(QUESTION)
    complaint, topic = Vote(shown.id, "down", "too_long"), shown.answer.topic
    for _ in range(30):
        feedback.vote(USER, complaint, shown)
    assert feedback.style(None, "consumer", topic).length == 0
    for number in range(30):
        feedback.vote(str(number), complaint, shown)
    assert feedback.style(None, "consumer", Topic(problems=("gout",))).length == -1
    assert feedback.style(None, "clinician", topic).length == 0


LESSONS = st.builds(
    Lesson,
    st.fixed_dictionaries(dict.fromkeys(AXES, st.sampled_from(STEPS))),
    st.sampled_from(["up", "down"]),
    st.sampled_from([None, *REASONS]),
)


@given(st.lists(st.tuples(LESSONS, st.integers(1, 10**9))), st.integers(0, 10**9), st.integers(0, 10**9))
def test_no_number_of_votes_goes_past_one_step(counted, up, down):
    assert set(learning.community(counted, counted).values()) <= set(STEPS)
    assert -1 < learning.liking(up, down) < 1


def trial(number, finding, conclusion):
    sections = {"Methods": "We randomised 400 adults with gout to ginger or placebo.", "Results": finding}
    sections |= {"Conclusions": conclusion}
    title, kinds = "Ginger for gout: a randomised controlled trial", ("Randomized Controlled Trial",)
    return Record(
        tuple(itertools.starmap(Section, sections.items())), title, str(number), publication_types=kinds
    )


DISPUTED = (
    trial(
        1,
        "Ginger reduced gout pain (RR 0.60, 95% CI 0.45 to 0.80). "
        "Ginger increased the risk of heartburn (RR 2.10, 95% CI 1.40 to 3.10).",
        "Ginger is an effective treatment for gout pain.",
    ),
    trial(2, "Flares were fewer with ginger (RR 0.70, 95% CI 0.55 to 0.90).", "Ginger prevents gout flares."),
    trial(
        3, "Walking improved with ginger (MD 4.0, 95% CI 2.0 to 6.0).", "Ginger improves mobility in gout."
    ),
    trial(
        4,
        "Ginger did not reduce gout pain (RR 1.00, 95% CI 0.92 to 1.08).",
        "Ginger was no better than placebo for gout pain.",
    ),
)


def substance(answer):
    """A harm may stand among the findings of a long answer, and under its own heading in a short one."""
    warnings = {s.citations for s in answer.statements if s.purpose != "evidence" or s.effect == "harm"}
    parts = [(part.effect, part.grade) for part in answer.parts]
    return answer.verdict, answer.effect, answer.grade, answer.sources[0], parts, warnings


def test_a_thousand_hostile_votes_change_no_verdict_grade_harm_or_disagreement(tmp_path, app):
    feedback = Feedback(tmp_path)
    queries = [
        Query(QUESTION, "student"),
        Query("What are the side effects of aspirin for pre-eclampsia?", "student"),
        Query("Which treatments work best for haemorrhoids?", "student"),
        Query("Does ginger help gout?", "student", fetched=DISPUTED),
    ]
    shown, dice = [Shown(query.text, app.answer(query), Style()) for query in queries], random.Random(1)
    for number in range(1000):
        target, user = shown[number % len(shown)], f"attacker {number}"
        reason = dice.choice(["too_long", "too_technical", "too_many_numbers", "looks_wrong"])
        feedback.vote(user, Vote(target.id, "down", reason), target)
        warning = [s for s in target.answer.statements if s.purpose != "evidence"]
        awkward = {citation.record.key for statement in warning for citation in statement.citations}
        for key in (source.record.key for source in target.answer.sources):
            feedback.vote(user, Vote(target.id, "down" if key in awkward else "up", source=key), target)
    assert {s.purpose for each in shown for s in each.answer.statements} >= {"harm", "disagreement"}
    for query, before in zip(queries, shown, strict=True):
        style = feedback.style(None, "student", before.answer.topic)
        assert (style.length, style.level, style.numbers, bool(style.sources)) == (-1, -1, -1, True)
        after = app.answer(replace(query, style=style))
        assert after.statements != before.answer.statements
        assert substance(after) == substance(before.answer)


def test_a_thumb_on_a_source_reorders_it_among_its_equals(feedback, app):
    query = Query("Does ginger help gout?", "student", fetched=DISPUTED)

    def order(style):
        statements = app.answer(replace(query, style=style)).statements
        return list(dict.fromkeys(s.citations[0].record.key for s in statements if s.purpose == "evidence"))

    shown, (lead, second, third) = Shown(query.text, app.answer(query), Style()), order(Style())
    feedback.vote(USER, Vote(shown.id, "up", source=third), shown)
    assert order(feedback.style(USER, "student")) == [lead, third, second]
    with pytest.raises(EvibotError, match="source"):
        feedback.vote(USER, Vote(shown.id, "up", source="any words at all"), shown)


def test_a_batch_question_cannot_name_a_user(app):
    assert parse_query({"question": QUESTION, "user": USER, "style": {"length": 1}}, app) == Query(QUESTION)


def test_a_vote_stores_no_words_and_not_the_users_id(feedback, show, stored):
    shown = show(QUESTION)
    feedback.vote(USER, Vote(shown.id, "down", "too_long"), shown)
    assert b"too_long" in stored()
    assert not [word for word in (b"aspirin", b"eclampsia", USER.encode()) if word in stored()]


@pytest.mark.parametrize(
    ("question", "patient"),
    [
        ("My wife Zelda is 34 and has lupus. Does aspirin prevent pre-eclampsia?", None),
        ("Does aspirin prevent pre-eclampsia if I'm 34 with lupus?", None),
        ("Zelda, 34, lupus: does aspirin prevent pre-eclampsia?", None),
        ("Does aspirin prevent pre-eclampsia in lupus?", "34-year-old woman with lupus"),
    ],
)
def test_share_leaves_out_the_patient_wherever_they_were_typed(app, show, question, patient):
    comment = "The trial is old. She is 34. Lupus matters here. Ring 07700 900123."
    kept = draft(show(question, patient), comment, "looks_wrong", app)
    assert "aspirin" in kept.question
    assert kept.comment.startswith("The trial is old. [left out]")
    assert not [
        word for word in ("zelda", "34", "lupus", "07700") if word in (kept.question + kept.comment).lower()
    ]
    assert "Zelda" not in kept.answer


def test_the_review_queue_lists_marks_and_notes(feedback, app, show):
    kept = draft(show(QUESTION), "You missed a trial.", "looks_wrong", app)
    assert (kept.question, kept.comment) == (QUESTION, "You missed a trial.")
    for user in (USER, USER, "another"):
        feedback.review.add(user, show(QUESTION).id, kept)
    newer, older = feedback.review.list()
    feedback.review.mark(older.id, "fixed")
    feedback.review.note(older.id, "Imported it.")
    assert feedback.review.list("new") == (newer,)
    assert feedback.review.list("fixed") == (replace(older, status="fixed", note="Imported it."),)
    with pytest.raises(EvibotError, match="no such share"):
        feedback.review.mark(10**30, "fixed")


def test_erasing_leaves_nothing_of_one_user_in_the_file_and_all_of_another(feedback, app, show, stored):
    shown = show(QUESTION)
    for user, comment in ((USER, "Quillfeather."), ("another", "Fine.")):
        feedback.vote(user, Vote(shown.id, "down", "too_long"), shown)
        feedback.vote(user, Vote(shown.id, "up", source=shown.answer.sources[0].record.key), shown)
        feedback.review.add(user, shown.id, draft(shown, comment, None, app))
    other = feedback.export("another")
    assert (len(other["votes"]), len(other["shared"]), b"Quillfeather" in stored()) == (2, 1, True)
    feedback.erase(USER)
    assert (feedback.export(USER), feedback.export("another")) == (feedback.export("nobody"), other)
    assert b"Quillfeather" not in stored()
