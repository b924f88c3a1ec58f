import json
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from bot.app import Evibot
from bot.commands.attention import attention
from retrieval.errors import EvibotError
from summarizer.pointer.view import attention_page

TEXT = "Zorvaximab is an antibody that binds integrin αvβ6 on the surface of tumour cells."
MARKUP = "<img src=x onerror=\"alert('x')\">"


@pytest.fixture
def article(tmp_path):
    (path := tmp_path / "one.jsonl").write_text(json.dumps({"title": "Zorvaximab", "abstract": TEXT}))
    return path


def view(article, out):
    words = ["What does zorvaximab bind?", "--from", str(article), "--out", str(out)]
    return CliRunner().invoke(attention, words, obj=Evibot(), catch_exceptions=False)


def test_a_rare_word_is_shown_as_copied_from_its_place_in_the_source(pointer, article, tmp_path):
    assert "passed the check: 1 of 1" in view(article, tmp_path / "view.html").output
    page = BeautifulSoup((tmp_path / "view.html").read_text("utf-8"), "lxml")
    word = page.find("button", string="αvβ6")
    number, share = json.loads(word["data-attended"])[0]
    assert (word["class"], page.select(".word")[number].text) == (["copied"], "αvβ6")
    assert share > 0.5
    assert not page.select("[src], [href]")


def test_an_article_is_not_overwritten(article):
    with pytest.raises(EvibotError, match="one of the articles"):
        view(article, article)


def test_markup_stays_text_and_a_refusal_is_explained(pointer, cite, vocabulary):
    offered = [cite(f"{MARKUP} {TEXT}", MARKUP)]
    draft = pointer.draft(MARKUP, offered, vocabulary)
    draft = replace(draft, sentences=(replace(draft.sentences[0], refusal="negation"),))
    page = BeautifulSoup(attention_page(MARKUP, offered, draft), "lxml")
    assert (page.h1.text, page.select("img, [onerror]")) == (MARKUP, [])
    assert "adds or drops a negation" in page.select_one(".refused").text
