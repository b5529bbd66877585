"""A source as Markdown. The original stays in `sources/`, and its text goes to `sources/text/`."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from deckwright.content.sources import limits
from deckwright.content.sources.limits import FailedSource, UnreadableSource
from deckwright.content.sources.remarks import Remark, with_decimals_settled
from deckwright.findings import Phrase
from deckwright.text.decoding import decoded, marked_as_unicode
from deckwright.text.file_names import slug
from deckwright.workflow.project.files import digest

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd", ".mdx", ".qmd", ".rmd")
TEXT_SUFFIXES = (".txt", ".text", "")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg")
#: The module under `formats` that reads each other kind of file.
READERS = {
    ".pdf": "pdf.reading",
    **dict.fromkeys((".docx", ".docm", ".dotx"), "word"),
    **dict.fromkeys((".pptx", ".pptm"), "slides"),
    **dict.fromkeys((".xlsx", ".xlsm", ".xls"), "workbook"),
    **dict.fromkeys((".csv", ".tsv"), "delimited"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "web"),
    ".epub": "epub",
    ".ipynb": "notebook",
    **dict.fromkeys(PICTURE_SUFFIXES, "picture"),
}
_LINKING_SUFFIXES = (*MARKDOWN_SUFFIXES, *TEXT_SUFFIXES, ".html", ".htm", ".xhtml", ".ipynb")
_ENCODED_SUFFIXES = (*MARKDOWN_SUFFIXES, *TEXT_SUFFIXES, ".html", ".htm", ".xhtml", ".csv", ".tsv")
#: Stands in `sources/` for an address that could not be fetched.
SHORTCUT_SUFFIX = ".url"
_SAVE_AS = {".doc": "DOCX", ".rtf": "DOCX", ".odt": "DOCX", ".pages": "DOCX", ".ppt": "PPTX", ".odp": "PPTX"}
_SAVE_AS |= {".key": "PPTX", ".ods": "XLSX", ".xlsb": "XLSX", ".numbers": "XLSX"}
#: From `sources/text/` to the project's pictures.
PICTURES_LINK = "../../images/"


class Converted(NamedTuple):
    markdown: str
    #: The figures that were inside the file, by their names in `images/`.
    figures: dict[str, bytes]


def text_file_of(name: str) -> str:
    return f"sources/text/{name.removesuffix('.md')}.md"


def convert(name: str, content: bytes, encoding: str = "") -> Converted:
    """`encoding` is that of a text file, where the person has stated it. Raises UnreadableSource, or FailedSource."""
    suffix = PurePosixPath(name).suffix.lower()
    if not content or content.isspace():
        raise UnreadableSource(Phrase.of("refusal.empty"))
    if len(content) > limits.FILE_BYTES:
        raise UnreadableSource(Phrase.of("refusal.large", most=limits.FILE_BYTES // limits.MEGABYTE))
    if encoding and suffix in _ENCODED_SUFFIXES:
        content = _as_unicode(content, encoding)
    if suffix in READERS:
        from deckwright.content.sources.isolation import convert_in_child

        return Converted(*convert_in_child(name, content))
    if suffix == SHORTCUT_SUFFIX:
        raise FailedSource(Phrase.of("refusal.shortcut"))
    if suffix in _SAVE_AS:
        raise FailedSource(Phrase.of("refusal.save-as", suffix=suffix, format=_SAVE_AS[suffix]))
    return Converted(_written_text(suffix, content), {})


def _as_unicode(content: bytes, encoding: str) -> bytes:
    try:
        return marked_as_unicode(content, encoding)
    except UnicodeError as error:
        position = getattr(error, "start", 0) + 1
        raise UnreadableSource(Phrase.of("refusal.encoding", encoding=encoding, position=position)) from None


def failure_text(failure: FailedSource) -> str:
    """What stands for the text of a source that could not be loaded."""
    return f"{Remark('failed', failure.reason)}\n"


def text_in(content: bytes) -> str:
    text = decoded(content)
    if text is None:
        raise UnreadableSource(Phrase.of("refusal.binary"))
    if not text.strip():
        raise UnreadableSource(Phrase.of("refusal.empty"))
    return text


def _written_text(suffix: str, content: bytes) -> str:
    if len(content) > limits.TEXT_BYTES:
        raise UnreadableSource(Phrase.of("refusal.large-text", most=limits.TEXT_BYTES // limits.MEGABYTE))
    text = text_in(content)
    if suffix in MARKDOWN_SUFFIXES:
        from deckwright.content.sources.dialects.reading import as_plain_markdown

        return as_plain_markdown(text)
    if suffix not in TEXT_SUFFIXES:
        raise UnreadableSource(Phrase.of("refusal.suffix", suffix=suffix))
    from deckwright.content.sources.plain_text import as_markdown

    return as_markdown(text)


def figure_name(source: str, content: bytes, suffix: str) -> str:
    """By its content, so that a figure keeps its name when the source around it changes."""
    return f"{_figure_prefix(source)}{digest(source, content)[:8]}{suffix}"


def _figure_prefix(source: str) -> str:
    return f"{slug(PurePosixPath(source).stem, 24, 'source')}_fig_"


def figures_in(source: str, markdown: str) -> list[str]:
    """The names that `figure_name` gave, in the source's text."""
    if PurePosixPath(source).suffix.lower() not in READERS:
        return []
    link = rf"\]\({re.escape(PICTURES_LINK)}({_figure_prefix(source)}[0-9a-f]{{8}}\.[a-z]+)\)"
    return list(dict.fromkeys(re.findall(link, markdown)))


def local_pictures(name: str, markdown: str) -> dict[str, str]:
    """For each link to a picture file, the name that its copy has in `images/`."""
    links_files = PurePosixPath(name).suffix.lower() in _LINKING_SUFFIXES
    if not links_files or not re.search(r"!\[|<img", markdown, re.IGNORECASE):
        return {}
    from deckwright.text.markdown.parts import Figure
    from deckwright.text.markdown.reading import parse

    own = {f"{PICTURES_LINK}{figure}" for figure in figures_in(name, markdown)}
    links = (part.link for part in parse(markdown).parts if isinstance(part, Figure) and part.link not in own)
    paths = {link: linked_path(link) for link in links if not re.match(r"[A-Za-z][\w+.-]+:|//", link)}
    return {
        link: f"{slug(path.stem, fallback='picture')}_{digest(name, link)[:4]}{path.suffix.lower()}"
        for link, path in paths.items()
        if path.suffix.lower() in PICTURE_SUFFIXES
    }


def linked_path(link: str) -> Path:
    return Path(unquote(re.split(r"[?#]", link)[0]).replace("\\", "/").replace("\0", ""))


def stored_text(name: str, markdown: str, language: str) -> str:
    """The Markdown as a project in that language keeps it."""
    return with_decimals_settled(_with_project_pictures(name, markdown), language)


def _with_project_pictures(name: str, markdown: str) -> str:
    """The Markdown with its picture links pointing at the project's copies."""
    for link, copy in local_pictures(name, markdown).items():
        place = rf"(\]\(\s*<?|src=[\"']?|^ {{0,3}}\[[^\]\n]+\]:\s*<?){re.escape(link)}(?=[\s)>\"']|$)"
        markdown = re.sub(place, rf"\g<1>{PICTURES_LINK}{copy}", markdown, flags=re.MULTILINE)
    return markdown
