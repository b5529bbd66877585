import pytest

from gate_support import codes, drawn, rect, text

LABELS = ("12", "30", "45", "24")
TRUE, FALSE = (96, 240, 360, 192), (96, 330, 360, 192)


def columns(lengths, labels=LABELS, x=200):
    return "".join(
        rect(x + 100 * n, 600 - length, 60, length)
        + text(label, x + 30 + 100 * n, 592 - length, 'text-anchor="middle"')
        for n, (length, label) in enumerate(zip(lengths, labels, strict=True))
    )


def rows(
    lengths, labels=LABELS, bar=lambda y, length: rect(200, y, length, 30), place=lambda length: 210 + length
):
    return "".join(
        bar(100 + 50 * n, length) + text(label, place(length), 122 + 50 * n)
        for n, (length, label) in enumerate(zip(lengths, labels, strict=True))
    )


def paths(lengths):
    return rows(
        lengths,
        bar=lambda y, length: f'<path d="M200 {y}h{length - 4}q4 0 4 4v22q0 4-4 4H200z" fill="#9BD"/>',
    )


def lines(lengths):
    return rows(
        lengths, bar=lambda y, length: f'<path d="M200 {y + 15}h{length}" stroke="#9BD" stroke-width="24"/>'
    )


def tracks(lengths):
    return rows(
        lengths,
        bar=lambda y, length: rect(200, y, 800, 30, "#EEE") + rect(200, y, length, 30),
        place=lambda _: 1010,
    )


def inside(lengths):
    return rows(lengths, place=lambda length: 165 + length)


def leftwards(lengths):
    return rows(
        lengths, bar=lambda y, length: rect(800 - length, y, length, 30), place=lambda length: 768 - length
    )


def above(lengths):
    return "".join(
        text(label, 560, 100 + 50 * n, 'text-anchor="end"') + rect(200, 108 + 50 * n, length, 6)
        for n, (length, label) in enumerate(zip(lengths, LABELS, strict=True))
    )


def in_a_column(lengths):
    return rows(lengths, place=lambda _: 600)


def scaled(lengths):
    return rows(lengths, ("$600M", "$1.5B", "$2.25B", "$1.2B"))


def with_growth(lengths):
    return rows(lengths, ("12 (+9%)", "30 (+2%)", "45 (+7%)", "24 (+1%)"))


@pytest.mark.parametrize(
    "chart", [columns, rows, paths, lines, tracks, inside, leftwards, above, in_a_column, scaled, with_growth]
)
def test_a_bar_that_disagrees_with_its_label(chart):
    assert (codes(chart(FALSE)), codes(chart(TRUE))) == (["chart.out-of-proportion"], [])


def test_the_finding_names_the_wrong_bar_and_its_true_length():
    (finding,) = drawn(columns(FALSE))

    assert finding.line == 4
    assert "height of 30 to 240" in finding.hint


def test_two_bars_and_equal_bars_are_charts_too():
    assert codes(columns((200, 240), ("10%", "40%"))) == ["chart.out-of-proportion"]
    assert codes(columns((200, 200, 200, 200))) == ["chart.out-of-proportion"]
    assert codes(columns((60, 240), ("10%", "40%"))) == []


def test_a_cut_axis_must_be_declared():
    chart = columns((100, 200, 350), ("42", "44", "47"))

    assert codes(chart) == ["chart.out-of-proportion"]
    assert codes(chart + text("40", 150, 606)) == []


def test_neighbouring_charts_keep_their_own_scales():
    assert codes(columns(TRUE) + columns(TRUE, ("4", "10", "15", "8"), x=800)) == []


def test_cards_and_steps_are_not_bars():
    cards = "".join(
        rect(100 + 200 * n, 100, 180, 300) + text(label, 120 + 200 * n, 150) for n, label in enumerate(LABELS)
    )

    assert codes(cards) == []
    assert codes(columns((200, 240, 280, 320), ("Step 1", "Step 2", "Step 3", "Step 4"))) == []


def test_pills_that_are_sized_to_their_words_are_not_bars():
    labels = ("40 sites", "12 regional offices", "300 staff")

    assert codes(rows((120, 210, 130), labels, place=lambda _: 236)) == []
