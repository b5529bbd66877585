"""The data behind native charts, tables and formulas."""

from typing import NamedTuple

from deckwright.scene.geometry import Box


class Chart(NamedTuple):
    box: Box


class Table(NamedTuple):
    box: Box


class Formula(NamedTuple):
    box: Box


Exhibit = Chart | Table | Formula
