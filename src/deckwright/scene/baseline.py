"""Where PowerPoint puts a line's baseline."""

from deckwright.fonts.font import Font
from deckwright.fonts.measure import ascent_share

#: PowerPoint's single spacing, in font sizes, whatever the font.
SINGLE_SPACING = 1.2


def first_baseline(font: Font, pitch: float | None) -> float:
    """From the top of a line to its baseline. A pitch of None is single spacing."""
    single = SINGLE_SPACING * font.size
    natural = single * ascent_share(font)
    if pitch is None:
        return natural
    # Tight spacing is all taken from above the baseline; loose spacing puts it three quarters down.
    return natural - (single - pitch) if pitch <= single * 1.001 else 0.75 * pitch
