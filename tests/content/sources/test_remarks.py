"""A gap is stored in the source's text, and comes back as the finding that it stands for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.content.sources.intake import convert
from deckwright.content.sources.limits import FailedSource
from deckwright.content.sources.remarks import gaps_in, unread
from deckwright.deck.rules.sources import SourceText, all_of_the_source_was_read
from deckwright.findings import Phrase


def findings_in(markdown):
    return list(all_of_the_source_was_read(SourceText("a.csv", markdown), {}))


def test_a_gap_is_words_for_a_reader_and_a_key_with_values_for_its_finding():
    markdown = convert("a.csv", b"Town,Boats\nHull,4\nRye,5\nLooe,1,200\n").markdown

    (finding,) = findings_in(markdown)

    assert markdown.startswith("<!-- ambiguous: row 4 has 3 cells under 2 headings, so")
    reason = Phrase.of("ambiguous.long-row", row=4, cells=3, headings=2, separator="','")
    text = "sources/text/a.csv.md"
    assert finding.what == Phrase.of("source.ambiguous", name="a.csv", reason=reason, text=text)


def test_a_refusal_keeps_its_key_on_the_way_from_the_readers_process():
    with pytest.raises(FailedSource) as refusal:
        convert("a.csv", b'Town,Boats\n"Hull,4\nRye,5\n')
    assert refusal.value.reason == Phrase.of("refusal.open-quote", line=2)


@pytest.mark.parametrize(
    "stored",
    [
        "",
        ' {"key":"no.such-key","values":{}}',
        ' {"key":"unread.pages","values":{}}',
        ' {"key":[]}',
        ' {"key":}',
    ],
)
def test_a_gap_without_a_usable_key_is_reported_in_its_own_words(stored):
    (finding,) = findings_in(f"# Boats\n\n<!-- unread: the last table{stored} -->\n")
    assert (finding.code, finding.line) == ("source.partial", 3)
    assert finding.message == "sources/a.csv was not read in full: the last table"


@given(st.lists(st.sampled_from(["-->", "\n", " ", '"', "}", "\\", "Hull", "港"])).map("".join))
def test_no_value_ends_the_comment_early(value):
    reason = Phrase.of("fetch.slow", host=value)
    remark = str(unread(reason))
    assert remark.count("-->") == 1
    assert [gap.reason for gap in gaps_in(remark)] == [reason]
