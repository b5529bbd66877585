"""A figure with its meaning: its value, unit, scale, sign, period and subject."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from deckwright.content.evidence.facts import Fact
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.measures import SHARE, Measure
from deckwright.text.tabular.periods import Period

POINTS, MULTIPLE = Measure("points"), Measure("multiple")
#: A term of every figure that says by how much something changed.
CHANGED = "<change>"
#: Chinese counts each kind of thing with one of these words. Those of one group stand for each other.
CLASSIFIERS = ("人名位", "户", "家所", "张", "台辆部", "件起", "个")
NO_PERIOD = Period(0)
AS_WRITTEN = frozenset({1.0})


@dataclass(eq=False)
class Claim:
    """The sources' figures and a deck's are read alike."""

    number: Number
    fact: Fact
    #: The sentence or the cell in which the number has its place.
    text: str
    #: How surely each term is about this figure, from 0 to 1.
    subject: Mapping[str, float] = field(default_factory=dict)
    #: Where it is not known whether 1.250 is over a thousand, its other reading.
    other_sizes: tuple[float, ...] = ()
    measure: Measure | None = None
    currency: str = ""
    #: The term straight after it, which says what it counts.
    counted: str = ""
    #: What the number may have to be multiplied by, as its header or a caption says. Empty where nothing tells.
    scales: frozenset[float] = AS_WRITTEN
    #: The scale is that of its whole table, which may not be meant for a count.
    is_scaled_loosely: bool = False
    #: "about", "over", "nearly", "under" or empty.
    bound: str = ""
    #: It is written with a minus, or in a cell's brackets.
    has_minus: bool = False
    #: 1 or -1 where words or a plus say that it is a rise or a profit, or a fall or a loss.
    sign: int = 0
    #: 1 or -1 where something rose or fell to it.
    trend: int = 0
    #: Of a start, as in "fell from 18%": the trend of the figure that it leads to.
    way_onward: int = 0
    period: Period = NO_PERIOD
    #: Its period is only that of the document.
    is_undated: bool = True
    #: "start" for what something was before, "end" for what it came to, or empty.
    role: str = ""
    #: In a table, the place of its cell in the row, and the names of its row and column as they are written.
    column: int = 0
    row_name: str = ""
    column_name: str = ""
    #: The number is all that its cell says.
    is_alone: bool = False
    #: It is in a chart's data, where a point is a decimal point in every language.
    is_plotted: bool = False
    #: On a page, it is set by itself, as a key figure is.
    stands_alone: bool = False
    #: On a page, its words are only the nearest ones, which may be another figure's label.
    is_label_guessed: bool = False
    #: On a page, the words and icons that stand around it.
    beside: str = ""

    @property
    def is_change(self) -> bool:
        return CHANGED in self.subject

    @property
    def is_share(self) -> bool:
        """A percentage, or points of one."""
        return self.measure is not None and self.measure.dimension in (SHARE.dimension, POINTS.dimension)

    @property
    def has_unit(self) -> bool:
        return bool(self.measure or self.currency)

    @property
    def statement(self) -> str:
        """Its sentence, or the names of its cell."""
        return ", ".join(filter(None, (self.row_name, self.column_name))) if self.is_alone else self.text
