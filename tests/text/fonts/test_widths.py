import os
import subprocess
import sys

import pytest

from deckwright.text.fonts.faces import has_true_widths, latin_face
from deckwright.text.fonts.families import is_widely_installed, typefaces
from deckwright.text.fonts.font import Font
from deckwright.text.fonts.glyphs import stretches
from deckwright.text.fonts.measure import overestimate, uncertainty, width
from deckwright.text.fonts.repertoire import EAST_ASIAN_FACES, LATIN_FACES, TRAVEL_WELL


def without_installed_fonts(program):
    imports = "from deckwright.text.fonts.font import Font\nfrom deckwright.text.fonts.measure import *\n"
    environment = {**os.environ, "DECKWRIGHT_FONTS": "bundled", "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", imports + program]
    return subprocess.run(command, env=environment, capture_output=True, check=True, text=True).stdout


def test_absent_fonts_have_the_widths_of_adobes_metrics():
    # "$48.2M" in thousandths of an em, by the AFM files of the PostScript fonts that these were drawn to.
    expected = {
        "Bookman Old Style": 4 * 660 + 340 + 940,
        "Palatino Linotype": 4 * 500 + 250 + 1000,
        "Arial Narrow": 4 * 456 + 228 + 683,
        "Century Gothic": 4 * 560 + 280 + 900,
        "Century Schoolbook": 4 * 574 + 278 + 981,
    }
    program = f"for name in {list(expected)}: print(width('$48.2M', Font((name,), 1000, bold=True)))"
    measured = list(map(float, without_installed_fonts(program).split()))
    assert measured == pytest.approx(list(expected.values()), rel=0.002)


def test_every_face_on_offer_is_measured_truly_with_no_font_installed():
    program = f"print([name for name in {list(LATIN_FACES)} if not has_true_widths(name)])"
    assert without_installed_fonts(program).strip() == "['Consolas']"
    assert overestimate(Font(("Consolas",), 10)) or has_true_widths("Consolas")


def test_every_face_on_offer_is_the_one_that_a_deck_names():
    for name in LATIN_FACES:
        assert typefaces((name,)).latin == name and is_widely_installed(name)
        assert uncertainty(Font((name,), 20)) == 0
    for name in EAST_ASIAN_FACES:
        assert typefaces(("Georgia", name)).east_asian == name and is_widely_installed(name)
    assert set(TRAVEL_WELL) <= {*LATIN_FACES, *EAST_ASIAN_FACES}


@pytest.mark.parametrize("family", ["Verdana", "Georgia", "Arial Narrow"])
def test_a_stand_in_is_drawn_as_wide_as_the_absent_font(family):
    font, text = Font((family,), 20, spacing=1), "Révenue → Выручка 25%"
    assert sum(part.width for part in stretches(text, font)) == pytest.approx(width(text, font))


def test_the_letters_of_a_stand_in_are_stretched_with_their_advances():
    def ink_width(family):
        face = latin_face((family,))
        return (
            face.shaper.get_glyph_extents(face.shaper.get_nominal_glyph(ord("n"))).width / face.units_per_em
        )

    assert ink_width("Georgia") > 1.04 * ink_width("Times New Roman")


def test_characters_beyond_a_table_still_take_room():
    verdana = Font(("Verdana",), 20)
    assert width("aЖa", verdana) > width("aa", verdana) + 15
