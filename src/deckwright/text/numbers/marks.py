"""What stands around a number and changes its meaning: a currency, a scale, a sign, "times"."""

import re

from deckwright.text.fonts.scripts import has_cjk
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.spelling import (
    CAPTION_SCALES,
    CURRENCIES,
    CURRENCY,
    CURRENCY_SIGNS,
    MINUSES,
    SCALE_WORD,
    SCALES,
    TRIANGLE,
    Currency,
    plain,
)


def _forms(currency: Currency) -> str:
    """A code may have its scale before it, as in MEUR."""
    codes = f"[KM]?(?:{currency.codes})" if currency.codes else ""
    return "|".join(filter(None, (re.escape(currency.sign), codes, currency.names)))


_CURRENCY = "|".join(f"(?P<{name}>{_forms(currency)})" for name, currency in CURRENCIES.items())
_WORD_EDGE = "(?:(?<![a-z])|(?![a-z]))"
_ANY_CURRENCY = rf"(?i){_WORD_EDGE}(?:{_CURRENCY}){_WORD_EDGE}"
#: A sign that has digits after it is theirs, and $ never follows its number.
_CURRENCY_AFTER = (
    rf"(?i)\.?[ \u202f]?(?:d[e'] ?)?(?:{_CURRENCY}){_WORD_EDGE}(?!(?<=[{CURRENCY_SIGNS}])\d)(?<!\$)"
)
#: A scale that is stated once for many numbers: "in millions", "($M)", "单位：万元", "revenue_musd".
_DECLARED = (
    rf"(?<![\d.])(?<!\d )(?:(?i:\b({SCALE_WORD})s?\b)"
    rf"|(?i:\b({'|'.join(CAPTION_SCALES)}|miles(?= de ))(?!\w))"
    rf"|(?:[(_]|{CURRENCY}) ?(?i:(k|mm?|mn|bn?))(?![A-Za-z])|\b(?i:([kmb]))(?:{CURRENCY})"
    r"|(?<![十百千万多余])(万亿|[十百千]?[万亿]|千(?=[美欧港日]?[元円人吨]))|(?:(?<=['$(£€¥])|(?<=in ))(000)s?\b)"
)
_UNIT_PLACE = (
    rf"[(（][^()（）]*|(?i:\b[ie]n \w+€?)|(?:_|{CURRENCY}) ?[A-Za-z']+0*|\b[kKMB](?:{CURRENCY})"
    r"|(?<![\d ])[十百千万]?[万亿]美?[元人吨]"
)
_PER = r"(?i)(?:\bper |每|/(?=[^万亿]))[^()（）]*"
#: Anywhere in a sentence, or over a table, these let its figures be shown as negative.
_LOSS = (
    r"(?i)\b(?:down|f[ae]ll|drop|shr[aiu]nk|de(?:creas|clin|ficit|duct|preciat)|reduc|cut|lo(?:ss|st|s[ei]|wer)"
    r"|less|fewer|below|under|short|behind|minus|negative|off|sav(?:e|ing)|cost|expens|spen[dt]|paid|tax|churn"
    r"|outflow|refund|discount|took|sl[io][pdw]|sank|dip|contract(?:ed|ion)|narrow|eas(?:ed|ing)|worse|halv"
    r"|faster|smaller|cheaper|plung|tumbl|miss|drag|erod|headwind)"
    r"|[降跌减低少亏损负缩省扣▼↓]|下滑|回落|成本|费用|支出|流[失出]|零下"
)
_LABEL_BEFORE = (
    r"(?:\b(?:step|phase|stage|part|chapter|section|slide|page|pp?\.|fig(?:ure|\.)?|table|exhibit|appendix|lesson"
    r"|module|unit|option|level|tier|layer|no\.|top|priority|question|example|case|pattern|rule|version|item)"
    r"|[#§№第图表]|步骤|阶段|方案|附录|案例|模式) ?\Z"
)
_MONEY = rf"(?:(?:{CURRENCY}) ?|[A-Z]{{1,2}}(?=\Z))?"
#: An en dash after a word parts it from the figure as often as it is a sign.
_MINUS = re.compile(
    rf"(?:(?:\A|[(（:：=|] ?|[{CURRENCY_SIGNS}])[{MINUSES}]|(?:[\u4e00-\u9fff]|(?<![\d%]) )[-−－‑]"
    rf"|{TRIANGLE} ?){_MONEY}\Z"
)
_ANY_DASH = re.compile(rf"[{MINUSES}] ?{_MONEY}\Z")
_BLACK_TRIANGLE = re.compile(rf"▲ ?{_MONEY}\Z")
#: As ledgers write it, in a cell of its own.
_LAST_MINUS = re.compile(r"-(?: \||\Z)")
_OPENING = re.compile(rf"[(（]{_MONEY}\Z")


def currencies_in(text: str) -> set[str]:
    return {match.lastgroup or "" for match in re.finditer(_ANY_CURRENCY, text)}


def currency_at(number: Number, text: str) -> tuple[str, int]:
    """The one that is written before or after it, if any, and where the two end."""
    if number.prefix:
        return min(currencies_in(number.prefix)), number.end
    after = re.compile(_CURRENCY_AFTER).match(text, number.end)
    return (str(after.lastgroup), after.end()) if after else ("", number.end)


def declared_scales(text: str) -> set[float]:
    names = {"".join(groups).lower() for groups in re.findall(_DECLARED, text)}
    return {SCALES.get(name, 1e3) for name in names}


def stated_scales(label: str) -> set[float]:
    """Those that a header or a row's name gives its figures. "万科" and "per million tokens" give none."""
    stated = re.findall(_UNIT_PLACE, re.sub(_PER, "", plain(label)))
    return declared_scales("\n".join(stated))


def kind_of_percent(number: Number, text: str) -> str:
    """Either "share" or "points", or empty: the low end of a range may not say."""
    written = text[number.start : number.end + 8].lower()
    if re.search(r"pp|point|百分点", number.text.lower()) or re.match(
        r"[^%]*% ?-?(?:p|point)(?:ts?|s)?\b", written
    ):
        return "points"
    return "share" if re.search("%|cent|pct", number.text.lower()) else ""


def is_year(number: Number) -> bool:
    return number.bare and number.text.isdecimal() and 1900 <= number.size < 2100


def is_label(number: Number, text: str) -> bool:
    """As in 01, #12 and "Phase 2", which say which and not how many."""
    before = text[max(number.start - 16, 0) : number.start].lower()
    named = number.size < 100 and re.search(_LABEL_BEFORE, before)
    return number.bare and bool(number.padded or before.rstrip().endswith(("#", "§")) or named)


def is_multiple(number: Number, text: str) -> bool:
    """As in 7x, but not 7x24 or 3 x 4."""
    after = text[number.end : number.end + 7]
    return number.bare and bool(re.match(r"(?i)[x×](?![a-z]| ?\d)| ?倍|-?fold\b", after))


def is_negative(number: Number, text: str) -> bool:
    """Whether it surely has a minus. A dash that joins it to a word, ends a range or opens a point is none."""
    if _LAST_MINUS.match(text, number.end):
        return text[max(number.start - 2, 0) : number.start].strip() in ("", "|")
    if (
        number.start == 1
        and text[0] not in f"−{TRIANGLE}"
        and number.bare
        and re.match(r" ?[^\W\d]{3}", text[number.end :])
    ):
        return False
    return bool(_MINUS.search(text, max(number.start - 7, 0), number.start))


def is_bracketed(number: Number, text: str) -> bool:
    """As in (300), $(300)K or (3.2)%."""
    opens = _OPENING.search(text, max(number.start - 5, 0), number.start)
    return bool(opens and re.match(r" ?[^\s)）]{0,3}[)）]", text[number.end : number.end + 5]))


def may_be_signed(number: Number, text: str) -> bool:
    """Whether any mark beside it could be read as a minus."""
    dash = number.start > 2 or not text.startswith("- ")
    start = max(number.start - 6, 0)
    return (
        bool(dash and _ANY_DASH.search(text, start, number.start))
        or bool(_OPENING.search(text, start, number.start))
        or is_negative(number, text)
        or (bool(_BLACK_TRIANGLE.search(text, start, number.start)) and has_black_minus(text))
    )


def has_black_minus(text: str) -> bool:
    """Whether its ▲ may be a Japanese minus, and not the opposite of ▼."""
    return "▲" in text and "▼" not in text and has_cjk(text)


def speaks_of_loss(text: str) -> bool:
    return bool(re.search(_LOSS, text))
