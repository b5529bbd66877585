"""The checker's verdicts, as the project keeps them. Each holds while its claim and its passages do."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from deckwright.content.evidence.fact_check.claims import WordedClaim
from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.library import Library

#: What a checker may answer.
SUPPORTED, CONTRADICTED, NOT_FOUND, NO_CLAIM = ANSWERS = (
    "supported",
    "contradicted",
    "not found",
    "no claim",
)
#: What code says of the claims that no checker has answered.
QUOTED, NOT_CHECKED = "quoted", "not checked"
#: It was supported by referenced data, which has been refreshed since without its block being reopened.
REFRESHED = "refreshed"
#: Stands for the person's brief, among the ids of passages.
BRIEF = "brief"


class Verdict(NamedTuple):
    answer: str
    #: The ids of the passages that show it.
    passages: tuple[str, ...] = ()
    #: The checker's reason, or why there was no check.
    reason: str = ""
    #: Who answered.
    driver: str = ""
    model: str = ""
    #: The ids that it lapses with.
    depends_on: tuple[str, ...] = ()
    #: Those of referenced data. It lapses with them only if the block with this id is reopened.
    follows: tuple[str, ...] = ()
    block: str = ""


class Disagreement(NamedTuple):
    """Passages of the sources that cannot all be true."""

    passages: tuple[str, ...]
    reason: str


class CheckedClaim(NamedTuple):
    claim: WordedClaim
    verdict: Verdict
    passages: Sequence[Fact] = ()


class Verdicts(NamedTuple):
    #: By the claims' keys. Those of claims that have gone stay, so that undoing an edit costs nothing.
    given: dict[str, Verdict]
    disagreements: list[Disagreement]

    def of(self, claim: WordedClaim, library: Library) -> Verdict | None:
        verdict = self.given.get(claim.key)
        if verdict is None:
            return None
        if verdict.answer == NOT_FOUND:
            return verdict if verdict.depends_on == _nearest(claim, library) else None
        if not all_stand(verdict.depends_on, library):
            return None
        return verdict if all_stand(verdict.follows, library) else verdict._replace(answer=REFRESHED)

    def reopened(self, blocks: Collection[str], library: Library) -> "Verdicts":
        """Without those that the data of these blocks may no longer bear out."""
        kept = {
            key: each
            for key, each in self.given.items()
            if each.block not in blocks or all_stand(each.follows, library)
        }
        return self._replace(given=kept)

    def as_json(self) -> dict[str, Any]:
        return {
            "verdicts": {
                key: {name: value for name, value in each._asdict().items() if value}
                for key, each in self.given.items()
            },
            "disagreements": [each._asdict() for each in self.disagreements],
        }


def bound(verdict: Verdict, claim: WordedClaim, library: Library, referenced: Collection[Fact]) -> Verdict:
    """With what it depends on. `referenced` are the tables that its block takes data from."""
    if verdict.answer == NOT_FOUND:
        return verdict._replace(passages=(), depends_on=_nearest(claim, library))
    if verdict.answer in (NO_CLAIM, NOT_CHECKED):
        return verdict._replace(passages=())
    facts = facts_named(verdict.passages, library)
    if not any(map(str.isdigit, claim.text)):
        # Words such as "the largest" may rest on rows that the checker did not name.
        facts = list(dict.fromkeys(map(library.table_of, facts)))
    followed = [
        fact for fact in facts if verdict.answer == SUPPORTED and library.table_of(fact) in referenced
    ]
    return verdict._replace(
        depends_on=tuple(fact.id for fact in facts if fact not in followed),
        follows=tuple(fact.id for fact in followed),
        block=claim.block.id if followed else "",
    )


def _nearest(claim: WordedClaim, library: Library) -> tuple[str, ...]:
    """When another sentence comes nearer to a claim that was not found, it may have been given its source."""
    return tuple([fact.id for fact in library.like(claim.stated) if not fact.header][:1])


def all_stand(ids: Sequence[str], library: Library) -> bool:
    """An id is a hash of its passage, so one that a source still has is unchanged."""
    return all(name == BRIEF or library.named(name) for name in ids)


def facts_named(ids: Sequence[str], library: Library) -> list[Fact]:
    return [fact for name in ids for fact in library.named(name)[:1]]


def read_verdicts(content: bytes | None) -> Verdicts:
    """Empty when the file is missing or damaged. The claims are then checked again."""
    try:
        stored = json.loads(content or b"")
        given = {key: _verdict(fields) for key, fields in stored["verdicts"].items()}
        disagreements = [
            Disagreement(tuple(map(str, each["passages"])), str(each["reason"]))
            for each in stored["disagreements"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return Verdicts({}, [])
    known = {key: each for key, each in given.items() if each.answer in (*ANSWERS, NOT_CHECKED)}
    return Verdicts(known, disagreements)


def _verdict(fields: dict[str, Any]) -> Verdict:
    lists = ("passages", "depends_on", "follows")
    typed: dict[str, Any] = {
        name: tuple(map(str, value)) if name in lists else str(value) for name, value in fields.items()
    }
    return Verdict(**typed)
