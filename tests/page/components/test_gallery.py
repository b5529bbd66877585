"""Every exhibit of `examples/gallery` passes the gates in every stock design, or says what to cut."""

import pytest
import yaml

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.design.themes import theme_names
from gate_support import gate
from support import REPOSITORY, in_turn
from written import deck, schema_errors

GALLERY = {
    name: samples
    for file in sorted(REPOSITORY.glob("examples/gallery/*.yaml"))
    for name, samples in yaml.safe_load(file.read_bytes()).items()
}
LANGUAGES = {"en": "en", "zh": "zh-CN"}


def faults(page):
    return page.findings + judge(gate("drawn"), PageInDeck(page, page.theme))


@pytest.mark.parametrize("name", GALLERY)
def test_it_passes_in_every_design_with_the_least_the_usual_and_the_most(read, name):
    found = [
        f"{amount} in {design}, {language}: {finding}"
        for design in in_turn(theme_names(), list(GALLERY).index(name))
        for amount in ("least", "usual", "most")
        for key, language in LANGUAGES.items()
        for finding in faults(read(GALLERY[name][amount][key], theme=design, language=language))
    ]
    assert found == []


@pytest.mark.parametrize("name", [name for name in GALLERY if "too-much" in GALLERY[name]])
def test_past_the_most_it_is_refused_with_a_hint(read, name):
    first, *_ = read(GALLERY[name]["too-much"]).findings
    assert first.code in ("component.invalid", "component.overflow")
    assert first.hint


def test_the_usual_ones_export_as_a_valid_deck(read, tmp_path):
    pages = [read(samples["usual"]["en"]) for samples in GALLERY.values()]
    assert schema_errors(deck(*pages, theme=pages[0].theme), tmp_path) == []
