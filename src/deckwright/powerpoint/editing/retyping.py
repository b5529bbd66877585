"""Changing what a shape says, and keeping how it looks."""

import re
from collections.abc import Callable
from copy import deepcopy
from itertools import accumulate, groupby

from deckwright.powerpoint.package.elements import Element, drop, find, find_all, insert_before, kind_of, made
from deckwright.powerpoint.package.markup import escape
from deckwright.powerpoint.reading.runs import typed_in
from deckwright.powerpoint.reading.shapes import level_of, paragraph_words, words_in

FIELD = re.compile(r"\{\{\s*([^{}\n]{1,200}?)\s*\}\}")


def fields_in(element: Element) -> list[str]:
    return FIELD.findall(words_in(element))


def set_text(holder: Element, text: str) -> None:
    """Each line becomes a paragraph like the one in its place. Two spaces before it go a level deeper."""
    body = find(holder, "{*}txBody")
    if body is None:
        prefix = "a" if kind_of(holder) == "tc" else "p"
        body = made(f"<{prefix}:txBody><a:bodyPr/></{prefix}:txBody>")
        insert_before(holder, body, "tcPr", "extLst")
    old = find_all(body, "a:p")
    models: dict[int, list[Element]] = {}
    for model in [each for each in old if paragraph_words(each).strip()] or old or [made("<a:p/>")]:
        models.setdefault(level_of(model), []).append(model)
    drop(*old)
    for line in text.splitlines() or [""]:
        level = min(min(models) + (len(line) - len(line.lstrip(" "))) // 2, 8)
        like = models.get(level) or [made(f'<a:p><a:pPr lvl="{level}"/></a:p>')]
        body.append(_saying(like.pop(0) if len(like) > 1 else like[0], line.lstrip(" ")))


def _saying(model: Element, line: str) -> Element:
    paragraph = deepcopy(model)
    runs = find_all(paragraph, "a:r")
    usual = max(runs, key=lambda run: len(typed_in(run)), default=None)
    style = find(paragraph, "a:endParaRPr") if usual is None else find(usual, "a:rPr")
    drop(*(child for child in paragraph if kind_of(child) not in ("pPr", "endParaRPr")))
    if line:
        insert_before(paragraph, _run(line, style), "endParaRPr")
    return paragraph


def _run(text: str, style: Element | None) -> Element:
    run = made("<a:br/>" if text == "\n" else f"<a:r><a:t>{escape(text)}</a:t></a:r>")
    if style is not None:
        properties = made("<a:rPr/>")
        properties.attrib.update({name: value for name, value in style.items() if name != "err"})
        properties.extend(deepcopy(child) for child in style)
        run.insert(0, properties)
    return run


def replace_fields(element: Element, value_of: Callable[[str], str]) -> None:
    """A value takes the formatting of the run in which its field's name starts."""
    for paragraph in find_all(element, ".//a:p"):
        words = paragraph_words(paragraph)
        alone = FIELD.fullmatch(words.strip())
        if alone and len(lines := value_of(alone[1]).splitlines()) > 1:
            for line in lines:
                paragraph.addprevious(_saying(paragraph, line))
            drop(paragraph)
        elif "{{" in words:
            for are_runs, children in groupby(list(paragraph), lambda child: kind_of(child) == "r"):
                if are_runs:
                    _replace_in(list(children), value_of)


def _replace_in(runs: list[Element], value_of: Callable[[str], str]) -> None:
    texts = [typed_in(run) for run in runs]
    joined, starts = "".join(texts), [0, *accumulate(map(len, texts))]
    letters = list(joined)
    for field in FIELD.finditer(joined):
        letters[field.start() : field.end()] = [""] * len(field[0])
        letters[field.start(1)] = "\n".join(value_of(field[1]).splitlines())
    for run, text, start in zip(runs, texts, starts, strict=False):
        if (new := "".join(letters[start : start + len(text)])) != text:
            for piece in filter(None, re.split("(\n)", new)):
                run.addprevious(_run(piece, find(run, "a:rPr")))
            drop(run)
