"""`translation.md`: which project a sister follows, and every phrase with its translation. People may edit it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

#: The scope of a translation that holds in every file. Any other is the key of one file's task.
EVERYWHERE = ""
_ROW = re.compile(r"- (Original|Language|Driver):(.*)")
_SECTION = re.compile(r"## (?:Everywhere|Only in (\S+))\s*")
_ADVICE = (
    "Correct the words after any `=`, and run `deckwright continue`. Delete them to have a phrase translated again.\n"
    "Words that you correct on a page or in its notes are kept too, and come to be listed here under its name."
)


class Pair(NamedTuple):
    original: str
    translated: str
    #: Where the translation stands in its file.
    line: int | None = None


class Glossary(NamedTuple):
    #: `original`, `language` and `driver`.
    choices: Mapping[str, str]
    #: By scope, and then by the original's words.
    pairs: Mapping[str, Mapping[str, Pair]] = {}

    def has(self, words: str) -> bool:
        return words in self.pairs.get(EVERYWHERE, {})

    def say(self, words: str, scope: str = EVERYWHERE) -> str:
        """Words that have no translation yet stay as they are."""
        found = self.pairs.get(scope, {}).get(words) or self.pairs.get(EVERYWHERE, {}).get(words)
        return found.translated if found else words

    def with_words(self, translations: Mapping[str, str], scope: str = EVERYWHERE) -> "Glossary":
        added = {words: Pair(words, translated) for words, translated in translations.items()}
        return self._replace(pairs={**self.pairs, scope: {**self.pairs.get(scope, {}), **added}})

    def text(self) -> str:
        rows = "\n".join(f"- {name.capitalize()}: {value}" for name, value in self.choices.items())
        parts = ["# Translation", rows, _ADVICE]
        for scope, pairs in sorted(self.pairs.items()):
            if pairs:
                parts.append(f"## Only in {scope}" if scope else "## Everywhere")
                parts += (f"> {each.original}\n= {each.translated}" for each in pairs.values())
        return "\n\n".join(parts) + "\n"


def read_glossary(text: str) -> Glossary:
    choices: dict[str, str] = {}
    pairs: dict[str, dict[str, Pair]] = {}
    scope, original = EVERYWHERE, ""
    for number, line in enumerate(text.split("\n"), 1):
        if line.startswith("> "):
            original = " ".join(line[2:].split())
            continue
        if section := _SECTION.fullmatch(line):
            scope = section[1] or EVERYWHERE
        elif original and (translated := " ".join(line.removeprefix("=").split())):
            pairs.setdefault(scope, {})[original] = Pair(original, translated, number)
        elif row := _ROW.fullmatch(line):
            choices[row[1].lower()] = row[2].strip()
        original = ""
    return Glossary(choices, pairs)
