"""The parts of an XLSX."""

from deckwright.powerpoint.package.unpacking import Archive


def saved_parts(archive: Archive, part: str, kind: str) -> list[str]:
    """Those that it links to and that exist. Some programs link to parts that they never write."""
    return [name for name in archive.related(part, kind) if name in archive]
