"""Office's equations as LaTeX (ECMA-376 part 1, 22.1)."""

import re

from deckwright.powerpoint.package.elements import Element, attribute, kind_of

_FUNCTIONS = "arcsin|arccos|arctan|sinh|cosh|tanh|sin|cos|tan|cot|sec|csc|log|ln|exp|lim|min|max|det"
_OPERATORS = {"∑": "sum", "∏": "prod", "∫": "int", "∬": "iint", "∭": "iiint", "∮": "oint", "⋃": "bigcup"}
_OPERATORS |= {"⋂": "bigcap"}
_ACCENTS = {
    "\u0303": "tilde",
    "\u0304": "bar",
    "\u0305": "bar",
    "\u0307": "dot",
    "\u0308": "ddot",
    "\u20d7": "vec",
}
_CHARACTERS = str.maketrans(
    {mark: f"\\{mark}" for mark in "{}%#$_"}
    | dict.fromkeys("\u2061\u2062\u2063\u200b&", "")
    | {"\\": r"\backslash ", "−": "-", "∘": r"\circ ", "×": r"\times "}
)
_FENCES = {"{": r"\{", "}": r"\}", "": ".", "⟨": r"\langle ", "⟩": r"\rangle ", "‖": r"\|"}
#: Each name in angle brackets is the child of that name.
_FORMS = {
    "f": r"\frac{<num>}{<den>}",
    "sSup": "{<e>}^{<sup>}",
    "sSub": "{<e>}_{<sub>}",
    "sSubSup": "{<e>}_{<sub>}^{<sup>}",
    "sPre": "{}_{<sub>}^{<sup>}<e>",
    "func": "<fName> <e>",
    "limLow": r"\underset{<lim>}{<e>}",
    "limUpp": r"\overset{<lim>}{<e>}",
}


def latex_of(element: Element | None) -> str:
    tag = kind_of(element)
    if element is None or tag.endswith("Pr") or tag == "del":
        return ""
    if tag == "r":
        return _run(element)
    if form := _form(element, tag):
        return re.sub(r"<(\w+)>", lambda name: latex_of(element.find(f"{{*}}{name[1]}")), form)
    inner = [latex_of(child) for child in element if not kind_of(child).endswith("Pr")]
    match tag:
        case "d":
            left, right = _setting(element, "begChr", "("), _setting(element, "endChr", ")")
            between = _setting(element, "sepChr", "|").join(inner)
            return rf"\left{_FENCES.get(left, left)}{between}\right{_FENCES.get(right, right)}"
        case "m" | "eqArr":
            return r"\begin{matrix}" + r" \\ ".join(inner) + r"\end{matrix}"
        case "mr":
            return " & ".join(inner)
    return "".join(inner)


def _form(element: Element, tag: str) -> str:
    match tag:
        case "f" if _setting(element, "type", "") == "noBar":
            return r"\begin{matrix}<num> \\ <den>\end{matrix}"
        case "rad":
            return r"\sqrt[<deg>]{<e>}" if latex_of(element.find("{*}deg")) else r"\sqrt{<e>}"
        case "nary":
            sign = _setting(element, "chr", "∫")
            bounds = (("sub", "_{<sub>}"), ("sup", "^{<sup>}"))
            shown = "".join(form for name, form in bounds if latex_of(element.find(f"{{*}}{name}")))
            return (f"\\{_OPERATORS[sign]}" if sign in _OPERATORS else sign) + f"{shown} <e>"
        case "acc":
            return f"\\{_ACCENTS.get(_setting(element, 'chr', ''), 'hat')}{{<e>}}"
        case "bar":
            return r"\overline{<e>}" if _setting(element, "pos", "") == "top" else r"\underline{<e>}"
    return _FORMS.get(tag, "")


def _setting(element: Element, name: str, default: str) -> str:
    found = element.find(f"{{*}}{kind_of(element)}Pr/{{*}}{name}")
    return default if found is None else attribute(found, "m:val")


def _run(run: Element) -> str:
    text = "".join(each.text or "" for each in run.iter("{*}t")).translate(_CHARACTERS)
    if run.find("{*}rPr/{*}nor") is not None:
        return rf"\text{{{text}}}"
    return re.sub(rf"(?<![A-Za-z\\])({_FUNCTIONS})(?![A-Za-z])", r"\\\1 ", text)
