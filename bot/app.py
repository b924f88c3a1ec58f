"""The bot's parts, each made on first use, and the one function that answers a question."""

import logging
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from bot.console.blocks import without_blocked
from bot.console.notes import Notes
from bot.safety import Screen, cautions, unchecked
from bot.settings import Settings, load_settings
from retrieval.errors import EvibotError
from retrieval.library import Library
from retrieval.models import Models
from retrieval.vocabulary import Vocabulary
from retrieval.vocabulary.imported import open_vocabulary
from summarizer.answer import Answer
from summarizer.explaining import Explainer
from summarizer.patient import Patient, combine, read_patient
from summarizer.patient.records import read_record
from summarizer.pipeline import Summarizer
from summarizer.query import Query
from summarizer.question import MAX_CHARACTERS
from summarizer.replies import say
from summarizer.roles import Role, load_roles

log = logging.getLogger(__name__)


class Evibot:
    def __init__(self, settings: Settings | None = None, report: Callable[[str], None] = log.info) -> None:
        self.settings = settings or load_settings()
        self.report = report  # told of slow steps, such as the first start's

    @cached_property
    def models(self) -> Models:
        settings = self.settings
        return Models(settings.cache, settings.encoder, settings.ranker, settings.model_folder, self.report)

    @cached_property
    def library(self) -> Library:
        return Library(self.settings.home, self.models)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return open_vocabulary(self.settings.home)

    @cached_property
    def roles(self) -> dict[str, Role]:
        return load_roles(self.settings.home)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.settings.home)

    @cached_property
    def summarizer(self) -> Summarizer:
        self.models.prepare()
        self.library.open(lambda done, total: self.report(f"Indexing the library: {done:,} of {total:,}"))
        explainer = Explainer(self.models, self.settings.summarizer, self.settings.pointer_weights)
        explainer.prepare()
        return Summarizer(self.library, self.models, self.vocabulary, explainer)

    @cached_property
    def _screen(self) -> Screen:
        return Screen(self.models, self.settings.region)

    def screen(self, text: str) -> Answer | None:
        """Emergency advice, if the message calls for it. Of an overlong one, both ends are read."""
        half = MAX_CHARACTERS // 2
        ends = text if len(text) <= MAX_CHARACTERS else f"{text[:half]}\n{text[-half + 1 :]}"
        return self._screen.check(_readable(ends))

    def read_patient(self, content: str | bytes) -> Patient:
        """From a description, a note, a FHIR R4 bundle or a C-CDA document. EvibotError says what is wrong."""
        return read_record(content, self.vocabulary, self.summarizer.interpreter.rewriter)

    def answer(self, query: Query) -> Answer:
        """Chat, HTTP, the command line and forums all answer through this."""
        if urgent := self.screen(query.text):
            return replace(urgent, role=query.role)
        if len(query.text) > MAX_CHARACTERS:
            return Answer("error", say("too_long", limit=f"{MAX_CHARACTERS:,}"))
        if query.role not in self.roles:
            return Answer("error", say("unknown_role", roles=", ".join(self.roles)))
        text, summarizer = _readable(query.text), self.summarizer
        try:
            query, left_out = without_blocked(query, self.library.store)
            answer = summarizer.answer(replace(query, text=text), self.roles[query.role])
            notes = (*self.notes.on(answer), *self._unchecked(query.patient, text, answer), *left_out)
            answer = replace(answer, notes=(*notes, *answer.notes))
        except EvibotError as error:
            return Answer("error", str(error))
        except Exception as error:  # its message may hold the user's words, so only its place is logged
            log.error(
                "%s while answering\n%s",
                type(error).__name__,
                "".join(traceback.format_tb(error.__traceback__)),
            )
            return Answer("error", say("failed"))
        return replace(answer, role=query.role, notes=(*cautions(text), *answer.notes))

    def _unchecked(self, given: Patient | None, text: str, answer: Answer) -> tuple[str, ...]:
        if not answer.parts:
            return ()
        told = read_patient(text, self.vocabulary, self.summarizer.interpreter.rewriter)
        return unchecked(combine(given, told), answer.topic)


def _readable(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no tokenizer or database accepts."""
    return text.encode(errors="replace").decode().replace("\0", " ")
