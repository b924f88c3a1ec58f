"""One message's work: the state that it sees, the questions that it asks, and its replies."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from typing import Any

from bot.app import Evibot
from bot.dialogue import clarifying, present
from bot.dialogue.memory import MAX_SHOWN, PRIVATE_SENDER, Conversation
from bot.dialogue.patients import Heard
from bot.dialogue.reply import Button, Reply
from bot.dialogue.roles import RoleFinder
from bot.dialogue.topics import in_context, leaning_on, question_for, unborn
from bot.dialogue.wording import button, matches, say
from bot.feedback import Feedback, Shown
from bot.render import markdown
from summarizer.answer import Answer, Topic
from summarizer.patient import Patient
from summarizer.query import Query, Style
from summarizer.question import split_questions
from summarizer.replies import say as worded


def is_health_question(answer: Answer) -> bool:
    """Nonsense and off-topic messages leave the topic in hand as it is."""
    if answer.status == "unclear":
        return bool(question_for(answer.topic) or (answer.choices and answer.summary != worded("vague")))
    return answer.status in ("answered", "no_evidence")


def _names_a_subject(answer: Answer) -> bool:
    return answer.urgent or (is_health_question(answer) and answer.summary != worded("vague"))


@dataclass(frozen=True)
class Tools:
    """What all turns share."""

    app: Evibot
    roles: RoleFinder
    feedback: Feedback
    network: Executor  # waiting for PubMed takes no answering thread


@dataclass
class Turn:
    tools: Tools
    sender: str
    text: str
    conversation: Conversation
    metadata: Mapping[str, Any]
    offered: tuple[str, ...] = ()  # the search terms that this message may approve
    heard: Heard = field(default_factory=lambda: Heard(Patient()))
    notices: list[Reply] = field(default_factory=list)  # they go before the replies
    replies: list[Reply] = field(default_factory=list)
    error: Exception | None = None
    _answers: list[tuple[Query, Answer, Style]] = field(default_factory=list)

    @property
    def app(self) -> Evibot:
        return self.tools.app

    @property
    def private(self) -> bool:
        """Whether the sender's id is too long to guess."""
        return len(self.sender) >= PRIVATE_SENDER

    @property
    def user(self) -> str | None:
        """The anonymous id that preferences last under: the interface's, or else a private sender's."""
        ids = (self.metadata.get("user"), self.sender)
        return next((name for name in ids if isinstance(name, str) and len(name) >= PRIVATE_SENDER), None)

    @property
    def role(self) -> str | None:
        """The user's own choice, or else the interface's."""
        given = self.metadata.get("role")
        return self.conversation.role or (
            given if isinstance(given, str) and given in self.app.roles else None
        )

    @property
    def last_question(self) -> str | None:
        return self.conversation.question or question_for(self.conversation.topic)

    def query(self, text: str, newest_first: bool = False) -> Query:
        """Every query that the dialogue makes is built here. Its style has only this conversation's steps."""
        state, role = self.conversation, self.role or Query.role
        articles, fetched = state.articles or None, state.fetched.get(text, ())
        return Query(text, role, state.patient, articles, fetched, self._stepped(Style()), newest_first)

    async def answer(self, text: str, newest_first: bool = False) -> Answer:
        query = self.query(text, newest_first)
        for asked, answer, _ in self._answers:
            if asked == query:
                return answer
        answer, style = await asyncio.to_thread(self._preferred, query)
        self._answers.append((query, answer, style))
        return answer

    def _preferred(self, query: Query) -> tuple[Answer, Style]:
        """Only an answer tells its topic, so it is worded again where the votes on that topic differ."""

        def style_on(topic: Topic | None) -> Style:
            return self._stepped(self.tools.feedback.style(self.user, query.role, topic))

        first = style_on(None)
        answer = self.app.answer(replace(query, style=first))
        second = style_on(answer.topic) if answer.parts else first
        if len(answer.sources) < 3:  # the main source stays first, so there is nothing to reorder
            second = replace(second, sources=first.sources)
        return (answer, first) if second == first else (self.app.answer(replace(query, style=second)), second)

    def _stepped(self, style: Style) -> Style:
        steps: dict[str, Any] = {str(axis): step for axis, step in self.conversation.steps.items()}
        return replace(style, **steps)

    async def erase_feedback(self) -> None:
        self.conversation.steps = {}
        if self.user:
            await asyncio.to_thread(self.tools.feedback.erase, self.user)

    async def last_answer(self) -> Answer | None:
        """For a sender whose history is not kept, it is worked out again from the topic."""
        question = self.last_question
        return self.conversation.answer or (await self.answer(question) if question else None)

    def say(self, text: str, *buttons: Button) -> None:
        self.replies.append(Reply(text, buttons))

    def questions(self, message: str) -> list[str]:
        return split_questions(self.tools.roles.without_statement(message)) or [message]

    async def ask(self, message: str) -> None:
        """Answer each question in the user's own words."""
        state = self.conversation
        state.steps = {"level": state.steps["level"]} if "level" in state.steps else {}
        for question in self.questions(message):
            whole = unborn(in_context(question, state.topic, self.app.vocabulary), state.topic, state.patient)
            answer = await self.answer(whole)
            if not _names_a_subject(answer):
                if await self._declined(question):
                    continue
                if meant := leaning_on(question, state.topic):
                    whole, answer = meant, await self.answer(meant)
            if clarifying.is_vague(answer):
                whole, answer = await self._clarified(whole, answer)
            self.show(whole, answer, rebuilt=whole != question)

    async def _declined(self, question: str) -> bool:
        """A dose or a decision, asked of the topic in hand. After an emergency, only the advice matters."""
        state = self.conversation
        asked = next((name for name in ("dose", "decision") if matches(f"leans_{name}", question)), None)
        if not (asked and question_for(state.topic)) or state.alarmed:
            return False
        last = await self.last_answer()
        self.say(say(f"no_{asked}"), *(self.next_steps(last) if last else ()))
        return True

    def recall_emergency(self) -> None:
        """After emergency advice, "what should I do?" and "ok" are about that, and no new subject."""
        state = self.conversation
        if not state.alarmed:
            return
        answers = [reply.answer for reply in self.replies if reply.answer]
        state.alarmed = bool(answers) and not any(map(_names_a_subject, answers))
        if state.alarmed:
            self.replies = [Reply(say("after_emergency"))]
        elif not (answers or state.requested):
            self.notices.insert(0, Reply(say("after_emergency")))

    async def _clarified(self, question: str, vague: Answer) -> tuple[str, Answer]:
        """The answer for the topic in hand, if there is one. Otherwise a question back, with choices."""
        state = self.conversation
        carried = clarifying.carried_on(vague, state.topic)
        if carried and (answer := await self.answer(carried)).status == "answered":
            return carried, answer
        choices = await asyncio.to_thread(clarifying.choices, vague, state.topic, state.patient, self.app)
        return question, replace(vague, choices=choices)

    def show(self, question: str, answer: Answer, rebuilt: bool = False) -> None:
        """`rebuilt` questions are not the user's words, so the reply says what was asked."""
        self.remember(question, answer)
        state, choices = self.conversation, tuple(Button(choice, choice) for choice in answer.choices)
        reply = Reply(markdown(answer), choices or self.next_steps(answer), answer)
        if answer.status in ("answered", "no_evidence"):
            shown = Shown(question, answer, state.style, state.patient, bool(state.articles))
            state.shown = (*state.shown, shown)[-MAX_SHOWN:]
            if state.articles:
                reply = replace(reply, buttons=(*reply.buttons, button("clear_articles")))
                reply = present.led_by(say("from_articles", n=len(state.articles)), reply)
        self.replies.append(present.about(question, reply) if rebuilt else reply)

    def next_steps(self, answer: Answer, but: str = "") -> tuple[Button, ...]:
        return present.next_steps(answer, self.app.roles[answer.role], self.conversation, but)

    def remember(self, question: str, answer: Answer) -> None:
        if not is_health_question(answer):
            return
        state, new = self.conversation, clarifying.topic_of(answer, self.app.vocabulary)
        if new.problems != state.topic.problems:
            state.rivals = ()
        elif new.interventions != state.topic.interventions:
            state.rivals = state.topic.interventions
        state.topic, state.question, state.answer = new, question, answer
        state.style = next((style for _, made, style in self._answers if made is answer), state.style)
