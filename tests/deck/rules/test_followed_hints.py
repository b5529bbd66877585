"""A hint that gives a size, a count or a direction clears its finding when it is followed to the letter."""

import re

import pytest

import component_samples
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from gate_support import drawn, gate, rect, text
from sourced import SALES, id_of, plan_findings

WORDS = "Revenue grew in every region while costs fell little"
CARD = rect(300, 200, 300, 100)
OVAL = '<ellipse cx="450" cy="250" rx="200" ry="80" fill="#DDE5EE"/>'
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def line(x, y, anchor="start", words=WORDS):
    return text(words, x, y, f'text-anchor="{anchor}"')


def number(pattern, hint):
    return int(re.search(pattern, hint)[1])


def cut(body, hint):
    return body.replace(WORDS, WORDS[: -number(r"cut about (\d+)", hint)])


def moved(body, hint):
    way, distance = re.search(r"(up|down|left|right) by (?:at least )?(\d+)", hint).groups()
    x, y = (step * int(distance) for step in STEPS[way])
    return body.replace(f">{WORDS}", f' transform="translate({x} {y})">{WORDS}')


def widened(body, hint):
    return body.replace(CARD, rect(300, 200, number(r"widen the shape to (\d+)", hint), 100))


def extended(body, hint):
    by = {side: int(distance) for distance, side in re.findall(r"(\d+) px at its (\w+)", hint)}
    left, top, right = (by.get(side, 0) for side in ("left", "top", "right"))
    return body.replace(CARD, rect(300 - left, 200 - top, 300 + left + right, 100 + top))


FREEHAND = {
    "past the page": (line(1000, 300), [cut, moved]),
    "centred past the page": (line(1150, 300, "middle"), [cut, moved]),
    "past a card's right": (CARD + line(320, 250), [cut, widened]),
    "past a card's left": (CARD + line(580, 250, "end"), [cut, extended]),
    "past both of a card's sides": (CARD + line(450, 250, "middle"), [cut, extended]),
    "past a card's top": (CARD + line(320, 211, words="Hold"), [extended]),
    "past an oval": (OVAL + line(450, 205, "middle"), [cut]),
    "under a band at the foot": (line(100, 700) + rect(0, 600, 1280, 120), [moved]),
    "hidden below a heading": (
        line(300, 268, words="A heading above") + line(300, 300) + rect(400, 280, 200, 90),
        [moved],
    ),
}


@pytest.mark.parametrize(("body", "ways"), FREEHAND.values(), ids=FREEHAND)
def test_freehand_text(body, ways):
    (finding,) = drawn(body)
    assert [drawn(way(body, finding.hint)) for way in ways] == [[]] * len(ways)


def rows(count, row):
    return "\n".join(row.format(n=n, next=n + 2) for n in range(1, int(count) + 1))


def cards(lines):
    return "<d:grid>" + f'<d:card title="Depot">{rows(lines, WORDS)}</d:card>' * 4 + "</d:grid>"


def chips(height):
    items = '<d:item title="Sage" color="#8A9684"/>' * 3
    return f'<d:swatches x="64" y="200" width="300" height="{height}">{items}</d:swatches>'


def table(columns, width=1152):
    cells = ",".join(["Infrastructure"] * columns)
    return f'<d:table x="64" y="200" width="{width}">{rows(3, cells)}</d:table>'


def gantt(tasks):
    return f"<d:gantt>Task,Start,End\n{rows(tasks, 'Task {n},month {n},month {next}')}</d:gantt>"


def chart(height=""):
    return f"<d:chart {height}>Quarter,Revenue\nQ1,43\nQ2,46</d:chart>"


def under_a_chart(lines):
    return f"{chart()}<d:text>{rows(lines, WORDS)}</d:text>"


#: What makes the page, the amount at fault, the hint's number, and the amount that the number comes to.
AMOUNTS = {
    "cards": (cards, 22, r"cut about (\d+)%", lambda share: 22 * (100 - share) / 100),
    "text under a chart": (
        under_a_chart,
        22,
        r"(\d+)% .* of d:text,",
        lambda share: 22 * (100 - share) / 100,
    ),
    "chips": (chips, 30, r"raise its height by (\d+)%", lambda share: 30 * (100 + share) / 100),
    "columns": (table, 14, r"keep (\d+) columns", int),
    "a table's width": (lambda width: table(6, width), 400, r"give it (\d+) px", int),
    "tasks": (gantt, 40, r"until about (\d+)", int),
}


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    project = component_samples.project(tmp_path_factory.mktemp("deck"))

    def of(body):
        page = component_samples.read(project, f"<d:title>Results</d:title>{body}")
        return page.findings + judge(gate("drawn"), PageInDeck(page, page.theme))

    return of


@pytest.mark.parametrize(("make", "amount", "pattern", "better"), AMOUNTS.values(), ids=AMOUNTS)
def test_components(faults, make, amount, pattern, better):
    assert faults(make(better(number(pattern, faults(make(amount))[0].hint)))) == []


def test_a_page_with_no_lines_to_cut_is_not_told_to_cut_any(faults):
    assert faults(chart('height="600"'))[0].hint.startswith("remove height from d:chart")
    assert faults(chart() * 3)[0].hint.startswith("move blocks to another page")
    assert faults(chart()) == faults(chart() * 2) == []


def test_the_figure_that_a_hint_offers_is_the_end_of_a_change():
    evidence = id_of(SALES, "Empty running")
    (finding,) = plan_findings("- Empty running fell to 18%", evidence)
    assert finding.hint.startswith("the source has 13%")
    assert plan_findings("- Empty running fell to 13%", evidence) == []
