"""Write the pairs that the shipped pointer-generator learns from, for `evibot train`.

    python -m training.pointer_pairs train/summaries.jsonl.gz pairs.jsonl

The cases are BioASQ's (Krithara et al. 2023). One in twelve is left out, for making choices.
"""

import argparse
import gzip
import json
from pathlib import Path
from typing import Any

from summarizer.pointer.pairs import ranked, support

Case = dict[str, Any]
LEFT_OUT = 12
SHOWN = 4  # about as many sentences as the network reads


def read_cases(path: Path) -> list[Case]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def snippets(case: Case) -> list[str]:
    return [document["abstract"] for document in case["documents"]]


def pair(case: Case) -> Case:
    """Of a case's ideal answers, the one that its best sentences bear out most: the others teach guessing."""
    shown = ranked(case["question"], snippets(case))[:SHOWN]
    summary = max(case["expect"]["summaries"], key=lambda summary: support(summary, shown))
    return {"question": case["question"], "source": snippets(case), "summary": summary}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    cases = (case for number, case in enumerate(read_cases(options.cases)) if number % LEFT_OUT)
    options.output.write_text("".join(json.dumps(pair(case)) + "\n" for case in cases))


if __name__ == "__main__":
    main()
