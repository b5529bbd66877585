"""A web page gives its article, with an outline, and nothing of its site."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from source_samples import text_of

TEXTS = [
    f"The {name} basin was dredged in spring, and the larger ferries can now berth there at any state of the tide."
    for name in ("north", "south", "east", "west")
]
A, B, C, D = (f"<p>{text}</p>" for text in TEXTS)
MENU = "".join(f'<li><a href="/{name}">{name}</a></li>' for name in ("Home", "Boats", "Fares", "Jobs"))


def blocks(body, head=""):
    return text_of("a.html", f"<html><head>{head}</head><body>{body}</body></html>").strip().split("\n\n")


@pytest.mark.parametrize(
    "clutter",
    [
        f'<div role="navigation"><ul>{MENU}</ul></div>',
        '<div class="cookie-banner"><p>We use cookies.</p></div>',
        '<div class="shareBar">Pass it on</div>',
        f'<div id="comments">{"<p>First! " + "What a long comment this is. " * 60}</p></div>',
        '<div role="note" class="hatnote">For the river, see elsewhere.</div>',
        f"<h2>See also</h2><ul>{MENU}</ul>",
        "<h2>Sources</h2><h3>Books</h3><ul><li><cite>Tides, 1998</cite></li></ul>",
        '<div><h3><a href="/next">Fares rise</a></h3><p>A season ticket will cost more.</p></div>',
    ],
)
def test_the_article_is_all_that_is_left(clutter):
    page = f"<div><ul>{MENU}</ul></div><div><h1>Basins</h1>{A}{B}{C}{clutter}</div><p>© Port Board</p>"
    assert blocks(page, "<title>Basins | Port News</title>") == ["# Basins", *TEXTS[:3]]


def test_citations_go_with_their_list_but_a_cell_s_note_stays():
    cited = f'<p>{TEXTS[0]}<sup><a href="#r1">[1]</a></sup></p>'
    table = '<table><tr><th>Quay<th>Calls<tr><td>North<td>15<sup><a href="#n">2</a></sup><tr><td>South<td>9</table>'
    notes = '<p id="n">Provisional.</p><h2>Belege</h2><ol><li id="r1"><a href="#top">↑</a> Smith, Tides.</li></ol>'
    read = blocks(f"<h1>Basins</h1>{cited}{B}{table}{notes}")
    assert (
        read[:3] == ["# Basins", *TEXTS[:2]] and "| North | 15² |" in read[3] and read[4:] == ["Provisional."]
    )


def test_a_name_does_not_cost_the_article_its_own_parts():
    paragraphs = "".join(f'<p class="subscribe">{text}</p>' for text in TEXTS[:3])
    heading = '<h2 class="menu anchorWithNavbar">Related work</h2>'
    section = f'<section id="related-work">{heading}{C}<ul>{MENU}</ul>{D}</section>'
    read = blocks(
        f'<form><div class="post has-sidebar social"><h1>Basins</h1>{paragraphs}{section}</div></form>'
    )
    assert read == [
        "# Basins",
        *TEXTS[:3],
        "## Related work",
        TEXTS[2],
        "- Home\n- Boats\n- Fares\n- Jobs",
        TEXTS[3],
    ]


def test_a_picture_or_a_formula_does_not_cut_its_sentence():
    page = r'<p>The area <span class="math">\(r^2\)</span> of <img src="a.png"> the basin grew.</p>'
    assert blocks(page) == ["The area $r^2$ of the basin grew.", "![](a.png)"]


def filing():
    def line(text, style="font-weight:bold"):
        return f'<p style="{style}">{text}</p>'

    def bullet(text):
        return f"<table><tr><td>&nbsp;</td><td><p>•</p></td><td><p>{text}</p></td></tr></table>"

    pages = [
        "<ix:header>iso4217:EUR</ix:header>" + line("Port Board", "font-size:24pt"),
        line("Item 1. Business") + line("FLEET") + A + bullet("Ferries") + bullet("Tugs"),
        line("Item 2. Risks") + line(TEXTS[1][:81], ""),
        line(TEXTS[1][81:], "") + C,
    ]
    foot = '<p>Annual report 2024</p><p>{}</p><hr style="page-break-after:always">'
    return "".join(page + foot.format(number) for number, page in enumerate(pages, 1))


def test_a_filing_gets_its_outline_from_its_styling_and_loses_its_pages():
    assert blocks(filing(), "<title>pb-2024.htm</title>") == [
        "# Port Board",
        "## Item 1. Business",
        "### FLEET",
        TEXTS[0],
        "- Ferries\n- Tugs",
        "## Item 2. Risks",
        *TEXTS[1:3],
        "<!-- withheld: hidden text -->",
    ]


def test_mail_is_parted_at_its_line_breaks():
    page = (
        f"<font>{TEXTS[0]}<br><br><b>Next steps</b><br>{TEXTS[1]}<br>- Survey<br>- Tender<br><br>— Ann</font>"
    )
    assert blocks(page) == [TEXTS[0], "# Next steps", TEXTS[1], "- Survey\n- Tender", "— Ann"]


@pytest.mark.parametrize(
    ("stated", "saved", "text"),
    [
        ("iso-8859-2", "iso-8859-2", "Ł12."),
        ("latin1", "cp1252", "€12."),
        ("gb2312", "gb18030", "镕𠀀。"),
        ("gbk", "utf-8", "港口。"),
        ("gbk", "utf-16", "港口。"),
    ],
)
def test_a_page_is_read_in_the_charset_that_it_states_unless_it_was_saved_in_unicode(stated, saved, text):
    assert text_of("a.html", f'<meta charset="{stated}"><p>{text}</p>'.encode(saved)) == f"{text}\n"


TAGS = ["div", "p", "b", "h2", "ul", "li", "table", "tr", "td", "blockquote", "center", "sup", "section"]
ODDS = ["<br>", "<hr>", "<img src=a>", "• ", "1. ", "Word ", "12", '<p style="page-break-before:always">']


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*ODDS, *(f"<{end}{tag}>" for tag in TAGS for end in ("", "/"))]), max_size=30)
)
def test_a_paragraph_survives_any_markup_before_it(soup):
    assert "basin was dredged in spring" in text_of("a.html", f"<body>{''.join(soup)}{A}")


def test_a_box_of_facts_follows_the_opening_text_and_a_callout_starts_no_section():
    facts = '<table class="infobox"><tr><th>Depth</th><td>9 m</td></tr><tr><th>Area</th><td>4 ha</td></tr></table>'
    read = blocks(f'<h1>Basins</h1>{facts}{A}<h2>Works</h2><div class="note"><h3>Note</h3>{B}</div>{C}')
    assert (
        read[1] == TEXTS[0] and "| Depth | 9 m |" in read[2] and read[3:] == ["## Works", "Note", *TEXTS[1:3]]
    )


def test_a_list_keeps_its_letters_and_its_first_number():
    lists = '<ol type="a" start="2"><li>Tugs<li>Ferries</ol><ol><li value="5">Moor<li>Sail</ol>'
    assert blocks(lists) == ["- b. Tugs\n- c. Ferries", "5. Moor\n6. Sail"]


def test_a_page_goes_on_after_a_stray_end_of_its_body():
    assert blocks(f"<body>{A}</body><div>{B}</div></html>{C}") == list(TEXTS[:3])


def test_a_footnote_that_explains_stays_under_its_paragraph():
    marks = '<sup><a href="#a">[a]</a></sup><sup><a href="#b">[1]</a></sup>'
    explains = "The basin was then still open to the tide at both ends."
    notes = f'<ol class="references"><li id="a">{explains}<li id="b">Harbour Board of the North 1998, p. xix.</ol>'
    assert blocks(f"<p>{TEXTS[0]}{marks}</p>{B}{notes}") == [f"{TEXTS[0]}¹", f"¹ {explains}", TEXTS[1]]


def test_a_picture_s_caption_does_not_head_a_box_of_facts():
    rows = '<tr><td><img src="a.png"><tr><td>The old lock<tr><th>Depth<td>9 m<tr><th>Area<td>4 ha'
    read = blocks(f'<h1>Basins</h1>{A}<table class="infobox">{rows}</table>')
    assert [each for each in read if "lock" in each] == ["![The old lock](a.png)"]


def test_a_plain_line_is_the_headline_and_the_site_s_own_lines_go():
    bar = (
        "<p>Also written in: "
        + " | ".join(f'<a href="/{each}">{each}</a>' for each in ("de", "fr", "ja"))
        + "</p>"
    )
    article = f"<main><div>The basin is dredged</div>{bar}{A}{B}{C}<p>Editor: Ann Lund</p></main>"
    read = text_of("a.html", f"<title>The basin is dredged Port News</title><body>{article}")
    assert read.strip().split("\n\n") == ["# The basin is dredged", *TEXTS[:3]]
