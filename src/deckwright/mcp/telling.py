"""Reports and refusals, as tool results."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import ParamSpec, TypeVar

from mcp.server.mcpserver import Image
from mcp.server.mcpserver.exceptions import ToolError

from deckwright.api import Report
from deckwright.api.errors import EXPECTED, words_of

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Told = list[str | Image]
_MOST_PICTURES = 20


def refusing_plainly(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """The client is shown the words of a ToolError, and of no other exception."""

    @functools.wraps(function)
    def wrapped(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        try:
            return function(*arguments, **options)
        except EXPECTED as error:
            raise ToolError(words_of(error)) from error

    return wrapped


def told(report: Report, everything: bool = False) -> Told:
    root = Path(report.project)
    findings = [str(each) for each in report.findings if everything or (each.blocks and not report.orders)]
    pages = [f"[{'x' if page.passes else ' '}] {page.file} {page.why}" for page in report.pages if everything]
    step = "submit" if report.orders else report.command and report.command[0]
    lines = [
        *report.notices,
        report.question,
        report.orders_text(),
        *pages,
        *findings,
        report.message,
        *(str(root / file) for file in report.results),
        f'next: the tool `{step}`, with project "{root.name}"' if step else "",
    ]
    pictures = [file for order in report.orders for file in order.pictures][:_MOST_PICTURES]
    shown: Told = [part for file in pictures for part in (file, Image(path=root / file))]
    return ["\n".join(filter(None, lines)), *shown]
