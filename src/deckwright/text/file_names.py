"""File names as Windows, macOS and Linux have them."""

import os
import re
import unicodedata
from pathlib import Path

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_ILLEGAL = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|^[.\- ]|[. ]$')
#: Hidden files, owner locks, backups, unfinished downloads, and what file managers keep for themselves.
_LITTER = re.compile(
    r"\..*|~\$.*|.*~|#.*#|.*\.(bak|orig|rej|sw[op]|tmp|wbk|xlk|crdownload|part)|.*Zone\.Identifier"
    r"|(eh)?thumbs(_vista)?\.db|desktop\.ini|icon\r|__MACOSX",
    re.IGNORECASE,
)


def slug(text: str, length: int = 32, fallback: str = "page") -> str:
    """Lower-case words of any script, joined by underscores."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower())
    joined = "_".join(words)
    if len(joined) > length:
        joined = joined[: length + 1].rpartition("_")[0] or joined[:length]
    if _RESERVED.fullmatch(joined):
        return f"{joined}_{fallback}"
    return joined or fallback


def is_legal(name: str) -> bool:
    return 0 < len(name) <= 64 and not _ILLEGAL.search(name) and not _RESERVED.fullmatch(name)


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name))


def composed(name: str) -> str:
    """With "é" as one character. macOS, and archives made there, may spell it as "e" and an accent."""
    return unicodedata.normalize("NFC", name)


def as_stored(path: Path) -> Path:
    """The path as the disk spells it, composed or not."""
    if str(path).isascii() or os.path.lexists(path) or path.parent == path:
        return path
    folder, wanted = as_stored(path.parent), composed(path.name)
    try:
        return next((each for each in folder.iterdir() if composed(each.name) == wanted), folder / path.name)
    except (OSError, ValueError):
        return folder / path.name
