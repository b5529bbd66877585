"""A spelling means the same in a cell, in prose, as a key figure and in a delimited table."""

import random
from decimal import Decimal

import pytest

from deckwright.deck.drivers.builtin.points import Point, figure_of, is_date, stressed
from deckwright.findings import BadValue
from deckwright.text.markdown.reading import parse
from deckwright.text.markdown.tables import Merge, table_of
from deckwright.text.numbers.cells import number_in, parse_number
from deckwright.text.numbers.conventions import COMMA, POINT, readings
from deckwright.text.numbers.dates import month_of
from deckwright.text.numbers.locales import convention_of
from deckwright.text.numbers.marks import currency_at, stated_scales
from deckwright.text.numbers.prose import numbers_in
from deckwright.text.numbers.spelling import CURRENCIES, plain
from source_samples import text_of
from sourced import plan_codes


def key_figure(text):
    found = figure_of(Point("", f"Sales came to {text} in all"))
    return found and found[0]


def settled(*cells):
    """A column of a file with semicolons, as its source text has it."""
    text = text_of("a.csv", "Name;Sales\n" + "".join(f"n{at};{cell}\n" for at, cell in enumerate(cells)))
    return [row[1] for row in parse(text).parts[-1].rows[1:]]


# Where a reader used to differ from the others, the comment says which were right.
@pytest.mark.parametrize(
    ("text", "convention", "size"),
    [
        ("$1,234.56", POINT, 1234.56),
        ("12.5%", POINT, 12.5),
        ("$4.2M", POINT, 4.2e6),
        ("3.5亿", POINT, 3.5e8),
        ("12,5 %", COMMA, 12.5),
        # Prose and tables. A cell could not be told its convention.
        ("€1.234,56", COMMA, 1234.56),
        # Prose. It was no number in a cell, and no key figure.
        ("₹5 crore", POINT, 5e7),
        ("$2 trillion", POINT, 2e12),
        ("¥3千万", POINT, 3e7),
        # Prose and tables. A cell called it ambiguous, though it has one reading.
        ("₹12,34,567", POINT, 1234567),
        # Cells and prose. It was no key figure, and a table kept its comma beside cells that lost theirs.
        ("£1,5m", COMMA, 1.5e6),
        # Prose. The key figure was "9.65 million", without its currency.
        ("RMB 9.65 million", POINT, 9.65e6),
        # Cells. Prose left out the "US", and it was no key figure.
        ("US$5M", POINT, 5e6),
        ("CHF 1'234.50", POINT, 1234.5),
        # None: only the check of currencies knew this code.
        ("KRW 500", POINT, 500),
        # Tables. Prose read 0 and 1234.
        ("0,1234%", COMMA, 0.1234),
    ],
)
def test_every_reader_agrees(text, convention, size):
    (in_prose,) = numbers_in(f"Sales came to {text} in all")
    in_cell = parse_number(text, convention)
    in_table = parse_number(settled(text, "7")[0])

    assert in_prose.text == key_figure(text) == text
    for number in (in_prose, in_cell, in_table):
        assert number.size == pytest.approx(size)
        assert (number.scale, number.unit, number.step) == (in_prose.scale, in_prose.unit, in_prose.step)


@pytest.mark.parametrize("text", ["1.234,56", "1,5", "1.234.567", "1 234,5", "1,5 €"])
def test_a_lone_cell_in_another_convention_is_ambiguous(text):
    with pytest.raises(BadValue) as refusal:
        parse_number(text)
    assert refusal.value.reason.key == "number.ambiguous"


@pytest.mark.parametrize("text", ["1,2,3", "181,69,69", "1,234 567"])
def test_digits_that_no_convention_allows_are_no_number_to_anyone(text):
    with pytest.raises(BadValue) as refusal:
        parse_number(text)
    assert refusal.value.reason.key == "number.none"
    assert len(numbers_in(text)) > 1
    assert key_figure(f"${text}") is None
    assert settled(text, "2,5") == [text, "2.5"]


def test_ambiguous_digits_follow_the_convention_that_is_given_or_shown():
    assert readings("1.250") == {POINT: "1.250", COMMA: "1250"}
    assert [parse_number("1.250", each).value for each in (POINT, COMMA)] == [1.25, 1250]
    assert [numbers_in("1.250", each)[0].size for each in (POINT, COMMA)] == [1.25, 1250]
    assert [numbers_in(text)[0].other_size for text in ("1.250", "1,250", "1.25")] == [1250, 1.25, None]
    assert settled("1.250", "3,5") == ["1.250", "3,5"]
    assert settled("1.250", "3.5") == ["1.250", "3.5"]


def test_a_comma_in_prose_may_part_a_list():
    assert [number.size for number in numbers_in("In 2023,2024 and rooms 1,2,3")] == [2023, 2024, 1, 2, 3]


def test_an_unknown_unit_shows_a_table_s_convention_but_is_not_plotted():
    assert convention_of(text_of("a.csv", "a;b\nx;1,5 Stk\ny;1.250\n")) == COMMA
    assert number_in("1.5 Stk") is None


@pytest.mark.parametrize("text", ["4K", "325m", "320 Mio", "3pp", "GPT-4x", "2024"])
def test_what_may_be_a_name_or_lacks_its_unit_is_no_key_figure(text):
    assert key_figure(text) is None


def test_the_whole_amount_is_stressed():
    assert stressed("From US$5m to US$7m") == "From [**US$5m to US$7m**](accent)"


@pytest.mark.parametrize("name", CURRENCIES)
def test_every_currency_is_known_to_every_reader(name):
    currency = CURRENCIES[name]
    for mark in filter(None, [currency.sign, *currency.codes.split("|")]):
        text = f"{mark}12"
        assert currency_at(numbers_in(text)[0], text)[0] == name
        assert parse_number(text).prefix == mark
        assert key_figure(text) == text
        assert stated_scales(f"Sales, {mark} m") == {1e6}


def test_the_facts_gate_knows_every_scale_and_currency():
    source = {"a.md": "# Sales\n\n| Region | Sales (₹ crore) |\n|---|---|\n| North | 412 |\n| South | 96 |\n"}
    assert plan_codes("North sales were ₹412 crore", sources=source) == []
    assert plan_codes("North sales were ₹412", sources=source) == ["evidence.unsupported"]
    source = {"a.md": "# Sales\n\nSales were ₽500 in the north.\n"}
    assert plan_codes("Sales were $500 in the north", sources=source) == ["evidence.unsupported"]


@pytest.mark.parametrize(
    ("name", "month"), [("Jan", 1), ("May", 5), ("June", 6), ("Sept", 9), ("December", 12)]
)
def test_a_month_is_known_to_every_reader(name, month):
    assert is_date(f"{name} 2024")
    assert numbers_in(f"{name} 2024")[0].date[0].month == month_of(name) == month


@pytest.mark.parametrize("convention", [POINT, COMMA])
def test_what_is_written_in_a_convention_is_read_back_in_it(convention):
    chance = random.Random(14)
    for _ in range(2000):
        decimals = chance.randrange(5)
        figure = Decimal(chance.randrange(1, 10 ** chance.randrange(1, 13))).scaleb(-decimals)
        marks = {ord(","): chance.choice(["", *convention.groups]), ord("."): convention.decimal}
        digits = f"{figure:,f}".translate(marks)
        prefix = chance.choice(["$", "€", "₹", "HK$", "CHF "])
        suffix, scale = chance.choice([("", 1), ("K", 1e3), (" million", 1e6), (" crore", 1e7), ("万", 1e4)])
        text = chance.choice([f"{prefix}{digits}{suffix}", f"{digits}%"])
        scale, per = (1, 100) if "%" in text else (scale, 1)
        form, sign = chance.choice([("{}", 1), ("+{}", 1), ("−{}", -1), ("({})", -1), ("{}-", -1)])

        in_cell = parse_number(form.format(text), convention)
        (in_prose,) = numbers_in(f"It was {text}, they said", convention)

        assert (in_cell.value, in_cell.decimals) == (float(sign * figure / per), decimals), text
        assert in_cell.size == in_prose.size == float(figure) * scale, text
        assert in_prose.text == plain(text)


def test_a_turkish_letter_spells_no_scale():
    assert [number_in(cell) for cell in ("5 MİO", "5 mıllıon")] == [None, None]


@pytest.mark.parametrize("figure", ["₹5 crore", "$3 million", "12 pp", "350万元"])
def test_a_merged_figure_is_not_repeated_whatever_its_scale(figure):
    rows = [["Site", "Sales"], ["North", figure], ["South", ""]]
    assert table_of(rows, [Merge(1, 1, 2, 1)]).rows[2] == ("South", "")
