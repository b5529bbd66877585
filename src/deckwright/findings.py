"""Diagnostics as data, and the two exceptions that may reach a front end."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Finding(NamedTuple):
    """One thing that is wrong. Its maker gives the code and the words; the gate sets the severity."""

    code: str
    message: str
    hint: str = ""
    line: int | None = None
    file: str | None = None
    page: int | None = None
    severity: Severity = "error"
    #: Where on the page, as x, y, width and height in canvas pixels.
    area: tuple[float, float, float, float] | None = None
    #: A quality finding can be accepted by a person; an integrity finding cannot.
    quality: bool = False
    accepted: bool = False

    @property
    def blocks(self) -> bool:
        return self.severity == "error" and not self.accepted

    @property
    def is_unseen(self) -> bool:
        """A warning that belongs to no page, such as an unread source or a missing PDF, cannot be seen in the deck."""
        return self.severity == "warning" and not self.page

    @property
    def cause(self) -> str:
        """What is wrong, without where: the same after an edit elsewhere in the file."""
        return f"{self.code}: {self.message}"

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        label = f"accepted {self.severity}" if self.accepted else self.severity
        headline = f"{label}[{self.code}]: {self.message}"
        return (f"{place}: {headline}" if place else headline) + (
            f"\n  hint: {self.hint}" if self.hint else ""
        )


class Failure(Exception):
    """Work cannot go on, for a reason that the recovery matrix knows by its code."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


class UsageError(Exception):
    """The request is wrong or its input is unreadable. The message is one line for the person."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint that names the nearest choice, or all of them when none is near."""
    from difflib import get_close_matches

    known = sorted(choices)
    spelt = {choice.lower(): choice for choice in known}
    nearest = get_close_matches(word.lower(), spelt, n=1)
    return f"did you mean {spelt[nearest[0]]}?" if nearest else f"use one of: {', '.join(known)}"


def excerpt(text: str, length: int = 40) -> str:
    """Somebody's words, quoted on one short line."""
    words = " ".join(text.split())
    return f'"{words}"' if len(words) <= length else f'"{words[: length - 1]}…"'


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
