"""From the order in which a line's characters stand on the page to the order in which they are read."""

import re
import unicodedata

from deckwright.text.fonts.bidi import levels, visual_order

_HEBREW = "\u0590-\u05ff\ufb1d-\ufb4f"
_ARABIC = "\u0600-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb50-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
RTL_LETTER = re.compile(f"[{_HEBREW}{_ARABIC}]")
_LTR_LETTER = re.compile(f"[^\\W\\d_{_HEBREW}{_ARABIC}]")
#: Its group has figures that are read after an Arabic word, which stands to their right.
_AFTER_ARABIC = re.compile(f"[A-Za-z][\\d\\W]*|([\\d\\W]++)(?=[{_ARABIC}])|[\\d\\W]+")
_LEADING_PERCENT = re.compile(r"(?<![\d%٪])([%٪])(\d+(?:[.,٫٬]\d+)*)")
_PAIRS = ("()", "[]", "{}", "«»", "‹›")
_BRACKET = re.compile("|".join(re.escape(bracket) for pair in _PAIRS for bracket in pair))
_MIRRORED = str.maketrans("".join(_PAIRS), "".join(pair[::-1] for pair in _PAIRS))
_STOPS = ".,:;!?،؛؟"
_ONLY_RTL = re.compile(f"[{_HEBREW}{_ARABIC}{_STOPS} \u200c]+")
_ALEF = "\u05d0"


def reads_from_right(text: str, on_rtl_page: bool) -> bool:
    """Its page decides, unless nearly all of its letters are of the other kind."""
    own, other = len(RTL_LETTER.findall(text)), len(_LTR_LETTER.findall(text))
    return own > 0 if on_rtl_page else own > 2 * other


def in_reading_order(drawn: str, on_rtl_page: bool) -> str:
    """Undoes Unicode's annex 9, which for text of two directions is nearly its own inverse."""
    if _ONLY_RTL.fullmatch(drawn) and RTL_LETTER.search(drawn):
        return unicodedata.normalize("NFC", drawn[::-1])
    if not RTL_LETTER.search(drawn):
        # A list's number, or the last word of a sentence, has its stop on the left.
        stop = re.fullmatch(r"([.،؛:]) ?(\d{1,2}(?:\.\d+)*|[^\W\d].*[^.])", drawn) if on_rtl_page else None
        return stop[2] + stop[1] if stop else _as_shaped(drawn) if on_rtl_page else drawn
    drawn = _as_shaped(drawn)
    # What came before the line is taken to be like the line.
    kinds = drawn + RTL_LETTER.findall(drawn)[-1]
    kinds = _AFTER_ARABIC.sub(lambda run: re.sub(r"\d", "\u0660", run[0]) if run[1] else run[0], kinds)[:-1]
    kinds = RTL_LETTER.sub(lambda letter: letter[0] if letter[0] in _STOPS else _ALEF, kinds)
    depths = levels(kinds.replace("\u200c", _ALEF), reads_from_right(drawn, on_rtl_page))
    read = (drawn[at].translate(_MIRRORED) if depths[at] % 2 else drawn[at] for at in visual_order(depths))
    return unicodedata.normalize("NFC", _LEADING_PERCENT.sub(r"\2\1", "".join(read)))


def _as_shaped(drawn: str) -> str:
    """Each bracket as it looks. Producers, and PDFium, differ on which of the two a mirrored one is called."""
    shaped, unclosed = list(drawn), set[str]()
    for bracket in _BRACKET.finditer(drawn):
        at, pair = bracket.start(), next(pair for pair in _PAIRS if bracket[0] in pair)
        before, after = drawn[:at].rstrip(_STOPS)[-1:].strip(), drawn[at + 1 :].lstrip(_STOPS)[:1].strip()
        if bool(before) != bool(after):
            opens = bool(after)
        elif before and (before + after).isascii():
            opens = bracket[0] == pair[0]
        else:
            has_partner = not set(pair).isdisjoint(drawn[at + 1 :])
            opens = pair not in unclosed and (has_partner or 2 * at < len(drawn))
        shaped[at] = pair[0] if opens else pair[1]
        unclosed = unclosed | {pair} if opens else unclosed - {pair}
    return "".join(shaped)
