"""What a figure of the deck's rests on, or what is wrong with it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.meaning.claim import Claim
from deckwright.findings import Finding, Phrase, Value, excerpt

Status = Literal["copied", "matched", "derived", "own", "accepted", "unverified"]
_SENSES = {
    "rise": Phrase.of("sense.rise"),
    "fall": Phrase.of("sense.fall"),
    "negative": Phrase.of("sense.negative"),
    "positive": Phrase.of("sense.positive"),
    "multiple": Phrase.of("sense.multiple"),
    "currency": Phrase.of("sense.currency"),
    "points": Phrase.of("sense.points"),
    "percentage": Phrase.of("sense.percentage"),
    "unit": Phrase.of("sense.unit"),
    "scale": Phrase.of("sense.scale"),
}


class Tie(NamedTuple):
    stated: Claim
    status: Status
    #: The sources' figure that it restates. With a fault, the one that was most likely meant.
    held: Claim | None = None
    #: "absent", "stale", "uncited", "swapped", or the sense in which the sources lack it, such as "fall".
    fault: str = ""
    #: The arithmetic that a block declares for it.
    working: str = ""
    #: Where code took it from: each row with the place of the cell in it.
    origins: tuple[tuple[Fact, int], ...] = ()

    @property
    def about(self) -> str:
        return f"{self.stated.number.text}\n{self.stated.statement}"

    @property
    def cells(self) -> tuple[tuple[Fact, int], ...]:
        """What it rests on. A sentence has the place 0."""
        is_tied = self.held and self.held.fact.source and not self.fault
        return ((self.held.fact, self.held.column),) if self.held and is_tied else self.origins

    def finding(self, unsupported: str, swapped: str, by_hand: bool = False) -> Finding:
        """Under the first code, or under the second where it is the figure of something else."""
        text, statement = self.stated.number.text, self.stated.statement
        figure: Value = text
        if statement.strip() not in ("", text):
            figure = Phrase.of("unsupported.in-passage", figure=text, passage=excerpt(statement, 60))
        if self.fault == "swapped":
            what = Phrase.of("unsupported.swapped", figure=figure)
        elif self.fault == "stale":
            what = Phrase.of("unsupported.stale", figure=figure)
        elif self.fault == "uncited":
            what = Phrase.of("unsupported.uncited", figure=figure)
        elif self.fault in _SENSES:
            what = Phrase.of("unsupported.in-this-sense", figure=figure, sense=_SENSES[self.fault])
        elif by_hand:
            what = Phrase.of("figure.yours", figure=text, statement=excerpt(statement, 60))
        else:
            what = Phrase.of("unsupported.absent", figure=figure)
        code = swapped if self.fault == "swapped" else unsupported
        return Finding(code, what, self._cure(by_hand), about=self.about)

    def _cure(self, by_hand: bool) -> Phrase:
        if self.fault == "uncited":
            return Phrase.of("cure.cite")
        own = Phrase.of("cure.say-yours" if by_hand else "cure.mark-own")
        if self.held is None:
            return own
        held = self.held
        figure = held.text if held.is_alone else held.number.text
        place = Phrase.of("cure.source-has", figure=figure, passage=excerpt(held.statement, 90))
        if (
            self.stated.is_plotted
            and self.stated.number.digits == held.number.digits
            and held.number.other_size
        ):
            return Phrase.of("cure.plain-digits", figure=held.number.figure)
        return Phrase.of("cure.either", one=place, other=own) if self.fault == "absent" else place


def faults_among(ties: Iterable[Tie]) -> list[Tie]:
    """A statement that is repeated is one fault. So is a header's unit, however many figures stand under it."""
    faults: dict[tuple[str, ...], Tie] = {}
    for tie in (each for each in ties if each.fault):
        stated = tie.stated
        is_the_headers = (
            stated.is_alone and stated.number.scale == 1 and tie.fault in ("scale", "currency", "unit")
        )
        place = (
            (stated.fact.header, stated.column_name)
            if is_the_headers
            else (stated.number.text, stated.statement)
        )
        faults.setdefault((tie.fault, *place), tie)
    return list(faults.values())
