"""A figure whose minus was dropped or added.

There is no end to the words that can stand for a minus, so they are not listed. A figure has lost its sign only if
nothing that is said with it is new: every word is the source's own, or is known to point up or nowhere.
"""

import re
from collections.abc import Sequence

from deckwright.content.evidence.auditing import AS_NEGATIVE, Unsupported
from deckwright.content.evidence.claims import Claim, figures_in, new_words, topic_words
from deckwright.content.evidence.facts import said
from deckwright.findings import Phrase
from deckwright.text.numbers.marks import (
    currencies_in,
    direction_of,
    has_black_minus,
    is_bracketed,
    is_negative,
    may_be_signed,
    speaks_of_loss,
)
from deckwright.text.sentences import sentences_of

#: In the name of a row or a column, where "Offices" and 广东省 must not count as they may in a sentence.
_FALL = re.compile(
    r"(?i)\b(?:down|f[ae]ll|shr[aiu]nk|drop|de(?:creas|clin|ficit)|reduc|loss|lost|less\b"
    r"|minus|negative|below|short|sav(?:e|ing))"
    r"|[降跌减亏损]|下滑|负增长|零下|节[省约]"
)
_EITHER_WAY = re.compile(
    r"(?i)[(（/] ?\(?(?:loss(?:es)?|decrease|deficit|亏损|损失|减少)[)）]?|增减|涨跌|盈亏|损益"
)
#: Where the name is one of these, the sign is the news. Elsewhere in a ledger, it may only mark what is paid out.
_BALANCE = re.compile(
    r"(?i)\b(?:net|income|profit|margin|result|earnings|ebit|eps|change|growth|variance|balance|return|yoy|vs"
    r"|sales|revenue)|[净差]|营收|收入|利润|收益|[同环]比|增[长减速]|变[动化]"
)
_CHANGE = re.compile(r"(?i)\b(?:change|growth|variance|yoy|vs)|[同环]比|增[长减速]|变[动化]")
_PAID_OUT = re.compile(
    r"(?i)\b(?:cost|expen[sd]|spend|paid|payment|purchase|repurchase|dividend|capex|tax|fee|rent|wage|salar|refund"
    r"|discount|churn|outflow|depreciat|debit|withdraw)|成本|费|支[出付]|税|流[出失]"
)
_AMOUNT = re.compile(r"(?i)\bamount|金额|\A(?:FY ?)?20\d\d\Z")
_ARROW = re.compile("[▼▽▾↓↘⬇🔻📉△]")


def falls_in(context: str) -> list[str]:
    """The sentences that speak of a fall and leave its figures to others, as "Two regions fell:" does."""
    sentences = (each for line in context.split("\n") if "|" not in line for each in sentences_of(said(line)))
    return [each for each in sentences if _FALL.search(each) and not figures_in(each)]


def sign_fault(stated: Claim, held: Sequence[Claim], falls: Sequence[str]) -> Unsupported | None:
    """`held` are the sources' claims that it may restate. One that agrees with it is enough."""
    source = held[0].fact.quoted()
    if all(_drops_the_minus(stated, each, falls) for each in held):
        cure = Phrase.of("cure.keep-minus", passage=source)
        return Unsupported(stated.number.text, sense=Phrase.of("sense.positive"), cure=cure)
    if all(_adds_a_minus(stated, each) for each in held):
        cure = Phrase.of("cure.drop-minus", passage=source)
        return Unsupported(stated.number.text, sense=AS_NEGATIVE, cure=cure)
    return None


def _is_below_zero(claim: Claim) -> bool:
    """In a sentence, brackets hold an aside."""
    return is_negative(claim.number, claim.text) or _is_in_brackets(claim)


def _is_in_brackets(claim: Claim) -> bool:
    alone = not re.search(r"[^\W\d]{3}", claim.text.replace(claim.number.text, ""))
    return bool(claim.column) and alone and is_bracketed(claim.number, claim.text)


def _drops_the_minus(stated: Claim, held: Claim, falls: Sequence[str]) -> bool:
    number = stated.number
    if not _is_below_zero(held) or may_be_signed(number, stated.text):
        return False
    if not _sign_is_news(held) or new_words(stated, held) or _ARROW.search(stated.fact.passage):
        return False
    if direction_of(number, stated.text) > 0 or stated.text.endswith("+", 0, number.start):
        return True
    if stated.column and _falls(stated) - _falls(held):
        return False
    if stated.column and topic_words(stated.column_name) == topic_words(held.column_name):
        # Under the source's own header, nothing outside the table makes up for it.
        return True
    if any(each.endswith((":", "：")) or topic_words(each) & stated.names for each in falls):
        return False
    # In "sales slumped (-3%)", the source's own words may be what says it.
    if not held.column and re.search(r"[(（][^()（）]*\Z", held.text[: held.number.start]):
        return False
    around = " ".join(stated.fact.headings)
    own = stated.fact.passage if not held.column else ""
    return not (_ARROW.search(around) or speaks_of_loss(f"{own} {around}") or _FALL.search(stated.text))


def _falls(cell: Claim) -> set[str]:
    return {word.lower() for word in _FALL.findall(f"{cell.fact.header} {cell.fact.passage}")}


def _sign_is_news(held: Claim) -> bool:
    """Not where its name already says which way it goes, as "Decline" and "Cost of sales" do."""
    if not held.column:
        return True
    names = f"{held.row_name} | {held.column_name}"
    if _FALL.search(_EITHER_WAY.sub("", names)):
        return False
    if held.number.unit == "%" or _CHANGE.search(names):
        return True
    if _PAID_OUT.search(names):
        return False
    is_ledger = _is_in_brackets(held) or _AMOUNT.search(held.column_name) or currencies_in(held.fact.header)
    return not is_ledger or bool(_BALANCE.search(names))


def _adds_a_minus(stated: Claim, held: Claim) -> bool:
    """Among a table's own names. What the sources have only as a positive number is found without them."""
    if not (held.column and _is_below_zero(stated)) or may_be_signed(held.number, held.text):
        return False
    named = f"{held.fact.header} {held.fact.passage} {' '.join(held.fact.headings)}"
    is_news = _BALANCE.search(f"{held.row_name} {held.column_name}") or not _is_in_brackets(stated)
    points_down = speaks_of_loss(named) or _ARROW.search(named) or has_black_minus(named)
    return bool(is_news) and not (new_words(stated, held) or points_down)
