"""Follow-ups as people put them in long conversations."""

import pytest

from bot.dialogue.clarifying import choices
from bot.dialogue.topics import Subject, question_for
from bot.dialogue.wording import say
from summarizer.answer import Answer, Topic

QUESTION = "Does aspirin prevent pre-eclampsia?"
EMERGENCY = "she has gone floppy and her lips are blue"


@pytest.fixture
def chat(new_chat):
    chat = new_chat(role="consumer")
    chat.say(QUESTION)
    return chat


@pytest.mark.parametrize(
    ("message", "question"),
    [
        ("contraindications?", "What are the side effects of aspirin for pre-eclampsia?"),
        ("what causes it", "What causes pre-eclampsia?"),
        ("how is it treated?", "Which treatments work for pre-eclampsia?"),
        ("will it go away?", "What is the outlook for pre-eclampsia?"),
    ],
)
def test_a_question_that_names_nothing_is_about_the_topic_in_hand(chat, message, question):
    assert question in chat.say(message).text


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("dose?", "no_dose"),
        ("how much should i give her", "no_dose"),
        ("so should she take it or not?", "no_decision"),
        ("really? my doctor told me to take it", "no_decision"),
    ],
)
def test_a_dose_or_a_decision_is_left_to_a_clinician_and_the_topic_stays(chat, message, reply):
    assert chat.say(message).text == say(reply)
    assert "aspirin" in chat.press("Side effects").text


@pytest.mark.parametrize("message", ["what should i do?", "ok", "ok shes fine now, ambulance came. thanks"])
def test_the_message_after_an_emergency_is_pointed_back_to_the_advice(chat, message):
    assert chat.say(EMERGENCY).answer.urgent
    chat.say(message)
    assert say("after_emergency") in [reply.text for reply in chat.replies]
    assert chat.answers == []


def test_a_new_question_after_an_emergency_is_answered_and_ends_the_reminders(chat):
    chat.say(EMERGENCY)
    assert chat.say("Does honey help a cough?").answer.status == "answered"
    chat.say("ok")
    assert say("after_emergency") not in [reply.text for reply in chat.replies]


@pytest.mark.parametrize("message", ["go back to aspirin", "wait what did you say about aspirin"])
def test_an_earlier_question_can_be_gone_back_to(chat, message):
    chat.say("Does honey help a cough?")
    assert QUESTION in chat.say(message).text


def test_an_option_can_be_picked_by_its_place(chat):
    assert chat.say("the second one").text == say("no_treatment")
    options = chat.say("Which treatments work best for haemorrhoids?").answer.parts
    assert f"Does {options[1].heading} help" in chat.say("what about the second one?").text


def test_side_effects_are_given_even_where_none_were_studied_for_this_problem(chat):
    chat.say("Do statins help atrial fibrillation?")
    reply = chat.say("side effects?")
    assert (reply.answer.status, reply.answer.topic.problems) == ("answered", ())


def test_an_unanswered_question_back_does_not_lose_the_problem(chat):
    chat.say("What prevents falls?")
    assert chat.say("does acupuncture work?").answer.status == "unclear"
    assert "Does exercise prevent" in chat.say("what about exercise").text


def test_a_question_run_on_from_the_patient_is_answered(new_chat):
    chat = new_chat(role="consumer")
    assert "eczema" in chat.say("my son has eczema do probiotics work").answer.topic.problems


def test_explain_like_im_five_gives_no_age(chat):
    chat.say("explain like im five")
    assert chat.say("show the patient").text == say("no_patient")


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("is my data saved?", "in memory"),
        ("what do the guidelines say", "cannot tell you what guidelines advise"),
        ("who funded it", "who paid for a study"),
        ("you're useless", "Sorry about that"),
        ("goodnight", "Goodbye"),
    ],
)
def test_talk_about_the_bot_gets_a_straight_reply(chat, message, words):
    assert words in chat.say(message).text


def test_a_role_before_a_dash_is_a_claim_unless_it_is_the_patient(new_chat):
    assert new_chat().say(f"nursing student - {QUESTION}").answer.role == "student"
    assert new_chat(role="clinician").say(f"elderly patient - {QUESTION}").answer.role == "clinician"


def test_a_definition_offers_the_next_steps(chat):
    assert "Side effects" in [button.title for button in chat.say("what does NNT mean?").buttons]


def test_in_a_pregnancy_the_baby_is_not_an_infant_who_takes_the_treatment(chat):
    chat.say("I am 30 weeks pregnant")
    assert "is aspirin safe in pregnancy?" in chat.say("is that safe for the baby?").text


def test_a_new_problem_after_the_harms_of_all_treatments_gets_its_treatments():
    topic = Subject(problems=("migraine",)).onto(Topic("harm", problems=("back pain",)))
    assert question_for(topic) == "Which treatments work for migraine?"


def test_a_treatment_is_never_offered_as_a_test(app):
    vague, held = Answer("unclear", "", topic=Topic("diagnosis")), Topic("treatment", ("honey",), ("cough",))
    assert choices(vague, held, None, app)[0] == "How is cough diagnosed?"
