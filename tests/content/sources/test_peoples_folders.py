"""Folders as people have them: litter, names from macOS, old encodings, and private files next door."""

import shutil
import unicodedata
from pathlib import Path
from zipfile import ZipFile

import pytest

from deckwright import api
from projects import deck_path, receipt, slide_text
from source_samples import png

VISIT = "# Visit\n\nA day out.\n\n## Site\n\n![The gate]({})\n\nThe gate was open.\n"


def start(folder, source, **options):
    report = api.new(source, folder=folder / "projects", name="deck", driver="builtin", yes=True, **options)
    return Path(report.project), report


def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def pictures_in(project):
    return [name for name in ZipFile(deck_path(project)).namelist() if name.startswith("ppt/media/")]


def decomposed(name):
    return unicodedata.normalize("NFD", name)


def test_litter_in_any_folder_changes_nothing(project):
    before = receipt(project)
    litter = ("Thumbs.db", "Desktop.ini", "a.md~", "#a.md#", "a.md.bak", "._a.md", "~$a.docx", "a.svg.orig")
    for folder in ("sources", "sources/text", "images", "svg_output", "notes"):
        for name in litter:
            saved(project / folder / name, b"\0\5")
    report = api.resume(project)
    assert (report.state, report.written, receipt(project)) == ("finished", (), before)


def test_a_project_whose_names_were_decomposed_has_nothing_to_do(tmp_path):
    saved(tmp_path / "Café.png", png())
    project, _ = start(
        tmp_path, saved(tmp_path / "Übersicht.md", VISIT.format("Café.png").replace("Site", "Été"))
    )
    before = receipt(project)
    accented = sorted((path for path in project.rglob("*") if not path.name.isascii()), reverse=True)
    assert len(accented) >= 5
    for path in accented:
        path.rename(path.with_name(decomposed(path.name)))
    report = api.resume(project)
    assert (report.state, report.written, receipt(project)) == ("finished", (), before)


def test_a_link_finds_its_picture_however_either_is_spelt(tmp_path):
    saved(tmp_path / decomposed("Fotos März/Tür.png"), png())
    project, _ = start(
        tmp_path, saved(tmp_path / decomposed("Übersicht.md"), VISIT.format("<Fotos März/Tür.png>"))
    )
    assert (len(pictures_in(project)), receipt(project)["sources"][0]["file"]) == (1, "sources/Übersicht.md")


@pytest.mark.parametrize("way", ["relative", "absolute", "link"])
def test_a_picture_from_next_door_is_withheld_and_listed(tmp_path, monkeypatch, way):
    private = saved(tmp_path / "private/passport.png", png())
    link = {"relative": "../private/passport.png", "absolute": private.as_posix(), "link": "passport.png"}[
        way
    ]
    source = saved(tmp_path / "downloads/page.md", VISIT.format(link))
    if way == "link":
        source.with_name(link).symlink_to(private)
    monkeypatch.chdir(tmp_path)
    project, _ = start(tmp_path, source)
    assert (pictures_in(project), list(project.glob("images/*"))) == ([], [])
    (listed,) = receipt(project)["withheld"]
    assert "outside its own folder or repository (passport.png)" in listed


def test_a_document_may_show_its_repositorys_pictures_unless_that_is_all_of_home(tmp_path, monkeypatch):
    (tmp_path / "work/.git").mkdir(parents=True)
    saved(tmp_path / "work/assets/gate.png", png())
    source = saved(tmp_path / "work/docs/visit.md", VISIT.format("../assets/gate.png"))
    assert len(pictures_in(start(tmp_path, source)[0])) == 1
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "work"))
    assert pictures_in(start(tmp_path / "again", source)[0]) == []


def test_a_stated_encoding_is_used_and_outlives_the_records(tmp_path):
    prices = "# Ceny\n\nRok.\n\n## Sklep\n\nCena to {}12 za tydzien.\n"
    project, _ = start(
        tmp_path, saved(tmp_path / "a.md", prices.format("Ł").encode("cp1250")), encoding="cp1250"
    )
    assert "Ł12" in slide_text(deck_path(project), 2)
    shutil.rmtree(project / ".deckwright")
    (project / "origins.json").unlink()
    saved(project / "sources/a.md", prices.format("Ą").encode("cp1250"))
    api.resume(project, yes=True)
    assert "Ą12" in (project / "sources/text/a.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("encoding", "said"),
    [
        ("utf-8", r"is not utf-8 text \(byte 7\)"),
        ("klingon", "is not an encoding"),
        ("hex", "is not an encoding"),
    ],
)
def test_a_wrong_encoding_is_refused_by_name(tmp_path, encoding, said):
    with pytest.raises(api.UsageError, match=said):
        start(tmp_path, saved(tmp_path / "a.csv", b"a,b\nx,\xa312\n"), encoding=encoding)


def test_a_run_that_nobody_confirmed_says_what_it_left_out_once(tmp_path):
    project, report = start(tmp_path, saved(tmp_path / "a.md", VISIT.format("https://example.com/gate.png")))
    (notice,) = report.notices
    assert notice.startswith("left out, as design_spec.md lists:\n  - 1 picture in a.md on the web")
    assert api.resume(project).notices == ()
