import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.scene.flow import flow, flowed_height, line_width, wrap
from deckwright.scene.geometry import Box
from deckwright.scene.text import Paragraph
from scene_samples import run


def lines(text, width):
    """At this size a Latin letter is 6 wide and an ideograph 10."""
    return ["".join(part.text for part in line) for line in wrap([run(text, 10, "Courier New")], width)]


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("one two   three", 43, ["one two", "three"]),
        ("a well-known fact", 45, ["a well-", "known", "fact"]),
        ("fell by -5", 55, ["fell by", "-5"]),
        ("up 10\u00a0km", 37, ["up", "10\u00a0km"]),
        ("see https://example.com/a b", 61, ["see", "https://ex", "ample.com/", "a b"]),
        ("a\n\n  b\n", 100, ["a", "", "  b", ""]),
        ("收入增长，利润下降", 40, ["收入增", "长，利润", "下降"]),
        ("我们说「你好」", 40, ["我们说", "「你好」"]),
        ("使用Python开发", 45, ["使用", "Python", "开发"]),
        ("매출이 증가했다", 60, ["매출이", "증가했다"]),
        ("e\u0301e\u0301", 1, ["e\u0301", "e\u0301"]),
    ],
)
def test_lines_break_where_they_may(text, width, expected):
    assert lines(text, width) == expected


def test_a_word_in_two_styles_stays_whole():
    wrapped = wrap([run("aaa bb"), run("bb", underline=True)], line_width([run("aaa bbb")]))
    assert [[(part.text, part.underline) for part in line] for line in wrapped] == [
        [("aaa", False)],
        [("bb", False), ("bb", True)],
    ]


def test_text_fits_its_own_width():
    runs = [run("AVATAR To Yale, We"), run(" go", 31)]
    assert len(wrap(runs, line_width(runs))) == 1


@given(st.lists(st.text("ab -\n中，「é😀", max_size=20), min_size=1, max_size=4), st.integers(-5, 120))
def test_wrapping_loses_nothing_and_keeps_to_the_width(texts, width):
    wrapped = wrap([run(text, 10, "Courier New") for text in texts], width)
    kept = "".join(part.text for line in wrapped for part in line)
    assert "".join(kept.split()) == "".join("".join(texts).split())
    for line in wrapped:
        assert line_width(line) <= width + 0.1 or len("".join(part.text for part in line).strip()) <= 1


def test_baselines_follow_pitch_and_space_before():
    paragraphs = [
        Paragraph((run("a\nb"),), space_before=99),
        Paragraph((run("c\nd"),), pitch=40, space_before=10),
    ]
    placed = flow(paragraphs, Box(0, 100, 200, 300))
    baselines = [line.baseline for paragraph in placed for line in paragraph.lines]
    assert baselines == pytest.approx([119.4, 143.4, 188, 228], abs=0.1)
    assert flowed_height(paragraphs, 200) == pytest.approx(138)


@pytest.mark.parametrize(("anchor", "drop"), [("middle", 38), ("bottom", 76)])
def test_the_anchor_moves_the_block(anchor, drop):
    top, moved = (
        flow([Paragraph((run("a"),))], Box(0, 0, 99, 100), at)[0].lines[0] for at in ("top", anchor)
    )
    assert moved.baseline - top.baseline == pytest.approx(drop)


def test_the_indent_is_on_the_leading_side():
    paragraphs = [
        Paragraph((run("a"),), indent=30),
        Paragraph((run("שלום"),), indent=30, rtl=True, align="right"),
        Paragraph((run("a"),), indent=30, align="center"),
    ]
    left, right, centred = (paragraph.lines[0].box for paragraph in flow(paragraphs, Box(10, 0, 200, 99)))
    assert (left.x, right.right, centred.center[0]) == pytest.approx((40, 180, 125))


def test_quotes_that_are_wider_beside_chinese_overflow_no_line():
    runs = [run("请先设置“Set-Group-ID”将目录的属组传给新文件", 10, "Courier New")]
    assert [width for width in range(105, 240) if max(map(line_width, wrap(runs, width))) > width + 0.1] == []
