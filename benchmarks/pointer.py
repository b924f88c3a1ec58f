"""ROUGE of the pointer-generator on BioASQ, as written and after the check, and how often sentences give way.

    python -m benchmarks.pointer summaries.jsonl.gz --sample 120

As in an answer, BERT-extractive orders the sentences and supplies those that stand in.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from rouge_score.rouge_scorer import RougeScorer

from bot.app import Evibot
from retrieval.records import Record, Section
from summarizer.answer import Citation
from summarizer.explaining import Explainer
from summarizer.pointer.writing import settle
from training.pointer_pairs import Case, read_cases, snippets

KINDS = ["rouge1", "rouge2", "rougeL"]
COUNT = 2  # sentences, as a clinician is given


def sample(path: Path, size: int | None) -> list[Case]:
    cases = read_cases(path)
    return random.Random(0).sample(cases, size) if size else cases


def ranked(explainer: Explainer, case: Case) -> tuple[list[Citation], list[Citation]]:
    records = [Record((Section("", text),)) for text in snippets(case)]
    return explainer.ranked(case["question"], records, COUNT)


def rouge(cases: Sequence[Case], summaries: Sequence[str]) -> np.ndarray:
    """Each case's F1 against the ideal answer that it matches best, with stemming."""
    scorer = RougeScorer(KINDS, use_stemmer=True)
    scores = (scorer.score_multi(c["expect"]["summaries"], s) for c, s in zip(cases, summaries, strict=True))
    return np.array([[100 * score[kind].fmeasure for kind in KINDS] for score in scores])


def table(rows: Mapping[str, np.ndarray]) -> str:
    """Means, with 95% intervals from 2,000 resamples of the cases."""
    lines = ["| ROUGE F1 | 1 | 2 | L |", "|---|---|---|---|"]
    for name, scores in rows.items():
        resampled = scores[np.random.default_rng(0).integers(len(scores), size=(2000, len(scores)))].mean(1)
        cells = zip(scores.mean(0), *np.percentile(resampled, [2.5, 97.5], axis=0), strict=True)
        lines.append(
            f"| {name} | " + " | ".join("{:.1f} ({:.1f} to {:.1f})".format(*c) for c in cells) + " |"
        )
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--sample", type=int, help="score only this many cases, chosen with a fixed seed")
    options, app = parser.parse_args(), Evibot()
    cases, vocabulary = sample(options.cases, options.sample), app.vocabulary
    explainer = Explainer(app.models, "pointer", app.settings.pointer_weights)
    offers, extracts = zip(*(ranked(explainer, case) for case in cases), strict=True)
    pointer = explainer.pointer
    pointer.draft(cases[0]["question"], offers[0], vocabulary)
    started, used = time.perf_counter(), time.process_time()
    drafts = [pointer.draft(c["question"], offer, vocabulary) for c, offer in zip(cases, offers, strict=True)]
    wall, used = time.perf_counter() - started, time.process_time() - used
    settled = list(map(settle, (draft.sentences for draft in drafts), extracts))
    rows = {
        "As written": [draft.text for draft in drafts],
        "After the check": [" ".join(statement.text for statement in said) for said in settled],
        "The extracted sentences alone": [" ".join(c.quote for c in chosen) for chosen in extracts],
    }
    print(table({name: rouge(cases, summaries) for name, summaries in rows.items()}))
    sentences = [sentence for draft in drafts for sentence in draft.sentences]
    refusals = Counter(sentence.refusal for sentence in sentences if sentence.refusal)
    shortened = sum(not s.refusal and len(s.text.split()) < len(s.citation.quote.split()) for s in sentences)
    print(f"\n{len(cases)} cases, {wall / len(cases):.2f} s each ({used / len(cases):.2f} s of CPU).")
    print(f"Of {len(sentences)} sentences, {refusals.total()} gave way: {dict(refusals.most_common())}.")
    copied = np.mean([step.copied >= 0.5 for sentence in sentences for step in sentence.written])
    print(f"{copied:.0%} of the pieces were copied.")
    print(f"{shortened} of those that passed are shorter than their source.")


if __name__ == "__main__":
    main()
