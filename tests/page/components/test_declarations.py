import subprocess
import sys
from pathlib import Path

import pytest
from lxml import etree

from component_samples import ENGLISH, source
from deckwright.deck.orders.briefs import completed
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.design.themes import theme_for, theme_names
from deckwright.page.components.block import Component
from deckwright.page.components.composer import compose
from deckwright.page.components.declaration import all_declared
from deckwright.page.components.reference import page_layouts
from deckwright.page.document import PageDocument
from deckwright.scene.canvas import FORMATS
from deckwright.scene.page import PageSetting
from gate_support import gate
from support import REPOSITORY

BLOCKS = {name: kind for name, kind in all_declared().items() if issubclass(kind, Component)}


def printed_by(program, folder):
    """In a process of its own, since what has been imported is the point."""
    done = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def reading(body):
    return (
        "from pathlib import Path\n"
        "from deckwright.page.reading import read_page\n"
        "from deckwright.scene.page import PageSetting\n"
        f"page = read_page({source(body, '')!r}, PageSetting(Path(), Path()))\n"
    )


@pytest.mark.parametrize("name", BLOCKS)
def test_each_blocks_example_passes_the_drawn_gate_in_every_theme(read, name):
    example = BLOCKS[name].declaration.example
    assert f"<d:{name}" in example
    for theme in theme_names():
        page = read(f"<d:title>Example</d:title>\n{example}", theme=theme)
        assert (theme, page.findings, judge(gate("drawn"), PageInDeck(page, page.theme))) == (theme, [], [])
        assert any(node.line and node.line > 2 for node in page.walk())


def test_each_block_is_in_the_file_of_its_name_and_each_layout_is_declared_once():
    assert [
        name for name, kind in BLOCKS.items() if not kind.__module__.endswith(f".{name.replace('-', '_')}")
    ] == []
    names = [layout.name for layout in page_layouts()]
    assert len(names) == len(set(names))


def test_one_new_file_adds_a_component_to_pages_briefs_and_the_web_page(tmp_path):
    program = (
        "from deckwright.page.components import elements\n"
        f"elements.__path__.append({str(Path(__file__).with_name('added'))!r})\n"
        + reading('<d:meter id="moved" percent="160">Depots</d:meter>')
        + "print([node.id for node in page.nodes if node.name == 'Meter'], *page.findings)\n"
        "from deckwright.deck.orders.briefs import completed\n"
        "for name in ('components', 'strategist'):\n"
        f"    print(ascii(completed(Path({str(REPOSITORY)!r}, 'stages', name + '.md').read_text('utf-8'))))\n"
        "from deckwright.content.plan.roster import Block\n"
        "from deckwright.deck.orders.entries import entries_for\n"
        "print(entries_for(Block('a', 1, 'A', {'layout': 'progress'}), ''))\n"
        "from deckwright.api.viewing import layout_names\n"
        "print(ascii(layout_names()['progress']))"
    )
    drawn, hint, reference, planner, designer, names = printed_by(program, tmp_path).splitlines()
    assert drawn == "['moved'] error[component.invalid]: percent=\"160\" is not valid on d:meter"
    assert hint.endswith("give a plain number from 0 to 100")
    assert "| `d:meter` | `percent color` | a line" in reference
    assert "| work under way | progress | 2-5 |" in planner
    assert "start from a column of `d:meter`" in designer
    assert names == ascii({"en": "progress", "zh-CN": "进度"})


@pytest.mark.parametrize(
    ("body", "unwanted"),
    [
        ('<rect width="9" height="9"/>', ["page.components", "page.exhibits"]),
        (
            '<d:title>A</d:title><d:list><d:item title="B"/></d:list>',
            ["page.exhibits", "elements.code", "elements.diagram", "pygments"],
        ),
        ("<d:table>A,B\nx,1</d:table>", ["exhibits.charts", "exhibits.maths"]),
    ],
)
def test_a_page_imports_only_what_it_uses(tmp_path, body, unwanted):
    modules = printed_by(reading(body) + "import sys; print(*sys.modules)", tmp_path)
    assert [name for name in unwanted if name in modules] == []


def test_no_mark_is_left_in_a_brief_and_a_projects_own_comments_stay():
    for brief in REPOSITORY.glob("stages/*.md"):
        assert "<!--" not in completed(brief.read_text("utf-8"))
    assert completed("Ours\n<!-- draft -->\n") == "Ours\n<!-- draft -->\n"


AWKWARD = """<d:title>A</d:title><d:crad/><d:row><d:text width="200" color="#f00" grow="x">مرحبا بالعالم</d:text>
<d:table>الاسم,العدد\nأ,1</d:table><svg width="40" height="20"><d:icon name="star" x="1" size="9"/></svg></d:row>"""


@pytest.mark.parametrize(("frame", "body"), [("content", AWKWARD), ENGLISH["cover"]])
@pytest.mark.parametrize("canvas", ["ppt169", "story"])
def test_layout_leaves_the_pages_xml_as_it_is(tmp_path, frame, body, canvas):
    size = FORMATS[canvas]
    document = PageDocument(
        source(body, frame), PageSetting(tmp_path, tmp_path, theme_for("noir", size), size)
    )
    before = etree.tostring(document.root)
    assert compose(document).nodes
    assert etree.tostring(document.root) == before


def test_a_part_or_a_heading_gives_its_own_line_and_id_to_what_is_drawn_for_it(read):
    page = read(
        '<d:title id="claim">A</d:title>\n<d:process>\n<d:item id="first" title="One"/>\n<d:item title="Two"/>'
        '</d:process>\n<d:diagram>\n<d:node id="B"/>A -> B</d:diagram>'
    )
    origins = {node.name: (node.line, node.id) for node in page.nodes}
    assert [origins[name] for name in ("Step 1", "Step 2", "A", "B")] == [
        (4, "first"),
        (5, ""),
        (6, ""),
        (7, "B"),
    ]
    assert (page.nodes[0].line, page.nodes[0].id) == (2, "claim")


def test_a_page_may_give_a_chart_alt_text_and_a_cell_a_line_break(read):
    page = read(
        '<d:row><d:chart alt="Sales doubled">Y,V\nA,1\nB,2</d:chart><d:table>A,B\nx<br/>y,1</d:table></d:row>'
    )
    chart, table = (node for node in page.nodes if getattr(node, "exhibit", None))
    assert (page.findings, chart.alt, table.exhibit.data[1][0]) == ([], "Sales doubled", "x\ny")


def test_attributes_are_read_alike_on_exhibits_and_other_blocks(read):
    def findings(body):
        return [(finding.message, finding.hint) for finding in read(body).findings]

    assert (
        findings('<d:card band="yes" title="A" align=""/><d:table total="yes" dir="">A,B\nx,1</d:table>')
        == []
    )
    assert findings('<d:shape type="pil"/><d:chart type="colum">A,B\nx,1</d:chart>') == [
        ('type="pil" is not valid on d:shape', "did you mean pill?"),
        ('type="colum" is not valid on d:chart', "did you mean column?"),
    ]


def test_a_charts_data_is_checked_in_the_same_pass_as_a_bad_size(read):
    page = read('<d:chart type="pie" height="tall">K,V,W\nA,1,3\nB,2,5</d:chart>')
    assert [finding.message for finding in page.findings] == [
        'height="tall" is not valid on d:chart',
        "d:chart: a pie chart cannot show 2 series of 2 rows",
    ]
