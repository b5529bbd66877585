"""Seeing a row of like things in text: terms, key figures, dates or plain sentences."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckwright.deck.drivers.builtin.sentences import joined, size_of
from deckwright.text.markdown.parts import Heading, Item, Listing, Part, Prose, markdown_of, plain
from deckwright.text.numbers.prose import numbers_in
from deckwright.text.sentences import sentences_of

_BOLD_LEAD = re.compile(
    r"\*\*(?P<lead>[^*]+?)(?P<inner>[:：.。])?\*\*(?P<outer>\s*(?:[:：]|[—–-]+ |——))?\s*(?P<rest>.*)"
)
_PLAIN_LEAD = re.compile(
    r"(?P<lead>(?:[^:：`*\[\]()]|`[^`]+`|\[[^\]]+\]\([^)]+\))+?)(?::\s+|：\s*|\s+[—–]\s+|\s+-\s+|——)(?P<rest>.+)"
)
_FIGURE = re.compile(
    r"(?<![A-Za-z0-9_.,/:–$€£¥￥-])(?:[+−-]?[$€£¥￥]\s?\d+(?:[.,]\d+)*(?:\s?(?:million|billion|[KMB]|bn)\b|[万亿]+)?"
    r"|[+−-]?\d+(?:[.,]\d+)*\s?(?:[%％倍]|×(?! ?\d)|x\b"
    r"|(?:million|billion|ms|pts|points|[KMGT]B)\b|[万亿]+(?:美?元|人|吨)?))"
)
_OPENING_NUMBER = re.compile(
    r"[+−-]?\d+(?:[.,]\d+)*(?:\s?(?:hours|days|weeks|months|minutes|分钟|小时|天|家|人|个|分))?(?![\w/-])"
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_DATE = re.compile(
    rf"(?:\d{{1,2}} )?{_MONTH}(?: \d{{1,2}},?)?(?: \d{{4}})?|(?:Q[1-4]|H[12])(?: \d{{4}})?|(?:Week|Day|Month|Year) \d+"
    r"|(?:19|20)\d\d(?:[-/.]\d\d?){0,2}(?: Q[1-4])?"
    r"|(?:\d{4} ?年 ?)?(?:\d{1,2} ?月(?: ?\d{1,2} ?日)?|第?[一二三四]季度|[上下]半年)|\d{4} ?年"
)
#: A range, a time or a ratio, whose first number is no term: "10 - 20 units". A year may head any figure.
_OPENING_PAIR = re.compile(
    r"(?!(?:19|20)\d\d\W+(?!(?:19|20)\d\d)\d)[$€£¥]?[\d.,]+[%KMB]?(?: [—–-] |：)[$€£¥]?\d"
)
_TO = r"\s?(?:[-–—~～至到±]|to )\s?"
#: With these beside it, a figure is part of a range, a bound, a fraction or a longer number.
_BOUND_BEFORE = re.compile(
    rf"(?:\d[%KMB万亿]?(?:{_TO}| and |[ '’])|[<>≤≥＜＞~≈±]\s?|[‑－负]|minus |negative )\Z"
)
_BOUND_AFTER = re.compile(rf"{_TO}[$€£¥]?\d|[A-Za-z+多余⁰¹²³⁴-⁹⁻]| ?[¼-¾⅐-⅞]|(?<=\d)(?:[ '’/:]|\.)\d")
_STRESSED = re.compile(rf"{_FIGURE.pattern}(?: to {_FIGURE.pattern})?")
_DENIAL = re.compile(
    r"\b(?:not|never|false|wrong|myth|untrue)\b|n['’]t\b|并非|不是|不会|没有|并未", re.IGNORECASE
)
_BOLD_FIGURE = re.compile(rf"\*\*({_FIGURE.pattern})\*\*")
_LONGEST_LEAD = 7
_LONGEST_HEADING = 20


class Point(NamedTuple):
    title: str
    #: Markdown, a line to a paragraph.
    body: str

    @property
    def size(self) -> float:
        return size_of(self.title) + size_of(self.body)


class PointRow(NamedTuple):
    before: list[Part]
    points: list[Point]
    after: list[Part]
    #: The first number, when they are a numbered list.
    start: int | None = None

    @property
    def titled(self) -> bool:
        return all(point.title for point in self.points)


def text_lines(parts: Sequence[Part]) -> str:
    """Text parts as a component takes them."""
    return markdown_of(
        [Heading(part.text, 1) if isinstance(part, Heading) else part for part in parts], gap="\n"
    )


def points_in(parts: Sequence[Part]) -> PointRow | None:
    """None unless the parts are all text, with one row of like things among them."""
    if not parts or not all(isinstance(part, Heading | Prose | Listing) for part in parts):
        return None
    headings = [index for index, part in enumerate(parts) if isinstance(part, Heading)]
    if headings:
        groups = [parts[start:end] for start, end in zip(headings, [*headings[1:], None], strict=True)]
        points = [Point(text_lines(group[:1])[2:], text_lines(group[1:])) for group in groups]
        return PointRow(list(parts[: headings[0]]), points, [])
    lists = [(index, part) for index, part in enumerate(parts) if isinstance(part, Listing)]
    if len(lists) == 1:
        ((index, listing),) = lists
        return PointRow(list(parts[:index]), _points(listing.items), list(parts[index + 1 :]), listing.start)
    if lists:
        return None
    texts = [part.text for part in parts if isinstance(part, Prose)]
    return PointRow(
        [], _points([Item(text) for text in (texts if texts[1:] else sentences_of(texts[0]))]), []
    )


def _points(items: Sequence[Item]) -> list[Point]:
    """Items are split into a term and its text only if they all have one."""
    split = [_split(item) for item in items]
    if all(point.title for point in split):
        return split
    return [Point("", text_lines([Prose(item.text), *filter(None, [item.children])])) for item in items]


def _split(item: Item) -> Point:
    below = [item.children] if item.children else []
    bold = _BOLD_LEAD.fullmatch(item.text)
    # Bold words that only open a sentence are not its heading.
    stands_apart = bold and (bold["inner"] or bold["outer"] or not bold["rest"] or bold["rest"][0].isupper())
    lead = bold if stands_apart else _PLAIN_LEAD.fullmatch(item.text)
    whole = lead and lead["lead"].count("~~") % 2 == 0 and not _OPENING_PAIR.match(item.text)
    if lead and whole and size_of(lead["lead"]) <= _LONGEST_LEAD:
        rest: list[Part] = [Prose(_capitalised(lead["rest"]))] if lead["rest"] else []
        return Point(lead["lead"].strip(), text_lines([*rest, *below]))
    if below and size_of(item.text) <= _LONGEST_LEAD:
        return Point(item.text.rstrip(":："), text_lines(below))
    return Point("", item.text)


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:] if re.match(r"[a-z]+[ ,]", text) else text


def headed(paragraphs: Sequence[Point]) -> Sequence[Point]:
    """Each with its first sentence as its heading, if all of those are short and some have more to follow."""
    split = [sentences_of(paragraph.body) or [""] for paragraph in paragraphs]
    suits = all(size_of(first) <= _LONGEST_HEADING and "**" not in first for first, *_ in split)
    if not suits or any(paragraph.title for paragraph in paragraphs) or max(map(len, split)) == 1:
        return paragraphs
    return [Point(first, joined(rest)) for first, *rest in split]


def stressed(text: str) -> str:
    """With its key figures in the accent colour, unless the writer has marked up other words."""
    bare = _BOLD_FIGURE.sub(r"\1", text)
    if re.search(r"[*_`\[\\<!]|~~|://", bare):
        return text
    marked = _STRESSED.sub(lambda found: f"[**{found[0]}**](accent)" if _is_whole(found) else found[0], bare)
    return marked if marked.count("**") >= text.count("**") else text


def denies(text: str) -> bool:
    return bool(_DENIAL.search(text))


def figure_of(point: Point, longest: float = 26) -> tuple[str, Point] | None:
    """The point's key number, and what is left to say beside it."""
    title, body = plain(point.title), point.body
    if "\n" in body or point.size > longest:
        return None
    if _FIGURE.fullmatch(title):
        return title, Point("", body)
    words = plain(body)
    opening = _FIGURE.match(words) or (
        _OPENING_NUMBER.match(words) if title and not _DATE.match(words) else None
    )
    if opening and not _is_whole(opening):
        return None
    if opening and "](" not in body:
        rest = words[opening.end() :].lstrip(" ,，;；").rstrip(".。")
        return opening[0], Point(point.title, rest[1:-1] if rest[:1] + rest[-1:] in ("()", "（）") else rest)
    found = list(_FIGURE.finditer(words))
    chosen = [each for each in found if f"**{each[0]}**" in body] or found
    return (chosen[0][0], point) if len(chosen) == 1 and _is_whole(chosen[0]) and not denies(words) else None


def _is_whole(figure: re.Match[str]) -> bool:
    """Whether it means by itself what it means in its sentence."""
    text, (start, end) = figure.string, figure.span()
    return not (
        _BOUND_BEFORE.search(text[:start])
        or _BOUND_AFTER.match(text, end)
        or text.rstrip(".") == f"({figure[0]})"
        or any(number.start < end < number.end for number in numbers_in(text))
    )


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(plain(text)))
