"""A figure whose scale was dropped or changed: 412 under "$ thousands", shown as $412 or as $412M."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from deckwright.content.evidence.auditing import Unsupported
from deckwright.content.evidence.claims import (
    Claim,
    figures_in,
    has_digits_of,
    new_words,
    topic_words,
)
from deckwright.content.evidence.facts import said
from deckwright.content.evidence.library import Library, gist
from deckwright.findings import Phrase, excerpt
from deckwright.text.markdown.blocks import cells_of
from deckwright.text.numbers.marks import currencies_in, currency_of, declared_scales, stated_scales
from deckwright.text.numbers.prose import numbers_in
from deckwright.text.numbers.spelling import CURRENCY, SCALES, plain

WITHOUT_SCALE = Phrase.of("sense.unscaled")
#: These may be metres, millimetres, kelvin or the name of a column, unless they are of money.
_LONE_LETTER = re.compile(r"(?i)[(_] ?(?:k|mm?|b)(?![a-z])")
#: A table that is in thousands still gives these as they are.
_UNSCALED = re.compile(r"(?i)\b(?:per|eps|dps|price|average|avg|fee|rate|each)\b|[每均价率%/]")
_NEXT_WORD = re.compile(r" ?([^\W\d_]+)")
_LIST = re.compile(rf"(?:[\d .,、和与及]|{CURRENCY}|and|or|vs|versus)+")


class Units:
    """The scales that one page, block or note gives its figures."""

    def __init__(self, context: str, library: Library) -> None:
        """In `context`, the lines of tables start with a bar."""
        self._context, self._library = plain(context), library

    def fault(self, stated: Claim, held: Sequence[Claim]) -> Unsupported | None:
        """`held` are the sources' claims that it may restate. One that agrees with it is enough."""
        number = stated.number
        if number.unit == "%" or number.power or stated_scales(f"{stated.row_name}\n{stated.column_name}"):
            return None
        for each in held:
            scale, where = self._scale_of(each, stated)
            if (
                not scale
                or number.rounds(each.number.size_on(scale))
                or not has_digits_of(number, each.number)
            ):
                return None
            if number.scale == 1 and self._is_understood(stated, each, scale):
                return None
        sense = WITHOUT_SCALE if number.scale == 1 else Phrase.of("sense.scale")
        cure = Phrase.of("cure.scale", label=excerpt(where, 60))
        return Unsupported(number.text, sense=sense, cure=cure)

    def _scale_of(self, held: Claim, stated: Claim) -> tuple[float, str]:
        """The scale that the source gives it, and the words that do so. 0 where there is doubt."""
        if held.number.unit == "%" or not held.column or held.number.scale > 1:
            is_sure = held.number.scale > 1 and _is_surely_scaled(held)
            return (held.number.scale, held.number.text) if is_sure else (0, "")
        names = (held.column_name, held.row_name)
        if "%" in "".join(names):
            return 0, ""
        if own := _stated([held.column_name] if _UNSCALED.search(held.column_name) else names):
            return own
        headers = cells_of(said(held.fact.header))
        if currencies_in(held.column_name) and _stated(headers[1:]):
            # Its neighbour names a scale, so this column would too.
            return 1, held.column_name
        if _UNSCALED.search(" ".join(names)):
            return 0, ""
        is_money, is_copy = _is_money(stated), gist(stated.fact) == gist(held.fact)
        if corner := _stated(headers[:1]):
            return corner if is_money or is_copy else (0, "")
        above = self._library.lead_of(held.fact)
        # Words between two tables may be the footnote of the first.
        is_sure = any(fact.kind == "heading" for fact in above)
        lead = (said(fact.passage) for fact in above)
        caption = _stated(text for text in lead if not figures_in(text)) or (0, "")
        return caption if (is_sure if is_copy else is_money) else (0, "")

    def _is_understood(self, stated: Claim, held: Claim, scale: float) -> bool:
        """Whether a reader could take the scale from somewhere else."""
        if scale in self._declared or scale in _later_scales(stated):
            return True
        # A word that the source does not have may be a scale that is not known here, such as "tys."
        unknown = new_words(stated, held)
        if unknown & topic_words(stated.column_name) or figures_in(stated.column_name):
            return True
        if not _is_money(stated):
            return scale in self._in_tables | self._in_figures or bool(unknown)
        if stated.column and scale in self._in_tables:
            return True
        word = _NEXT_WORD.match(stated.text, stated.number.end) if stated.number.unit else None
        return bool(word and topic_words(word[1]) & unknown)

    @cached_property
    def _declared(self) -> set[float]:
        """In a caption or a footer, or set by itself beside a large figure."""
        lines = [line.strip() for line in self._context.split("\n") if not line.lstrip().startswith("|")]
        return declared_scales("\n".join(lines)) | {SCALES.get(line.lower(), 0) for line in lines}

    @cached_property
    def _in_tables(self) -> set[float]:
        return declared_scales(self._context)

    @cached_property
    def _in_figures(self) -> set[float]:
        return {number.scale for line in self._context.split("\n") for number in numbers_in(line)}


def _stated(labels: Iterable[str]) -> tuple[float, str] | None:
    """The scale of the first label that surely states one."""
    for label in labels:
        scales = stated_scales(label if currencies_in(label) else _LONE_LETTER.sub("(", label))
        if len(scales) == 1:
            return min(scales), label
    return None


def _later_scales(stated: Claim) -> set[float]:
    """Of the figures after it in its clause, or in a list of nothing else, as in "$3.6 and $4.8 million"."""
    scales = {each.scale for each in numbers_in(stated.text) if each.start > stated.number.start}
    passage = said(stated.fact.passage)
    numbers = numbers_in(passage)
    end = next((each.end for each in numbers if each.text == stated.number.text), len(passage))
    return scales | {each.scale for each in numbers if _LIST.fullmatch(passage, end, each.start)}


def _is_surely_scaled(claim: Claim) -> bool:
    """325m may be metres, and 4K a screen."""
    return _is_money(claim) or not re.search(r"\d ?[A-Za-z]{1,2}\Z", claim.number.text)


def _is_money(claim: Claim) -> bool:
    return bool(currency_of(claim.number, claim.text) or currencies_in(claim.column_name))
