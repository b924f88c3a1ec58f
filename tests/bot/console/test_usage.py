from bot.console import usage
from bot.console.usage import Usage
from summarizer.answer import Answer, Topic
from summarizer.replies import say

ZINC = Topic("treatment", ("zinc",), ("gout",), ("children",))


def test_percentiles_are_of_searches_only(place):
    counted = Usage(place)
    assert counted.milliseconds(7, 0.5) is None
    for tenths in range(1, 21):
        counted.record("api", Answer("answered", ""), tenths / 10 + 0.001)
        counted.record("api", Answer("off_topic", ""), 0)
    assert (counted.milliseconds(7, 0.5), counted.milliseconds(7, 0.95)) == (1000, 1900)


def test_a_gap_is_what_the_library_lacks_within_the_period(place, monkeypatch):
    counted, day = Usage(place), usage.day
    for summary in ("None found.", "None found.", say("not_reported"), say("nothing_newer")):
        counted.record("chat", Answer("no_evidence", summary, topic=ZINC), 1)
    counted.record("chat", Answer("answered", "", topic=ZINC), 1)
    assert counted.gaps(7) == [{"topic": "zinc + gout", "kind": "treatment", "count": 2}]
    monkeypatch.setattr(usage, "day", lambda ago=0: day(ago - 7))
    assert counted.gaps(7) == [] != counted.gaps(8)


def test_an_unchecked_role_is_not_stored(place):
    Usage(place).record("api", Answer("urgent", "", role="my own words"), 0)
    assert Usage(place).answers(7)[0]["role"] == ""
