"""Value axes: their ends, their steps and their ticks."""

import math

from deckwright.scene.exhibits import Axis
from deckwright.text.numbers.excel_formats import format_number, tick_format

#: Applications end an automatic axis at the first tick that is this far beyond the data.
_AUTOMATIC_HEADROOM = 1.05


def _tidy(value: float) -> float:
    return float(f"{value:.15g}") + 0.0


def round_step(least: float) -> float:
    """The first of 1, 2 and 5 times a power of ten that is not below `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(_tidy(power * factor) for factor in (1, 2, 5, 10) if power * factor >= least * (1 - 1e-9))


def ticked_axis(
    low: float,
    high: float,
    intervals: int,
    code: str,
    fixed: tuple[float | None, float | None] = (None, None),
) -> Axis:
    """An axis over the range with round ticks, about `intervals` steps long at most."""
    low, high = (end if given is None else given for end, given in zip((low, high), fixed, strict=True))
    if high - low <= 1e-12 * abs(high):
        high = low + (abs(low) / 10 or 1)
    step = round_step((high - low) / max(intervals, 2))
    start = _tidy(math.floor(low / step + 1e-9) * step) if fixed[0] is None else low
    end = _tidy(start + math.ceil((high - start) / step - 1e-9) * step) if fixed[1] is None else high
    grows = start == 0 and fixed[1] is None and high * _AUTOMATIC_HEADROOM < end
    finest = (
        step if start / step == round(start / step) else math.gcd(round(start * 1e6), round(step * 1e6)) / 1e6
    )
    return Axis(start, end, step, tick_format(code, finest or step), grows=grows)


def hidden_axis(low: float, high: float, below: float = 0.0, above: float = 0.0) -> Axis:
    """An axis that leaves these shares of its length free at its ends, for labels."""
    span = ((high - low) or 1) / max(1 - below - above, 0.2)
    if low == 0 and not below and not above and high > 0:
        # One step of eight is more than the automatic headroom, so the top need not be stated.
        step = float(f"{high * 1.07 / 8:.3g}")
        return Axis(0, _tidy(8 * step), step, visible=False, grows=True)
    start = _tidy(low - below * span)
    return Axis(start, _tidy(start + span), _tidy(span / 4), visible=False)


def share(axis: Axis, value: float) -> float:
    """How far along the axis the value lies, from 0 to 1."""
    return min(max((value - axis.low) / (axis.high - axis.low), 0.0), 1.0)


def ticks(axis: Axis) -> list[tuple[float, str]]:
    """Each tick's share of the axis and its text; none for a hidden axis."""
    count = math.floor((axis.high - axis.low) / axis.step + 1e-6) + 1 if axis.visible else 0
    values = (round(axis.low / axis.step + index, 9) * axis.step for index in range(count))
    return [(share(axis, value), format_number(value, axis.number_format)) for value in values]
