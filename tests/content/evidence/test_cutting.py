from hypothesis import given
from hypothesis import strategies as st

from deckwright.content.evidence.facts import ID, facts_of, with_ids
from deckwright.content.evidence.library import Library
from sourced import SALES, id_of, plan_codes

DOCUMENT = """\
# Report

Sales rose. Dr. Lee, e.g. in
May, agreed.

<!-- page 3 -->
1. First step. Then rest.
   - 营收增长。利润下降！

<!-- sheet "Sales" -->

| A | B |
|---|---|
| x | 1 |

```
# not a heading
```
"""


def test_a_source_is_cut_at_sentences_items_and_rows_with_locators():
    assert [(fact.passage, fact.locator) for fact in facts_of(DOCUMENT)] == [
        ("Report", '"Report", line 1'),
        ("Sales rose.", '"Report", line 3'),
        ("Dr. Lee, e.g. in\nMay, agreed.", '"Report", line 3'),
        ("First step.", "page 3"),
        ("Then rest.", "page 3"),
        ("营收增长。", "page 3"),
        ("利润下降！", "page 3"),
        ("| A | B |\n|---|---|\n| x | 1 |", 'sheet "Sales"'),
        ("| x | 1 |", 'sheet "Sales"'),
        ("# not a heading", 'sheet "Sales"'),
    ]


def test_an_id_changes_only_with_its_own_words_or_what_heads_them():
    moved = "Preface.\n\n" + SALES.replace("| 6.1 |", "| 6.4 |").replace("| North |", "|  **North**  |")
    assert id_of(moved, "North") == id_of(SALES, "North")
    assert id_of(moved, "South") != id_of(SALES, "South")
    assert id_of(SALES.replace("($M)", "($K)"), "North") != id_of(SALES, "North")


PIECES = ["\n", "\n\n", " ", "| ", "|---|", "# ", "- ", "1. ", "> ", "```", "===", "**", "Ab. ", "12", "好。"]
PIECES += ["<!-- page 2 -->", "\t", "(", "`"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_passage_is_in_its_source_and_showing_ids_loses_nothing(text):
    facts, shown = facts_of(text), with_ids(text)
    for fact in facts:
        assert text[fact.start :].startswith(fact.passage)
        assert text.count("\n", 0, fact.start) + 1 >= fact.line
        shown = shown.replace(f" [{fact.id}]", "", 1)
    assert shown == text
    assert ID.findall(with_ids(text)) == [fact.id for fact in facts]
    assert Library({"a": text}).facts == facts_of(text, "a")


def test_a_row_of_a_long_sheet_is_found_by_its_label():
    rows = "".join(f"| shop{n} | {1000 + 7 * n} | {n % 90}% |\n" for n in range(3000))
    sources = {"shops.csv": f"| Shop | Sales | Share |\n|---|---|---|\n{rows}"}
    table = "| Shop | Sales |\n|---|---|\n| shop2000 | {} |\n| shop10 | {} |"
    cited = " ".join(id_of(sources["shops.csv"], f"{name} ") for name in ("shop2000", "shop10"))
    assert plan_codes(table.format(15000, 1070), sources=sources) == []
    assert plan_codes(table.format(1070, 15000), cited, sources) == ["evidence.swapped"] * 2
    assert plan_codes(table.format(1070, 15000), sources=sources) == ["evidence.swapped"] * 2
