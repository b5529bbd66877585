"""A large table opens with a chart of what it comes to, and each of its pages has its caption and its notes."""

import random

import pytest

from deckwright.content.plan.roster import Block
from deckwright.content.sources.summaries.sheets import with_summaries
from deckwright.deck.drivers.builtin.captions import Exhibit, with_captioned_apart
from deckwright.deck.drivers.builtin.charts import chart_of
from deckwright.deck.drivers.builtin.composing import compositions
from deckwright.deck.drivers.builtin.figure_styles import FigureStyles
from deckwright.deck.drivers.builtin.labels import labels_for
from deckwright.deck.drivers.builtin.table_gists import gist_of
from deckwright.deck.drivers.builtin.tables import with_tables_prepared
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.text.markdown.parts import Part, Prose, Table, markdown_of
from deckwright.text.numbers.conventions import POINT
from deckwright.text.tabular.drawn import drawn_rows

_NAMES = "Ash Elm Oak Fir Yew Box Bay Fig Gum Lime Pine Palm Teak Pear Plum Beech Birch Cedar Larch Maple"
TREES = _NAMES.split()


def table(text):
    return Table(tuple(tuple(row.split("|")) for row in text.split(";")))


def pages_of(*parts):
    topics = with_captioned_apart(Topic("Woods", "Woods", "", [*parts]))
    return [page for topic in topics for page in with_tables_prepared(topic, labels_for("en"), [])]


def bars_of(text):
    gist = gist_of(table(text), POINT)
    return gist and [row[0] for row in gist.bars.rows[1:]]


def drawn(*parts):
    fields = {"content": markdown_of(parts), "visual": FigureStyles().note(parts)}
    return compositions(Block("woods", 2, "Woods", fields))[0]


def summary_of(rows):
    pieces = with_summaries([table(";".join(rows))])
    return markdown_of([piece for piece in pieces if isinstance(piece, Part)][:-1])


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("order", [1, -1])
def test_only_the_parts_of_a_total_are_ranked(seed, order):
    chance = random.Random(seed)
    sizes = dict(zip(TREES, chance.sample(range(100_000, 999_999), len(TREES)), strict=True))
    rows = [f"{name}|{size}" for name, size in sizes.items()]
    rows.insert(4, f"Hardwood|{sum([*sizes.values()][:4])}")
    rows.append(f"Total|{sum(sizes.values())}")
    assert bars_of(";".join(["Tree|Planted", *rows[::order]])) == sorted(sizes, key=sizes.get)[::-1][:10]


def test_a_statement_is_charted_by_its_results():
    assert bars_of(
        "|2025|2024;Sales|9153|8127;Cost of sales|4021|3904;Gross|5132|4223;Staff|2114|2007;Grants|131|95;"
        "Before tax|3149|2311;Tax|702|513;Kept|2447|1798;Margin|27%|22%;Shares|5000|5000"
    ) == ["Sales", "Gross", "Before tax", "Kept"]


@pytest.mark.parametrize(
    "text",
    [
        "Tree|Planted;Ash|1520;Elm|3140;Oak|9510;Fir|2210;Total|99999",
        "|Equity;At 1 May 2024|91520;Profit|3141;Shares issued|9512;Grants|2213;At 1 May 2025|106386",
        "Item|2025|2024;" + ";".join(f"{name}|{n * n + 417}|{n * 7 + 300}" for n, name in enumerate(TREES)),
    ],
)
def test_rows_that_are_not_shown_to_be_alike_are_not_ranked(text):
    assert bars_of(text) is None


def test_records_are_ranked_by_their_amounts_and_never_by_a_number_that_names_them():
    rows = [f"{name}|{70_913 + n * n * 577}|cash|${900 - n * 7}" for n, name in enumerate(TREES)]
    assert bars_of(";".join(["Giver|Member|By|Gift", *rows])) == TREES[:10]
    assert bars_of(";".join(["Giver|Member|By", *(row.rpartition("|")[0] for row in rows)])) is None


def test_a_pair_of_columns_is_compared_without_their_mean():
    rows = [f"{name}|{n * n * 20 + 1000}|{n * 10 + 1500}" for n, name in enumerate(TREES[:9])]
    header, *bars = gist_of(table(";".join(["Tree|Hoped|Got", *rows, "Mittel|1453|1540"])), POINT).bars.rows
    assert (header, [row[0] for row in bars]) == (("Tree", "Hoped", "Got"), TREES[8::-1])


def test_one_table_for_each_year_is_one_chart_of_the_latest_two():
    def of(year):
        sizes = [year % 7 * 101 + n * n * 313 + 1000 for n in range(4)]
        rows = [*zip(TREES, sizes, strict=False), ("Total", sum(sizes))]
        header = "Tree|" + "|".join(f"{year} · {name}" for name in ("Sales", "A", "B", "C", "D"))
        return table(";".join([header, *(f"{name}|{size}|-|-|-|-" for name, size in rows)]))

    chart, *detail = pages_of(of(2023), of(2024), of(2025))
    assert (chart.title, chart.parts[0].rows[0]) == ("Woods: Sales", ("Tree", "2025", "2024"))
    assert 'type="bar"' in drawn(*chart.parts).svg
    assert [page.title for page in detail] == ["Woods: 2023", "Woods: 2024", "Woods: 2025"]


def test_a_caption_reaches_its_table_across_a_headnote_and_notes_follow_their_marks():
    rows = ";".join(f"{name}{'¹' if name == 'Elm' else ''}|felled" for name in TREES[::-1])
    headnote = "[In thousands. " + "Each wood was walked by two people, who counted apart. " * 4 + "]"
    notes = Prose("¹ Includes wych elm. Source: the rangers.")
    first, last = pages_of(Prose("Table 3. Trees lost"), Prose(headnote), table(f"Tree|Fate;{rows}"), notes)
    assert first.title == last.title == "Trees lost"
    assert all(page.parts[0].text.startswith("In thousands.") for page in (first, last))
    assert isinstance(first.parts[-1], Table)
    assert notes in last.parts


def test_a_note_stands_on_the_page_that_has_its_mark():
    rows = ";".join(f"{name}{' ⁽ᵃ⁾' if name == 'Elm' else ''}|felled" for name in TREES)
    first, last = pages_of(table(f"Tree|Fate;{rows}"), Prose("(a) Includes wych elm."), Prose("Source: us."))
    assert (first.parts[-1], last.parts[-1]) == (Prose("(a) Includes wych elm."), Prose("Source: us."))


def test_notes_under_a_line_of_their_own_stay_with_their_table():
    trees = table("Tree|Fate;" + ";".join(f"{name}|felled" for name in TREES[:8]))
    first, second = pages_of(
        trees, Prose("Notes:"), Prose("All were old."), table("Bird|Fate;Owl|left;Jay|left")
    )
    assert (first.parts[-1], len(second.parts)) == (Prose("Notes: All were old."), 1)


def test_the_rest_of_a_long_caption_starts_as_a_sentence():
    caption = "Trees lost in the storms of last winter, counted by rangers who walked every one of the nine woods twice"
    assert Exhibit(Prose(""), 0, caption=caption).title_and_rest()[1].startswith("Counted by")


def test_a_row_does_not_repeat_the_group_above_it():
    rows = drawn_rows(table("Item|Price;Logs|;Logs · Ash|5;Planks|;Planks · Ash|9"))
    assert [row[0] for row in rows] == ["Item", "Logs", "Ash", "Planks", "Ash"]


def test_records_with_no_name_of_their_own_are_not_cut_between_their_columns():
    header = "Buyer|" + "|".join(f"Remark {letter}" for letter in "ABCDEFGHIJ") + "|Price"
    rows = (f"Ash|{'same as before|' * 10}{n + 40}" for n in range(6))
    (page,) = pages_of(table(";".join([header, *rows])))
    assert page.parts[0].rows[0][-1] == "Price"


def test_one_row_of_figures_is_key_figures():
    assert drawn(table("Ash|Elm|Oak;1.7|0.8|0.5")).layout == "figures"


def test_counts_are_charted_without_their_shares_and_namesakes_not_at_all():
    assert chart_of(table("Tree|Seen;Ash|15 (11%);Elm|31 (22%);Oak|95 (67%)")).csv.endswith("Oak,95")
    assert chart_of(table("Tree|Seen|Seen;Ash|15|12;Elm|31|27;Oak|95|80")) is None


def test_a_stray_word_does_not_stop_a_sum():
    rows = [f"{TREES[n % 3]}|{'pending' if n == 7 else 10 + n % 2}" for n in range(60)]
    assert "**Total Amount**: 619" in summary_of(["Tree|Amount", *rows])


def test_a_sheets_own_total_shows_that_a_column_adds_up():
    rows = [f"{TREES[n % 3]}|{10 + n % 2}" for n in range(60)]
    assert "**Total Saplings**: 630" in summary_of(["Tree|Saplings", *rows, "Total|630"])


def test_the_world_is_not_ranked_among_countries():
    names = (
        "Peru Chile World Kenya Ghana Mali Chad Togo Laos Nepal India China Japan Spain Italy France Norway Sweden"
        " Poland Egypt Libya Cuba Haiti Fiji Iran Iraq Oman"
    )
    rows = [f"{name}|{9000 if name == 'World' else n * n + 7}" for n, name in enumerate(names.split())]
    summary = summary_of(["Country|Woodland", *rows])
    assert "Oman" in summary
    assert "World" not in summary
