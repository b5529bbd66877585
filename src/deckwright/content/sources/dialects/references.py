"""Citations and cross-references, as words. No bibliography is read, so a citation's key has to name the work."""

import re

from deckwright.content.sources.dialects.head import Head

_KEY = r"-?@(\w(?:[\w:./-]*\w)?)"
_CITATION = re.compile(rf"\[((?:[^\[\]@\n]*\s)?{_KEY}[^\[\]]*)\](?![(\[:])")
_KINDS = ("fig", "tbl", "eq", "lst", "sec")
_NAMES = {
    "en": ("Figure", "Table", "Equation", "Listing", "Section"),
    "de": ("Abbildung", "Tabelle", "Gleichung", "Listing", "Abschnitt"),
    "es": ("Figura", "Tabla", "Ecuación", "Listado", "Sección"),
    "fr": ("Figure", "Tableau", "Équation", "Listing", "Section"),
    "ja": ("図", "表", "式", "リスト", "節"),
    "zh": ("图", "表", "式", "列表", "节"),
}
_LABEL = rf"({'|'.join(_KINDS)})[-:]([\w-]*\w)"
_CROSS_REFERENCE = re.compile(rf"\[-?@{_LABEL}\]|(?<![\w/])@{_LABEL}|\\?@ref\(([\w:-]+)\)", re.IGNORECASE)
_AUTHOR_AND_YEAR = re.compile(r"([^\W\d_]{2,}?)(?:_[\w-]*?|[:-])?((?:1[5-9]|20)\d\d)\D*")


class References:
    def __init__(self, head: Head, original: str) -> None:
        self._has_bibliography = bool({"bibliography", "references"} & head.settings.keys())
        self._kinds = dict(zip(_KINDS, _NAMES.get(head.text("lang")[:2], _NAMES["en"]), strict=True))
        self._names: dict[str, str] = {}
        counts = dict.fromkeys(_KINDS, 0)
        for kind, name in dict.fromkeys(re.findall(rf"(?:[{{ ]#|label: *[\"']?|\{{r +){_LABEL}", original)):
            counts[kind] += 1
            self._names[f"{kind}-{name}"] = f"{self._kinds[kind]} {counts[kind]}"
        for title, name in re.findall(r"^#+\s+([^{\n]+) \{[^{}\n]*#sec[-:]([\w-]+)", original, re.MULTILINE):
            self._names[f"sec-{name}"] = f"“{title.strip()}”"

    def in_words(self, text: str) -> str:
        if "@" not in text:
            return text
        text = _CITATION.sub(self._citation, _CROSS_REFERENCE.sub(self._cross_reference, text))
        return re.sub(rf"(?<![^\s(]){_KEY}", _work, text) if self._has_bibliography else text

    def _cross_reference(self, found: re.Match[str]) -> str:
        if found[5]:
            return f"“{found[5].rpartition(':')[2]}”"
        kind, name = (found[1] or found[3]).lower(), found[2] or found[4]
        return self._names.get(f"{kind}-{name}", f"{self._kinds[kind]} “{name}”")

    def _citation(self, found: re.Match[str]) -> str:
        """Without a bibliography or a year, [@name] is somebody's account."""
        if not self._has_bibliography and not re.search(r"\d\d", found[2]):
            return found[0]
        return f"({re.sub(_KEY, _work, found[1])})"


def _work(key: re.Match[str]) -> str:
    named = _AUTHOR_AND_YEAR.fullmatch(key[1])
    return f"{named[1][0].upper()}{named[1][1:]} {named[2]}" if named else key[1]
