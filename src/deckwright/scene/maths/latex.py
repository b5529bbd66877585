"""Reading LaTeX into a `Math` tree, by way of MathML."""

import functools
import html
import re
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.scene.exhibits import Math, MathKind

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MOST_CHARACTERS = 4000
MOST_DEPTH = 20
EMPTY = Math("row")
RELATIONS = frozenset("=<>≤≥≠≈≡∼~≃≅∝∈∉∋⊂⊃⊆⊇→←↔⇒⇐⇔⟶⟵⟹⟸⟺↦≪≫∣∥⊥≔⇌:⩽⩾≜⊢⊨")
BINARY = frozenset("+−±∓×·⋅÷∗∘∪∩∧∨⊕⊗⊙∖")
INTEGRALS = frozenset("∫∬∭∮")
_LARGE = INTEGRALS | set("∑∏∐⋃⋂⋁⋀⨁⨂")
_TAKES_LIMITS = {"lim", "max", "min", "sup", "inf", "argmax", "argmin", "limsup", "liminf"}
#: Spacing accents, and the combining ones that Office Math wants.
_ACCENTS = {
    "^": "\u0302", "~": "\u0303", "¯": "\u0305", "―": "\u0305", "˙": "\u0307", "¨": "\u0308", "→": "\u20d7",
    "ˇ": "\u030c", "˘": "\u0306", "´": "\u0301", "`": "\u0300",
}  # fmt: skip
_ARITY = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2)
_ARITY |= dict.fromkeys(("msubsup", "munderover"), 3)
_ALIGNED = r"aligned|align\*?|split|gather(?:ed|\*)?|eqnarray\*?"
_ENVIRONMENTS = rf"[pbBvV]?matrix\*?|smallmatrix|array|cases|{_ALIGNED}"
#: Common commands that the converter lacks.
_SYNONYMS = {
    r"\arg": r"\operatorname{arg}",
    r"\operatorname*": r"\operatorname",
    r"\sgn": r"\operatorname{sgn}",
    r"\bm": r"\boldsymbol",
}
#: In font sizes: the space beside a function's name or a large operator.
_THIN = 0.17
_NESTING = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
_ALPHABETS = {"double-struck": "DOUBLE-STRUCK", "script": "SCRIPT", "fraktur": "FRAKTUR"}


@functools.lru_cache(maxsize=256)
def parse_latex(latex: str) -> Math:
    """Raises BadValue, with the reason, for LaTeX that is malformed or that we cannot draw."""
    from latex2mathml.converter import convert_to_element

    source = _prepared(latex)
    try:
        root = convert_to_element(source, display="block")
    # The library's errors share no base class, and it also lets built-in ones out.
    except Exception as error:
        if type(error).__module__ == "builtins":
            raise BadValue(Phrase.of("latex.no-argument")) from error
        words = re.sub(r"(?<!^)(?=[A-Z])", " ", type(error).__name__.removesuffix("Error")).lower()
        raise BadValue(Phrase.of("latex.refused", error=words)) from error
    math = _node(root, 0)
    if math.empty:
        raise BadValue(Phrase.of("latex.empty"))
    return math


def _prepared(latex: str) -> str:
    if len(latex) > MOST_CHARACTERS:
        raise BadValue(Phrase.of("latex.long", most=MOST_CHARACTERS))
    source = re.sub(r"^(?:\$\$?|\\\[|\\\()(.*?)(?:\$\$?|\\\]|\\\))$", r"\1", latex.strip(), flags=re.DOTALL)
    source = re.sub(r"\\(?:begin|end)\{equation\*?\}|\\label\{[^}]*\}|\\nonumber", "", source)
    source = re.sub(r"\\\\\[-?[0-9.]+[a-z]{2}\]", r"\\\\", source)
    source = re.sub(
        r"[0-9]+(?:\{,\}[0-9]+)+", lambda digits: rf"\text{{{digits[0].replace('{,}', ',')}}}", source
    )
    if not source.strip():
        raise BadValue(Phrase.of("latex.empty"))
    if re.search(r"\\(?:def|(?:re)?new(?:command|environment)|DeclareMathOperator|let)(?![a-zA-Z])", source):
        raise BadValue(Phrase.of("latex.macro"))
    bare, depth = re.sub(r"\\[^a-zA-Z]", "", source), 0
    for brace in re.findall("[{}]", bare):
        depth += 1 if brace == "{" else -1
        if not 0 <= depth <= MOST_DEPTH:
            break
    if depth > MOST_DEPTH:
        raise BadValue(Phrase.of("latex.deep", most=MOST_DEPTH))
    if depth:
        raise BadValue(Phrase.of("latex.braces"))
    if "%" in bare:
        raise BadValue(Phrase.of("latex.percent"))
    for name in re.findall(r"\\begin\{([^}]*)\}", source):
        if not re.fullmatch(_ENVIRONMENTS, name):
            raise BadValue(Phrase.of("latex.unknown-environment", name=excerpt(name)))
    if "\\begin" not in source and "\\substack" not in source and ("\\\\" in source or "&" in bare):
        source = f"\\begin{{aligned}}{source}\\end{{aligned}}"
    source = re.sub(r"\\arg\s*(?:\\[,!;]\s*)?\\?(min|max)(?![a-zA-Z])", r"\\operatorname{arg\1}", source)
    source = re.sub(r"\\[a-zA-Z]+\*?", lambda command: _SYNONYMS.get(command[0], command[0]), source)
    source = re.sub(rf"\\(begin|end)\{{(?:{_ALIGNED})\}}", r"\\\1{align*}", source)
    # The converter leaves a matrix's brackets loose, where a script would take only one of them.
    source = re.sub(r"(\\begin\{[pbBvV]matrix\*?\})", r"{\1", source)
    return re.sub(r"(\\end\{[pbBvV]matrix\*?\})", r"\1}", source).replace("\\not=", "\\neq ")


def row(children: Sequence[Math]) -> Math:
    return children[0] if len(children) == 1 else Math("row", tuple(children))


def _node(element: "Element", depth: int) -> Math:
    tag = element.tag
    if depth > 3 * MOST_DEPTH:
        raise BadValue(Phrase.of("latex.deep", most=MOST_DEPTH))
    if tag in ("mi", "mn", "mo", "mtext"):
        return _leaf(element)
    if tag == "mspace":
        length = re.match(r"[0-9]*\.?[0-9]+(?=em)", element.get("width", ""))
        return Math("space", text="\u2003" * min(round(float(length[0])), 4) or "\u2009") if length else EMPTY
    if tag == "mtable":
        return _table(element, depth)
    if tag == "mphantom":
        return EMPTY
    parts = [_node(child, depth + 1) for child in element]
    if tag not in _ARITY:
        body = _sequence(parts, list(element))
        if tag == "menclose" and element.get("notation") != "box":
            raise BadValue(Phrase.of("latex.striking-out"))
        return {"msqrt": Math("root", (body, EMPTY)), "menclose": Math("boxed", (body,))}.get(tag, body)
    if len(parts) > _ARITY[tag]:
        base = len(parts) - _ARITY[tag] + 1
        parts = [_sequence(parts[:base], list(element)[:base]), *parts[base:]]
    if len(parts) < _ARITY[tag]:
        raise BadValue(Phrase.of("latex.no-argument"))
    if tag == "mfrac":
        return Math("stack" if element.get("linethickness") == "0" else "fraction", tuple(parts))
    return Math("root", tuple(parts)) if tag == "mroot" else _scripted(tag, parts)


def _leaf(element: "Element") -> Math:
    text = html.unescape(element.text or "").replace("\xa0", " ")
    if element.tag == "mtext":
        text = re.sub(r"\\([&%$#_{} ])|\$", r"\1", text)
    variant = element.get("mathvariant", "")
    if re.search(r"\\.", text):
        raise BadValue(Phrase.of("latex.unknown-command", command=excerpt(text)))
    if element.tag == "mi" and element.text == "&":
        raise BadValue(Phrase.of("latex.stray-ampersand"))
    if not text:
        return EMPTY
    name = unicodedata.name(text[0], "")
    if re.match("MATHEMATICAL (BOLD|ITALIC)(?! SCRIPT| FRAKTUR)", name):
        text, variant = unicodedata.normalize("NFKC", text), name.lower()
    elif variant in _ALPHABETS:
        text = "".join(_in_alphabet(letter, _ALPHABETS[variant]) for letter in text)
    bold = "bold" in variant
    if element.tag == "mtext":
        return Math("text", text=text, bold=bold, italic="italic" in variant)
    if text in _LARGE:
        return Math("large", (EMPTY, EMPTY, EMPTY), text)
    if element.tag == "mn" or not any(map(str.isalpha, text)):
        return Math("number" if element.tag == "mn" else "operator", text=text, bold=bold)
    slanted = len(text) == 1 and bool(re.match("[a-zA-Zα-ωϵϕϑϱ]", text))
    return Math("name", text=text, bold=bold, italic="italic" in variant or (slanted and not variant))


def _in_alphabet(letter: str, alphabet: str) -> str:
    case = "CAPITAL" if letter.isupper() else "SMALL"
    # The first few of each alphabet were encoded long before the rest, under shorter names.
    for name in (f"MATHEMATICAL {alphabet} {case} {letter}", f"{alphabet} {case} {letter}"):
        try:
            return unicodedata.lookup(name)
        except KeyError:
            continue
    return letter


def _scripted(tag: str, parts: list[Math]) -> Math:
    base = parts[0]
    below = parts[1] if tag not in ("msup", "mover") else EMPTY
    above = parts[-1] if tag not in ("msub", "munder") else EMPTY
    if base.kind == "large":
        return base._replace(children=(below, above, EMPTY))
    if tag == "mover" and above.kind in ("operator", "name") and above.text in _ACCENTS:
        return Math("accent", (base,), _ACCENTS[above.text])
    if tag == "mover" and above.text == "⏞":
        return Math("over", (base,), above.text)
    if tag == "munder" and below.text in ("⏟", "_", "―", "\u0332"):
        return Math("under", (base,), below.text if below.text == "⏟" else "_")
    takes_limits = tag == "msub" and re.sub(r"\s", "", base.text) in _TAKES_LIMITS
    stacked = takes_limits or tag.startswith(("munder", "mover"))
    return Math("limits" if stacked else "scripts", (base, below, above))


def _table(element: "Element", depth: int) -> Math:
    lines = [[_node(cell, depth + 1) for cell in line] for line in element]
    if not any(lines):
        raise BadValue(Phrase.of("latex.empty-matrix"))
    count = max(map(len, lines))
    align = next(cell for line in element for cell in line).get("columnalign")
    kind: MathKind = "cases" if align == "left" else "matrix"
    if element.get("displaystyle"):
        kind = "aligned"
    return Math(kind, tuple(Math("row", (*line, *[EMPTY] * (count - len(line)))) for line in lines))


def _sequence(parts: list[Math], elements: list["Element"]) -> Math:
    if len(parts) > 1 and elements[0].get("form") == "prefix" and elements[0].get("fence") == "true":
        closed = elements[-1].get("form") == "postfix"
        body = _sequence(parts[1 : -1 if closed else None], elements[1 : -1 if closed else None])
        return Math("fenced", (body,), parts[0].text, parts[-1].text if closed else "")
    result: list[Math] = []
    for part in (part for part in parts if not part.empty):
        result.append(part)
        match result[-3:]:
            case [Math("operator") as opening, Math("stack" | "matrix") as body, Math("operator")]:
                if part.text in ")]}|‖":
                    result[-3:] = [Math("fenced", (body,), opening.text, part.text)]
    letters = (
        part.kind == "name" and len(part.text) == 1 and not (part.italic or part.bold) for part in result
    )
    if len(result) > 1 and all(letters):
        return Math("name", text="".join(part.text for part in result))
    return row(_with_operands(result))


def _with_operands(parts: list[Math]) -> list[Math]:
    """Gives each large operator the term that follows it: Office Math shows an empty one as a box."""
    if sum(part.kind == "large" for part in parts) > MOST_DEPTH:
        raise BadValue(Phrase.of("latex.many-operators", most=MOST_DEPTH))
    for index in reversed(range(len(parts))):
        if parts[index].kind == "large" and parts[index].children[2].empty:
            end, depth = index + 1, 0
            while end < len(parts):
                mark = parts[end].text if parts[end].kind == "operator" else ""
                depth += _NESTING.get(mark, 0)
                ends_term = mark in RELATIONS or mark in ("+", "−", ",")
                if depth < 0 or (ends_term and not depth and end > index + 1):
                    break
                end += 1
            below, above, _ = parts[index].children
            parts[index:end] = [parts[index]._replace(children=(below, above, row(parts[index + 1 : end])))]
    return parts


def gaps(parts: Sequence[Math]) -> list[float]:
    """The space before each part of a row, in font sizes, much as TeX sets it."""
    result, after = [], 0.0
    for index, part in enumerate(parts):
        before = parts[index - 1] if index else None
        core = part.children[0] if part.kind in ("scripts", "limits") else part
        mark = core.text if core.kind == "operator" else ""
        unary = before is None or (before.kind == "operator" and before.text not in ")]}|‖!′%∞…⋯∇")
        word = core.kind == "name" and len(core.text) > 1 and core.text[0].isascii()
        own = 0.0
        if (word or core.kind == "large") and not unary:
            own = _THIN
        elif mark in RELATIONS:
            own = 0.28
        elif mark in BINARY and not unary:
            own = 0.22
        if after == _THIN and (mark in ("(", "[", ")", "]", ",") or part.kind == "fenced"):
            after = 0.0
        result.append(max(own, after) if index else 0.0)
        if word:
            after = _THIN
        elif mark in (",", ";"):
            after = 0.2
        else:
            after = own if mark else 0.0
    return result
