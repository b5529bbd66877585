"""Units of time, length, mass and the like, by the names that CLDR gives them."""

import functools
import re
from typing import NamedTuple

from deckwright.cache import remembered


class Measure(NamedTuple):
    #: Two measures of one dimension can be converted.
    dimension: str
    factor: float = 1.0


SHARE = Measure("share")
_DAY = 86400.0
_BY_CLDR_NAME = {
    "concentr-percent": SHARE,
    "duration-millisecond": Measure("time", 1e-3),
    "duration-second": Measure("time"),
    "duration-minute": Measure("time", 60),
    "duration-hour": Measure("time", 3600),
    "duration-day": Measure("time", _DAY),
    "duration-week": Measure("time", 7 * _DAY),
    "duration-month": Measure("time", 365 / 12 * _DAY),
    "duration-year": Measure("time", 365 * _DAY),
    "length-millimeter": Measure("length", 1e-3),
    "length-centimeter": Measure("length", 1e-2),
    "length-meter": Measure("length"),
    "length-kilometer": Measure("length", 1e3),
    "length-mile": Measure("length", 1609.344),
    "area-square-meter": Measure("area"),
    "area-acre": Measure("area", 4046.856),
    "area-hectare": Measure("area", 1e4),
    "area-square-kilometer": Measure("area", 1e6),
    "mass-milligram": Measure("mass", 1e-6),
    "mass-gram": Measure("mass", 1e-3),
    "mass-kilogram": Measure("mass"),
    "mass-tonne": Measure("mass", 1e3),
    "volume-liter": Measure("volume"),
    "volume-cubic-meter": Measure("volume", 1e3),
    "energy-kilowatt-hour": Measure("energy", 1e3),
    "power-kilowatt": Measure("power", 1e3),
    "power-megawatt": Measure("power", 1e6),
    "power-gigawatt": Measure("power", 1e9),
    "digital-megabyte": Measure("data", 1e6),
    "digital-gigabyte": Measure("data", 1e9),
    "digital-terabyte": Measure("data", 1e12),
}
#: As people write them, where CLDR has a longer name or none.
_OTHER_NAMES = {
    **dict.fromkeys(("ton", "tons", "tonne", "tonnes", "吨"), Measure("mass", 1e3)),
    **dict.fromkeys(("kilometre", "kilometres", "千米"), Measure("length", 1e3)),
    **dict.fromkeys(("metre", "metres"), Measure("length")),
    **dict.fromkeys(("litre", "litres"), Measure("volume")),
    "h": Measure("time", 3600),
    "s": Measure("time"),
    "公斤": Measure("mass"),
    "斤": Measure("mass", 0.5),
    "亩": Measure("area", 1e4 / 15),
    "mu": Measure("area", 1e4 / 15),
    "mwh": Measure("energy", 1e6),
    "gwh": Measure("energy", 1e9),
    "twh": Measure("energy", 1e12),
}
_LANGUAGES = ("it", "pt", "es", "fr", "de", "ja", "zh", "en")


def measure_at(text: str, place: int) -> tuple[Measure | None, int]:
    """The measure that is named from that place on, and where its name ends."""
    found = _pattern().match(text, place)
    name = _spaced(found[1]) if found else ""
    return (_measures()[name], found.end()) if found and name in _measures() else (None, place)


@functools.cache
def _measures() -> dict[str, Measure]:
    names: dict[str, str] = remembered("measures", " ".join([*_LANGUAGES, *_BY_CLDR_NAME]), _cldr_names)
    return {name: _BY_CLDR_NAME[unit] for name, unit in names.items()} | _OTHER_NAMES


@functools.cache
def _pattern() -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(_measures(), key=len, reverse=True)))
    # German adds an n, as in "nach 12 Tagen".
    return re.compile(rf"(?i)[ \u202f-]?({names})(?:(?<=e)n)?(?!(?<=[a-z])[a-zà-ÿ²³])")


def _cldr_names() -> dict[str, str]:
    from babel.units import format_unit

    names: dict[str, str] = {}
    for unit in _BY_CLDR_NAME:
        for count in (1, 2):
            written = [format_unit(count, unit, "long", locale=language) for language in _LANGUAGES]
            written.append(format_unit(count, unit, "short", locale="en"))
            names |= {_spaced(each.replace(str(count), "")): unit for each in written}
    # One letter may as well be a scale or a word.
    return {name: unit for name, unit in names.items() if len(name) > 1 or not name.isascii()}


def _spaced(name: str) -> str:
    return " ".join(name.lower().split())
