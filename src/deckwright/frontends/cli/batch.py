"""A batch export's progress bar and summary."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence

import click

from deckwright.api import Report
from deckwright.frontends.cli import output


def run_batch(projects: Sequence[str], reports: Iterator[Report], as_json: bool) -> int:
    hidden = not sys.stderr.isatty()
    place = {project: index for index, project in enumerate(projects)}
    with click.progressbar(
        reports, len(projects), "Exporting", hidden, show_pos=True, file=sys.stderr
    ) as bar:
        finished = sorted(bar, key=lambda report: place[report.project])
    tally = Counter(map(_outcome, finished))
    if as_json:
        output.print_json({"summary": tally, "projects": [report.as_json() for report in finished]})
    else:
        _print_table(finished)
        output.say(", ".join(f"{count} {outcome}" for outcome, count in tally.items()))
    return min((report.exit_code for report in finished if report.exit_code), default=0)


def _outcome(report: Report) -> str:
    if report.state == "finished":
        return "exported" if report.written else "unchanged"
    return "blocked" if report.state == "open" else report.state


def _print_table(reports: Sequence[Report]) -> None:
    """The project comes last, since names in Chinese would push later columns out of line."""
    output.say(f"{'Result':<10}{'Pages':>5}{'Errors':>8}{'Warnings':>10}  Project")
    for report in reports:
        errors = sum(finding.blocks for finding in report.findings)
        warnings = sum(finding.severity == "warning" for finding in report.findings)
        row = f"{_outcome(report):<10}{len(report.pages):>5}{errors:>8}{warnings:>10}  {report.project}"
        output.say(row, "red" if report.exit_code else None)
    for report in reports:
        for notice in report.notices:
            output.say(f"{report.project}: {notice}")
        if report.exit_code or report.next:
            output.say(f"{report.project}: {report.message}")
        if report.next:
            output.say(f"next: {report.next}")
