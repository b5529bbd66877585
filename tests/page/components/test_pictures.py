"""Pictures on a page: tiles, masks, crops, mats, marks and scrims."""

import itertools

import pytest
from PIL import Image, ImageDraw

from component_samples import project, read
from deckwright.scene.geometry import Box, Ellipse, Preset
from deckwright.scene.nodes import Picture, Shape
from deckwright.scene.paint import LinearGradient

TITLE = "<d:title>Light changes a room</d:title>"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = project(tmp_path_factory.mktemp("pictures"))
    ramp = Image.linear_gradient("L").resize((1500, 1000))
    ramp.point(lambda level: 200 + level // 5).save(root / "images/pale.jpg")
    ramp.point(lambda level: level // 8).save(root / "images/night.jpg")
    subject = ramp.point(lambda level: 90 + level // 8).convert("RGB")
    ImageDraw.Draw(subject).ellipse((1200, 400, 1400, 600), "red")
    subject.save(root / "images/subject.jpg")
    diagram = Image.new("RGB", (2400, 1000), "white")
    ImageDraw.Draw(diagram).rectangle((200, 300, 2200, 700), outline="black", width=12)
    diagram.save(root / "images/diagram.png")
    return root


def picture(name="site.jpg", attributes="", body=""):
    return f'<d:picture href="../images/{name}" {attributes}>{body}</d:picture>'


def pictures(page):
    return [node for node in page.walk() if isinstance(node, Picture)]


def named(page, name):
    return [node for node in page.walk() if isinstance(node, Shape) and node.name == name]


def shows(node, left, top, right, bottom):
    """Whether these shares of the file are in view."""
    x, y, width, height = node.extent
    part = Box(x + left * width, y + top * height, (right - left) * width, (bottom - top) * height)
    return node.box.contains(part, 1)


@pytest.mark.parametrize("canvas", ["ppt169", "story"])
@pytest.mark.parametrize("count", range(1, 7))
def test_tiles_fill_their_slot_without_overlaps_or_slivers(root, count, canvas):
    whole = pictures(read(root, TITLE + picture(), "collage", canvas=canvas))[0].box
    boxes = [each.box for each in pictures(read(root, TITLE + picture() * count, "collage", canvas=canvas))]
    assert len(boxes) == count
    assert not any(one.inset(1, 1).overlap(other) for one, other in itertools.combinations(boxes, 2))
    assert sum(box.area for box in boxes) > 0.9 * whole.area
    assert all(0.45 < box.width / box.height < 2.6 for box in boxes)


@pytest.mark.parametrize(("frame", "wrapping"), [("gallery", "{}"), ("content", "<d:row>{}</d:row>")])
def test_a_row_matches_whatever_its_captions(root, frame, wrapping):
    row = picture(body="Short") + picture("pale.jpg", 'title="Head"', "Many words " * 9) + picture(body="Two")
    boxes = [each.box for each in pictures(read(root, TITLE + wrapping.format(row), frame))]
    assert len({(round(box.y), round(box.width), round(box.height)) for box in boxes}) == 1


def test_masks_are_shapes_that_powerpoint_has(root):
    row = picture(attributes='shape="circle"') + picture(attributes='shape="arch"')
    circle, arch = (each.geometry for each in pictures(read(root, TITLE + row, "gallery")))
    assert (type(circle), circle.box.width, type(arch)) == (Ellipse, circle.box.height, Preset)


def test_a_crop_finds_the_subject_unless_it_is_told_where_to_look(root):
    (found,) = pictures(read(root, TITLE + picture("subject.jpg"), "half"))
    (told,) = pictures(read(root, TITLE + picture("subject.jpg", 'focus="10% 50%"'), "half"))
    assert shows(found, 0.8, 0.4, 0.93, 0.6) and shows(told, 0, 0.4, 0.2, 0.6)


@pytest.mark.parametrize("frame", ["cover", "full", "half", "pair", "collage", "content"])
def test_a_figure_is_whole_on_its_own_ground_with_no_words_on_it(root, frame):
    page = read(root, TITLE + picture("diagram.png"), frame, theme="midnight")
    (figure,), (mat,) = pictures(page), named(page, "Mat")
    assert shows(figure, 200 / 2400, 0.3, 2200 / 2400, 0.7)
    assert mat.fill.rgb == "FFFFFF" and mat.box.contains(figure.box)
    assert not any(text.bounds.overlap(mat.box) for text in page.texts())


def test_what_a_crop_leaves_out_is_not_kept_and_marks_follow_it(root):
    marks = '<d:mark at="25% 50%">Gate</d:mark><d:mark at="90% 50%">Gone</d:mark>'
    page = read(root, TITLE + picture("site.jpg", 'crop="0 0 50 100"', marks))
    (kept,) = pictures(page)
    (dot,) = (each for each in page.walk() if isinstance(each, Shape) and isinstance(each.geometry, Ellipse))
    assert (kept.bitmap.width, dot.box.center) == (1050, pytest.approx(kept.box.center))
    assert [each.code for each in page.findings] == ["component.adjusted"]


def test_a_scrim_is_only_as_dense_and_as_large_as_the_words_need(root):
    (scrim,) = named(read(root, TITLE + picture("pale.jpg"), "full"), "Scrim")
    assert isinstance(scrim.fill, LinearGradient)
    assert (0.4 < scrim.fill.stops[1].color.alpha < 0.75, scrim.fill.stops[-1].color.alpha) == (True, 0)
    assert named(read(root, TITLE + picture("night.jpg"), "full"), "Scrim") == []


@pytest.mark.parametrize("attribute", ['focus="nose"', 'crop="60 0 60 100"', 'crop="0 0 0 0"', 'crop="1 2"'])
def test_a_place_that_is_not_in_the_picture_is_refused_with_an_example(root, attribute):
    (finding,) = read(root, TITLE + picture(attributes=attribute)).findings
    assert (finding.code, "such as" in finding.hint) == ("component.invalid", True)
