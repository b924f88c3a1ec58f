"""What is timed. Each case is given a size, makes a new input of that size, and gives back the work on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from benchmarks.features.inputs import Inputs, lines
from benchmarks.features.interfaces import Command, Server, Work
from benchmarks.vocabulary import write_mesh
from bot.requests import parse_query
from bot.safety import Screen
from evibot import Evibot, load_settings
from retrieval import formats
from retrieval.records import Record
from retrieval.vocabulary.imported import open_vocabulary

CHAT, API, UPLOAD, CLI, PYTHON = "chat", "/api/ask", "upload", "CLI", "Python"
FOLLOW_UPS = ("side effects?", "what about in children?", "simpler please", "sources")


@dataclass(frozen=True)
class Case:
    feature: str
    interface: str
    prepare: Callable[[int], Work]
    size: int = 0  # the usual one; 0 where the input has no size
    unit: str = ""


class Cases:
    def __init__(self, inputs: Inputs, home: Path, server: Callable[[], Server], command: Command) -> None:
        self._inputs, self._home, self._server, self._command = inputs, home, server, command
        self._bot = Evibot(load_settings(home=home))

    def _file(self, content: bytes) -> Path:
        (path := self._home / "input").write_bytes(content)
        return path

    def _conversation(self) -> Server:
        (server := self._server()).new_conversation()
        return server

    def _ask(self, question: str, bot: Evibot | None = None, **more: Any) -> None:
        """What `evibot.ask` does, in a home of our choosing."""
        bot = bot or self._bot
        if (answer := bot.answer(parse_query({"question": question, **more}, bot))).status == "error":
            raise RuntimeError(answer.summary)

    def importers(self) -> Iterator[Case]:
        def parse(path: Path) -> None:
            if not sum(isinstance(entry, Record) for entry in formats.read(path)):
                raise RuntimeError("No record was read.")

        def prepare(make: Callable[[int], bytes], count: int) -> Work:
            return partial(parse, self._file(make(count)))

        for name, (count, make) in self._inputs.importers().items():
            yield Case(f"Parse {name}", PYTHON, partial(prepare, cache(make)), count, "records")

    def questions(self) -> Iterator[Case]:
        inputs, screen = self._inputs, Screen(self._bot.models)

        harmless = cache(lambda text: not screen.check(text))

        def post(size: int) -> str:
            """One that is answered: an emergency would stop at the screen."""
            return next(text for text in (inputs.post(size, harmless) for _ in range(50)) if harmless(text))

        yield Case(
            "Emergency screen", PYTHON, lambda n: partial(self._bot.screen, inputs.post(n)), 200, "characters"
        )
        yield from self._everywhere("A question", lambda _: inputs.question())
        yield Case("Four follow-ups", CHAT, self._follow_ups, 3, "earlier turns")
        yield from self._everywhere("An overview", lambda _: inputs.overview())
        yield from self._everywhere("A forum post", post, 2000, "characters")

    def _everywhere(self, feature: str, make: Callable[[int], str], *size: Any) -> Iterator[Case]:
        yield Case(feature, CHAT, lambda n: partial(self._conversation().chat, make(n)), *size)
        yield Case(feature, API, lambda n: partial(self._server().ask, make(n)), *size)
        yield Case(feature, CLI, lambda n: partial(self._command, "ask", "--", make(n)), *size)
        yield Case(feature, PYTHON, lambda n: partial(self._ask, make(n)), *size)

    def _follow_ups(self, turns: int) -> Work:
        server = self._conversation()
        server.chat(*["thanks"] * (turns - 1), self._inputs.question())
        return partial(server.chat, *FOLLOW_UPS)

    def patients(self) -> Iterator[Case]:
        inputs = self._inputs
        yield from self._patient("A FHIR bundle", cache(lambda n: inputs.fhir(1000 * n)), 500, 150)
        yield from self._patient("A C-CDA file", cache(lambda n: inputs.ccda(1000 * n)), 170, 170)
        yield from self._patient("A clinical note", lambda n: inputs.note(1000 * n), 5, 5)

    def _patient(self, feature: str, make: Callable[[int], bytes], size: int, in_json: int) -> Iterator[Case]:
        """A JSON body may have 2 MB, so /api/ask may need a smaller record."""
        asked, question = f"{feature}, and a question", self._inputs.question

        def put(n: int) -> Work:
            return partial(self._conversation().call, "PUT", "api/patient", data=make(n))

        def command(n: int) -> Work:
            return partial(self._command, "ask", question(), "--patient-file", self._file(make(n)))

        yield Case(feature, UPLOAD, put, size, "kB")
        yield Case(feature, PYTHON, lambda n: partial(self._bot.read_patient, make(n)), size, "kB")
        yield Case(
            asked,
            API,
            lambda n: partial(self._server().ask, question(), patient=make(n).decode()),
            in_json,
            "kB",
        )
        yield Case(asked, CLI, command, size, "kB")

    def articles(self) -> Iterator[Case]:
        def upload(n: int) -> Work:
            return partial(
                self._conversation().call, "POST", "api/articles", data=lines(self._inputs.articles(n))
            )

        def upload_pdfs(n: int) -> Work:
            return partial(self._conversation().call, "POST", "api/articles", data=self._inputs.papers(n))

        def chat(n: int) -> Work:
            (question, rows), server = self._inputs.own_question(n), self._conversation()
            server.call("POST", "api/articles", data=lines(rows))
            return partial(server.chat, question)

        def command(n: int) -> Work:
            question, rows = self._inputs.own_question(n)
            return partial(self._command, "ask", question, "--from", self._file(lines(rows)))

        def given(ask: Callable[..., None], n: int) -> Work:
            question, rows = self._inputs.own_question(n)
            return partial(ask, question, documents=rows)

        yield Case("Own articles, as JSON", UPLOAD, upload, 5, "articles")
        yield Case("Own articles, as zipped PDFs", UPLOAD, upload_pdfs, 5, "articles")
        ways = {CHAT: chat, API: lambda n: given(self._server().ask, n), CLI: command}
        for interface, prepare in (ways | {PYTHON: partial(given, self._ask)}).items():
            yield Case("A question on own articles", interface, prepare, 5, "articles")

    def vocabulary(self) -> Iterator[Case]:
        """Last, because the import stays in the home."""
        inputs, home = self._inputs, self._home
        rows = inputs.rows("reference/mesh2024")

        def add(count: int) -> Work:
            write_mesh(home / "desc.xml", inputs.chance.sample(rows, count))
            return partial(self._command, "vocabulary", "add", home / "desc.xml")

        def look_up(count: int) -> Work:
            vocabulary, terms = open_vocabulary(home), inputs.chance.sample(rows, count)
            return lambda: [vocabulary.lookup(row["name"]) for row in terms]

        yield Case("MeSH: import", CLI, add, len(rows) // 10, "descriptors")
        yield Case("MeSH: lookups", PYTHON, look_up, 100, "terms")
        yield Case(
            "MeSH: find terms",
            PYTHON,
            lambda n: partial(open_vocabulary(home).find, inputs.post(n)),
            2000,
            "characters",
        )
        bot = Evibot(self._bot.settings)
        bot.models = self._bot.models
        yield Case("MeSH: a question", PYTHON, lambda _: partial(self._ask, inputs.question(), bot))
        yield Case("MeSH: a question", CLI, lambda _: partial(self._command, "ask", inputs.question()))
