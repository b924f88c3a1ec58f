"""Feedback as the interfaces use it. Every method may wait for the database."""

from dataclasses import asdict, replace
from typing import Any

from bot.feedback.model import Shown, Vote
from bot.feedback.preferences import Preferences, Profile
from bot.feedback.review import ReviewQueue
from bot.feedback.store import FeedbackFile, open_feedback
from bot.feedback.votes import Votes
from bot.shared import Place
from retrieval.errors import EvibotError
from summarizer.answer import Topic
from summarizer.query import Style

OWN_LIKING = 2.0  # a reader's own thumb on a source outweighs everyone else's


class Feedback:
    def __init__(self, place: Place) -> None:
        self._store = open_feedback(place)
        self.votes = Votes(self._store)
        self.preferences = Preferences(self._store)
        self.review = ReviewQueue(self._store)

    def vote(self, user: str, vote: Vote, shown: Shown | None) -> None:
        """`shown` is the answer voted on, while the conversation still holds it."""
        if vote.source and vote.thumb:
            if not shown or vote.source not in (source.record.key for source in shown.answer.sources):
                raise EvibotError("I no longer hold that answer with that source. Please ask again first.")
            if shown.own_articles:
                raise EvibotError("That is one of your own articles, and nothing about those is saved.")
        if vote.thumb != "down" or vote.source:
            vote = replace(vote, reason=None)
        if shown and not shown.answer.statements:
            shown = None  # it has no style to learn from
        with self._store.transaction():
            self.votes.cast(user, vote, shown)
            self.preferences.learn(user, vote, shown)

    def style(self, user: str | None, role: str, topic: Topic | None = None) -> Style:
        """The reader's own preferences, and where they have none, those of others in their role."""
        profile = self.preferences.of(user) if user else Profile()
        steps = {**self.votes.steps(role, topic), **profile.steps}
        sources = self.votes.likings(role, topic) if topic else {}
        sources |= {key: OWN_LIKING * liking for key, liking in profile.sources.items()}
        return Style(steps["length"], steps["level"], steps["numbers"], profile.slots, sources)

    def export(self, user: str) -> dict[str, Any]:
        profile = self.preferences.of(user)
        return {
            "preferences": asdict(profile) | {"in_words": profile.in_words()},
            "votes": self.votes.of(user),
            "shared": [asdict(share.kept) | {"day": share.day} for share in self.review.of(user)],
        }

    def erase(self, user: str) -> None:
        """Preferences, votes and shares."""
        with self._store.transaction():
            for part in (self.preferences, self.votes, self.review):
                part.erase(user)
        if isinstance(self._store, FeedbackFile):
            self._store.drop_old_pages()
