"""Which rows of a page's table may give its figures their scale."""

import pytest

from deckwright import api
from filled import filled_page
from projects import codes, create, edit, page

TIERS = """\
# Accounts

## Result

| Line | First half · $ thousands | Second half · $ thousands | Remark |
|---|---|---|---|
| Sales | $412 | $388 | Up on plan |
| Costs | $301 | $295 | Behind plan |
"""
PLAIN = TIERS.replace("First half · $ thousands", "Spring ($ thousands)").replace(
    "Second half · $ thousands", "Autumn"
)


def test_units_may_stand_in_a_headers_second_tier(tmp_path):
    project, report = create(tmp_path, TIERS, yes=True)
    assert (report.state, "^^" in filled_page(project, 2)) == ("finished", True)


@pytest.mark.parametrize("remark", ["Up on plan", "Sold to thousands"])
def test_a_plain_tables_first_row_gives_no_scale(tmp_path, remark):
    project, _ = create(tmp_path, PLAIN, yes=True)
    page(project, "result").write_text(filled_page(project, 2), "utf-8")
    edit(page(project, "result"), "Spring ($ thousands)", "Spring")
    edit(page(project, "result"), "Up on plan", remark)
    assert "fact.unsupported" in codes(api.check(project))
