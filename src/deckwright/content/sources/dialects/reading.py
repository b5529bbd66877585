"""A Markdown file as the plain Markdown that a source's text is."""


def as_plain_markdown(text: str) -> str:
    return text
