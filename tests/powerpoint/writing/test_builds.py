"""What each click of a slide show brings in."""

import re

import pytest
import yaml
from lxml import etree

import component_samples
from deckwright.powerpoint.writing.postflight import postflight
from exhibit_support import deck_of, part_of
from support import REPOSITORY
from written import schema_errors

ROUTING = "Request -> Router\nRouter -> Small: easy\nRouter -> Large: hard\nLarge -> Request: retry"
GALLERY = {
    name: samples["usual"]["en"]
    for file in sorted((REPOSITORY / "examples/gallery").glob("*.yaml"))
    for name, samples in yaml.safe_load(file.read_bytes()).items()
}


def slide_of(folder, body, frame="content"):
    page = component_samples.read(folder, body, frame)
    assert page.findings == []
    deck = deck_of(page)
    return deck, etree.fromstring(part_of(deck, "ppt/slides/slide1.xml"))


def targets(slide):
    """For each click, its shapes and the paragraph of each, if one is named."""
    shapes = {each.find(".//{*}cNvPr").get("id"): each for each in slide.find(".//{*}spTree")[2:]}
    return [
        [(shapes[each.get("spid")], each.find(".//{*}pRg")) for each in click.iterfind(".//{*}set//{*}spTgt")]
        for click in slide.findall(".//{*}seq/{*}cTn/{*}childTnLst/{*}par")
    ]


def clicks(folder, body, frame="content"):
    """The words that each click brings, with an arrow for each connector."""

    def words(shape, span):
        holder = shape if span is None else shape.findall(".//{*}p")[int(span.get("st"))]
        is_glued = shape.find("*/*/{*}stCxn") is not None
        return "→" if is_glued else " ".join(each.text for each in holder.iterfind(".//{*}t"))

    found = targets(slide_of(folder, body, frame)[1])
    return [sorted(filter(None, (words(*each) for each in click))) for click in found]


def test_arrows_and_their_labels_arrive_with_their_boxes(tmp_path):
    body = f'<d:diagram click="each">{ROUTING}</d:diagram><d:callout click="next">So route</d:callout>'
    found = [[each for each in click if each != "→"] for click in clicks(tmp_path, body)]
    assert found == [["Request"], ["Router"], ["Small", "easy"], ["Large", "hard", "retry"], ["So route"]]
    deck = slide_of(tmp_path, body)[0]
    assert (postflight(deck), schema_errors(deck, tmp_path)) == ([], [])


def test_numbers_set_the_order_and_the_rest_is_there_from_the_start(tmp_path):
    nodes = '<d:node id="Small" click="7"/><d:node id="Large" click="2"/>'
    body = f'<d:diagram>{nodes}{ROUTING.rpartition(chr(10))[0]}</d:diagram><d:text click="7">Cheap</d:text>'
    assert clicks(tmp_path, body) == [["Large", "hard", "→"], ["Cheap", "Small", "easy", "→"]]


def test_a_text_comes_point_by_point_with_what_is_indented(tmp_path):
    body = '<d:title>Plan</d:title><d:text click="each">\n- One\n  - Half\n- Two\n</d:text>'
    assert clicks(tmp_path, body) == [["Half", "One"], ["Two"]]


def test_a_containers_blocks_take_turns_and_may_have_turns_of_their_own(tmp_path):
    points = '<d:list numbered="false" click="each"><d:item id="a" title="A"/><d:item title="B"/></d:list>'
    body = f'<d:row click="each">{points}<d:table>x,y\nq,2</d:table><d:card>C</d:card></d:row>'
    assert clicks(tmp_path, body) == [["A"], ["B"], ["x y q 2"], ["C"]]


def test_plain_svg_takes_the_attribute_in_our_namespace(tmp_path):
    words = '<text x="100" y="{}" font-size="24"{}>{}</text>'
    inner = words.format(300, "", "Early") + words.format(500, ' d:click="2"', "Late")
    assert clicks(tmp_path, f'{words.format(80, "", "Title")}<g d:click="1">{inner}</g>', "") == [
        ["Early"],
        ["Late"],
    ]


@pytest.mark.parametrize(
    "body", ['<d:text click="soon">A</d:text>', '<rect width="9" height="9" d:click="-1"/>']
)
def test_another_value_is_refused_with_the_choices(tmp_path, body):
    assert ['"each"' in each.hint for each in component_samples.read(tmp_path, body).findings] == [True]


def test_a_page_with_no_click_has_no_timing(tmp_path):
    assert slide_of(tmp_path, f"<d:diagram>{ROUTING}</d:diagram>")[1].find("{*}timing") is None


@pytest.mark.parametrize("name", GALLERY)
def test_in_any_exhibit_no_click_is_empty_and_no_connector_comes_before_its_ends(tmp_path, name):
    body = re.sub(
        r"<d:(?!title|kicker|subtitle|source|row|column)[\w-]+", r'\g<0> click="each"', GALLERY[name], count=1
    )
    found = targets(slide_of(tmp_path, body)[1])
    arrives = {
        each.get("id"): index
        for index, click in enumerate(found)
        for shape, _ in click
        for each in shape.iterfind(".//{*}cNvPr")
    }
    assert found
    assert all(found)
    for index, click in enumerate(found):
        for shape, _ in click:
            ends = [
                each.get("id") for tag in ("stCxn", "endCxn") for each in shape.iterfind(f"*/*/{{*}}{tag}")
            ]
            assert len(ends) < 2 or all(arrives.get(end, -1) <= index for end in ends)
