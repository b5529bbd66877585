"""The bundled Tabler icons. Each table has one icon to a line, so one is found without parsing the rest."""

import functools
from pathlib import Path

_ROOT_ATTRIBUTES = {
    "outline": b'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" '
    b'stroke-linejoin="round"',
    "filled": b'fill="currentColor"',
}


def drawing(style: str, name: str) -> bytes | None:
    """The icon as an SVG document. The style is "outline" or "filled"."""
    table = _table(style)
    key = f"\n{name}\t".encode()
    start = table.find(key)
    if start < 0:
        return None
    body = table[start + len(key) : table.index(b"\n", start + len(key))]
    root = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" %b>' % _ROOT_ATTRIBUTES[style]
    return root + body + b"</svg>"


@functools.cache
def tags() -> dict[str, str]:
    """Every icon's keywords, separated by spaces."""
    rows = (line.partition("\t") for line in _table("tags").decode().splitlines()[1:])
    return {name: words for name, _, words in rows}


@functools.cache
def _table(name: str) -> bytes:
    return (Path(__file__).with_name("tabler") / f"{name}.tsv").read_bytes()
