"""From a file's bytes to its root element, forgiving the slips that have only one meaning."""

import codecs
import re
from typing import TypeAlias

from lxml import etree

from deckwright.findings import Failure, Finding
from deckwright.page.svg import limits

Element: TypeAlias = etree._Element

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
SVG = f"{{{SVG_NAMESPACE}}}"
COMPONENTS = "{urn:deckwright}"
XLINK = "{http://www.w3.org/1999/xlink}"
XML = "{http://www.w3.org/XML/1998/namespace}"

_USUAL_NAMESPACES = {"xmlns": SVG_NAMESPACE, "xmlns:xlink": XLINK[1:-1], "xmlns:d": COMPONENTS[1:-1]}
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (b"<\0", "utf-16-le"),
    (b"\0<", "utf-16-be"),
)
_XML_ENTITIES = ("amp", "lt", "gt", "quot", "apos")
_ROOT_TAG = r"""<svg(?=[\s>/])(?:[^>"']++|"[^"]*+"|'[^']*+')*+"""
_DOCTYPE = r"""<!DOCTYPE(?:[^\[>"']++|"[^"]*+"|'[^']*+')*+(?:\[(?:[^\]"']++|"[^"]*+"|'[^']*+')*+\]?\s*)?>?"""
_ENTITY = r"""<!ENTITY\s+([^\s"']{1,100})\s+(?:"([^"]*+)"|'([^']*+)')"""
_REPAIRABLE = (
    r"(?s)<!\[CDATA\[.*?(?:\]\]>|\Z)|(?P<drop><!--.*?(?:-->|\Z)|<\?.*?(?:\?>|\Z))"
    rf"|(?P<doctype>{_DOCTYPE})|&(?P<entity>[A-Za-z_][\w.-]{{0,99}});"
    r"|(?P<bare>&(?!#\d+;|#x[\da-fA-F]+;)|<(?=[\s\d=$.<-]))"
)
_TOO_DEEP = "boolean(" + "/*" * (limits.DEPTH + 1) + ")"


def svg_name(element: Element) -> str:
    """The element's name when it is an SVG element, else empty."""
    tag = element.tag
    return tag.removeprefix(SVG) if isinstance(tag, str) and tag.startswith(SVG) else ""


def svg_parent(element: Element) -> Element | None:
    """The nearest SVG element around this one. Components pass no style down."""
    return next((ancestor for ancestor in element.iterancestors() if svg_name(ancestor)), None)


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def href_of(element: Element) -> str:
    return (element.get("href") or element.get(XLINK + "href") or "").strip()


def parse(content: bytes) -> Element:
    if len(content) > limits.PAGE_BYTES:
        message = f"the file is larger than {limits.PAGE_BYTES // limits.MEGABYTE} MB"
        raise limits.refusal(message, "link to pictures in images/ instead of embedding them")
    text = _decoded(content)
    # The parser never meets a DOCTYPE, so it has no entity to expand and no file to load.
    root = None if "<!DOCTYPE" in text else _well_formed(text)
    if root is None or root.tag == "svg":
        try:
            root = _tree(_with_namespaces(_Repair().of(text)))
        except etree.XMLSyntaxError as error:
            raise _syntax_failure(error, text) from None
    if root.tag != SVG + "svg":
        hint = f'make the root <svg xmlns="{SVG_NAMESPACE}" viewBox="0 0 1280 720">'
        raise _unreadable(f"the root element is <{root.tag!s}>, not SVG's <svg>", hint, root.sourceline)
    if root.xpath(_TOO_DEEP):
        raise too_deep(None)
    return root


def too_deep(line: int | None) -> Failure:
    return limits.refusal(f"elements nest more than {limits.DEPTH} deep", "flatten the groups", line)


def _unreadable(message: str, hint: str, line: int | None = None) -> Failure:
    return Failure(Finding("svg.unreadable", message, hint, line))


def _decoded(content: bytes) -> str:
    encodings = [name for mark, name in _MARKS if content.startswith(mark)][:1] or ["utf-8"]
    # UTF-8 goes first: editors convert a file and leave its declaration as it was.
    if declared := re.match(rb"""\s*<\?xml[^>]{0,80}encoding=["']([\w-]+)""", content):
        encodings.append(declared[1].decode())
    for encoding in encodings:
        try:
            return content.decode(encoding)
        except (UnicodeError, LookupError):
            continue
    raise _unreadable(f"the file is not {encodings[-1].upper()} text", "save it as plain SVG in UTF-8")


def _tree(text: str) -> Element:
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities=False,
        no_network=True,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    return etree.fromstring(text.encode(errors="replace"), parser)


def _well_formed(text: str) -> Element | None:
    try:
        return _tree(text)
    except etree.XMLSyntaxError:
        return None


class _Repair:
    """Expands entities and escapes a bare `&` or `<`. Every line keeps its number."""

    def __init__(self) -> None:
        self.entities: dict[str, str] = {}
        self.expanded = 0

    def of(self, text: str) -> str:
        repaired = re.sub(_REPAIRABLE, self._replacement, text)
        if "<!DOCTYPE" in repaired.partition("<svg")[0]:
            raise _unreadable("the DOCTYPE is malformed", "remove the DOCTYPE", 1)
        return repaired

    def _replacement(self, match: re.Match[str]) -> str:
        if match["entity"]:
            return self._entity(match["entity"])
        if match["bare"]:
            return "&amp;" if match[0] == "&" else "&lt;"
        if match["doctype"]:
            self._declare(match[0])
        return "\n" * match[0].count("\n") if match["doctype"] or match["drop"] else match[0]

    def _declare(self, doctype: str) -> None:
        declared = re.findall(_ENTITY, doctype)
        hint = "remove the DOCTYPE and write the text out"
        if len(declared) != doctype.count("<!ENTITY"):
            raise limits.refusal("the DOCTYPE declares an external or parameter entity", hint, 1)
        for name, double_quoted, single_quoted in declared:
            value = double_quoted or single_quoted
            if "<!" in value or not set(re.findall(r"&(\w[\w.-]*+);", value)) <= set(_XML_ENTITIES):
                raise limits.refusal(f"the entity {name} is made of other entities", hint, 1)
            self.entities[name] = value.replace("\n", " ")

    def _entity(self, name: str) -> str:
        from html.entities import html5

        if name in _XML_ENTITIES:
            return f"&{name};"
        if name not in self.entities:
            return "".join(f"&#{ord(character)};" for character in html5.get(f"{name};", f"&{name};"))
        self.expanded += len(self.entities[name])
        if self.expanded > limits.ENTITY_CHARACTERS:
            message = f"entities expand to more than {limits.ENTITY_CHARACTERS:,} characters"
            raise limits.refusal(message, "remove the DOCTYPE and write the text out")
        return self.entities[name]


def _with_namespaces(text: str) -> str:
    root = re.search(_ROOT_TAG, text)
    if not root:
        return text
    missing = "".join(
        f' {name}="{address}"'
        for name, address in _USUAL_NAMESPACES.items()
        if not re.search(rf"\s{name}\s*=", root[0])
    )
    end_of_name = root.start() + len("<svg")
    return text[:end_of_name] + missing + text[end_of_name:]


def _syntax_failure(error: etree.XMLSyntaxError, text: str) -> Failure:
    reason = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()
    if "depth" in reason.lower():
        return too_deep(error.lineno)
    if "<svg" not in text:
        return _unreadable("the file holds no <svg> element", "write one complete <svg>…</svg>", 1)
    if not text.lstrip().startswith("<") or "Extra content" in reason:
        hint = "keep only <svg>…</svg>: no code fence, no words around it, no second root"
    elif "</svg" not in text[-200:]:
        reason, hint = f"it is cut off ({reason})", "write the whole page, ending with </svg>"
    elif "mismatch" in reason:
        hint = "close every element in the order it was opened; an empty one ends with />"
    elif "redefined" in reason:
        hint = "give each attribute once"
    elif "Namespace prefix" in reason:
        hint = "declare the prefix with xmlns on <svg>, or remove it"
    else:
        hint = 'quote every attribute value, use \' inside "…", and write < in text as &lt;'
    return _unreadable(f"the file is not well-formed XML: {reason}", hint, error.lineno)
