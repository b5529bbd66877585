import functools
import io
import re
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.powerpoint.writing.postflight import postflight
from written import TITLE, deck, parts

SLIDE, MAIN, TYPES = "ppt/slides/slide1.xml", "ppt/presentation.xml", "[Content_Types].xml"
LINKS = "ppt/slides/_rels/slide1.xml.rels"
BODY = (
    '<rect x="100" y="200" width="200" height="80" fill="#123456"/>'
    '<rect x="500" y="200" width="200" height="80" fill="#123456"/>'
    '<line x1="300" y1="240" x2="500" y2="240" stroke="#123456"/>'
    '<text x="100" y="500">A remark</text>'
    '<image x="900" y="300" width="50" height="50" href="data:image/png;base64,'
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="/>'
)
P14 = 'xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main"'


@functools.cache
def sound():
    return deck(TITLE + BODY, TITLE, notes="Say hello.")


def zipped(entries):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in entries:
            archive.writestr(name, content)
    return buffer.getvalue()


def complaints(name, pattern, replacement):
    contents = parts(sound())
    contents[name], count = re.subn(pattern.encode(), replacement.encode(), contents[name], count=1)
    assert count == 1
    return messages(zipped(contents.items()))


def messages(content, slide_count=2):
    findings = postflight(content, slide_count)
    assert all(finding.code == "export.invalid" for finding in findings)
    return "\n".join(finding.message for finding in findings)


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "expected"),
    [
        (SLIDE, r'<a:off x="(\d+)"', r'<a:off x="\1.5"', "not in whole EMU"),
        (SLIDE, r'<a:ext cx="', '<a:ext cx="-', "size is negative"),
        (SLIDE, r'anchor="t"', 'anchor="mid"', "anchor is unknown"),
        (SLIDE, r'prst="rect"', 'prst="oval"', "no preset shape oval"),
        (
            SLIDE,
            r'"rect"><a:avLst/>',
            '"rect"><a:avLst><a:gd name="adj" fmla="val 1"/></a:avLst>',
            "has no adjustment",
        ),
        (SLIDE, r"<a:schemeClr val=\"\w+\"/>", '<a:srgbClr val="red"/>', "six hex digits"),
        (SLIDE, r"A remark", "A\x0bremark", "not well-formed"),
        (SLIDE, r"</p:sld>", "<undeclared:x/></p:sld>", "not well-formed"),
        (SLIDE, r'typeface="\+mn-lt"', "typeface=\"'Noto Sans'\"", "bare name"),
        (SLIDE, r'typeface="\+mn-lt"', 'typeface="Arial, serif"', "bare name"),
        (SLIDE, r"</a:r>", "</a:r><a:pPr/>", "properties are repeated"),
        (SLIDE, r'r:embed="\w+"', 'r:embed="rId99"', "relationship rId99"),
        (SLIDE, r'<p:cNvPr id="3"', '<p:cNvPr id="2"', "two shapes have one id"),
        (SLIDE, r'stCxn id="\d+"', 'stCxn id="77"', "glued to a shape that is absent"),
        (SLIDE, r"</p:sld>", f'<p:transition {P14} p14:dur="500"/></p:sld>', "not guarded"),
        ("docProps/core.xml", r"Deck<", "R&D<", "not well-formed"),
        (
            "ppt/theme/theme1.xml",
            r"<a:fillStyleLst>.*?</a:solidFill>",
            "<a:fillStyleLst>",
            "fewer than three",
        ),
        ("ppt/media/image1.png", r"PNG", "JPG", "is not the image/png"),
        (TYPES, r"</Types>", '<Override PartName="/ppt/x.xml" ContentType="a/b"/></Types>', "but is absent"),
        (TYPES, r'<Override PartName="/ppt/slides/slide1[^>]*>', "", "no content type"),
        (TYPES, r'<Default Extension="png[^>]*>', "", "no content type"),
        (LINKS, r"image1", "image7", "image7.png, which is absent"),
        (LINKS, r"image1", "image7", "image1.png: is not linked"),
        (LINKS, r'Id="rId2"', 'Id="rId1"', "two relationships with one id"),
        (LINKS, r'<Relationship Id="rId1"[^>]*>', "", "no slideLayout relationship"),
        ("ppt/notesSlides/_rels/notesSlide1.xml.rels", r'<Relationship Id="rId2"[^>]*>', "", "no slide rel"),
        ("ppt/notesMasters/_rels/notesMaster1.xml.rels", r"theme2", "theme1", "theme of two masters"),
        (MAIN, r'sldId id="257"', 'sldId id="256"', "slide ids"),
        (MAIN, r'sldId id="256"', 'sldId id="12"', "slide ids"),
        (MAIN, r'id="2147483648"', 'id="2147483649"', "master and layout ids"),
        (MAIN, r'id="2147483648"', 'id="1"', "master and layout ids"),
        (MAIN, r'sldSz cx="\d+"', 'sldSz cx="5000"', "1 to 56 inches"),
        (MAIN, r"<p:sldSz ", '<p:sldSz type="screen4x3" ', "typed as 4:3"),
        (MAIN, r"<p:notesMasterIdLst>.*</p:notesMasterIdLst>", "", "lists no notes master"),
        (MAIN, r"</p:presentation>", "", "missing or unreadable"),
    ],
)
def test_a_planted_fault_is_named(name, pattern, replacement, expected):
    assert expected in complaints(name, pattern, replacement)


def test_a_guarded_transition_passes():
    guarded = (
        '<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">'
        f'<mc:Choice {P14} Requires="p14"><p:transition p14:dur="500"/></mc:Choice></mc:AlternateContent>'
    )
    assert complaints(SLIDE, "</p:sld>", guarded + "</p:sld>") == ""


@pytest.mark.parametrize(("grouping", "refused"), [("stacked", True), ("clustered", False)])
def test_labels_outside_a_stacked_bar_are_a_fault(grouping, refused):
    chart = (
        '<c:chartSpace xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart"><c:plotArea><c:barChart>'
        f'<c:grouping val="{grouping}"/><c:dLblPos val="outEnd"/></c:barChart></c:plotArea></c:chartSpace>'
    )
    content = zipped([*parts(sound()).items(), ("ppt/charts/chart1.xml", chart)])
    assert ("cannot have labels at outEnd" in messages(content)) is refused


def test_words_that_look_like_faults_are_only_words():
    words = 'p14:dur anchor="mid" r:id="rId9" &lt;a:off x="1.5"&gt; typeface="a, b"'
    assert messages(deck(TITLE + f'<text x="60" y="300">{words}</text>'), 1) == ""


def test_the_slide_count_is_checked():
    assert "lists 2 slides, not 3" in messages(sound(), 3)


def test_a_part_stored_twice_is_a_fault():
    assert "stored twice" in messages(zipped([*parts(sound()).items(), (SLIDE.upper(), b"")]))


@settings(max_examples=25)
@given(st.integers(0, 5000))
def test_a_truncated_file_is_a_finding(length):
    assert "not a readable zip" in messages(sound()[:length])
