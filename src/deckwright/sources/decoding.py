"""Turning the bytes of somebody's text file into text."""


def decoded(content: bytes) -> str | None:
    """None when the bytes are not text in any encoding."""
    import chardet

    encoding = chardet.detect(content, max_bytes=len(content) + 1, prefer_superset=True)["encoding"]
    return encoding and "\n".join(content.decode(encoding, "replace").splitlines()) + "\n"
