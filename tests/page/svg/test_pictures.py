import base64
import io
import struct

import pytest
from PIL import Image

from deckwright.findings import Failure
from deckwright.page.svg.document import Document
from deckwright.page.svg.pictures import bitmap_from
from deckwright.scene.geometry import Box, Ellipse, Rect
from deckwright.scene.page import PageSetting
from deckwright.scene.paint import Color
from svg_reading import codes, leaves, near, only, picture, project_with, read, refusal, svg

ICON = (
    '<svg viewBox="0 0 16 16" fill="currentColor">'
    '<path d="M0 0L16 16H0z"/><circle r="2" cx="9" cy="3" opacity=".2"/></svg>'
)


@pytest.fixture
def project(tmp_path):
    (tmp_path / "outside.png").write_bytes(picture())
    files = {
        "images/a.png": picture(),
        "images/图 1.png": picture("JPEG"),
        "icons/chunk-filled/wedge.svg": ICON,
    }
    return project_with(tmp_path / "deck", files)


def image(attributes="", href="../images/a.png"):
    return f'<image href="{href}" width="100" height="100" {attributes}/>'


@pytest.mark.parametrize(
    ("kind", "options"), [("PNG", {}), ("JPEG", {}), ("JPEG", {"progressive": True}), ("GIF", {})]
)
def test_common_pictures_keep_their_bytes(kind, options):
    data = picture(kind, **options)

    assert bitmap_from(data) == (data, f"image/{kind.lower()}", 40, 20, False)


@pytest.mark.parametrize(
    ("kind", "mode"), [("WEBP", "RGB"), ("WEBP", "RGBA"), ("BMP", "RGB"), ("TIFF", "I;16"), ("JPEG", "CMYK")]
)
def test_other_pictures_are_converted(kind, mode):
    bitmap = bitmap_from(picture(kind, mode=mode))
    stored = Image.open(io.BytesIO(bitmap.data))

    assert (stored.size, stored.get_format_mimetype()) == ((40, 20), bitmap.media_type)
    assert stored.format in ("PNG", "JPEG")
    assert stored.mode in ("RGB", "RGBA")


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_turned_photo_is_stored_upright(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    bitmap = bitmap_from(picture(kind, exif=exif))
    stored = Image.open(io.BytesIO(bitmap.data))

    assert (bitmap.width, bitmap.height) == stored.size == (20, 40)
    assert 0x0112 not in stored.getexif()


@pytest.mark.parametrize(
    "data", [picture()[:-60], picture("JPEG")[:-30], picture("GIF")[:-90], b"", b"hello"], ids=range(5)
)
def test_a_cut_off_picture_is_unreadable(data):
    with pytest.raises(Failure) as raised:
        bitmap_from(data)

    assert raised.value.finding.code == "picture.unreadable"


def test_a_huge_picture_is_refused_from_its_header(project):
    data = picture()
    (project / "images/a.png").write_bytes(data[:16] + struct.pack(">II", 60_000, 60_000) + data[24:])

    assert codes(read(image(), project)) == ["svg.limit"]


@pytest.mark.parametrize(
    ("aspect", "shown", "extent"),
    [
        ("", (0, 25, 100, 50), (0, 25, 100, 50)),
        ("xMaxYMid slice", (0, 0, 100, 100), (-100, 0, 200, 100)),
        ("none", (0, 0, 100, 100), (0, 0, 100, 100)),
    ],
)
def test_pictures_are_fitted_or_cropped(project, aspect, shown, extent):
    node = only(image(f'preserveAspectRatio="{aspect}"'), project)

    assert (node.box, node.extent, node.source) == (shown, extent, "images/a.png")


def test_clips_shape_a_picture(project):
    circle = '<clipPath id="c"><circle cx="50" cy="50" r="20"/></clipPath>' + image('clip-path="url(#c)"')
    rounded = image('clip-path="inset(0 round 8px)"')

    assert only(circle, project).geometry == Ellipse(Box(30, 30, 40, 40))
    assert only(rounded, project).geometry == Rect(Box(0, 25, 100, 50), 8, 8)


def test_a_nested_viewport_crops_a_picture(project):
    inner = '<image href="../images/a.png" width="1" height="1" preserveAspectRatio="none"/>'
    node = only(
        f'<svg width="80" height="80" viewBox=".5 0 .5 1" preserveAspectRatio="none">{inner}</svg>', project
    )

    assert (node.bounds, node.transform.box(node.extent)) == (near(0, 0, 80, 80), near(-80, 0, 160, 80))


@pytest.mark.parametrize(
    "href",
    [
        "../images/%E5%9B%BE%201.png",
        "..\\images\\图 1.png",
        "data:image/png;base64," + base64.encodebytes(picture("JPEG")).decode(),
    ],
    ids=range(3),
)
def test_links_are_decoded_and_pictures_typed_by_content(project, href):
    assert only(image(href=href), project).bitmap.media_type == "image/jpeg"


@pytest.mark.parametrize(
    "href",
    [
        "../../outside.png",
        "..%2F..%2Foutside.png",
        "..\\..\\outside.png",
        "{path}",
        "{uri}",
        "https://pictures.invalid/a.png",
    ],
)
def test_a_page_reads_nothing_outside_its_project(project, href):
    outside = project.parent / "outside.png"
    page = read(image(href=href.format(path=outside, uri=outside.as_uri())), project)

    assert (page.nodes, codes(page)) == ([], ["svg.forbidden-link"])


def test_a_symbolic_link_does_not_lead_outside(project):
    try:
        (project / "images/link.png").symlink_to(project.parent / "outside.png")
    except OSError:
        pytest.skip("symbolic links are not allowed here")

    assert codes(read(image(href="../images/link.png"), project)) == ["svg.forbidden-link"]


@pytest.mark.parametrize("href", ["../images/b.png", "../images", "", "%00", "n" * 5000], ids=range(5))
def test_a_missing_picture_is_reported(project, href):
    assert codes(read(image(href=href), project)) == ["picture.missing"]


def test_an_svg_file_is_drawn_as_shapes_and_text(project):
    project_with(
        project,
        {
            "images/b.svg": svg(
                '<text y="5">Hi</text><image href="a.png" width="10" height="5"/>', 'viewBox="0 -10 20 20"'
            )
        },
    )
    text, inner = leaves(read("\n" + image(href="../images/b.svg"), project))

    assert (text.text, text.line, inner.bounds) == ("Hi", 2, near(0, 50, 50, 25))


def test_an_svg_file_inside_itself_is_refused(project):
    loop = svg(image(href="../images/b.svg"))

    assert refusal(loop, project_with(project, {"images/b.svg": loop})).code == "svg.limit"


def test_an_icon_is_placed_and_recoloured_with_its_tones(project):
    (icon,) = read(
        '<use data-icon="chunk/wedge" x="10" y="20" width="32" height="32" fill="#257"/>', project
    ).nodes

    assert (icon.icon, icon.bounds) == ("chunk/wedge", near(10, 20, 32, 32))
    assert [shape.fill for shape in icon.children] == [Color("225577"), Color("225577", 0.2)]


def test_a_transform_replaces_an_icons_placement(project):
    use = '<use data-icon="wedge" x="900" width="32" height="32" transform="translate(5 5) scale(3)"/>'

    assert read(use, project).nodes[0].bounds == near(5, 5, 48, 48)


@pytest.mark.parametrize("paint", ['fill="red"', 'fill="none" stroke="red"'])
def test_an_outline_icon_takes_the_colour_as_its_stroke(paint):
    shape = only(
        f'<use data-icon="tabler-outline/anchor" width="48" height="48" stroke-width="1.5" {paint}/>'
    )

    assert (shape.fill, shape.stroke.paint, shape.stroke.width) == (None, Color("FF0000"), 1.5)


def test_an_icon_may_keep_its_own_colours(project):
    logo = '<svg viewBox="0 0 9 9" data-icon-style="preserve-color"><circle r="4" fill="blue"/></svg>'
    project_with(project, {"icons/brand/logo.svg": logo})

    assert only('<use data-icon="brand/logo" fill="red"/>', project).fill == Color("0000FF")


def test_an_unknown_icon_gets_the_nearest_and_a_warning(project):
    document = Document(svg("\n<g/>").encode(), PageSetting(project, project))
    icon = document.icon("anchorr", Box(100, 100, 48, 48), Color("FF0000", 1, "accent"), document.root[0])

    assert Box(100, 100, 48, 48).contains(icon.bounds)
    assert icon.children[0].stroke.paint.role == "accent"
    assert [(finding.code, finding.line) for finding in document.findings] == [("icon.substituted", 2)]
