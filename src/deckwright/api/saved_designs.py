"""Taking a design that was saved from another deck."""

import os
from pathlib import Path, PurePosixPath

from deckwright.api.running import Location
from deckwright.content.plan.names import DESIGN_FILE
from deckwright.findings import Failure, Finding, UsageError, did_you_mean, excerpt


def is_theme_name(theme: Location) -> bool:
    """A stock design's name, a brand colour or `own`, even where a file is called the same."""
    from deckwright.design.themes import theme_for
    from deckwright.scene.canvas import DEFAULT_FORMAT, FORMATS

    try:
        return isinstance(theme, str) and bool(theme_for(theme, FORMATS[DEFAULT_FORMAT]))
    except UsageError:
        return False


def design_files(given: Location) -> dict[str, bytes]:
    """The design in this file or project, and the pictures that it links in `images/` beside it."""
    from deckwright.design.themes import theme_names
    from deckwright.page.svg.limits import PAGE_BYTES

    path = Path(given, DESIGN_FILE) if os.path.isdir(given) else Path(given)  # noqa: PTH112  (never raises)
    if not os.path.isfile(path):  # noqa: PTH113
        if path.suffix:
            raise UsageError(f"there is no design file at {path}")
        raise UsageError(
            f"{excerpt(path.name)} is neither a theme, a design file nor a colour such as #0B5FFF: "
            + str(did_you_mean(path.name.lower(), theme_names()))
        )
    try:
        with path.open("rb") as stream:
            content = stream.read(PAGE_BYTES + 1)
        return {DESIGN_FILE: content, **_linked_pictures(content, path)}
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    except Failure as failure:
        raise _refusal(path, failure.finding) from failure


def _linked_pictures(content: bytes, path: Path) -> dict[str, bytes]:
    """Reading the design as its gate will also refuses a link that leaves its folder."""
    from deckwright.page.components.frames.library import frames_of, theme_of_design
    from deckwright.page.svg.files import read_link
    from deckwright.page.svg.parsing import COMPONENTS, parse
    from deckwright.scene.canvas import DEFAULT_FORMAT, FORMATS
    from deckwright.scene.page import PageSetting

    root, canvas, folder = parse(content), FORMATS[DEFAULT_FORMAT], path.parent.resolve()
    if not any(root.find(COMPONENTS + name) is not None for name in ("design", "colors", "fonts", "layout")):
        raise UsageError(f"{path} is not a design: it has no d:design, d:colors, d:fonts or d:layout")
    setting = PageSetting(folder, folder, theme_of_design(content, canvas), canvas)
    for fault in frames_of(setting).findings:
        raise Failure(fault)
    pictures = {}
    for element in root.iter("{*}image"):
        href = next((value for name, value in element.items() if str(name).endswith("href")), "")
        linked = read_link(href.strip(), setting)
        if linked.path:
            if PurePosixPath(linked.path).parent.name != "images" or linked.path.count("/") != 1:
                raise UsageError(f"{path} links {excerpt(href)}; keep its pictures in images/ beside it")
            pictures[linked.path] = linked.data
    return pictures


def _refusal(path: Path, fault: Finding) -> UsageError:
    place = f"{path}:{fault.line}" if fault.line else str(path)
    return UsageError(
        f"{place} is no sound design: {fault.message}" + (f" ({fault.hint})" if fault.hint else "")
    )
