"""Writing to a place where a person may have put work of their own."""

import itertools
import os
from pathlib import Path

from deckwright.cache import recall, remember
from deckwright.findings import UsageError
from deckwright.project.files import digest, write_aside


def kept_name(path: Path, content: bytes) -> Path:
    """A name beside the file that is free, or that holds this content already."""
    names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in itertools.count(1))
    return next(name for name in names if not name.exists() or name.read_bytes() == content)


def deliver(content: bytes, target: Path) -> Path | None:
    """Writes the file. Gives the place where the old one was kept, if that was not provably our own."""
    memo = f"delivered/{digest(os.fsencode(target.resolve()))}"
    draft = target.with_name(f".{target.name}.draft")
    kept = None
    try:
        old = target.read_bytes() if target.exists() else None
        if old is not None and old != content and not recall(memo, digest(old)):
            kept = kept_name(target, old)
            write_aside(kept, old, draft)
        if old != content:
            write_aside(target, content, draft)
    except OSError as error:
        raise UsageError(f"cannot write {target}: {error.strerror}") from error
    remember(memo, digest(content), True)
    return kept
