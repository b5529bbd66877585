"""Maths inside a sentence."""

import io
import re
import zipfile

import pypdfium2
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import component_samples
from deckwright import api
from deckwright.deck.views.pointing import corrected, elements_of
from deckwright.page.reading import read_page
from deckwright.powerpoint.writing.postflight import postflight
from deckwright.scene.markup import inline_runs
from deckwright.scene.page import PageSetting
from deckwright.scene.text import Paragraph, Run
from deckwright.text.fonts.font import Font
from deckwright.text.formulas import formulas_in
from exhibit_support import deck_of, select
from projects import codes, create, deck_path, edit, page
from support import libreoffice_pdf
from written import schema_errors

BASE = Run("", Font(("Arial",), 24), None)
SLIDE = "ppt/slides/slide1.xml"
BODY = r"""<d:title>Error falls as $1/\sqrt{n}$</d:title>
<d:list><d:item title="Chain">It holds with [$p^n$](accent) at $5 and $6</d:item></d:list>
<d:table>| Sort | Time |
|---|---|
| Bubble | $O(n^2) &lt; x$ |</d:table>"""


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $6",
        "from $5-$6, or $5/$6",
        "US$5 or HK$40, and 5$ or 6$",
        "Revenue ($M) and cost ($M)",
        "$5, or in Quebec 5$",
        "$HOME/$USER and $PATH:$HOME",
        "价格$5，成本$ 6，或$5到6$",
        "| $5|$ |",
        "$, $$ and $$$",
        "**$5**/**$**",
        r"\$x\$ and `$y$`",
        r"\(see above\)",
        pytest.param("`" * 20_000 + "$", id="a long run of backticks"),
        "[a](https://example.com/?$top=1&x=$)",
    ],
)
def test_money_and_the_like_stay_text(text):
    assert formulas_in(text) == []


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("$5 for $x$ and the $n$th", "$5 for x and the nth"),
        (r"$a_i * b_i$ and $c_j * d$", "ai*bi and cj*d"),
        (r"\(1-p\), $$2x$$, 概率$p$为", "1 − p, 2x, 概率p为"),
        (r"$\frac{a+b}{2}$, $\frac{1}{2}x$", "(a + b)/2, (1/2)x"),
        (r"$\sum_{i=1}^n \sqrt{x+1}$", "∑i=1n √(x + 1)"),
    ],
)
def test_a_formula_reads_on_one_line(text, shown):
    assert "".join(run.text for run in inline_runs(text, BASE, None)).replace("\xa0", " ") == shown


@seed(18)
@settings(max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*"$$$ x2^_*`[]()\\{}\n价", "**", r"\frac", "](", r"\(", r"\)", "\ufdd1"])).map(
        "".join
    )
)
def test_any_text_gives_runs_whose_formulas_were_typed(text):
    runs = inline_runs(text, BASE, None)
    assert {run.latex for run in runs} <= {"", *formulas_in(text.replace("\ufdd1", ""))}
    assert "$" not in text or "\ufdd1" not in Paragraph(runs).text


def test_titles_lists_and_cells_hold_native_equations_in_their_sentences_look(tmp_path):
    deck = deck_of(component_samples.read(tmp_path, BODY))
    natives = select(deck, SLIDE, "//mc:Choice/*")
    assert [each.tag.rpartition("}")[2] for each in natives] == ["sp", "sp", "graphicFrame"]
    assert [len(each.findall(".//{*}p/{*}m/{*}oMath")) for each in natives] == [1, 1, 1]
    assert select(deck, SLIDE, "//mc:Fallback//m:oMath") == []
    sentence = select(deck, SLIDE, "//mc:Choice//a:r[starts-with(a:t, 'It holds')]/a:rPr/@sz")
    assert set(natives[1].xpath(".//*[local-name()='oMath']//@sz")) == set(sentence)
    assert set(natives[1].xpath(".//*[local-name()='oMath']//*[local-name()='schemeClr']/@val")) == {
        "accent3"
    }
    assert postflight(deck) == []
    # The validator applies Word's schema to Office Math, where PowerPoint writes its own run properties.
    known = r"/oMath\[1\]/.*(Unexpected element 'rPr' found|Element 'rPr' is not a valid choice)"
    assert [error for error in schema_errors(deck, tmp_path) if not re.search(known, error)] == []


def test_libreoffice_shows_the_formulas_as_text(tmp_path):
    deck = tmp_path / "maths.pptx"
    deck.write_bytes(deck_of(component_samples.read(tmp_path, BODY)))
    text = "".join(pypdfium2.PdfDocument(libreoffice_pdf(deck))[0].get_textpage().get_text_range().split())
    assert [each for each in ("1/√n", "withpnat$5and$6", "O(n2)<x") if each not in text] == []


def test_latex_that_cannot_be_read_is_a_warning_and_plain_words(tmp_path):
    read = component_samples.read(tmp_path, r"<d:title>Sums</d:title><d:text>Take $\nosuch{x}$.</d:text>")
    assert [finding.code for finding in read.findings] == ["component.adjusted"]
    assert "Take nosuch x." in [text.text for text in read.texts()]


def test_a_sentence_is_corrected_with_its_formula_kept(tmp_path):
    source = component_samples.source(r"<d:text>It holds with $\alpha^n$ today</d:text>")
    setting = PageSetting(tmp_path, tmp_path)
    index = [each.text for each in elements_of(read_page(source, setting))].index(
        r"It holds with $\alpha^n$ today"
    )
    assert r">It fails with $\alpha^m$ today<" in corrected(
        source.decode(), setting, index, r"It fails with $\alpha^m$ today"
    )


def test_a_projects_algebra_passes_the_gates_and_its_figures_are_still_checked(tmp_path):
    text = "# Chains\n\n## The rate $\\alpha$\n\n- A chain of $n$ steps fails with $1 - p^n$\n- Gates cost $5 and $6\n"
    project, report = create(tmp_path, text, yes=True)
    assert (report.state, report.findings) == ("finished", [])
    assert (
        zipfile.ZipFile(io.BytesIO(deck_path(project).read_bytes()))
        .read("ppt/slides/slide2.xml")
        .count(b"<a14:m>")
        == 3
    )

    drawn = page(project, "the_rate_alpha")
    edit(drawn, "$1 - p^n$", "$1 - p^{n+37}$")
    assert codes(api.check(project)) == set()
    edit(drawn, "$1 - p^{n+37}$", r"$37\%$")
    assert codes(api.check(project)) == {"fact.unsupported"}
