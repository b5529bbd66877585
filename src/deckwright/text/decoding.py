"""Turning bytes into text."""

import codecs
import re

import webencodings

#: What a terminal colours text with. Left in, it makes a short file look binary.
_TERMINAL_CODE = r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\(B(?=\x1b\[)"
#: Its letters are the signs of Windows-1252, and chardet judges by letters: it would take £12 for the Polish Ł12.
_ONLY_IF_NAMED = ("cp1250",)


def unicode_text(content: bytes, errors: str = "replace") -> str:
    """A project's own file, or a program's output: UTF-8, or UTF-16 with a byte order mark, with any line ending."""
    text: str = webencodings.decode(content, "utf-8", errors)[0]
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decoded(content: bytes) -> str | None:
    """Somebody's file, in whatever encoding it seems to be. None when it is not text."""
    import chardet

    encoding = chardet.detect(
        re.sub(_TERMINAL_CODE.encode(), b"", content),
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=_ONLY_IF_NAMED,
        max_bytes=len(content) + 1,
        prefer_superset=True,
    )["encoding"]
    if encoding is None:
        return None
    text = re.sub(_TERMINAL_CODE, "", content.decode(encoding, "replace")).replace("\0", "")
    return "\n".join(text.removeprefix("\ufeff").splitlines()) + "\n"


def marked_as_unicode(content: bytes, encoding: str) -> bytes:
    """Text in a named encoding, with the byte order mark that outranks any guess. Raises UnicodeError.

    A mark that the bytes have already outranks the name too.
    """
    text: str = webencodings.decode(
        content, webencodings.Encoding(encoding, codecs.lookup(encoding)), "strict"
    )[0]
    return text.encode("utf-8-sig")
