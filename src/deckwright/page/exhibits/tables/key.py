"""What the key under a table says."""

import re

from deckwright.findings import Failure, Finding
from deckwright.page.exhibits.tables.signs import Sign, Signs, symbol_sign

#: The ends of a scale. Other languages get signs, which need no translating.
_ENDS = {"en": ("Low", "High"), "zh": ("低", "高"), "ja": ("低", "高")}
_LIGHTS = ("green", "amber", "red")

#: A mark and the words after it. Either may be missing.
KeyEntry = tuple[Sign | None, str]


def key_entries(signs: Signs, stated: str, language: str) -> list[KeyEntry]:
    """Raises Failure for a stated key that suits none of the table's marks."""
    if stated.lower() in ("none", "false"):
        return []
    labels = [label.strip() for label in re.split("[,，;；|]", stated) if label.strip()]
    own = [(sign, sign.words) for label in labels if (sign := symbol_sign(label))]
    if own and len(own) == len(labels):
        return [*own]
    kinds = {sign.kind for sign in signs.values() if sign.kind == "heat" or not sign.words}
    ends = _ENDS.get((language or "en").partition("-")[0], ("−", "+"))
    if "harvey" in kinds and len(labels) in (0, 2, 3, 5):
        rated = {sign.level: sign.rating for sign in signs.values() if sign.rating}
        if rated and not labels:
            return [(Sign("harvey", "", level), rated[level]) for level in sorted(rated)]
        if len(labels) > 2:
            return [(Sign("harvey", "", at / (len(labels) - 1)), label) for at, label in enumerate(labels)]
        return _ramp([Sign("harvey", "", quarters / 4) for quarters in range(5)], *labels or ends)
    if "heat" in kinds and len(labels) in (0, 2):
        has_losses = any(sign.kind == "heat" and sign.level < 0 for sign in signs.values())
        levels = (-1, -0.5, 0, 0.5, 1) if has_losses else (0, 0.25, 0.5, 0.75, 1)
        return _ramp([Sign("heat", "", level) for level in levels], *labels or ends)
    if "status" in kinds and len(labels) == len(_LIGHTS):
        return [
            (Sign("status", "", state=state), label) for state, label in zip(_LIGHTS, labels, strict=True)
        ]
    if labels:
        raise Failure(Finding.of("component.invalid/table-key"))
    return []


def _ramp(signs: list[Sign], low: str, high: str) -> list[KeyEntry]:
    return [(None, low), *((sign, "") for sign in signs[:-1]), (signs[-1], high)]
