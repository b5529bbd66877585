"""A source as Markdown. The original stays in `sources/`, and its text goes to `sources/text/`."""

import re
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from deckwright.project.files import digest
from deckwright.project.names import slug
from deckwright.sources.decoding import decoded

MOST_SOURCE_BYTES = 5_000_000
MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd", ".mdx")
TEXT_SUFFIXES = (".txt", ".text", "")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg")
#: From `sources/text/` to the project's pictures.
PICTURES_LINK = "../../images/"


class UnreadableSource(Exception):
    """The message says why, and follows the file's name."""


def text_file_of(name: str) -> str:
    return f"sources/text/{name.removesuffix('.md')}.md"


def markdown_of_source(name: str, content: bytes) -> str:
    suffix = PurePosixPath(name).suffix.lower()
    if len(content) > MOST_SOURCE_BYTES:
        raise UnreadableSource(f"is larger than {MOST_SOURCE_BYTES // 1_000_000} MB, the limit for text")
    text = decoded(content)
    if text is None:
        raise UnreadableSource("is a binary file, not Markdown or text")
    if not text.strip():
        raise UnreadableSource("is empty")
    if suffix in MARKDOWN_SUFFIXES:
        return text
    if suffix not in TEXT_SUFFIXES:
        raise UnreadableSource(f"is a {suffix} file; Deckwright reads Markdown and plain text")
    from deckwright.sources.plain_text import as_markdown

    return as_markdown(text)


def local_pictures(name: str, markdown: str) -> dict[str, str]:
    """For each link to a picture file, the name that its copy has in `images/`."""
    from deckwright.sources.content import Figure
    from deckwright.sources.markdown import parse

    if not re.search(r"!\[|<img", markdown, re.IGNORECASE):
        return {}
    links = (part.link for part in parse(markdown).parts if isinstance(part, Figure))
    paths = {link: linked_path(link) for link in links if not re.match(r"[A-Za-z][\w+.-]+:|//", link)}
    return {
        link: f"{slug(path.stem, fallback='picture')}_{digest(name, link)[:4]}{path.suffix.lower()}"
        for link, path in paths.items()
        if path.suffix.lower() in PICTURE_SUFFIXES
    }


def linked_path(link: str) -> Path:
    return Path(unquote(re.split(r"[?#]", link)[0]).replace("\\", "/").replace("\0", ""))


def with_project_pictures(name: str, markdown: str) -> str:
    """The Markdown with its picture links pointing at the project's copies."""
    for link, copy in local_pictures(name, markdown).items():
        place = rf"(\]\(\s*<?|src=[\"']?|^ {{0,3}}\[[^\]\n]+\]:\s*<?){re.escape(link)}(?=[\s)>\"']|$)"
        markdown = re.sub(place, rf"\g<1>{PICTURES_LINK}{copy}", markdown, flags=re.MULTILINE)
    return markdown
