"""Turning the bytes of somebody's text file into text."""

import re

#: What a terminal colours text with. Left in, it makes a short file look binary.
_TERMINAL_CODE = r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\(B(?=\x1b\[)"


def decoded(content: bytes) -> str | None:
    """None when the bytes are not text in any encoding."""
    import chardet

    bare = re.sub(_TERMINAL_CODE.encode(), b"", content)
    encoding = chardet.detect(bare, max_bytes=len(content) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        return None
    text = re.sub(_TERMINAL_CODE, "", content.decode(encoding, "replace")).replace("\0", "")
    return "\n".join(text.splitlines()) + "\n"
