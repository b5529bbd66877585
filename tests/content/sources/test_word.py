"""A Word file reads as it prints."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.text.counting import counted
from source_samples import text_of
from word_samples import BODY, para, run, setting, style, word


def blocks(body, **parts):
    return text_of("a.docx", word(body, **parts)).strip().split("\n\n")


def scheme(key, *levels):
    listed = "".join(
        f'<w:lvl w:ilvl="{index}">{setting(start=start, numFmt=form, lvlText=text)}{"".join(more)}</w:lvl>'
        for index, (form, text, start, *more) in enumerate(levels)
    )
    return f'<w:abstractNum w:abstractNumId="{key}">{listed}</w:abstractNum>' + use(key, key)


def use(key, of, more=""):
    return f'<w:num w:numId="{key}">{setting(abstractNumId=of)}{more}</w:num>'


def item(text, key, level=0):
    return para(text, f"<w:numPr>{setting(ilvl=level, numId=key)}</w:numPr>")


def field(code, result):
    def mark(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    return (
        f"{mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{mark('separate')}{result}{mark('end')}"
    )


def test_clauses_keep_their_labels():
    numbering = scheme(1, ("decimal", "%1", 7), ("decimal", "%1.%2", 1), ("lowerLetter", "(%3)", 1))
    body = "".join(item(text, 1, level) for text, level in zip("ABCDEF", (0, 1, 2, 2, 0, 1), strict=True))
    assert blocks(body, numbering=numbering) == [
        "- 7 A\n  - 7.1 B\n    - (a) C\n    - (b) D\n- 8 E\n  - 8.1 F"
    ]


def test_a_list_resumes_after_a_paragraph_unless_it_is_restarted():
    restart = use(2, 1, f'<w:lvlOverride w:ilvl="0">{setting(startOverride=1)}</w:lvlOverride>')
    body = item("Moor", 1) + para(BODY) + item("Load", 1) + item("Sail", 1) + para(BODY) + item("Dock", 2)
    read = blocks(body, numbering=scheme(1, ("decimal", "%1.", 1)) + restart)
    assert read[::2] == ["1. Moor", "2. Load\n3. Sail", "1. Dock"]


def test_headings_are_numbered_through_styles_with_local_names():
    numbering = scheme(1, ("decimal", "第%1章", 1), ("chineseCounting", "%2、", 1, setting(pStyle="two")))
    numbered = f"<w:pPr><w:numPr>{setting(numId=1)}</w:numPr></w:pPr>"
    styles = style("one", "标题 1", numbered) + style("two", "Überschrift 2", numbered)
    styles += style("own", "Ours", setting(basedOn="two"))
    body = "".join(para("港口", pStyle=key) + para(BODY) for key in ("one", "two", "own", "one"))
    read = blocks(body, styles=styles, numbering=numbering)
    assert read[::2] == ["# 第1章 港口", "## 一、港口", "## 二、港口", "# 第2章 港口"]


@pytest.mark.parametrize(
    ("number", "form", "written"),
    [
        (28, "lowerLetter", "bb"),
        (49, "upperRoman", "XLIX"),
        (12, "chineseCounting", "十二"),
        (105, "chineseCountingThousand", "一百零五"),
        (3, "decimalEnclosedCircle", "③"),
        (7, "decimalZero", "07"),
        (4, "unheardOf", "4"),
    ],
)
def test_a_number_is_written_in_its_list_s_format(number, form, written):
    assert counted(number, form) == written


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 2), min_size=1, max_size=12))
def test_every_clause_has_a_label_that_follows_the_last(levels):
    numbering = scheme(1, ("decimal", "%1", 1), ("decimal", "%1.%2", 1), ("decimal", "%1.%2.%3", 1))
    text = text_of("a.docx", word("".join(item("Term", 1, level) for level in levels), numbering=numbering))
    labels = [tuple(map(int, line.split()[1].split("."))) for line in text.splitlines() if line]
    assert [len(label) - 1 for label in labels] == levels and labels == sorted(set(labels))


def test_a_cover_gives_the_title_and_the_contents_go():
    cover = para(run("PB", sz=90)) + para(run("Port Board", sz=30)) + para(run("Dredging the", sz=52))
    cover += para(run("outer basin", sz=52)) + para('<w:r><w:br w:type="page"/></w:r>')
    contents = para(run("Contents", b=1)) + para(
        field("TOC \\o", run("Costs 3") + "</w:p><w:p>" + run("Risks 4"))
    )
    sections = "".join(para(name, outlineLvl=0) + para(BODY) for name in ("Costs", "Risks"))
    read = blocks(cover + contents + sections)
    assert read == ["# Dredging the outer basin", "Port Board", "PB", "## Costs", BODY, "## Risks", BODY]


def test_headings_are_told_by_their_labels_where_all_is_set_alike():
    lines = ["一、总体情况", "（一）进展", BODY, "（二）问题", BODY, "二、下一步工作", BODY]
    read = blocks(para("关于疏浚的报告", jc="center") + "".join(map(para, lines)))
    assert [each for each in read if each != BODY] == [
        "# 关于疏浚的报告",
        "## 一、总体情况",
        "### （一）进展",
        "### （二）问题",
        "## 二、下一步工作",
    ]


def test_a_text_box_a_control_and_a_footnote_are_read_once_where_they_stand():
    box = f"<w:txbxContent>{para('Tides are in metres.')}</w:txbxContent>"
    choices = (
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing><wps:wsp>{box}</wps:wsp></w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict><v:shape>{box}</v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )
    control = f"<w:sdt><w:sdtContent>{run('140')}</w:sdtContent></w:sdt>"
    prompt = (
        f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('Type here')}</w:sdtContent></w:sdt>"
    )
    cited = '<w:r><w:footnoteReference w:id="5"/></w:r>'
    body = para(run("Berths: ") + control + prompt + cited + choices + run(".")) + para(BODY)
    read = blocks(body, footnotes=f'<w:footnote w:id="5">{para("Counted in May.")}</w:footnote>')
    assert read == ["Berths: 140¹.", "Tides are in metres.", "¹ Counted in May.", BODY]


def test_a_deleted_item_takes_no_number_and_a_deleted_break_joins_two_paragraphs():
    struck = "<w:rPr><w:del/></w:rPr>"
    gone = para(
        "<w:del><w:r><w:delText>Wait</w:delText></w:r></w:del>",
        f"<w:numPr>{setting(numId=1)}</w:numPr>{struck}",
    )
    body = (
        item("Moor", 1)
        + gone
        + item("Sail", 1)
        + para("It rose ", struck)
        + para(f"<w:ins>{run('fast.')}</w:ins>")
    )
    read = blocks(body, numbering=scheme(1, ("decimal", "%1.", 1)))
    assert read == ["1. Moor\n2. Sail", "It rose fast.", "<!-- withheld: text that was deleted -->"]


def test_typed_contents_go_and_a_list_of_counts_stays():
    names = ("Costs", "Risks", "Timing", "Staff")
    contents = para("Contents") + "".join(para(f"{name} ..... {page}") for page, name in enumerate(names, 2))
    counts = ["Tugs 2", "Ferries 3", "Barges 5", "Cranes 8"]
    sections = "".join(para(name, outlineLvl=0) + para(BODY) for name in names)
    read = blocks(para(run("Dredging", sz=52)) + contents + sections + "".join(map(para, counts)))
    assert read[:2] == ["# Dredging", "## Costs"] and read[-4:] == counts


def test_a_line_that_ends_every_page_is_content():
    page = para(BODY) + para("Total 40") + para('<w:r><w:br w:type="page"/></w:r>')
    assert blocks(page * 4) == [BODY, "Total 40"] * 4


def test_a_lone_chapter_is_named_by_its_running_head():
    body = para(run("Chapter 2 Mooring", sz=48)) + para(BODY)
    read = blocks(body, header=para("The Harbour Handbook"))
    assert read == ["# The Harbour Handbook", "Chapter 2 Mooring", BODY]


def test_stress_on_every_paragraph_goes():
    assert blocks(para(run(BODY, b=1, i=1)) * 4) == [BODY] * 4
