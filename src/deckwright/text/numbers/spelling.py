"""How numbers are spelt. Cells, prose, decimal marks and the shapes of tables are all read with these."""

import unicodedata

#: These are for use inside a pattern's square brackets.
MINUSES = r"\-−–‐‑－"
CURRENCY_SIGNS = "$€£¥₹₩₽₺₪₫฿"
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"

CURRENCY_CODES = "USD|EUR|GBP|RMB|CNY|JPY|CHF|INR|SGD|HKD|AUD|CAD"
CURRENCY = rf"(?:US|HK|NT|[ACRS])\$|[{CURRENCY_SIGNS}]|{CURRENCY_CODES}"

#: Longer names come first, so that a pattern may try them in order.
MYRIADS = {
    "万亿": 1e12, "千亿": 1e11, "百亿": 1e10, "十亿": 1e9, "千万": 1e7, "百万": 1e6, "十万": 1e5,
    "亿": 1e8, "億": 1e8, "万": 1e4, "萬": 1e4,
}  # fmt: skip
SCALE_WORDS = {"thousand": 1e3, "lakh": 1e5, "million": 1e6, "crore": 1e7, "billion": 1e9, "trillion": 1e12}
SCALES = MYRIADS | SCALE_WORDS | {
    "k": 1e3, "千": 1e3, "w": 1e4, "m": 1e6, "mm": 1e6, "mn": 1e6, "mio": 1e6,
    "b": 1e9, "bn": 1e9, "mrd": 1e9, "t": 1e12, "tn": 1e12,
}  # fmt: skip

_PLAIN = str.maketrans(
    "０１２３４５６７８９．％＄＋￥￡٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹٪٫٬\u00a0\u2009’",
    "0123456789.%$+¥£01234567890123456789%.,\u202f\u202f'",
)


def plain(text: str) -> str:
    """With other scripts' digits and signs as ASCII has them. One character for one, so that positions hold."""
    return text if text.isascii() else text.translate(_PLAIN)


def is_mark(character: str) -> bool:
    """Raised, lowered, circled or a fraction. Unicode would make a digit of it, but 150³ is not 1503."""
    return unicodedata.category(character) == "No" or unicodedata.decomposition(character).startswith(
        ("<super>", "<sub>")
    )


def ordinary(cell: str) -> str:
    """With every wide or special form as its usual character, except for marks."""
    if cell.isascii():
        return cell
    return "".join(each if is_mark(each) else unicodedata.normalize("NFKC", each) for each in plain(cell))
