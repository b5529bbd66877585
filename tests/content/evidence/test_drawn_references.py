"""A drawn chart takes a referenced table with its columns of words."""

import re

from deckwright import api
from filled import filled_page
from projects import codes, create, page

SOURCE = """\
# Shop

## Buyers

| Stage | People | Remark |
|---|---|---|
| Visited | 48,000 | Mostly from search |
| Tried | 22,500 | Start at once |
| Paid | 6,300 | The price appears late |
"""


def test_a_funnel_keeps_the_remarks_of_its_source_and_its_rates_are_no_errors(tmp_path):
    project, _ = create(tmp_path, SOURCE, yes=True)
    file = page(project, "buyers")
    funnel = '<d:funnel data="source_table"/>'
    file.write_text(re.sub("(?s)<d:row>.*</d:row>", funnel, file.read_text("utf-8")), "utf-8")
    assert 'Paid,"6,300",The price appears late' in filled_page(project, 2)
    assert not [
        code for code in codes(api.check(project)) if code.startswith(("fact.", "component.", "page."))
    ]
