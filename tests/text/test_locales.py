import pytest

from deckwright.content.sources.remarks import numbers_written
from deckwright.text.numbers.cells import number_in, parse_number
from deckwright.text.numbers.conventions import COMMA, POINT
from deckwright.text.numbers.locales import convention_of

BARE = "| A | B |\n|---|---|\n| x | 1.250 |\n| y | 980 |\n"
GERMAN = "Die Werft hat in diesem Jahr deutlich mehr Schiffe gebaut als im Jahr zuvor.\n\n"
ENGLISH = "The yard has built many more ships this year than it did in the year before.\n\n"
SPANISH = "El astillero ha construido este año muchos más barcos que el año anterior.\n\n"


@pytest.mark.parametrize(
    ("text", "language", "convention"),
    [
        (BARE, "", None),
        (BARE, "de-DE", COMMA),
        (BARE, "fr", COMMA),
        (BARE, "de-CH", POINT),
        (BARE, "xx-nonsense", None),
        (GERMAN + BARE, "", COMMA),
        (GERMAN + BARE, "en-GB", COMMA),
        (GERMAN + BARE, "de-CH", POINT),
        (ENGLISH + BARE, "de", POINT),
        (SPANISH + BARE, "", None),
        (SPANISH + BARE, "es-MX", POINT),
        (SPANISH + BARE, "es-ES", COMMA),
        (f"{GERMAN}CHF 1'250.50\n\n{BARE}", "de", POINT),
        (f"{ENGLISH}12,5 %\n\n{BARE}", "en", COMMA),
        (f"1\u202f250,50\n\n{BARE}", "", COMMA),
        (f"12,34,567\n\n{BARE}", "de", POINT),
        (f"١٢٫٥\n\n{BARE}", "de", POINT),
        (f"{BARE}| z | 3.5 |\n", "de", POINT),
        (f"$3.5 and 4,5 €\n\n{BARE}", "de", None),
        (f"{GERMAN}## 3.1 Stand 24.12.2025, Version 2.4, Host 192.168.100.200\n\n{BARE}", "", COMMA),
        (f"{GERMAN}| Teil | Version | Stück |\n|---|---|---|\n| 1.1 | 2.4 | 1.250 |\n", "", COMMA),
        (f"{ENGLISH}See notes 1,2.\n\n| A | Notes | B |\n|---|---|---|\n| x | 1,2 | 1,250 |\n", "", POINT),
        ("| Port | Ships |\n|---|---|\n| Hull | 1,250 |\n", "", POINT),
        (f"{numbers_written(POINT)}\n\n{GERMAN}{BARE}", "de", POINT),
        (f"{numbers_written(COMMA)}\n\n{ENGLISH}{BARE}", "", COMMA),
    ],
)
def test_how_a_document_writes_its_figures(text, language, convention):
    assert convention_of(text, language) == convention


@pytest.mark.parametrize(
    ("cell", "convention", "value"),
    [
        ("1’250.50", POINT, 1250.5),
        ("1 250,50 €", COMMA, 1250.5),
        ("12,34,567", POINT, 1234567),
        ("١٬٢٥٠٫٥", POINT, 1250.5),
        ("△1,250", POINT, -1250),
        ("△ 3.5", POINT, -3.5),
    ],
)
def test_a_cell_in_its_countrys_form(cell, convention, value):
    assert parse_number(cell, convention).value == value


def test_a_black_triangle_is_no_number_by_itself_since_it_may_mark_a_rise():
    assert number_in("▲120") is None
