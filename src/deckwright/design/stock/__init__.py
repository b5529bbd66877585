"""The designs that come with the product: each SVG file in this folder, by its name."""

import functools
from pathlib import Path

DEFAULT_THEME = "meridian"
#: What every design starts from. It is too plain to be offered.
BASE = "_base"
_FOLDER = Path(__file__).parent


@functools.cache
def theme_names() -> tuple[str, ...]:
    """The default comes first."""
    names = sorted(path.stem for path in _FOLDER.glob("*.svg") if path.stem != BASE)
    return tuple(sorted(names, key=lambda name: name != DEFAULT_THEME))


def stock_file(name: str) -> Path:
    return _FOLDER / f"{name}.svg"
