import io
import re

import pypdfium2
import pytest
from openxml_audit import validate_pptx
from PIL import Image, ImageChops, ImageFilter, ImageStat

from deckwright.powerpoint.writing.postflight import postflight
from deckwright.scene.render.raster import page_png
from exhibit_support import CHARTS, FORMULAS, TABLES, deck_of, page_of
from gate_support import page_of as read
from support import REPOSITORY, libreoffice_pdf

SAMPLES = {
    **CHARTS,
    **TABLES,
    **{name: f"<d:formula>{latex}</d:formula>" for name, latex in FORMULAS.items()},
}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    pages = [page_of(markup) for markup in SAMPLES.values()]
    path = tmp_path_factory.mktemp("exhibits") / "deck.pptx"
    path.write_bytes(deck_of(*pages))
    return pages, path


def test_every_exhibit_is_valid(exported):
    pages, path = exported
    assert postflight(path.read_bytes(), len(pages)) == []
    assert [str(error) for error in validate_pptx(path).errors] == []


def unmatched_share(first, second):
    """The share of either picture's ink that has none of the other's within a few pixels."""
    inks = [
        image.convert("L").crop((0, 0, 660, 380)).point(lambda grey: 255 * (grey < 200))
        for image in (first, second)
    ]
    near = [ink.filter(ImageFilter.BoxBlur(4)).point(lambda grey: 255 * (grey > 0)) for ink in inks]
    return max(
        ImageStat.Stat(ImageChops.subtract(ink, other)).sum[0] / max(ImageStat.Stat(ink).sum[0], 1)
        for ink, other in zip(inks, reversed(near), strict=True)
    )


def test_libreoffice_draws_what_the_preview_shows(exported):
    pages, path = exported
    slides = pypdfium2.PdfDocument(libreoffice_pdf(path))
    shares = {
        name: unmatched_share(
            Image.open(io.BytesIO(page_png(page, 1280))), slide.render(scale=4 / 3).to_pil()
        )
        for name, page, slide in zip(SAMPLES, pages, slides, strict=True)
        # LibreOffice neither turns a table round nor skips the names that it is told to.
        if name not in ("arabic", "many lines")
    }
    assert {name: share for name, share in shares.items() if share > 0.08} == {}


@pytest.mark.parametrize(
    "example",
    [
        example
        for name in ("charts-and-tables", "tables-and-drawn-charts")
        for example in re.findall(
            r"```xml\n(.*?)```", (REPOSITORY / f"docs/{name}.md").read_text("utf-8"), re.DOTALL
        )
    ],
)
def test_the_manuals_examples_work(example):
    page = read(example)
    assert page.findings == []
    assert any(getattr(node, "exhibit", None) for node in page.walk())
