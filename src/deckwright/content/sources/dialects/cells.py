"""Fences that are more than code: executable cells, diagrams and raw output."""

import re

from deckwright.content.sources.dialects.attributes import attributes_in
from deckwright.content.sources.dialects.head import Head
from deckwright.content.sources.dialects.omissions import Omission, Omissions
from deckwright.content.sources.dialects.shelf import Fence
from deckwright.content.sources.dialects.tools import names_slides
from deckwright.text.markdown.front_matter import settings_in
from deckwright.text.markdown.parts import DIAGRAM_LANGUAGES, UNDRAWN

_CELL = re.compile(r"\{(?P<engine>[A-Za-z]\w*)(?P<options>[\s,].*)?\}")
_OPTION = re.compile(r"^(?:#|//|%%|--) ?\| ?(.*)\n", re.MULTILINE)
_DEFAULTS = re.compile(r"opts_chunk\$set\(([^()]*(?:\([^()]*\)[^()]*)*)\)")
_PICTURE = re.compile(r"""include_graphics\(\s*(?:path *= *)?["']([^"'\n]+)["']""")
_HIDING_TAGS = re.compile(r"^(?::|#\| *)?tags: .*\b(?:remove|hide)[-_](?:cell|input)", re.MULTILINE)
_INNER_FENCE = re.compile(r"^```(.*)\n((?:.*\n)*?)```", re.MULTILINE)
#: The marks by which a line of code is annotated or highlighted.
_LINE_MARK = re.compile(r"[ \t]*(?:(?:#|//) <\d+>|#<<)[ \t]*$", re.MULTILINE)
_HIGHLIGHT = re.compile(r"^([ \t]*)\{\{(.*[(+].*)\}\}$", re.MULTILINE)
_STARRED = re.compile(r"^\*(?![*/])", re.MULTILINE)
#: These cells style the page, and have no result to miss.
_STYLING = ("css", "scss", "js")
_MYST_ADMONITIONS = ("note", "tip", "warning", "important", "caution", "hint", "admonition", "seealso")


class Cells:
    def __init__(self, head: Head, omissions: Omissions) -> None:
        self._omissions, self._makes_slides = omissions, names_slides(head)
        self._is_remark = any("xaringan" in name for name in head.formats())
        #: The code of each cell so far, by its label.
        self._labelled: dict[str, str] = {}
        self._defaults = {name: head.option(name) for name in ("echo", "eval", "include")}
        # Quarto's slides hide their code unless they ask for it. R Markdown's show it.
        if "format" in head.settings and self._makes_slides and not self._defaults["echo"]:
            self._defaults["echo"] = "false"

    def rewritten(self, fence: Fence) -> list[Fence | str] | None:
        language = "".join(re.findall(r"[\w+#-]+", fence.info)[:1]).lower()
        if language in DIAGRAM_LANGUAGES:
            from deckwright.text.diagrams.drawable import component_for

            if component_for(language, fence.code):
                self._omissions.pass_over(Omission.DIAGRAM, f"```{fence.info}")
            else:
                self._omissions.add(Omission.DIAGRAM, f"```{fence.info}")
            return None if fence.info == language else [Fence(language, _OPTION.sub("", fence.code))]
        if fence.info.startswith("{="):
            return [fence.code] if language == "html" else []
        if fence.info.startswith("{") and (language == "comment" or _HIDING_TAGS.search(fence.code)):
            self._omissions.add(Omission.HIDDEN_CODE, f"```{fence.info}")
            return []
        if "magic-move" in fence.info:
            # Each step takes the place of the one before it.
            return [Fence(*step) for step in _INNER_FENCE.findall(fence.code)[-1:]]
        if fence.info.startswith("{") and language in _MYST_ADMONITIONS:
            return [f":::{language} {fence.info.partition('}')[2]}\n{fence.code}:::"]
        if self._is_remark and not fence.info.startswith("{") and _STARRED.search(fence.code):
            return [Fence(fence.info, _STARRED.sub(" ", fence.code))]
        cell = _CELL.fullmatch(fence.info)
        return self._cell(fence, language, cell["options"] or "") if cell else None

    def _cell(self, fence: Fence, language: str, in_braces: str) -> list[Fence | str]:
        comments = "\n".join(_OPTION.findall(fence.code))
        stated = _knitr_options(f"{in_braces} {comments}") | settings_in(comments)
        options = self._defaults | {
            name.replace(".", "-"): value for name, value in stated.items() if isinstance(value, str)
        }
        code = _LINE_MARK.sub("", _OPTION.sub("", fence.code)).strip("\n")
        if self._makes_slides and language == "r":
            code = _HIGHLIGHT.sub(r"\1\2", code)
        code = code or self._labelled.get(options.get("ref-label", ""), "")
        self._labelled[options.get("label") or re.split(r"[,=]", in_braces.strip(" ,"))[0] or "-"] = code
        for defaults in _DEFAULTS.findall(code):
            self._defaults |= _knitr_options(defaults)
        off = {name for name, value in options.items() if value.lower() in ("false", "f", "no")}
        opening = f"```{fence.info}"
        results: list[Fence | str] = []
        if off & {"echo", "include"}:
            self._omissions.add(Omission.HIDDEN_CODE, opening)
        elif code:
            results.append(Fence(language, code))
        elif "ref-label" in options and self._makes_slides:
            self._omissions.add(Omission.INCLUDED, opening)
            return [f"<!-- {UNDRAWN} -->"]
        if off & {"eval", "include", "output"} or language in _STYLING:
            return results
        caption = " ".join((options.get("fig-cap") or options.get("tbl-cap", "")).split())
        if pictures := _PICTURE.findall(code):
            return [*results, *(f"![{caption}](<{path}>)" for path in pictures)]
        self._omissions.add(Omission.OUTPUT, opening)
        # Without its plot, a caption on a slide would seem to say something.
        stand_in = f"<!-- {UNDRAWN} -->" if self._makes_slides and not results else caption
        return [*results, stand_in] if stand_in else results


def _knitr_options(text: str) -> dict[str, str]:
    return {name.replace(".", "-"): value for name, value in attributes_in(text).values.items()}
