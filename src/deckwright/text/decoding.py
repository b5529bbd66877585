"""Turning bytes into text."""

import re

import webencodings

#: What a terminal colours text with. Left in, it makes a short file look binary.
_TERMINAL_CODE = r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\(B(?=\x1b\[)"
#: A pound or yen sign before a figure or in a heading's brackets, and the code pages that make a letter of it.
#: chardet judges by letters, so it would take £12 for the Polish Ł12.
_MONEY_SIGN = rb"[\xa3\xa5](?<![@-\xff].)(?= ?\d|[a-z'0]*\))"
_WITHOUT_MONEY_SIGNS = ("cp1250", "cp1251", "cp874", "tis-620", "koi8-r", "koi8-u")
#: Such as 20°, m³ and ½ in Windows-1252. A file with no other bytes beyond ASCII gives chardet no letters to judge.
_SIGN = rb"[\xb0\xb1\xb2\xb5\xbc-\xbe](?<![A-Za-z\x80-\xff].)|[\xb0\xb2\xb3](?<=[m\d].)(?![a-z])"


def unicode_text(content: bytes, errors: str = "replace") -> str:
    """A project's own file, or a program's output: UTF-8, or UTF-16 with a byte order mark, with any line ending."""
    text: str = webencodings.decode(content, "utf-8", errors)[0]
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decoded(content: bytes, encoding: str | None = None) -> str | None:
    """Somebody's file, in the encoding that is named, else in whatever it seems to be. None when it is not text."""
    encoding = encoding or _likely_encoding(re.sub(_TERMINAL_CODE.encode(), b"", content))
    if encoding is None:
        return None
    text = re.sub(_TERMINAL_CODE, "", content.decode(encoding, "replace")).replace("\0", "")
    return "\n".join(text.removeprefix("\ufeff").splitlines()) + "\n"


def _likely_encoding(content: bytes) -> str | None:
    import chardet

    if not content.isascii() and b"\0" not in content and re.sub(_SIGN, b"", content).isascii():
        return "cp1252"
    return chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=_WITHOUT_MONEY_SIGNS if re.search(_MONEY_SIGN, content) else None,
        max_bytes=len(content) + 1,
        prefer_superset=True,
    )["encoding"]
