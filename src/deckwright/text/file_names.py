"""File names that are legal on Windows, macOS and Linux."""

import re
import unicodedata

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_ILLEGAL = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|^[.\- ]|[. ]$')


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
