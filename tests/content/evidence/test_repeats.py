"""Sources that say the same thing in section after section."""

import cProfile
import pstats

from deckwright.content.evidence.block_evidence import BlockEvidence
from deckwright.content.evidence.citing import citations_of
from deckwright.content.evidence.library import Library
from deckwright.content.plan.roster import Block
from gate_support import gate

LINES = "- The depot sorted 4,200 parcels a day\n- Night shifts were shortened"


def depots(count):
    """Each count has names of its own, so that no cache favours one of them."""
    names = [f"Depot N{count}x{number}" for number in range(count)]
    library = Library({"depots.md": "".join(f"## {name}\n\n{LINES}\n\n" for name in names)})
    return library, [Block(name, number, name, {"content": LINES}) for number, name in enumerate(names, 1)]


def test_each_block_cites_the_copy_in_its_own_section():
    library, roster = depots(140)
    for block in roster:
        assert {fact.headings for fact in citations_of(block, library).facts} == {(block.title,)}


def test_a_page_takes_no_more_work_when_the_sources_repeat_themselves_more():
    limits = gate("facts")["fact.unsupported"].limits

    def calls_for_each_page(count):
        library, roster = depots(count)
        with cProfile.Profile() as profile:
            for block in roster:
                block_evidence = BlockEvidence(block, library, "", False, limits)
                assert [tie.status for tie in block_evidence.ties] == ["matched"] * 2
        return pstats.Stats(profile).total_calls / count

    _warming_up, few, many = map(calls_for_each_page, (2, 12, 96))
    assert many < 1.2 * few
