"""A document's title, headings and lists, from how its paragraphs are set. Word files and web pages share this."""
