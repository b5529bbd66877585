import runpy

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.page.reading import read_page
from deckwright.scene.page import PageSetting
from gate_support import gate
from support import REPOSITORY, shared


def pages(deck):
    return sorted(shared(f"decks/{deck}/svg_output").glob("*.svg"))


def test_icons_over_text_on_a_published_slide():
    file = pages("demo_project_intro_ppt169_20251211")[9]
    page = read_page(file.read_bytes(), PageSetting(file.parent, file.parents[1]))

    assert "text.over-icon" in {finding.code for finding in judge(gate("drawn"), PageInDeck(page))}


def test_faults_seeded_among_real_clutter_are_caught():
    recall = runpy.run_path(str(REPOSITORY / "benchmarks" / "gate_recall.py"))
    files = (
        pages("ppt169_麦肯锡风_kimsoong_customer_loyalty")[1:5] + pages("ppt169_像素风_git_introduction")[2:5]
    )

    results = [(file.name, *trial) for file in files for trial in recall["trials"](file)]

    assert {code for _, code, _, _ in results} == set(recall["SEEDS"])
    assert [result for result in results if not result[-1]] == []
