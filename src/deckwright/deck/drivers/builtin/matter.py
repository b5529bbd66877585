"""Telling a document's front and back matter from what it has to say."""

import re
from collections.abc import Collection, Iterable, Sequence

from deckwright.deck.drivers.builtin.standing import standing_words
from deckwright.deck.drivers.builtin.titles import unnumbered
from deckwright.deck.drivers.builtin.words import size_of, spoken_words, weight_of
from deckwright.text.markdown.parts import Listing, Part, Prose, Table, texts_in
from deckwright.text.markdown.plain import plain

#: The customary names. A name alone is not enough: a manual may have a chapter on references, or on indexes.
_CONTENTS = re.compile(
    r"(?:table of )?contents|toc|list of (?:tables|figures)|inhalt|\w*verzeichnis|sommaire|table des matières"
    r"|[íi]ndice(?: general)?|sumário|содержание|оглавление|目 *[录錄次]|[表图図]目[录次]|목 *차|차 *례"
    r"|المحتويات|الفهرس",
    re.IGNORECASE,
)
_REFERENCES = re.compile(
    r"(?:notes and )?references?(?: and notes| cited)?|bibliogra\w+|works cited|literatur\w*(?: cited)?|quellen\w*"
    r"|einzelnachweise|(?:notes et )?références|refer[eê]ncias|(?:список )?литератур[аы]|примечания"
    r"|参考(?:文献|资料)|參考(?:文獻|資料)|引用文献|참고 ?문헌|(?:ال)?مراجع|(?:ال)?مصادر",
    re.IGNORECASE,
)
_APPARATUS = re.compile(
    r"acknowledge?ments?|(?:foot|end)notes|citations?|see also|(?:for )?further reading"
    r"|related (?:articles|links|posts)|external links|(?:[\w-]+ ){0,3}index"
    r"|signatures?|copyright(?: notice| .*\d{4}.*)?|licen[cs]e|colophon|imprint|(?:conflicts? of"
    r"|competing) interests?|author contributions"
    r"|dedication|(?:revision|document) history|affiliations?|danksagung|siehe auch|weblinks|impressum"
    r"|remerciements|voir aussi|liens externes|agradecim\w+"
    r"|véase también|enlaces externos|см\. также|ссылки|благодарности|致 *谢|謝辞|参见|外部[链連][接结結]"
    r"|外部リンク|関連項目|脚注|索 *引"
    r"|版权.*|انظر أيض\w*|وصلات خارجية",
    re.IGNORECASE,
)
_LEGAL = re.compile(
    r"disclaimers?$|legal notices?|forward.looking (?:statements?|information)|safe harbou?r\W+statement"
    r"|independent (?:auditors?\W?s? report|registered public accounting firm)|bestätigungsvermerk"
    r"|haftungsausschluss|rechtliche hinweise|mentions légales|免责声明|免責事項",
    re.IGNORECASE,
)
_VOID = re.compile(
    r"(?:none|nil|n/?a|not (?:applicable|required|used)|(?:\[|intentionally )?(?:omitted|reserved)|keine|entfällt|néant"
    r"|无|無|不适用|なし|該当(?:事項)?(?:は?ありません|なし))\W*",
    re.IGNORECASE,
)
_FAREWELL = re.compile(
    r"(thanks|thank you|questions|q ?& ?a|contact( us)?|谢谢|感谢.{0,4}|联系(我们|方式)|شكرا.*)\W*",
    re.IGNORECASE,
)
_COPYRIGHT = re.compile(
    r"^(?:copyright\b.{0,12}\d{4}|©|\(c\) \d{4})|© ?\d{4}|all rights reserved|alle rechte vorbehalten|版权所有",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    rf"{_COPYRIGHT.pattern}|(?:^|\s)/s/ |^(?:isbn|issn|doi)\b|^(?:tel|phone|fax|e-?mail|电话|传真|地址|邮编)\.? ?[:：]",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"https?://\S+$|\w@\w+\.\w")
_TICK_BOX = re.compile("[☐☑☒□■]")
_PAGE_NUMBER = re.compile(r"(?:\D\s|[.…·]{2}) ?(?:[A-Z]-)?(?:\d{1,4}|[ivx]{1,5})$")
_LEADER = re.compile(r"(?:(?:[.·…] ?){5,}| … ) ?\w{1,5}(?:$| )")
_CITED = re.compile(
    r"\b(?:1[89]|20)\d\d[a-z]?[.,;)]|\b(?:doi|isbn|pp|vol)\b|https?://|\[[JMC]\]", re.IGNORECASE
)
_ONLY_A_LINK = re.compile(r"\W*\[[^\]]+\]\([^)]+\)\W*")
_LONGEST_NOTICE = 60
_LINES_TO_AN_AUTHOR = 6
_FEWEST_ENTRIES, _MANY_ENTRIES = 4, 20
_FRONT = 0.2


def entries_in(parts: Iterable[Part]) -> list[str]:
    """Paragraphs, items and rows alike."""
    return [
        entry
        for part in parts
        for entry in (
            [" ".join(row).strip() for row in part.rows[:200]] if isinstance(part, Table) else texts_in(part)
        )
    ]


def names_contents(title: str) -> bool:
    return bool(_CONTENTS.fullmatch(title))


def names_matter(title: str) -> bool:
    return bool(_CONTENTS.fullmatch(title) or _APPARATUS.fullmatch(title) or _LEGAL.search(title))


def names_references(title: str) -> bool:
    return bool(_REFERENCES.fullmatch(title))


def is_contents(part: Part, headings: Collection[str]) -> bool:
    """Its entries are the document's own headings, or are led by dots to page numbers."""
    if isinstance(part, Prose):
        return bool(_LEADER.search(part.text)) and bool(_PAGE_NUMBER.search(plain(part.text)))
    entries = list(map(plain, entries_in([part]))) if isinstance(part, Listing | Table) else []
    if len(entries) < _FEWEST_ENTRIES:
        return False
    paged = [entry for entry in entries if _PAGE_NUMBER.search(entry)]
    if isinstance(part, Table) and not _are_pages(paged, len(entries)):
        return False
    named = sum(heading_key(entry) in headings for entry in entries)
    return named >= 0.6 * len(entries) or sum(bool(_LEADER.search(each)) for each in paged) >= 0.6 * len(
        entries
    )


def cites_pages(parts: Sequence[Part]) -> bool:
    return sum(bool(_PAGE_NUMBER.search(plain(entry))) for entry in entries_in(parts)) >= _FEWEST_ENTRIES


def is_prose(parts: Sequence[Part]) -> bool:
    return _prose_share(parts) > 0.6


def _are_pages(paged: Sequence[str], count: int) -> bool:
    numbers = [int(found[0]) for entry in paged if (found := re.search(r"\d+$", entry))]
    return len(numbers) >= 0.6 * count and numbers == sorted(numbers)


def heading_key(text: str) -> str:
    """What a heading and its entry in the contents have in common."""
    return re.sub(r"[\W\d_]+", "", unnumbered(text).casefold())


def is_form(part: Part) -> bool:
    """It has boxes to tick. A list of tasks has them too, and is content."""
    return isinstance(part, Prose | Table) and any(map(_TICK_BOX.search, entries_in([part])))


def is_notice(part: Part) -> bool:
    """A copyright line, a signature, a catalogue number or a way to get in touch."""
    if isinstance(part, Table):
        rows = entries_in([part])
        has_a_row_of_addresses = len(rows) <= _LINES_TO_AN_AUTHOR and any(row.count("@") > 1 for row in rows)
        return has_a_row_of_addresses or any("/s/ " in row for row in rows)
    is_short = isinstance(part, Prose) and size_of(part.text) <= _LONGEST_NOTICE and not spoken_words(part)
    words = " ".join(map(plain, texts_in(part))) if is_short else ""
    return bool(_NOTICE.search(words) or (_ADDRESS.search(words) and not words.endswith((".", "。", ":"))))


def opens_small_print(part: Part) -> bool:
    """A line such as "Disclaimer" that nothing marks as a heading."""
    words = plain(part.text).rstrip(":：") if isinstance(part, Prose) else ""
    return bool(_LEGAL.fullmatch(words))


def is_bibliography(part: Part) -> bool:
    entries = entries_in([part]) if isinstance(part, Listing) else []
    cited = [
        entry
        for entry in entries
        if _is_reference(entry) and re.search(r"\d ?[:(] ?\d|et al|\b[A-Z]\.,", entry)
    ]
    return len(cited) >= max(0.6 * len(entries), 3)


def is_copyright(part: Part) -> bool:
    return any(_COPYRIGHT.search(plain(text)) for text in texts_in(part))


def is_farewell(title: str) -> bool:
    return bool(_FAREWELL.fullmatch(title))


def is_void(parts: Sequence[Part]) -> bool:
    return bool(parts) and all(
        isinstance(part, Prose) and _VOID.fullmatch(plain(part.text)) for part in parts
    )


def is_apparatus(title: str, parts: Sequence[Part], position: float) -> bool:
    """`parts` are those of the section and all below it, and `position` is the share of the text before its middle."""
    entries = entries_in(parts)
    if _LEGAL.search(title) or (names_contents(title) and position < _FRONT and len(entries) > _MANY_ENTRIES):
        return True
    if names_contents(title) or names_references(title):
        return _share(_CITED, entries) >= 0.4 or _prose_share(parts) < 0.4 or position > 0.9
    if _APPARATUS.fullmatch(title):
        if title.casefold().endswith("index") and (title.casefold() != "index" or position < 0.5):
            return (
                position > 0.8
                and len(entries) > _MANY_ENTRIES
                and _share(re.compile(r"(?:,|\. \.) \d+$"), entries) > 0.3
            )
        has_exhibits = any(isinstance(part, Table) and not is_notice(part) for part in parts)
        return not has_exhibits and (not 0.1 < position < 0.6 or _prose_share(parts) < 0.4)
    if position < 0.6 or len(entries) < 2 * _FEWEST_ENTRIES or any(isinstance(part, Table) for part in parts):
        return False
    links = sum(bool(_ONLY_A_LINK.fullmatch(entry)) for entry in entries)
    others = [entry for entry in entries if not _is_reference(entry)]
    # References whose heading was missed lie in the last section, which has something of its own to say.
    says_more = sum(map(standing_words, others)) > _LONGEST_NOTICE * 2
    return links >= 0.8 * len(entries) or (len(others) <= 0.3 * len(entries) and not says_more)


def _is_reference(entry: str) -> bool:
    """It has a year or an address, and stops and commas every few words."""
    words = plain(entry)
    return bool(_CITED.search(entry)) and len(re.findall(r"[.,:;](?!\d)", words)) >= max(
        3, size_of(words) / 4
    )


def _share(pattern: re.Pattern[str], entries: Sequence[str]) -> float:
    return sum(bool(pattern.search(entry)) for entry in entries) / max(len(entries), 1)


def _prose_share(parts: Sequence[Part]) -> float:
    """How much of the text is in paragraphs of sentences."""
    prose = (part for part in parts if isinstance(part, Prose) and standing_words(part.text))
    return weight_of(*prose) / max(weight_of(*parts), 1)
