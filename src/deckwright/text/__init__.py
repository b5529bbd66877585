"""Reading and measuring text: bytes, Markdown, numbers, languages and fonts."""
