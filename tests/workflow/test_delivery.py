import pytest

from deckwright import api
from projects import create, deck_path, edit, page, snapshot


def test_another_projects_deck_is_kept_and_announced_and_ones_own_is_replaced(project, tmp_path):
    other, _ = create(tmp_path / "elsewhere", yes=True)
    edit(page(other, "staff"), "Pilots", "Skippers")
    output = tmp_path / "out" / "deck.pptx"
    api.export(project, output=output)
    (notice,) = (each for each in api.export(other, output=output).notices if "kept" in each)
    assert f"came from {project.resolve()}" in notice
    edit(page(other, "staff"), "Skippers", "Masters")
    api.export(other, output=output)
    delivered = [each.read_bytes() for each in sorted(output.parent.iterdir())]
    assert delivered == [deck_path(project).read_bytes(), deck_path(other).read_bytes()]


def exports(project):
    return sorted(snapshot(project / "exports"))


@pytest.mark.parametrize("deck", ["kept", "deleted"])
def test_a_new_deck_takes_away_the_old_pdf_and_pictures_and_says_so(project, deck):
    api.export(project, pdf=True, png=True)
    edit(page(project, "staff"), "Pilots", "Skippers")
    if deck == "deleted":
        deck_path(project).unlink()
    pdf, pictures = api.resume(project).notices
    assert list(project.glob("exports/*")) == [deck_path(project)]
    assert "harbour.pdf" in pdf and "--pdf" in pdf
    assert "6 files" in pictures and "--png" in pictures


def test_an_outdated_pdf_or_picture_of_a_persons_stays_and_is_named(project):
    api.export(project, png=True)
    theirs = {"harbour.pdf": b"saved from PowerPoint", "harbour.pages/05_staff.png": b"retouched"}
    for name, content in theirs.items():
        (project / "exports" / name).write_bytes(content)
    edit(page(project, "staff"), "Pilots", "Skippers")
    notices = api.resume(project).notices
    assert snapshot(project / "exports", without="harbour.pptx") == theirs
    assert all(any(name in each and "out of date" in each for each in notices) for name in theirs)


def test_the_pdf_stays_while_the_deck_is_the_same_or_cannot_be_made(project):
    api.export(project, pdf=True)
    deck_path(project).unlink()
    assert (api.resume(project).notices, exports(project)) == ((), ["harbour.pdf", "harbour.pptx"])
    page(project, "staff").write_text("<svg", "utf-8")
    api.export(project, partial=True)
    assert "harbour.pdf" in exports(project)


def test_what_is_asked_for_again_is_replaced_without_remark(project):
    api.export(project, pdf=True, png=True)
    before = exports(project)
    edit(page(project, "staff"), "Pilots", "Skippers")
    assert (api.export(project, pdf=True, png=True).notices, exports(project)) == ((), before)
