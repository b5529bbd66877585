"""Reading a checker's reply: a line for each claim, by its number in the order."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.content.evidence.fact_check.verdicts import (
    ANSWERS,
    BRIEF,
    CONTRADICTED,
    SUPPORTED,
    Disagreement,
    Verdict,
    all_stand,
)
from deckwright.content.evidence.facts import ID
from deckwright.content.evidence.library import Library
from deckwright.findings import Finding

#: Opens the line that stands for a whole reply, when there can be none.
UNAVAILABLE = "unavailable"
#: Models dress lines up as lists and tables.
_MARKS = r"[\s|*`:：.,，;、)(\[\]–—-]*"
_ANSWER = "|".join(answer.replace(" ", "[ _-]") for answer in ANSWERS)
_LINE = re.compile(rf"(?i){_MARKS}(?:([0-9]{{1,6}}){_MARKS}({_ANSWER})|(conflict|{UNAVAILABLE}))\b(.*)")
_CITATION = re.compile(rf"{_MARKS}({ID.pattern}|{BRIEF}\b)")
_LONGEST_REASON = 300


class CheckersReply(NamedTuple):
    #: Only the sound ones.
    verdicts: dict[int, Verdict]
    disagreements: list[Disagreement]
    faults: list[Finding]
    #: Why the claims were not checked, when they were not.
    unavailable: str = ""


def read_reply(text: str, count: int, library: Library) -> CheckersReply:
    """`count` claims were ordered. Other lines are chatter, and a second answer to a claim replaces the first."""
    answers: dict[int, tuple[int, Verdict]] = {}
    disagreements, faults, unavailable = [], [], ""
    for line, found in enumerate(map(_LINE.match, text.split("\n")), 1):
        if not found:
            continue
        ids, reason = _cited(found[4])
        if found[1]:
            answers[int(found[1])] = line, Verdict(re.sub("[_-]", " ", found[2].lower()), ids, reason)
        elif found[3].lower() == UNAVAILABLE:
            unavailable = reason or UNAVAILABLE
        elif len(ids) > 1 and BRIEF not in ids and all_stand(ids, library):
            disagreements.append(Disagreement(ids, reason))
        elif ids:
            faults.append(Finding.of("verdicts.invalid/conflict").at(line))
    verdicts = {}
    for number, (line, verdict) in answers.items():
        if fault := next(_faults(number, verdict, count, library), None):
            faults.append(fault.at(line))
        else:
            verdicts[number] = verdict
    if skipped := tuple(number for number in range(1, count + 1) if number not in answers):
        faults.append(Finding.of("verdicts.invalid/skipped", count=len(skipped), numbers=skipped[:20]))
    return CheckersReply(verdicts, disagreements, [] if unavailable else faults, unavailable)


def _cited(rest: str) -> tuple[tuple[str, ...], str]:
    """The ids come first. Where they do not, any in the reason are meant."""
    ids, end = [], 0
    while found := _CITATION.match(rest, end):
        ids.append(found[1])
        end = found.end()
    reason = rest[end:].lstrip(" \t|*`:：.,，;)]–—-").rstrip(" \t\r|")
    return tuple(dict.fromkeys(ids or ID.findall(reason))), reason[:_LONGEST_REASON]


def _faults(number: int, verdict: Verdict, count: int, library: Library) -> Iterator[Finding]:
    if not 1 <= number <= count:
        yield Finding.of("verdicts.invalid/number", number=number)
    if verdict.answer not in (SUPPORTED, CONTRADICTED):
        return
    if not verdict.passages or not all_stand(verdict.passages, library):
        yield Finding.of("verdicts.invalid/passage", number=number)
    if verdict.answer == CONTRADICTED and not verdict.reason:
        yield Finding.of("verdicts.invalid/reason", number=number)
