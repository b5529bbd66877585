"""A formula as Office Math (ECMA-376 part 1, 22.1), with its drawing for viewers that lack it."""

from collections.abc import Callable
from dataclasses import replace

from deckwright.powerpoint.package.markup import COMPATIBILITY, MATH, escape, whole
from deckwright.powerpoint.writing.exhibits.fallback import outlined
from deckwright.powerpoint.writing.geometry import RECTANGLE
from deckwright.powerpoint.writing.placement import EMU_PER_POINT
from deckwright.powerpoint.writing.slide import SlideWriter
from deckwright.scene.exhibits import Formula, Math
from deckwright.scene.nodes import Group, Node

_OFFICE_2010 = 'xmlns:a14="http://schemas.microsoft.com/office/drawing/2010/main"'
#: By whether a run is bold, and whether it is italic.
_STYLES = {(False, False): "p", (False, True): "i", (True, False): "b", (True, True): "bi"}


def formula_xml(
    group: Group, formula: Formula, slide: SlideWriter, nodes_xml: Callable[[list[Node]], str]
) -> str:
    drawing = replace(group, children=outlined(group.children), exhibit=None, name=group.name or "Formula")
    slide.share_id(drawing, group)
    size = whole(100 * formula.size * slide.view.a / EMU_PER_POINT, 100, 400_000)
    # Stated once for the shape, size and colour reach bars and brackets as well as letters.
    style = f'<a:lvl1pPr><a:defRPr sz="{size}">{slide.fill_xml(formula.color)}</a:defRPr></a:lvl1pPr>'
    justify = "centerGroup" if formula.align == "center" else formula.align
    shape = (
        f'<p:sp><p:nvSpPr>{slide.identity_xml(group, "Formula")}<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>'
        f"<p:spPr><a:xfrm>{slide.extent_xml(formula.box)}</a:xfrm>{RECTANGLE}<a:noFill/></p:spPr><p:txBody>"
        '<a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr">'
        f"<a:noAutofit/></a:bodyPr><a:lstStyle>{style}</a:lstStyle>"
        f'<a:p><a14:m><m:oMathPara xmlns:m="{MATH}"><m:oMathParaPr>{_values(jc=justify)}</m:oMathParaPr>'
        f"<m:oMath>{_xml(formula.math)}</m:oMath></m:oMathPara></a14:m>"
        f'<a:endParaRPr lang="en-US" sz="{size}"/></a:p></p:txBody></p:sp>'
    )
    # LibreOffice takes a choice that requires a14 alone, and without its Math module then draws nothing.
    return (
        f'<mc:AlternateContent xmlns:mc="{COMPATIBILITY}"><mc:Choice {_OFFICE_2010} Requires="a14 a">'
        f"{shape}</mc:Choice><mc:Fallback>{nodes_xml([drawing])}</mc:Fallback></mc:AlternateContent>"
    )


def _values(**values: str | None) -> str:
    return "".join(
        f'<m:{name} m:val="{escape(value)}"/>' for name, value in values.items() if value is not None
    )


def _hidden(part: Math) -> str | None:
    return "on" if part.empty else None


def _object(tag: str, properties: str = "", rest: str = "", **arguments: Math) -> str:
    content = "".join(f"<m:{name}>{_xml(part)}</m:{name}>" for name, part in arguments.items())
    return f"<m:{tag}><m:{tag}Pr>{properties}</m:{tag}Pr>{content}{rest}</m:{tag}>"


def _xml(math: Math) -> str:
    parts = math.children
    match math.kind:
        case "row":
            return "".join(map(_xml, parts))
        case "fraction" | "stack":
            bar = _values(type="noBar" if math.kind == "stack" else None)
            return _object("f", bar, num=parts[0], den=parts[1])
        case "root":
            return _object("rad", _values(degHide=_hidden(parts[1])), deg=parts[1], e=parts[0])
        case "scripts":
            scripts = {name: part for name, part in (("sub", parts[1]), ("sup", parts[2])) if not part.empty}
            tag = "s" + "".join(name.title() for name in scripts)
            return _object(tag, "", "", e=parts[0], **scripts) if scripts else _xml(parts[0])
        case "limits":
            return _limits(*parts)
        case "large":
            place = _values(chr=math.text, limLoc="subSup" if math.text in "∫∬∭∮" else "undOvr")
            hidden = _values(subHide=_hidden(parts[0]), supHide=_hidden(parts[1]))
            return _object("nary", place + hidden, sub=parts[0], sup=parts[1], e=parts[2])
        case "accent" | "over" | "under":
            return _accented(math)
        case "fenced":
            return _object("d", _values(begChr=math.text, endChr=math.closing), e=parts[0])
        case "boxed":
            return _object("borderBox", e=parts[0])
        case "matrix" | "cases" | "aligned":
            return _grid(math)
    return _run(math)


def _run(math: Math) -> str:
    style = _STYLES[math.bold, math.italic]
    properties = "<m:nor/>" if math.kind == "text" else _values(sty=style)
    return f"<m:r><m:rPr>{properties}</m:rPr><m:t>{escape(math.text)}</m:t></m:r>"


def _limits(base: Math, below: Math, above: Math) -> str:
    if above.empty:
        return _object("limLow", e=base, lim=below)
    lower = base if below.empty else Math("limits", (base, below, Math("row")))
    return _object("limUpp", e=lower, lim=above)


def _accented(math: Math) -> str:
    body, side = math.children[0], "bot" if math.kind == "under" else "top"
    if math.text == "_" or (math.text == "\u0305" and not body.text):
        return _object("bar", _values(pos=side), e=body)
    if math.kind == "accent":
        return _object("acc", _values(chr=math.text), e=body)
    facing = "top" if side == "bot" else "bot"
    return _object("groupChr", _values(chr=math.text, pos=side, vertJc=facing), e=body)


def _grid(math: Math) -> str:
    lines = [[_xml(cell) for cell in line.children] for line in math.children]
    if math.kind == "aligned":
        # In an equation array, an ampersand is a point of alignment and is not shown.
        point = _run(Math("operator", text="&"))
        return _object("eqArr", rest="".join(f"<m:e>{point.join(line)}</m:e>" for line in lines))
    columns = _values(count=str(len(lines[0])), mcJc="left" if math.kind == "cases" else "center")
    rows = "".join(f"<m:mr>{''.join(f'<m:e>{cell}</m:e>' for cell in line)}</m:mr>" for line in lines)
    properties = f"{_values(plcHide='on')}<m:mcs><m:mc><m:mcPr>{columns}</m:mcPr></m:mc></m:mcs>"
    return _object("m", properties, rows)
