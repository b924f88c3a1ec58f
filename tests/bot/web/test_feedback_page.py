import json
import secrets

import pytest
from playwright.sync_api import expect

QUESTION = "Does aspirin prevent pre-eclampsia?"
RIS = """TY  - JOUR
TI  - Ginger for gout: a randomised controlled trial <b>
AB  - We randomised 400 adults with gout to ginger or placebo. Ginger reduced gout pain compared with placebo.
ER  -
"""


def test_a_thumb_down_leads_to_a_better_answer_and_a_preference(page, ask, violations):
    reply = ask(QUESTION, "student")
    reply.get_by_role("button", name="Not helpful").click()
    reply.get_by_role("button", name="Too technical").click()
    reply.get_by_role("button", name="Say it more plainly").click()
    expect(page.locator(".answer")).to_have_count(2)
    assert "CI" in page.locator(".findings").first.inner_text()
    assert "CI" not in page.locator(".answer").last.locator(".findings").first.inner_text()
    page.locator(".answer").last.locator(".sources .title").first.click()
    page.get_by_role("button", name="Useful source").click()
    expect(page.get_by_role("button", name="Useful source")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    with page.expect_response("**/api/chat"):
        page.get_by_role("button", name="New chat").click()
    page.get_by_role("button", name="Preferences", exact=True).click()
    words = page.locator("#preferences-words")
    expect(words).to_contain_text("you like plainer words")
    page.get_by_label("Length").select_option("1")
    expect(words).to_contain_text("You chose longer answers")
    assert violations() == []
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download my data").click()
    assert len(json.loads(saved.value.path().read_text())["votes"]) == 2
    page.get_by_role("button", name="Erase preferences").click()
    expect(words).to_contain_text("no preferences")


def test_the_reasons_for_a_thumb_down_come_into_view(page, ask):
    page.set_viewport_size({"width": 375, "height": 600})
    thumb = ask(QUESTION).get_by_role("button", name="Not helpful")
    thumb.evaluate("button => button.scrollIntoView({block: 'end'})")
    thumb.click()
    expect(page.get_by_role("group", name="What was wrong?")).to_be_in_viewport(ratio=0.9)


def test_unchecked_medicines_are_boxed_under_the_verdict_and_said_once(page, ask):
    reply = ask("I take warfarin. Does ibuprofen help migraine?")
    expect(reply.get_by_role("note")).to_contain_text("I have not checked this")
    assert reply.inner_text().count("I have not checked this") == 1


def test_share_shows_what_it_will_keep_and_keeps_just_that(page, ask, services, violations):
    before = services.feedback.review.list()
    reply = ask(f"My wife Zelda is 34. {QUESTION}")
    reply.get_by_role("button", name="Not helpful").click()
    reply.get_by_label("Comment").fill("<b>Old</b> trials. She has lupus.")
    reply.get_by_role("button", name="Share with the owner").click()
    expect(reply.locator("dd").first).to_have_text(QUESTION)
    previewed = reply.locator("dd").all_text_contents()
    assert (services.feedback.review.list(), violations()) == (before, [])
    reply.get_by_role("button", name="Share this").click()
    expect(reply).to_contain_text("Shared. Thank you.")
    kept = services.feedback.review.list()[0].kept
    assert previewed == [kept.question, kept.comment, kept.role, kept.answer]
    assert kept.comment == "<b>Old</b> trials. [left out]"


def test_an_upload_is_what_later_answers_rest_on(page, ask, violations):
    page.goto("/#role=consumer")
    page.get_by_role("button", name="My own articles").click()
    upload = {"name": "mine.ris", "mimeType": "text/plain", "buffer": RIS.encode()}
    page.get_by_label("Add files").set_input_files(upload)
    expect(page.locator("#article-list")).to_contain_text("Ginger for gout")
    assert violations() == []
    page.keyboard.press("Escape")
    expect(ask("Does ginger help gout?").locator(".sources")).to_contain_text("Ginger for gout")


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"", 400), (b"\0\1\2" * 50, 400), (b"a" * 20_000_001, 413)],
    ids=["empty", "binary", "huge"],
)
def test_a_bad_upload_is_refused_and_earlier_articles_stay(client, body, status):
    held = client.post("/api/articles", data=RIS).json()
    assert client.post("/api/articles", data=body).status_code == status
    assert client.get("/api/articles").json() == held
    assert client.delete("/api/articles").json()["articles"] == []


def test_a_share_needs_its_own_conversation_and_the_seal_of_its_preview(client):
    reply = client.post("/api/chat", json={"message": QUESTION, "role": "consumer"}).json()["replies"][-1]
    body = {"answer_id": reply["answer"]["answer_id"], "comment": "Fine.", "user": secrets.token_hex(16)}
    body["seal"] = client.post("/api/shares/preview", json=body).json()["seal"]
    assert client.post("/api/shares", json=body | {"comment": "Changed."}).status_code == 409
    stranger = {"Evibot-Conversation": secrets.token_hex(16)}
    assert client.post("/api/shares/preview", json=body, headers=stranger).status_code == 400
    assert client.post("/api/preferences/export", json=body).json()["shared"] == []
