"""Refusing an Office file or an e-book in the words that suit a source."""

from collections.abc import Iterator
from contextlib import contextmanager

from deckwright.content.sources.limits import FailedSource, UnreadableSource
from deckwright.findings import Phrase
from deckwright.powerpoint.package.unpacking import COMPOUND_FILE, UnreadablePackage

_REWORDED = {
    "package.encrypted": Phrase.of("refusal.encrypted"),
    "package.old": Phrase.of("refusal.old-office"),
}


@contextmanager
def reading_package(content: bytes) -> Iterator[None]:
    if not content.startswith((b"PK", COMPOUND_FILE)):
        raise UnreadableSource(Phrase.of("refusal.misnamed"))
    try:
        yield
    except UnreadablePackage as error:
        raise FailedSource(_REWORDED.get(error.reason.key, error.reason)) from error
