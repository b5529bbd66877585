"""Printing reports."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from deckwright.api import Finding, Report

_MOST_RESULTS = 4


def printable(text: str) -> str:
    """Without control characters, so that a source's words cannot steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def say(text: str, color: str | None = None) -> None:
    click.secho(printable(text), fg=color)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_findings(findings: Sequence[Finding], everything: bool) -> None:
    """Errors in full. What only concerns the look of a page is just counted, unless everything is asked for."""
    for finding in findings:
        if everything or finding.blocks or finding.is_unseen:
            say(str(finding), "red" if finding.blocks else None)
    if not everything:
        for label, accepted in (("warnings", False), ("accepted", True)):
            kinds = Counter(each.code for each in findings if not each.blocks and each.accepted == accepted)
            if kinds:
                say(
                    f"{label}: " + ", ".join(f"{code} ({count})" for code, count in kinds.most_common()),
                    "yellow",
                )


def print_checklist(report: Report) -> None:
    for stage in report.stages:
        say(f"[{'x' if stage.state == 'done' else ' '}] {stage.title}" + f": {stage.why}" * bool(stage.why))
    for page in report.pages:
        remark = " (edited by hand)" * page.edited + f": {page.why}" * bool(page.why)
        say(f"    [{'x' if page.passes else ' '}] {page.file}{remark}")


def print_report(report: Report, *, with_question: bool = True) -> None:
    for notice in report.notices:
        say(f"note: {notice}")
    if report.question and with_question:
        say(f"{report.question}\n")
    if report.orders:
        say(report.orders_text())
    else:
        print_findings(
            [each for each in report.findings if not (report.question and each.blocks)], everything=False
        )
    print_outcome(report)


def print_outcome(report: Report) -> None:
    say(report.message, "green" if report.exit_code == 0 else None)
    # The copies that -o asked for come first, or a list of pictures would push them out of sight.
    results = sorted(report.outputs, key=lambda file: not Path(file).is_absolute())
    for file in results[:_MOST_RESULTS]:
        say(f"  {Path(report.project, file)}")
    if len(results) > _MOST_RESULTS:
        say(f"  and {len(results) - _MOST_RESULTS} more files")
    if report.next:
        say(f"next: {report.next}")
