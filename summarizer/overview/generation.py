"""Sentences from feature structures, by unification with a feature grammar."""

from summarizer.overview.frames import Frame


def realise(frame: Frame, after: Frame | None = None) -> str:
    """The frame as a sentence. After one with the same subject it takes a pronoun, and "also" if it adds."""
    from summarizer.overview import grammar

    again = after is not None and after["subject"] == frame["subject"]
    adds = after is not None and again and after["verb"] == frame["verb"] != "be"
    template = grammar.template(
        number=frame["subject"]["number"],
        mention="again" if again else "first",
        link="addition" if adds and not frame["adverb"] else frame["link"],
        **{key: frame[key] for key in ("tense", "voice", "verb")},
    )
    text = " ".join(template.format_map({**frame, "subject": frame["subject"]["text"]}).split())
    return f"{text[0].upper()}{text[1:]}."
