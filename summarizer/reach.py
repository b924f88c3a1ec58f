"""Where the deciding study is narrower than the question, the verdict says so."""

import re

from domain_data import load_yaml
from retrieval.text import stems
from summarizer.merging import Block
from summarizer.opening import in_a_sentence
from summarizer.question import Question
from summarizer.replies import say

_NARROWING = re.compile(load_yaml("language/questions.yml")["narrowing"], re.I)


def limit(block: Block, question: Question) -> str:
    problem = in_a_sentence(block.lead.reading.study.problem)
    if question.form != "yes_no" or block.effect not in ("benefit", "no_benefit"):
        return ""
    if question.kind == "harm":  # "Is ibuprofen safe?"
        return "" if question.names_a_problem else say("safe_only_here")
    narrower = set(stems(" ".join(_NARROWING.findall(problem)))) - set(stems(question.text))
    return say("only_for", problem=problem) if narrower else ""
