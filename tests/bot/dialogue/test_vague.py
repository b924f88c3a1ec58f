import pytest


@pytest.fixture
def chat(new_chat):
    return new_chat(role="consumer")


def test_a_treatment_alone_gets_the_problems_that_the_library_has_studies_on(chat):
    reply = chat.say("does acupuncture work?")
    assert (reply.answer.status, len(chat.replies)) == ("unclear", 1)
    assert "Does acupuncture prevent migraine?" in [button.title for button in reply.buttons]
    assert all(chat.say(button.payload).answer.status == "answered" for button in reply.buttons)


def test_the_problem_in_hand_completes_it(chat):
    chat.say("Which treatments work for back pain?")
    reply = chat.say("does exercise work?")
    assert reply.answer.status == "answered"
    assert "Does exercise help back pain?" in reply.text


def test_a_problem_in_words_that_have_no_concept_is_carried_on_from_the_main_source(chat):
    assert chat.say("my back has been bad for months, would yoga help?").answer.topic.problems == ()
    reply = chat.say("any side effects?")
    assert "yoga for low back pain" in reply.text
    assert reply.answer.status == "answered"
    assert "for low back pain" not in chat.say("Is ibuprofen safe?").text + chat.say("side effects?").text


def test_a_question_that_names_nothing_is_offered_the_topic_and_leaves_it_in_place(chat):
    chat.say("Does honey help a cough?")
    assert "Which treatments work for cough?" in [button.title for button in chat.say("what works?").buttons]
    assert "honey" in chat.say("side effects?").text


def test_with_no_topic_it_is_offered_examples_that_can_be_answered(chat):
    buttons = chat.say("what works?").buttons
    assert [chat.say(button.payload).answer.status for button in buttons] == ["answered"] * 3
