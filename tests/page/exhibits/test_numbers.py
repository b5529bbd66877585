import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.text.numbers.cells import format_of, is_number, parse_number
from deckwright.text.numbers.excel_formats import format_number, tick_format


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("1,234.5", 1234.5),
        ("1\u202f234", 1234),
        ("12,34,567", 1234567),
        ("12.5%", 0.125),
        ("$4.2M", 4.2),
        ("−3", -3),
        ("(300)", -300),
        ("($1,200)", -1200),
        ("$(5)", -5),
        ("(3.0%)", -0.03),
        ("-€7", -7),
        ("+.5", 0.5),
        ("１２．５％", 0.125),
        ("3.5亿元", 3.5),
        ("١٢٫٥", 12.5),
        ("**14%**", 0.14),
        ("1e3", 1000),
        ("12 ms", 12),
        ("0", 0),
    ],
)
def test_numbers_are_read_as_people_write_them(cell, value):
    assert parse_number(cell).value == value


@pytest.mark.parametrize(
    "cell",
    [
        "1,5",
        "1.234,56",
        "0,123",
        "1,23,4567",
        "10-20",
        "n/a",
        "—",
        "~5",
        "007",
        "5G",
        "Q1",
        "3月",
        "nan",
        "1e99",
        "(-3)",
        "**",
    ],
)
def test_what_could_mean_two_things_is_refused(cell):
    with pytest.raises(ValueError, match=r"number|signs|digits"):
        parse_number(cell)
    assert not is_number(cell)


def test_a_blank_is_a_gap():
    assert parse_number("  ") is None


@pytest.mark.parametrize(
    "column",
    [
        ["$1,200", "-$35"],
        ["12.5%", "0.0%"],
        ["+3", "-4", "0"],
        ["($120)", "$80"],
        ["4.2亿", "11.0亿"],
        ["2024", "2025"],
    ],
)
def test_a_column_is_shown_as_it_was_written(column):
    numbers = [parse_number(cell) for cell in column]
    assert [format_number(number.value, format_of(numbers)) for number in numbers] == column


@pytest.mark.parametrize("column", [["1.2M", "800K"], ["12%", "15"], ["$5", "€5"]])
def test_a_column_on_two_scales_is_refused(column):
    with pytest.raises(ValueError, match="mixes units"):
        format_of([parse_number(cell) for cell in column])


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-0.04, "0.0", "0.0"),
        (0.5, "#.##", ".5"),
        (12_200_000, '0.0,,"M"', "12.2M"),
        (-5, "0;(0)", "(5)"),
        (0, '0;-0;"nil"', "nil"),
        (12, '0"%"', "12%"),
        (1234.5, "[$€-407]#,##0.00", "€1,234.50"),
        (0.1 + 0.2, "General", "0.3"),
    ],
)
def test_formats_follow_excel(value, code, text):
    assert format_number(value, code) == text


def test_ticks_have_only_the_decimals_that_their_step_needs():
    assert format_number(20, tick_format('"$"0.00', 10)) == "$20"
    assert format_number(0.015, tick_format("0%", 0.005)) == "1.5%"


@given(st.integers(-(10**12), 10**12), st.integers(0, 2), st.sampled_from(["{}", "${}", "{}%", "{} kg"]))
def test_writing_a_number_back_keeps_its_value(digits, decimals, shape):
    number = parse_number(shape.format(f"{digits / 10**decimals:,.{decimals}f}"))
    assert parse_number(format_number(number.value, format_of([number]))).value == number.value


@given(st.text('0123456789,.-+()%$eE#;"\\ 万M', max_size=12))
def test_any_text_is_a_number_or_is_refused(text):
    with contextlib.suppress(ValueError):
        number = parse_number(text)
        assert number is None or abs(number.value) < 1e15
    with contextlib.suppress(ValueError):
        assert isinstance(format_number(-1234.5, text), str)
