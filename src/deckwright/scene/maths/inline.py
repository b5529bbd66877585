"""A formula as one line of Unicode text."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from deckwright.findings import BadValue
from deckwright.scene.exhibits import Math
from deckwright.scene.maths.latex import gaps, parse_latex

_RAISED = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzT⊤′″∗∘",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ′″*°",
        strict=True,
    )
)
_LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))


def linear(math: Math) -> str:
    kind, children = math.kind, math.children
    if kind == "row":
        spaced = zip(gaps(children), map(linear, factors(children)), strict=True)
        return "".join(f" {part}" if gap else part for gap, part in spaced)
    if kind in ("matrix", "cases", "aligned"):
        return "; ".join(
            (", " if kind != "aligned" else " ").join(map(linear, line.children)).strip() for line in children
        )
    if not children:
        return " " if kind == "space" else math.text
    first, *rest = map(linear, children)
    match kind:
        case "fraction":
            return f"{_term(first)}/{_term(rest[0], strict=True)}"
        case "stack":
            return f"{first}, {rest[0]}"
        case "root":
            sign = {"": "√", "3": "∛", "4": "∜"}.get(rest[0], f"{_script(rest[0], _RAISED, '^')}√")
            return sign + _term(first, strict=True)
        case "scripts" | "limits":
            base = f"({first})" if children[0].kind == "fraction" else first
            return base + _script(rest[0], _LOWERED, "_") + _script(rest[1], _RAISED, "^")
        case "large":
            limits = _script(first, _LOWERED, "_") + _script(rest[0], _RAISED, "^")
            return f"{math.text}{limits} {rest[1]}".strip()
        case "accent" if math.text == "\u0305":
            return "".join(letter + math.text for letter in first)
        case "accent":
            return first + math.text
        case "fenced":
            return f"{math.text}{first}{math.closing}"
    return first


def factors(parts: Sequence[Math]) -> Iterator[Math]:
    """A row's parts, with brackets around a fraction that multiplies: on one line, 1/2x would read as 1/(2x)."""
    for part, following in zip_longest(parts, parts[1:]):
        multiplies = following and (
            following.kind not in ("operator", "text", "space") or following.text == "("
        )
        yield Math("fenced", (part,), "(", ")") if part.kind == "fraction" and multiplies else part


def is_one_term(text: str, strict: bool = False) -> bool:
    """Whether it needs no brackets. After a slash or a root, even a product needs them."""
    whole = r"√?(?:[0-9.]+|[∂dΔ]?\w|\([^()]*\))[⁰-ₜ¹²³ᵃ-ᵪⱼ]*" if strict else r"(?:[^\s/()]|\([^()]*\))*"
    return bool(re.fullmatch(whole, text))


def _term(text: str, strict: bool = False) -> str:
    return text if is_one_term(text, strict) else f"({text})"


def _script(text: str, letters: dict[str, str], sign: str) -> str:
    tight = text.replace(" ", "")
    if all(letter in letters for letter in tight):
        return "".join(letters[letter] for letter in tight)
    return sign + (tight if tight.isalnum() or len(tight) == 1 else f"({tight})")


def inline_text(latex: str) -> str:
    """Readable Unicode, such as "E = mc²". Bad LaTeX keeps its words and loses its markup."""
    try:
        text = linear(parse_latex(latex))
    except BadValue:
        text = re.sub(r"[\\{}$]", " ", latex)
    return " ".join(text.split())


def is_readable(latex: str) -> bool:
    try:
        parse_latex(latex)
    except BadValue:
        return False
    return True
