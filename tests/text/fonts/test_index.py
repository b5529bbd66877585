import os
import subprocess
import sys

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from deckwright.text.fonts.index import index_of
from support import program


def built_font(names, weight=400):
    """Its "a" is a square, half an em wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 500), (500, 500), (500, 0)):
        pen.lineTo(corner)
    pen.closePath()
    square = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "a"])
    builder.setupCharacterMap({ord("a"): "a"})
    builder.setupGlyf({".notdef": square, "a": square})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "a": (500, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": names, "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    return builder


@pytest.fixture
def at_home(tmp_path):
    """Runs a program for a user whose own fonts are in tmp_path/.fonts."""
    if sys.platform != "linux":
        pytest.skip("installing a font for one process needs fontconfig")
    program("fc-list")
    (tmp_path / ".fonts").mkdir()
    config = tmp_path / "fonts.conf"
    config.write_text(
        f"<fontconfig><dir>{tmp_path}/.fonts</dir><cachedir>{tmp_path}/fc</cachedir></fontconfig>"
    )
    environment = os.environ | {
        "HOME": str(tmp_path),
        "FONTCONFIG_FILE": str(config),
        "DECKWRIGHT_CACHE": str(tmp_path / "cache"),
        "PYTHONPATH": os.pathsep.join(sys.path),
    }

    def output(code):
        prelude = "from scene_samples import *; from deckwright.text.fonts.measure import width;"
        command = [sys.executable, "-c", prelude + code]
        return subprocess.run(
            command, env=environment, capture_output=True, check=True, text=True
        ).stdout.strip()

    return output


def test_a_collection_is_indexed_by_every_face_and_localized_name(tmp_path):
    collection = TTCollection()
    collection.fonts = [
        built_font({"en": "Sample Hei", "zh": "样本黑"}, weight).font for weight in (400, 700)
    ]
    collection.save(tmp_path / "sample.ttc")
    (tmp_path / "broken.ttf").write_bytes(b"not a font")

    index = index_of(str(tmp_path / name) for name in ("broken.ttf", "gone.ttf", "sample.ttc"))

    assert sorted(index) == ["sample hei", "样本黑"]
    assert [(face.number, face.heaviest) for face in index["样本黑"]] == [(0, 400), (1, 700)]


def test_a_newly_installed_variable_font_is_measured_at_each_weight(tmp_path, at_home):
    code = "print([width('a', Font(('Varied',), 100, bold)) for bold in (False, True)])"
    assert at_home(code) != "[50.0, 70.0]"
    builder = built_font("Varied")
    builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
    # The sixth point of a four-cornered glyph is its advance.
    builder.setupGvar({"a": [TupleVariation({"wght": (0, 1, 1)}, [(0, 0)] * 5 + [(200, 0), (0, 0), (0, 0)])]})
    builder.save(tmp_path / ".fonts/varied.ttf")

    assert at_home(code) == "[50.0, 70.0]"


def test_layered_emoji_are_drawn_in_colour(tmp_path, at_home):
    builder = built_font("Segoe UI Emoji")
    builder.setupCharacterMap({0x1F600: "a"})
    builder.setupCOLR({"a": [("a", 0)]})
    builder.setupCPAL([[(0, 1, 0, 1)]])
    builder.save(tmp_path / ".fonts/emoji.ttf")

    assert (
        at_home(
            "from deckwright.scene.render.raster import page_png;"
            "png = page_png(page_of(text_node(run('\\U0001f600', 100))));"
            "print(Image.open(io.BytesIO(png)).convert('RGB').getpixel((82, 95)))"
        )
        == "(0, 255, 0)"
    )


def test_a_font_in_a_folder_of_offices_own_is_found(at_home, tmp_path):
    folder = tmp_path / "local/Microsoft/FontCache/4/CloudFonts/Cloud Sans"
    folder.mkdir(parents=True)
    built_font("Cloud Sans").save(folder / "123.ttf")
    program = f"""
import os
os.environ["LOCALAPPDATA"] = {str(tmp_path / "local")!r}
from deckwright.text.fonts.index import find
print(find("Cloud Sans").family)
"""
    assert at_home(program).strip() == "Cloud Sans"
