"""False errors and misses of the facts rules.

python benchmarks/facts_precision.py tuning held_out   the restatements in facts_cases.yaml
python benchmarks/facts_precision.py --documents FILE...   a builtin deck of each, whose figures are all honest
"""

import argparse
import sys
import tempfile
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from deckwright import api
from sourced import plan_findings

CASES = Path(__file__).with_name("facts_cases.yaml")
CODES = ("fact.", "evidence.unsupported", "evidence.swapped", "evidence.miscalculated", "notes.unsupported")


def report_cases(part: str) -> None:
    cases = yaml.safe_load(CASES.read_text("utf-8"))[part]
    for label, outcome in (("honest", "refused"), ("wrong", "passed")):
        judged = [
            (text, plan_findings(text, sources={"source.md": case["source"]}))
            for case in cases
            for text in case[label]
        ]
        failures = [(text, found) for text, found in judged if bool(found) == (label == "honest")]
        print(f"{part}: {len(failures)} of {len(judged)} {label} restatements are {outcome}")
        for text, found in failures:
            print(f"  {found[0].message if found else text!r}")


def report_documents(documents: list[Path]) -> None:
    decks = pages = errors = 0
    for document in documents:
        with tempfile.TemporaryDirectory() as folder:
            report = api.new([document], folder=Path(folder), yes=True)
            found = [each for each in api.check(report.project).findings if each.code.startswith(CODES)]
            pages += len(list(Path(report.project).glob("svg_output/*.svg")))
        if report.state != "finished":
            print(f"  {document}: the deck is {report.state}")
        decks, errors = decks + 1, errors + len(found)
        for finding in found:
            print(f"  {document}: {finding.message}")
    print(f"{errors} errors in {decks} decks of {pages} pages")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["tuning", "held_out"])
    parser.add_argument("--documents", nargs="+", type=Path)
    options = parser.parse_args()
    if options.documents:
        report_documents(options.documents)
    else:
        for part in options.parts:
            report_cases(part)


if __name__ == "__main__":
    main()
