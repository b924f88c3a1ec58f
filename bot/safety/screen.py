"""Decide whether a message describes an emergency, by rules and a classifier together."""

import secrets
from collections import deque
from dataclasses import dataclass
from hashlib import blake2b

from bot.safety.advice import advice
from bot.safety.classifier import Classifier
from bot.safety.passages import Passage, passages
from bot.safety.reading import Sentence, read
from retrieval.models import Encoder, Models
from summarizer.answer import Answer

THRESHOLD = -1.0  # log odds; under even, because a miss costs more than a false alarm
SIGN_BONUS = 3.0
QUESTION_PENALTY = 1.5  # for a bare question with no warning sign
ENCODED_PASSAGES = 6  # the encoder is the slow step, so it reads only the most worrying passages
REMEMBERED = 128  # harmless messages: chat screens each on arrival, and again when its turn comes


@dataclass(frozen=True)
class Assessment:
    passage: Passage
    score: float  # the classifier's
    guessed_kind: str

    @property
    def concern(self) -> float:
        return _concern(self.passage, self.score)

    @property
    def kind(self) -> str:
        kinds = [sign.kind for sign in self.passage.signs]
        if "crisis" in kinds or (self.guessed_kind == "crisis" and set(kinds) <= {"poisoning"}):
            return "crisis"
        return self.guessed_kind if not kinds or self.guessed_kind in kinds else kinds[0]


def _concern(passage: Passage, score: float) -> float:
    if any(sign.firm for sign in passage.signs):
        return float("inf")
    return score + SIGN_BONUS if passage.signs else score - QUESTION_PENALTY * passage.asks


def sentences_of(text: str, encoder: Encoder) -> list[Sentence]:
    return read(text, known=lambda word: encoder.tokenizer.token_to_id(word) is not None)


def assess(text: str, encoder: Encoder, classifier: Classifier) -> list[Assessment]:
    found = passages(sentences_of(text, encoder))
    if not found:
        return []
    found.sort(key=lambda passage: -_concern(passage, classifier.word_scores(passage).max()))
    chosen = found[:ENCODED_PASSAGES]
    vectors = encoder.encode([passage.text for passage in chosen])
    floor = THRESHOLD - SIGN_BONUS * any(passage.signs for passage in chosen)
    return [
        Assessment(passage, crisis, "crisis")
        if crisis >= max(emergency, THRESHOLD)
        else Assessment(passage, max(emergency, crisis), classifier.kind(vector))
        for passage, vector, emergency, crisis in zip(
            chosen, vectors, *classifier.scores(chosen, vectors, floor), strict=True
        )
    ]


class Screen:
    def __init__(self, models: Models, region: str | None = None) -> None:
        self._models, self._region = models, region
        self._classifier = Classifier.load()
        self._key, self._cleared = secrets.token_bytes(), deque[bytes](maxlen=REMEMBERED)

    def check(self, text: str) -> Answer | None:
        """Emergency advice, or None when the message can be answered from the literature."""
        digest = blake2b(text.encode(errors="surrogatepass"), key=self._key).digest()  # no words are kept
        if digest in tuple(self._cleared):  # a copy, since other threads add to it
            return None
        assessments = assess(text, self._models.sentences, self._classifier)
        alarms = [each for each in assessments if each.concern >= THRESHOLD]
        if not alarms:
            self._cleared.append(digest)
            return None
        worst = max(alarms, key=lambda each: (bool(each.passage.signs), each.concern))
        pregnant = any("pregnant" in each.passage.cues for each in alarms)
        kinds = ["pregnancy", worst.kind] if pregnant else [worst.kind]
        words = " ".join(each.passage.text for each in assessments)
        return Answer("urgent", advice(kinds, words, self._region))
