"""Collecting the files that a new project starts from. Originals are only ever read."""

from collections.abc import Sequence
from pathlib import Path

from deckwright.findings import UsageError
from deckwright.project.names import is_legal, slug
from deckwright.sources.intake import (
    MOST_SOURCE_BYTES,
    UnreadableSource,
    linked_path,
    local_pictures,
    markdown_of_source,
    text_file_of,
)


def gather(sources: Sequence[Path]) -> dict[str, bytes]:
    """The new project's files, by their path in it. The sources keep the order that they were given in."""
    files: dict[str, bytes] = {}
    taken: set[str] = set()
    for source in dict.fromkeys(sources):
        name = _free_name(source, taken)
        files[f"sources/{name}"], markdown = read_source(source)
        for link, copy in local_pictures(name, markdown).items():
            picture = (source.parent / linked_path(link)).resolve()
            # A document may not pull in files from elsewhere on the machine.
            nearby = any(picture.is_relative_to(home.resolve()) for home in (source.parent, Path.cwd()))
            if nearby and picture.is_file():
                files[f"images/{copy}"] = picture.read_bytes()
    return files


def read_source(source: Path, verbatim: bool = False) -> tuple[bytes, str]:
    """The file, and its Markdown. `verbatim` looks for no structure in plain text."""
    if source.is_dir():
        raise UsageError(f"{source} is a folder; name the files in it")
    try:
        with source.open("rb") as stream:
            content = stream.read(MOST_SOURCE_BYTES + 1)
        return content, markdown_of_source("verbatim.md" if verbatim else source.name, content)
    except FileNotFoundError:
        raise UsageError(f"{source} does not exist") from None
    except OSError as error:
        raise UsageError(f"cannot read {source}: {error.strerror}") from error
    except UnreadableSource as reason:
        raise UsageError(f"{source} {reason}") from None


def _free_name(source: Path, taken: set[str]) -> str:
    stem = source.stem if is_legal(source.name) else slug(source.stem, fallback="source")
    name, number = f"{stem}{source.suffix}", 1
    while text_file_of(name).casefold() in taken or name.casefold() == "text":
        number += 1
        name = f"{stem}-{number}{source.suffix}"
    taken.add(text_file_of(name).casefold())
    return name
