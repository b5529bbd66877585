import pytest

from svg_reading import codes, leaves, read, read_file, refusal, svg

PAGE = svg("\n<text>R 中</text>")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gbk"])
def test_encodings_and_line_ends_just_work(encoding):
    content = f'<?xml version="1.0" encoding="{encoding}"?>\n{PAGE}'.replace("\n", "\r\n").encode(encoding)
    (text,) = read_file(content).nodes

    assert (text.text, text.line) == ("R 中", 3)


@pytest.mark.parametrize("encoding", ["utf-32-le", "utf-32-be"])
def test_wide_text_needs_no_byte_order_mark_and_keeps_its_variables(encoding):
    content = svg('<text style="--ink: #123456; fill: var(--ink)">R 中</text>').encode(encoding)
    (text,) = read_file(content).nodes

    assert (text.text, text.paragraphs[0].runs[0].fill.rgb) == ("R 中", "123456")


def test_a_bare_carriage_return_ends_a_line():
    assert read_file(PAGE.replace("\n", "\r")).nodes[0].line == 2


@pytest.mark.parametrize(
    ("declared", "written"),
    [("ISO-8859-1", "latin-1"), ("latin-1", "latin-1"), ("windows-1252", "cp1252"), ("ISO-8859-1", "utf-8")],
)
def test_a_declared_encoding_counts_where_the_file_is_not_utf_8(declared, written):
    content = f'<?xml version="1.0" encoding="{declared}"?>' + svg("<text>café & co</text>")

    assert read_file(content.encode(written)).nodes[0].text == "café & co"


@pytest.mark.parametrize("declared", ["", "UTF-8", "no-such-encoding"])
def test_an_encoding_is_never_guessed(declared):
    declaration = f'<?xml version="1.0" encoding="{declared}"?>' if declared else ""
    finding = refusal((declaration + PAGE).encode().replace(b"R", b"\xe9"))

    assert finding.code == "svg.unreadable"
    assert finding.message == f"the file is not {declared.upper() or 'UTF-8'} text"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (svg("<text>R&D & <![CDATA[a&b]]> &amp; more</text>"), "R&D & a&b & more"),
        (svg("<text>a&nbsp;&mdash;&#65; <5% &zzz;</text>"), "a\u00a0—A <5% &zzz;"),
        ('<svg><a xlink:href="#slide-1"><text>bare</text></a></svg>', "bare"),
        ("\n<?xml version='1.0'?>" + svg("<!-- a -- b --><text>a<!-- c -->b</text>"), "ab"),
    ],
)
def test_common_slips_just_work(content, words):
    page = read_file(content)

    assert (page.nodes[0].text, page.findings) == (words, [])


@pytest.mark.parametrize(
    ("content", "hint"),
    [
        (PAGE[:-9], "ending with </svg>"),
        (f"```svg\n{PAGE}\n```", "no code fence"),
        (svg("<g><text>a</g>"), "close every element"),
        (svg('<g fill="a" fill="b"/>'), "each attribute once"),
        (svg("<g x=1/>"), "quote every attribute"),
        ("<html/>", "make the root <svg"),
        ("", "one complete <svg>"),
        (b"\x89PNG\r\n", "UTF-8"),
    ],
)
def test_an_unreadable_file_gets_an_exact_hint(content, hint):
    finding = refusal(content)

    assert finding.code == "svg.unreadable"
    assert hint in finding.hint


def tower(level, levels=12):
    return "".join(level.format(this=f"n{index}", below=f"n{index - 1}") for index in range(1, levels + 1))


TEN_USES = '<g id="{this}">' + '<use href="#{below}"/>' * 10 + "</g>"
TEN_FILLS = (
    '<pattern id="{this}" width="1" height="1">' + '<circle r="9" fill="url(#{below})"/>' * 10 + "</pattern>"
)
TOO_MUCH = {
    "nested entities": '<!DOCTYPE svg [<!ENTITY n0 "a">'
    + tower('<!ENTITY {this} "' + "&{below};" * 10 + '">')
    + "]>"
    + svg("<text>&n12;</text>"),
    "repeated entity": f'<!DOCTYPE svg [<!ENTITY a "{"a" * 50_000}">]>' + svg("&a;" * 50_000),
    "external entity": '<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.txt">]>' + svg("<text>&a;</text>"),
    "use cycle": svg('<g id="a"><use href="#b"/></g><g id="b"><use href="#a"/></g>'),
    "use of itself": svg('<use id="a" href="#a"/>'),
    "use bomb": svg(f'<defs><circle id="n0" r="1"/>{tower(TEN_USES)}</defs><use href="#n12"/>'),
    "use chain": svg(tower('<use id="{this}" href="#{below}"/>', 3000)),
    "pattern bomb": svg(tower(TEN_FILLS) + '<circle r="9" fill="url(#n12)"/>'),
    "marker bomb": svg(
        f'<marker id="m">{"<g/>" * 900}</marker><path d="M0 0{"h1" * 900}" marker-mid="url(#m)"/>'
    ),
    "nesting": svg("<g>" * 101 + "</g>" * 101),
    "absurd nesting": svg("<g>" * 50_000 + "</g>" * 50_000),
    "nested stylesheet": svg("<style>a{b:" + "(" * 5000 + "}</style>"),
    "endless selector": svg(f"<style>a{' g' * 20}{{fill:red}}</style>" + "<g>" * 90 + "</g>" * 90),
    "many elements": svg("<g/>" * 100_001),
    "long path": svg(f'<path d="M0 0{"h1" * 6_000_000}"/>'),
    "huge canvas": svg("", 'viewBox="0 0 1e8 1e8"'),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused(name):
    finding = refusal(TOO_MUCH[name])

    assert (finding.code, bool(finding.hint)) == ("svg.limit", True)


def test_nesting_up_to_the_limit_is_read():
    assert len(leaves(read('<g opacity=".99">' * 98 + '<circle r="1"/>' + "</g>" * 98))) == 1


@pytest.mark.parametrize(
    "markup",
    [
        '<circle r="NaN"/>',
        '<circle r="1e999"/>',
        '<circle r="1e6"/>',
        '<circle r="9000" filter="blur(90px)"/>',
        '<path d="M0 0L Infinity 3"/>',
        '<path d="M0 0L NaN 3"/>',
        '<text transform="scale(1e9)">a</text>',
    ],
)
def test_an_absurd_number_refuses_its_element_alone(markup):
    page = read(markup + '<circle r="1"/>')

    assert (codes(page), len(page.nodes)) == (["svg.limit"], 1)
