"""Reading, writing and checking a spec."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright import api
from deckwright.content.plan.lock import lock_text, theme_of_lock
from deckwright.content.plan.notes import narration_by_page
from deckwright.content.plan.roster import Block
from deckwright.content.plan.spec import parse_spec
from deckwright.content.plan.tidy import is_miscounted, is_misnumbered, renumbered
from deckwright.content.plan.writing import spec_text
from deckwright.design.themes import DEFAULT_THEME, completed
from projects import codes, edit_spec

CHOICES = {"language": "en", "driver": "builtin", "generation mode": "continuous", "speaker notes": "enabled"}
SOUND = spec_text(
    "Deck", CHOICES, [Block(name, n, name.title(), {"content": "- a"}) for n, name in enumerate("ab", 1)]
)
words = st.text("abc 收入|&<>#*-:0", min_size=1, max_size=12).map(lambda text: f"x{text}x")
contents = st.lists(
    st.one_of(
        words,
        words.map("- **Notes**: {}".format),
        words.map("- item\n  - {}".format),
        words.map("#### Slide 07 - {}".format),
        words.map("```\n## X. {}\n\n- **Id**: z\n---\n```".format),
    ),
    min_size=1,
    max_size=4,
).map("\n\n".join)


@given(st.lists(st.tuples(words, contents), min_size=1, max_size=5))
def test_blocks_come_back_as_they_were_written(pages):
    roster = [Block(f"p{n}", n, title, {"content": content}) for n, (title, content) in enumerate(pages, 1)]
    spec = parse_spec(spec_text("Deck", CHOICES, roster))
    assert [(block.id, block.title, block.fingerprint) for block in spec.roster] == [
        (block.id, block.title, block.fingerprint) for block in roster
    ]
    assert spec.problems == []


@settings(max_examples=300)
@given(st.data())
def test_any_damage_is_read_without_a_crash_and_tidied_for_good(data):
    lines = SOUND.split("\n")
    scraps = st.one_of(st.sampled_from(lines), st.text("|#-* `Slide1Role:", max_size=14))
    for _ in range(data.draw(st.integers(1, 6))):
        at = data.draw(st.integers(0, len(lines) - 1))
        lines[at : at + data.draw(st.integers(0, 2))] = [data.draw(scraps)]
    text = "\n".join(lines)
    tidied = parse_spec(renumbered(text, parse_spec(text)))
    assert not is_misnumbered(tidied) and not is_miscounted(tidied)
    assert len({block.id for block in tidied.roster}) == len(tidied.roster)


@pytest.mark.parametrize(
    "typed",
    [
        "#### Slide 3 - Tides\n- **Content**:\n  - High\n  - Low",
        "### slide 03: Tides\n\n**Content:**\n- High\n- Low",
        "#### P03 — Tides\n\n- High\n- Low\n\n---\n\n### Part 2",
        "#### 第3页：Tides\n- **内容**：\n    - High\n    - Low",
    ],
)
def test_a_block_as_people_type_it(typed):
    block = parse_spec(SOUND.replace("## X.", f"{typed}\n\n## X.")).roster[-1]
    assert (block.id, block.title, block.get("content")) == ("tides", "Tides", "- High\n- Low")


@pytest.mark.parametrize(("item", "usual"), [("Format", "ppt169"), ("Theme", DEFAULT_THEME)])
def test_an_unknown_look_is_quoted_whole_even_with_a_colon_in_it(item, usual):
    (problem,) = parse_spec(SOUND.replace(f"| {item} | {usual} |", f"| {item} | a: {usual} |")).problems
    assert f'"a: {usual}"' in problem.message
    assert problem.hint == f"did you mean {usual}?"


def test_the_lock_carries_the_persons_colours_fonts_and_sizes():
    text = SOUND.replace("| background | #FFFFFF", "| Background | `#ffe`").replace(
        "| body | 20", "| body | 18pt"
    )
    spec = parse_spec(text)
    assert (spec.theme.colors["background"], spec.theme.sizes["body"]) == ("FFFFEE", 24)
    assert completed(theme_of_lock(lock_text(spec, spec.theme)), spec.canvas) == spec.theme


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("## V. Layout Principles", "", "spec.schema"),
        ("| Driver | builtin |\n", "", "spec.schema"),
        ("| Speaker Notes | enabled", "| Speaker Notes | perhaps", "spec.schema"),
        ("<!-- deckwright: design-spec/v1 -->", "", "spec.schema"),
        ("| Page Count | 5", "| Page Count | 6", "spec.page-count"),
        ("Slide 03", "Slide 07", "spec.page-count"),
        ("| Page Count | 5 |", "| Page Count | 5 |\n| Page Limit | 4 |", "spec.page-limit"),
        ("| Format | ppt169", "| Format | huge", "spec.unreadable"),
        ("| primary |", "| primery |", "spec.unreadable"),
        ("Notes Requirements\n", "Notes Requirements\n\n#### Slide 06 - Lost\n", "spec.unreadable"),
        ("| Library | tabler-outline |", "| Icons | anchor, no-such-icon |", "asset.missing"),
        (
            "| --- | --- | --- |\n",
            "| --- | --- | --- |\n| ../../harbour.md | Existing | x |\n",
            "asset.missing",
        ),
        ("| Library | tabler-outline |", "| Icons | anchor, tabler-filled/star |", None),
        ("| --- | --- | --- |\n", "| --- | --- | --- |\n| later.png | Placeholder | x |\n", None),
        ("| Page Count | 5 |", "| **Page count** | 5 |\n| Page Limit | 5 |", None),
        ("| Speaker Notes | enabled", "| speaker notes | Enabled", None),
        ("| Format | ppt169", "| Format | 16:9", None),
    ],
)
def test_plan_faults_and_their_near_misses(project, old, new, code):
    edit_spec(project, old, new)
    assert codes(api.check(project)) - {"plan.changed", "lock.stale"} == ({code} if code else set())


@given(st.lists(words, min_size=1, max_size=9), st.lists(words, min_size=1, max_size=5))
def test_a_script_is_divided_without_losing_or_moving_a_word(paragraphs, titles):
    roster = [Block("p", number, title, {}) for number, title in enumerate(titles, 1)]
    parts = narration_by_page("\n\n".join(paragraphs), roster)
    assert (len(parts), " ".join(parts).split()) == (len(roster), " ".join(paragraphs).split())


def test_the_purpose_of_an_unlisted_picture_comes_from_the_catalogue():
    (picture,) = parse_spec(SOUND.replace("  - a", "  ![](images/a.png)", 1)).pictures
    assert (picture.purpose.key, picture.brief) == ("spec.slide", "slide 1")
