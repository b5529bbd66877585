"""Raised and lowered text as characters of its own. Set on the line, a raised 2 would turn 10² into 102."""

import re

from deckwright.text.numbers.spelling import RAISED_DIGITS

_RAISED = str.maketrans("0123456789+-−–", f"{RAISED_DIGITS}⁺⁻⁻⁻")
_RAISED_LETTERS = str.maketrans("abcdefghijklmnoprstuvwxyz()", "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ⁽⁾")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def raised(text: str) -> str:
    """A lone letter is raised too, as 150 with note b is not 150b. "4th" and "[1]" read well as they are."""
    if text.lstrip().startswith("["):
        return text
    text = text.translate(_RAISED)
    return text if re.search(r"[A-Za-z]{2}", text) else text.translate(_RAISED_LETTERS)


def with_raised_digits(markdown: str) -> str:
    return re.sub(r"(?i)<sup>([-−–+]?\d+)</sup>", lambda tag: raised(tag[1]), markdown)


def shifted(text: str, rise: float) -> str:
    if rise > 0:
        return raised(text)
    return text.translate(_LOWERED) if rise < 0 else text
