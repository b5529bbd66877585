import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from deckwright.design.icons import tabler_set
from deckwright.design.icons.library import find_icon, search_icons


def add_icon(root, relative):
    path = root / "icons" / relative
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"<svg/>")


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("home", "home.svg"),
        ("home", "chunk-filled/home.svg"),
        ("chunk/home", "chunk-filled/home.svg"),
        ("tabler-outline/home", "tabler-outline/home.svg"),
        ("phosphor-duotone/house", "phosphor-duotone/house.svg"),
    ],
)
def test_the_projects_icon_comes_first(tmp_path, name, file):
    add_icon(tmp_path, file)
    assert find_icon(name, tmp_path) == (name, b"<svg/>", True)


@pytest.mark.parametrize(("name", "fill"), [("home", "none"), ("tabler-filled/home", "currentColor")])
def test_bundled_icons_are_whole_documents(tmp_path, name, fill):
    icon = find_icon(name, tmp_path)
    root = etree.fromstring(icon.svg)
    assert icon.exact and root.get("fill") == fill and root[0].get("d")


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        ("chunk/home", "home"),
        ("lightbulb", "bulb"),
        ("circle-info", "info-circle"),
        ("trendng-up", "trending-up"),
        ("simple-icons/github", "brand-github"),
        ("tabler-filled/cog", "tabler-filled/settings"),
        ("qqqzzz", "circle-dot"),
    ],
)
def test_an_icon_found_nowhere_gets_the_nearest(tmp_path, name, nearest):
    icon = find_icon(name, tmp_path)
    assert (icon.name, icon.exact) == (nearest, False)


def test_a_name_cannot_leave_the_project(tmp_path):
    project = tmp_path / "project"
    add_icon(project, "own.svg")
    (tmp_path / "outside.svg").write_bytes(b"outside")
    for name in ("../../outside", "..\\..\\outside", str(tmp_path / "outside")):
        assert find_icon(name, project) is None
    (project / "icons/linked.svg").symlink_to(tmp_path / "outside.svg")
    assert not find_icon("linked", project).exact


def test_search_reads_names_tags_and_synonyms():
    assert search_icons("Bar chart", 1) == ["chart-bar"]
    assert "alert-triangle" in search_icons("risks", 3)
    assert search_icons("email", 1) == ["mail"]
    assert search_icons("", 5) == []


def test_every_searchable_icon_has_a_drawing():
    assert len(tabler_set.tags()) > 5000
    for name in list(tabler_set.tags())[::50]:
        assert len(etree.fromstring(tabler_set.drawing("outline", name)))


@given(st.text(max_size=20))
def test_any_name_gives_an_icon_or_none(name):
    icon = find_icon(name, None)
    assert icon is None or icon.svg.startswith(b"<svg")
