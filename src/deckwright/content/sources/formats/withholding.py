"""The remarks for what the readers of a document, a page or a slide cannot see."""

from collections.abc import Collection

from deckwright.content.sources.remarks import Remark, withheld
from deckwright.findings import Phrase
from deckwright.text.visibility import Unseen

_WORDS = {
    Unseen.HIDDEN: Phrase.of("unread.hidden-text"),
    Unseen.COLORLESS: Phrase.of("unseen.colorless-text"),
    Unseen.TINY: Phrase.of("unseen.tiny-text"),
    Unseen.OFF_PAGE: Phrase.of("unseen.text-off-the-page"),
    Unseen.COVERED: Phrase.of("unseen.under-a-shape"),
    Unseen.COMMENT: Phrase.of("unseen.comments"),
    Unseen.DELETED: Phrase.of("unseen.deleted-text"),
    Unseen.CROPPED: Phrase.of("unseen.cropped-away"),
}


def withheld_remarks(kinds: Collection[Unseen], where: Phrase | None = None) -> list[Remark]:
    found = (words for kind, words in _WORDS.items() if kind in kinds)
    return [withheld(Phrase.of("unseen.placed", where=where, what=what) if where else what) for what in found]
