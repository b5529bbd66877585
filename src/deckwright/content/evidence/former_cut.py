"""Where projects of formats 1 and 2 had their sentences cut. They cite the ids that came of it."""

import re

#: Styled spans come first, so that a stop inside one is passed over.
_END = re.compile(
    r"\\.|(`+).+?\1|\*\*.+?\*\*|~~.+?~~|\*[^*]+\*|\[[^\[\]]*\]\([^)]*\)|\([^()]{0,200}\)|“[^”]{0,200}”"
    r"|(?P<stop>[。！？][”’）]*|[.!?؟][\"”’]*\s+(?![a-z]))"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|etc|vs|cf|al|Fig|Eq|No|Dr|Mr|Mrs|Ms|Prof|St|Inc|Ltd|approx|ca|Rs|Mio|Mrd)|\b[A-Z]|^\d+\\?)$"
)


def former_sentences_of(text: str) -> list[str]:
    sentences, start = [], 0
    for mark in _END.finditer(text):
        if mark["stop"] and not _ABBREVIATION.search(text[max(start, mark.start() - 8) : mark.start()]):
            sentences.append(text[start : mark.end()].strip())
            start = mark.end()
    return [sentence for sentence in (*sentences, text[start:].strip()) if sentence]
